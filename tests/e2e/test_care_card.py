"""The Care and Today cards in Home Assistant's own frontend, over a real engine. The home is this module's own."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
import pytest_asyncio
from playwright.async_api import expect

from demo import caring
from demo.browser import visit
from demo.family import NORA, PIP, STUDY, THEO
from demo.home import running_home
from tests.e2e.screenshots import button, open_view

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]
# It is about noon there, so that "today" lasts the test.
ZONE = ZoneInfo(f"Etc/GMT{datetime.now(UTC).hour - 12:+d}")


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def cared(tmp_path_factory):
    """Theo is in care, with Nora as his carer and Pip as a viewer. Neither of them is a resident."""
    async with running_home(tmp_path_factory.mktemp("care"), ZONE, speakers=True) as home:
        await home.logins[THEO].command("homesense/residents/join", name=THEO.name)
        await caring.arrange(home)
        yield home


async def open_tab(page, name):
    await button(page.get_by_role("group", name="Sections"), name).click()


async def test_a_carer_acknowledges_makes_a_reminder_and_edits_the_profile(cared, browser):
    theo = cared.logins[THEO]
    async with visit(browser, cared.logins[NORA]) as page:
        await open_view(page, "care")
        await button(page, "Add a reminder").click()
        await page.get_by_label("A reminder to…").fill("ring the surgery")
        await page.get_by_label("Time", exact=True).fill("16:15")
        await button(page, "Save").click()
        await page.get_by_role("checkbox", name="ring the surgery").click()
        await page.get_by_text("Nora Quillfeather ticked it").wait_for()
        await expect(page.get_by_text(caring.PRESENT)).to_have_count(0)

        await open_tab(page, "Profile")
        await button(page, "Change the profile").click()
        await page.get_by_role("textbox", name="Biography").fill("Nora's words.")
        revision = (await theo.command("homesense/care/companion/profile"))["revision"]
        await theo.command("homesense/care/companion/edit_profile", revision=revision, biography="Theo's words.")
        await button(page, "Save").click()
        await expect(page.locator("form [role=alert]")).to_contain_text("Theo's words.")
        await page.get_by_role("textbox", name="Biography").fill("Both of ours.")
        await button(page, "Save").click()
        await button(page, "Add a persona").click()
        await page.get_by_label("Name", exact=True).fill("Rose")
        await button(page, "Save").click()
        async with page.expect_file_chooser() as chooser:
            await button(page, "Choose a photo: Rose").click()
        await (await chooser.value).set_files(
            {"name": "a.png", "mimeType": "image/png", "buffer": await page.screenshot()}
        )
        await page.locator("homesense-care-personas img").wait_for()

        await caring.press_for_help(cared)
        await expect(page.locator("[data-alert=open]")).to_contain_text(f"Theo · {STUDY}")
        await button(page, f"Drop in: {STUDY}").wait_for()
        await button(page, "I\u2019ll see to it").click()
        await expect(page.locator("[data-alert=acknowledged]")).to_contain_text("Nora Quillfeather acknowledged it")

    await theo.see({"binary_sensor.homesense_emergency": "off"})
    assert (await theo.command("homesense/care/companion/profile"))["biography"] == "Both of ours."
    made = (await theo.command("homesense/care/reminders/list"))["reminders"][-1]
    assert (made["text"], made["when"]["time"], made["status"]) == ("ring the surgery", "16:15", "done")


async def test_the_resident_reads_his_day_opens_every_tab_and_shuts_a_viewer_out(cared, browser):
    async with visit(browser, cared.logins[THEO], size=(390, 800)) as page:
        await open_view(page, "today")
        await expect(page.get_by_role("region", name="Who is coming")).to_contain_text(caring.VISIT)
        await expect(page.get_by_role("region", name="What is next")).to_contain_text("do my hip exercises")
        await open_view(page, "care")
        for tab in ("Reminders", "Day", "Alerts", "Profile", "Memories", "Choices"):
            await open_tab(page, tab)
            await expect(page.get_by_text("Loading…")).to_have_count(0)
            await expect(page.locator("homesense-care-card .columns [role=alert]")).to_have_count(0)
        for name in ("My words in an alert", "My own reminders", "Keep listening for help", "Talk in Assist"):
            await page.get_by_role("switch", name=name).click()
            await page.get_by_role("switch", name=name, checked=True).wait_for()
        await button(page, "Remove: Pip Quillfeather").click()
        await expect(button(page, "Remove: Pip Quillfeather")).to_have_count(0)
        await open_tab(page, "Reminders")
        await page.get_by_text(caring.PRESENT).wait_for()
        await button(page, "See what my carers see").click()
        await expect(page.get_by_text(caring.PRESENT)).to_have_count(0)
        await open_view(page, "week")
        await page.get_by_text("a pause leaves the microphones on for calls for help").wait_for()
    assert (await cared.logins[PIP].command("homesense/care/circles"))["residents"] == []
