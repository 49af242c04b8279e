from datetime import UTC, datetime

import pytest
import pytest_asyncio

from demo.browser import visit
from demo.family import FAMILY, KITCHEN, PIP, THEO
from demo.installing import add_sentinel, remove_sentinel, sentinel_in
from demo.programs import LOOPBACK
from demo.registry import sentinel_entities
from demo.waiting import until
from homesense.domain.house import Broker, Mode
from homesense.simulate.rooms import House
from homesense.simulate.sentinels import VirtualSentinels

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]

PRIVACY, RESUMES = "switch.homesense_privacy", "sensor.homesense_listening_resumes"
SHED = "Shed"
ROOM_PRIVACY, ROOM_MODE = "switch.homesense_shed_privacy", "select.homesense_shed_mode"


async def until_silent(home):
    async def silent():
        return not any(device.listening for device in home.sentinels.devices.values())

    await until("every sentinel to stop listening", silent)


async def test_a_spoken_pause_flips_the_switch_and_a_user_resumes(home, browser):
    async with visit(browser, home.logins[PIP]) as page:
        # How often it is caught is for the benchmark to say. Here, someone else tries if it is missed.
        for person in FAMILY:
            await home.say((person, KITCHEN, "Kokora, stop."))
            await home.until_heard()
            if (await home.state())["pause"]["paused"]:
                break
        await home.admin.see({PRIVACY: "on"})
        await until_silent(home)
        assert datetime.fromisoformat((await home.admin.states())[RESUMES]["state"]) > datetime.now(UTC)
        await page.locator("[data-status=paused]").wait_for()
        await page.get_by_role("timer").wait_for()

        await page.get_by_role("button", name="Resume listening").click()
        await home.admin.see({PRIVACY: "off", RESUMES: "unknown"})
        await page.locator("[data-status=paused]").wait_for(state="detached")
    await home.until_listening()


@pytest_asyncio.fixture(loop_scope="session")
async def shed(home):
    """A sentinel in a room of its own. Once a room's mode is raised, no earlier scene can be played in it."""
    key = await add_sentinel(home.admin, home.entry, SHED)
    with VirtualSentinels(House(0, [SHED]), Broker(LOOPBACK, home.broker.port), {SHED: key}) as sentinels:
        yield sentinels.devices[SHED]
    await remove_sentinel(home.admin, home.entry, SHED)

    async def gone():
        return not await sentinel_entities(home.admin, sentinel_in(SHED))

    await until("its device to go", gone)


async def test_a_rooms_switch_and_mode_reach_its_sentinel(home, shed):
    theo = home.logins[THEO]

    async def becomes(mode):
        async def obeyed():
            return shed.orders and shed.orders.mode is mode and shed.listening is (mode is not Mode.OFF)

        await theo.see({ROOM_MODE: mode, ROOM_PRIVACY: "on" if mode is Mode.OFF else "off", PRIVACY: "off"})
        await until(f"the sentinel to be {mode}", obeyed)

    await becomes(Mode.FULL)
    await theo.act("select.select_option", entity_id=ROOM_MODE, option="safety_only")
    await becomes(Mode.SAFETY_ONLY)
    await theo.act("switch.turn_on", entity_id=ROOM_PRIVACY)
    await becomes(Mode.OFF)
    assert home.sentinels.listening
    await theo.act("switch.turn_off", entity_id=ROOM_PRIVACY)
    await becomes(Mode.SAFETY_ONLY)
    await theo.act("select.select_option", entity_id=ROOM_MODE, option="full")
    await becomes(Mode.FULL)
