"""The cards in Home Assistant's own frontend, over a real engine. The home is this module's own, as it gets a past."""

import asyncio
import json
import shutil
from zoneinfo import ZoneInfo

import pytest
import pytest_asyncio
from playwright.async_api import expect

from demo import checks
from demo.browser import visit
from demo.dashboard import PATH
from demo.family import PIP, THEO
from demo.home import running_home
from demo.installing import until_running
from tests.e2e.past import give_past
from tests.e2e.screenshots import VIEWS, button, open_view

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]
MARKUP = "<img src=x onerror=alert(1)>"
CARDS = (
    "lamps",
    "week",
    "trends",
    "privacy",
    "house",
    "me",
    "first-week",
    "ask",
    "intercom",
    "ambience",
    "care",
    "today",
)


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def old_home(tmp_path_factory):
    async with running_home(tmp_path_factory.mktemp("cards"), ZoneInfo("Pacific/Auckland")) as home:
        await give_past(home, days=40)
        yield home


async def test_every_view_renders_with_nothing_from_outside(old_home, browser):
    async with visit(browser, old_home.logins[PIP], size=(390, 800)) as page:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        await page.reload()
        await checks.check_dashboard(old_home, page)
        await expect(page.locator("homesense-first-week-card")).to_be_hidden()
        for view in VIEWS:
            await open_view(page, view)
            await expect(page.locator("hui-error-card, ha-card [role=alert]")).to_have_count(0)
        assert [each for each in asked if not each.startswith(old_home.admin.url)] == []


async def test_someone_who_is_no_admin_pauses_resumes_and_lowers_a_room(old_home, browser):
    async with visit(browser, old_home.logins[PIP]) as page:
        await page.get_by_role("button", name="Pause listening").press("Enter")
        await old_home.admin.see({"switch.homesense_privacy": "on"})
        await expect(page.get_by_role("timer")).to_contain_text("59:")
        await page.keyboard.press("Enter")
        await old_home.admin.see({"switch.homesense_privacy": "off"})
        await button(page.get_by_role("group", name="Study mode"), "Safety only").click()
        await open_view(page, "house")
        await page.get_by_text("Private, so not shown: Study.").wait_for()


async def test_a_resident_answers_exports_sets_up_a_ward_and_forgets_them(old_home, browser):
    theo = old_home.logins[THEO]
    async with visit(browser, theo) as page:
        await open_view(page, "me")
        await button(page, "It was nothing").first.click()
        await page.get_by_text("It counts nowhere.").wait_for()
        await page.get_by_role("switch", name="Intercom").click()
        await page.get_by_role("switch", name="Intercom", checked=True).wait_for()
        async with page.expect_download() as download:
            await button(page, "Export my data").click()
        export = json.loads((await (await download.value).path()).read_text())
        assert export["resident"]["consents"]["intercom"]
        assert export["incidents"][-1]["verdict"] == "reject"

        await page.get_by_text("Someone with no login").click()
        await page.get_by_label("Their name").fill(MARKUP)
        await button(page, "Add").click()
        await page.get_by_role("region", name=f"What {MARKUP} agrees to").get_by_role("switch", name="Care").click()
        await page.get_by_text(f"{MARKUP} needs to say “Kokora, I agree”").wait_for()
        await button(page, "Enrol voice").click()
        await expect(page.get_by_role("list", name="Lines to read").get_by_role("listitem")).to_have_count(8)
        await button(page, f"Forget {MARKUP}").click()
        await button(page, "Erase for good").click()
        await button(page, "Forget me").wait_for()
    assert (await theo.command("homesense/residents/get"))["wards"] == []


async def test_the_cards_are_in_the_picker_and_have_an_editor(old_home, browser):
    admin = old_home.admin
    await admin.command("lovelace/dashboards/create", url_path="by-hand", title="By hand")
    view = {"type": "sections", "sections": [{"type": "grid", "cards": []}]}
    await admin.command("lovelace/config/save", url_path="by-hand", config={"views": [view]})
    async with visit(browser, admin, size=(1280, 900)) as page:
        await page.goto(f"{admin.url}/by-hand/0?edit=1")
        await button(page, "Add card").click()
        await page.get_by_role("tab", name="By card").click()
        picker = page.locator("hui-card-picker")
        await picker.locator("input").first.fill("HomeSense")
        for card in CARDS:
            await picker.locator(f"homesense-{card}-card h2").first.wait_for(state="attached")
        await picker.locator(".card", has_text="HomeSense trends").first.locator(".overlay").click()
        await page.locator("homesense-card-editor").get_by_role("textbox").first.fill("Our year")
        await page.get_by_role("heading", name="Our year").wait_for()


async def test_an_open_dashboard_outlasts_a_restart(old_home, browser):
    async with visit(browser, old_home.admin) as page:
        await checks.check_dashboard(old_home, page)
        await asyncio.to_thread(old_home.home_assistant.stop)
        await page.locator("[data-status=unreachable]").wait_for()
        await old_home.home_assistant.start()
        await page.locator("[data-lamp=warmth][data-state=green]").wait_for()


async def test_an_upgrade_reaches_a_browser_that_has_cached_the_cards(old_home, browser):
    fetched = """performance.getEntriesByType("resource")
        .filter((each) => each.name.includes("homesense-cards.js?v=")).map((each) => each.transferSize)"""
    installed = old_home.home_assistant.folder / "custom_components" / "homesense"
    async with visit(browser, old_home.admin) as page:
        await checks.check_dashboard(old_home, page)
        await page.reload()
        await checks.check_dashboard(old_home, page)
        assert set(await page.evaluate(fetched)) == {0}
        await page.goto("about:blank")

        await asyncio.to_thread(old_home.home_assistant.stop)
        source = installed.readlink()
        installed.unlink()
        bundle = shutil.copytree(source, installed) / "www" / "homesense-cards.js"
        bundle.write_text(bundle.read_text() + "\nwindow.upgraded = true;")
        await old_home.home_assistant.start()
        await until_running(old_home.admin)

        await page.goto(f"{old_home.admin.url}/{PATH}")
        await page.locator("[data-lamp=warmth][data-state=green]").wait_for()
        assert await page.evaluate("window.upgraded")


async def test_a_dashboard_that_opens_while_home_assistant_starts_renders(old_home, browser):
    async with visit(browser, old_home.admin) as page:
        await checks.check_dashboard(old_home, page)
        await page.goto("about:blank")
        await asyncio.to_thread(old_home.home_assistant.stop)
        await old_home.home_assistant.start()
        # The port opens before the frontend is there, and the frontend is there before the integration.
        while not (await page.request.get(f"{old_home.admin.url}/{PATH}")).ok:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await page.goto(f"{old_home.admin.url}/{PATH}")
        await page.locator("[data-lamp=warmth][data-state=green]").wait_for(timeout=60_000)
