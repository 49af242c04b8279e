"""The real decider nudges Home Assistant's own test lights, and people answer it in the Ambience card."""

import re

import pytest
from playwright.async_api import expect

from demo import nudging
from demo.browser import visit
from demo.family import KITCHEN, LIVING_ROOM
from demo.servers import media_of
from demo.waiting import until
from homesense.domain.status import Serving
from tests.e2e.dusk import dusk
from tests.e2e.screenshots import button, open_view

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]
BRIGHTNESS, BRIGHTER = 180, 218
LAMP, METER, WATCH = "light.kitchen_lights", "sensor.window_light", "sensor.watch_heart_rate"
SOFA = "media_player.sofa"


async def shines(home, light, brightness):
    async def there():
        return (await nudging.light(home.admin, light))["brightness"] == brightness

    await until(f"{light} to be at {brightness}", there)


def unfold(within, name):
    return within.locator("summary", has_text=name).click()


async def test_a_resident_lives_with_ambience_through_its_card(tmp_path, puppets, monkeypatch, browser):
    senses = puppets.senses, {"words": Serving("none")}
    monkeypatch.setattr("homesense.app.lanes.load_senses", lambda *_, **__: senses)
    async with dusk(tmp_path) as home:
        await shines(home, nudging.LIGHT, BRIGHTNESS)
        nudge = await home.nudge_in(KITCHEN)
        assert (nudge["nudge"], nudge["trace"]["context"]) == ("bright", "dark")
        await shines(home, nudging.LIGHT, BRIGHTER)
        await the_administrator_is_told_no_reason(home, browser)
        async with visit(browser, home.pip) as page:
            await open_view(page, "ambience")
            await a_thumb_down_puts_it_back_and_can_be_unlearned(home, page)
            await a_second_room_is_set_up(home, page)
            await a_suggestion_is_taken_and_a_restart_puts_it_back(home, page)
            await what_is_mine_is_chosen_and_erased(home, page)
            await expect(page.locator("ha-card [role=alert]")).to_have_count(0)
        assert "homesense/ambience/" not in home.home_assistant.log.read_text()  # As a traceback would have it.


async def the_administrator_is_told_no_reason(home, browser):
    async with visit(browser, home.admin) as page:
        await open_view(page, "ambience")
        shown = page.get_by_role("listitem", name="Brighter light")
        await expect(shown).to_have_text(re.compile(rf"The room then: {nudging.LUX}\slx\.\s*Undo\s*$"))
    logbook = await home.admin.request("GET", f"/api/logbook?entity={nudging.LIGHT}")
    assert not re.search("homesense|dark|pip", str(logbook), re.IGNORECASE)


async def a_thumb_down_puts_it_back_and_can_be_unlearned(home, page):
    shown = page.get_by_role("listitem", name="Brighter light", exact=True)
    await expect(shown).to_contain_text("It was darker than usual.")
    await button(shown, "Not that").click()
    await shines(home, nudging.LIGHT, BRIGHTNESS)
    learned = page.get_by_role("listitem", name="When it is dark: brighter light")
    await expect(learned).to_contain_text("Unwelcome · a guess so far")
    await button(learned, "Unlearn").click()
    await page.get_by_text("Nothing yet.").wait_for()


async def a_second_room_is_set_up(home, page):
    await nudging.add_sensor(home.admin, METER, "Window light", **nudging.LIGHT_METER)
    await nudging.publish(home.admin, METER, nudging.LUX)
    await home.admin.see({METER: str(nudging.LUX)})
    # The test lights bring no player, and a sound is asked for only where there is one.
    await home.admin.request("POST", f"/api/states/{SOFA}", {"state": "idle"})
    (media_of(home.home_assistant) / "rain.mp3").write_bytes(b"")

    room = page.get_by_role("region", name=LIVING_ROOM)
    await unfold(room, "Set up")
    for device in (LAMP, SOFA):
        await room.get_by_label("A device that is in no area").select_option(device)
        await expect(room.locator(f"option[value='{device}']")).to_have_count(0)
    await room.get_by_label("Light", exact=True).select_option(METER)
    calm = room.get_by_role("group", name="Calm sound")
    await button(calm, "Choose").click()
    await button(calm, "My media").click()
    await button(calm, "rain.mp3").click()
    await button(calm, "Remove").wait_for()
    await button(room, "Act").click()
    await room.get_by_text("It starts by only suggesting.").wait_for()
    chosen = await home.room(LIVING_ROOM)
    assert (chosen["mode"], chosen["devices"], chosen["sensors"]["lux"]) == ("suggest", [LAMP, SOFA], METER)
    assert chosen["media"]["calm"]["media_content_id"] == "media-source://media_source/local/rain.mp3"


async def a_suggestion_is_taken_and_a_restart_puts_it_back(home, page):
    await nudging.publish(home.admin, nudging.BEACON, LIVING_ROOM)
    assert (await home.nudge_in(LIVING_ROOM))["state"] == "suggested"
    assert (await home.room(LIVING_ROOM, home.admin))["nudges"] == []
    await shines(home, LAMP, BRIGHTNESS)
    await page.reload()
    await button(page, "Do it").wait_for()
    await button(page, "Do it").click()
    await shines(home, LAMP, BRIGHTER)
    await home.engine.aclose()
    await shines(home, LAMP, BRIGHTNESS)
    await home.start_engine()


async def what_is_mine_is_chosen_and_erased(home, page):
    await nudging.add_sensor(home.admin, WATCH, "Watch heart rate", unit_of_measurement="bpm")
    await home.admin.see({WATCH: "unknown"})
    await unfold(page, "Choose sensors")
    await page.get_by_label("Heart rate", exact=True).select_option(WATCH)
    await button(page, "Save").click()
    await unfold(page, "Tell it a wish")
    await page.get_by_label("Occasion").select_option("stress")
    await page.get_by_text("I like this").click()
    await page.get_by_role("listitem", name="When my wearable shows stress: dimmer light").wait_for()

    await button(page, "Reset what it has learned").click()
    await button(page, "Erase for good").click()
    await page.get_by_text("Nothing yet.").wait_for()
    assert (await home.pip.command("homesense/ambience/me"))["wearable"]["heart_rate"] == WATCH
    await page.get_by_role("switch", name="I agree to ambience").click()
    await button(page, "Withdraw and erase").click()
    await page.get_by_role("switch", name="I agree to ambience", checked=False).wait_for()
    assert (await home.pip.command("homesense/ambience/me"))["wearable"]["heart_rate"] is None
