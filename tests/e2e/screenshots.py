"""Picture every view in a real Home Assistant: phone and desktop, light and dark, empty and full."""

import argparse
import asyncio
import shutil
import tempfile
from datetime import UTC, datetime
from itertools import product
from pathlib import Path
from zoneinfo import ZoneInfo

from demo import caring, checks, isolation
from demo.browser import chromium, visit
from demo.family import KITCHEN, NORA, PIP, SURNAME, THEO
from demo.home import running_home
from demo.programs import ROOT
from demo.showing import CONSOLE
from tests.e2e.dusk import dusk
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
    "care": "homesense-care-card :is(.items, p.soft)",
    "today": "homesense-today-card .parts",
}
WIDTHS = {"phone": 390, "desktop": 1120}
QUESTION = "Did we have a warm moment in the last 7 days?"
FOR_THE_DOCS = {
    "lamps": "full-week-desktop-light",
    "trends": "full-trends-desktop-dark",
    "first-week": "empty-week-desktop-light",
    "ask": "answered-ask-desktop-light",
    "intercom": "writing-intercom-desktop-light",
    "care": "alert-care-desktop-light",
    "today": "own-today-desktop-dark",
    "ambience": "nudged-ambience-desktop-light",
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


async def picture_all(home, folder, state, views=VIEWS, person=NORA):
    async with chromium() as browser:
        for theme in ("light", "dark"):
            async with visit(browser, home.logins[person], theme=theme, zone=home.zone.key) as page:
                for (device, width), view in product(WIDTHS.items(), views):
                    await page.set_viewport_size({"width": width, "height": 800})
                    await open_view(page, view)
                    await picture(page, folder / f"{state}-{view}-{device}-{theme}.png")


async def picture_in_use(home, folder):
    """A question with its answer, and a message being written."""
    size = WIDTHS["desktop"], 800
    async with chromium() as browser, visit(browser, home.logins[NORA], size=size, zone=home.zone.key) as page:
        await open_view(page, "ask")
        await page.locator("homesense-ask-card").get_by_role("textbox").fill(QUESTION)
        await page.keyboard.press("Enter")
        await page.get_by_role("list", name="Evidence").wait_for()
        await picture(page, folder / "answered-ask-desktop-light.png")
        await open_view(page, "intercom")
        await button(page, f"Message to {PIP.name}").click()
        await page.get_by_role("textbox", name=f"Message to {PIP.name}").fill("Dinner is ready")
        await page.get_by_text("For the whole household").click()
        await picture(page, folder / "writing-intercom-desktop-light.png")


async def picture_ambience(folder):
    """In a home of its own, as a nudge takes a quarter of an hour by the clock."""
    with tempfile.TemporaryDirectory() as scratch:
        async with dusk(Path(scratch)) as home, chromium() as browser:
            nudge = await home.nudge_in(KITCHEN)
            await home.pip.command("homesense/ambience/answer", nudge_id=nudge["id"], answer="up")
            for context, change, leaning in (("media", "dim", 1), ("late", "calm", -1)):
                await home.pip.command("homesense/ambience/correct", context=context, nudge=change, leaning=leaning)
            for theme in ("light", "dark"):
                async with visit(browser, home.pip, theme=theme) as page:
                    await open_view(page, "ambience")
                    await page.get_by_text("Why", exact=True).last.click()
                    await page.get_by_text("What it has learned about me").wait_for()
                    for device, width in WIDTHS.items():
                        await page.set_viewport_size({"width": width, "height": 800})
                        await page.wait_for_timeout(500)  # The view is laid out again a moment later.
                        await picture(page, folder / f"nudged-ambience-{device}-{theme}.png")


async def picture_care(home, folder):
    """Theo's own day, and then Nora's page while his call for help is open."""
    await caring.arrange(home)
    for person, where in ((NORA, "Work"), (THEO, "home"), (PIP, "not_home")):
        entity = f"person.{person.name}_{SURNAME}".lower()
        attributes = (await home.admin.states())[entity]["attributes"]
        await home.admin.request("POST", f"/api/states/{entity}", {"state": where, "attributes": attributes})
    await picture_all(home, folder, "own", ["care", "today"], THEO)
    await caring.press_for_help(home)
    await picture_all(home, folder, "alert", ["care"])


def mid_morning():
    """The zone in which it is ten o'clock just now. These names count the hours west."""
    return ZoneInfo(f"Etc/GMT{(datetime.now(UTC).hour - 10 + 12) % 24 - 12:+d}")


async def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        async with running_home(Path(scratch), mid_morning()) as home:
            await picture_all(home, folder, "empty")
            await give_past(home)
            await picture_all(home, folder, "full")
            await picture_in_use(home, folder)
            await picture_care(home, folder)
    await picture_ambience(folder)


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
