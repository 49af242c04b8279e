"""Picture every view in a real Home Assistant: phone and desktop, light and dark, empty and full."""

import argparse
import asyncio
import shutil
import tempfile
from itertools import product
from pathlib import Path
from zoneinfo import ZoneInfo

from demo import checks, isolation
from demo.browser import chromium, visit
from demo.home import running_home
from demo.programs import ROOT
from demo.showing import CONSOLE
from tests.e2e.past import give_past

# Each view, with what shows once its cards have their answers.
VIEWS = {
    "week": "homesense-week-card :is(ol, .notice b)",
    "trends": "homesense-trends-card :is(table, .notice b)",
    "house": "homesense-house-card .key",
    "me": "homesense-me-moments h3 + small, homesense-me-join form",
    "ask": "homesense-ask-card form",
    "intercom": "homesense-intercom-card h2",
    "ambience": "homesense-ambience-room h3",
}
WIDTHS = {"phone": 390, "desktop": 1120}
FOR_THE_DOCS = {
    "lamps": "full-week-desktop-light",
    "trends": "full-trends-desktop-dark",
    "first-week": "empty-week-desktop-light",
}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def open_view(page, view):
    await page.locator("hui-root").get_by_role("tab").nth(list(VIEWS).index(view)).click()
    await page.locator(VIEWS[view]).first.wait_for()


async def picture(page, path):
    """The whole view, in a window that is just tall enough."""
    width = page.viewport_size["width"]
    bottom = "cards => Math.max(...cards.map(card => card.getBoundingClientRect().bottom)) + scrollY"
    await page.set_viewport_size(
        {"width": width, "height": int(await page.locator("ha-card").evaluate_all(bottom)) + 24}
    )
    await page.mouse.move(width - 1, 60)
    await checks.save_screenshot(page, path)


async def picture_all(home, folder, state):
    async with chromium() as browser:
        for theme in ("light", "dark"):
            async with visit(browser, home.admin, theme=theme) as page:
                for (device, width), view in product(WIDTHS.items(), VIEWS):
                    await page.set_viewport_size({"width": width, "height": 800})
                    await open_view(page, view)
                    await picture(page, folder / f"{state}-{view}-{device}-{theme}.png")


async def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        async with running_home(Path(scratch), ZoneInfo("UTC")) as home:
            await picture_all(home, folder, "empty")
            await give_past(home)
            await picture_all(home, folder, "full")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("scripts/screenshots", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / ".demo" / "screenshots")
    parser.add_argument("--docs", action="store_true", help="also renew the pictures in docs/images")
    args = parser.parse_args()
    isolation.isolate()
    asyncio.run(main(args.folder))
    for name, shot in FOR_THE_DOCS.items() if args.docs else ():
        shutil.copy(args.folder / f"{shot}.png", ROOT / "docs" / "images" / f"{name}.png")
    CONSOLE.print(f"The pictures are in {args.folder}")
