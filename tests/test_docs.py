"""The manual's links lead somewhere, and no page is lost."""

import re
import subprocess
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).resolve().parents[1]
LISTING = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.md"]
PAGES = [ROOT / name for name in subprocess.check_output(LISTING, cwd=ROOT, text=True).splitlines()]
# Supervisor shows these in its store, by their names.
STORE_PAGES = {ROOT / "addon/README.md", ROOT / "addon/CHANGELOG.md"}


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    found = set()
    for heading in re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE):
        plain = re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
        anchor, repeats = plain, 0
        while anchor in found:
            repeats += 1
            anchor = f"{plain}-{repeats}"
        found.add(anchor)
    return found


def links(page):
    """Each relative link or picture: as it is written, its file and its anchor."""
    for written in re.findall(r"\]\(([^)\s]+)", re.sub(r"`[^`\n]*`", "", prose(page))):
        url = urlsplit(written)
        if not url.scheme:
            yield written, (page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment)


def broken_links(page):
    return [
        written
        for written, file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_and_anchor_resolves(page):
    assert broken_links(page) == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# Who's `here`?\n\n## Twice\n\n## Twice\n\n```sh\n# Comment\n```\n\n"
        "[a](#whos-here) [b](page.md#twice-1) [c](https://example.org/) `[d](code.md)`\n"
        "[e](#comment) [f](page.md#twice-2) [![g](gone.png)](gone.md)\n"
    )
    assert broken_links(page) == ["#comment", "page.md#twice-2", "gone.png", "gone.md"]


def test_every_page_is_reachable_from_the_readme():
    reached, waiting = set(), {ROOT / "README.md"}
    while waiting:
        reached |= waiting
        waiting = {file for page in waiting for _, file, _ in links(page) if file in PAGES} - reached
    assert set(PAGES) - reached == STORE_PAGES


def test_the_readme_offers_every_blueprint():
    offered = re.findall(r"homesense%2F(\w+\.yaml)\)", prose(ROOT / "README.md"))
    assert sorted(offered) == sorted(file.name for file in (ROOT / "blueprints/automation/homesense").iterdir())
