"""What must be true of the home once the week has been played."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path

from playwright.async_api import Page

from demo.dashboard import PATH
from demo.following import Delivery
from demo.home import Home
from demo.installing import sentinel_in
from demo.registry import sentinel_devices, sentinel_entities
from demo.waiting import expect, until
from homesense.domain.reading import Dimension


async def check_sentinels(home: Home) -> None:
    """Each sentinel is a device in its room's area, is connected, and shows a level."""
    admin, rooms = home.admin, list(home.sentinels.devices)
    devices = await sentinel_devices(admin)
    expect(set(devices) == set(map(sentinel_in, rooms)), f"The sentinels' devices are {sorted(devices)}")
    areas = {each["area_id"]: each["name"] for each in await admin.command("config/area_registry/list")}
    for room in rooms:
        area = areas.get(devices[sentinel_in(room)]["area_id"], "no area")
        expect(area.lower() == room.lower(), f"The {sentinel_in(room)} is in {area}")
        entities = await sentinel_entities(admin, sentinel_in(room))
        await admin.see({entities["Connectivity"]: "on", entities["Lost audio"]: "0"})

        async def has_level(entity: str = entities["Sound level"]) -> bool:
            return (await admin.states())[entity]["state"] not in {"unknown", "unavailable"}

        await until(f"the level of the {sentinel_in(room)}", has_level)


async def check_sensors(home: Home) -> None:
    """The lamps cover the seven days to yesterday, are lit, and agree with the sensors."""
    week, states = (await home.state())["week"], await home.admin.states()
    yesterday = datetime.now(home.zone).date() - timedelta(days=1)
    expect(week["last_day"] == yesterday.isoformat(), f"The week ends on {week['last_day']}")
    for dimension in Dimension:
        lamp = week["lamps"][dimension]
        # Whether one brush-off or quarrel registers is the reader's affair. Enough talk to judge by is ours.
        expect(lamp["reason"] in {None, "none_heard_yet"}, f"The {dimension} lamp is grey: {lamp['reason']}")
        colour, index = (states[f"sensor.homesense_{dimension}{end}"]["state"] for end in ("_lamp", ""))
        expect(colour == lamp["state"], f"The {dimension} lamp is {lamp['state']}, but its sensor is {colour}")
        value = None if index == "unknown" else float(index)
        expect(value == lamp["value"], f"The {dimension} index is {lamp['value']}, but its sensor is {index}")
    expect(states["switch.homesense_privacy"]["state"] == "off", "The privacy switch is not off")


def check_following(deliveries: Sequence[Delivery]) -> None:
    """Theo's sensor followed him, and each message came out of his room's speaker and no other."""
    for each in deliveries:
        expect(each.sensor.lower() == each.room.lower(), f"Theo was in {each.room}, but his sensor said {each.sensor}")
        expect(each.outcome == "played", f"The message to {each.room} was not played: {each.outcome}")
        expect(each.played_in == [each.room], f"Theo was in {each.room}, but his message played in {each.played_in}")


async def check_dashboard(home: Home, page: Page) -> None:
    """A user lands on the dashboard, where the cards have loaded by themselves and show the engine's lamps."""
    for dimension, lamp in (await home.state())["week"]["lamps"].items():
        await page.locator(f"[data-lamp={dimension}][data-state={lamp['state']}]").wait_for()
    expect(f"/{PATH}" in page.url, f"The login leads to {page.url}")
    await page.get_by_role("button", name="Pause listening").wait_for()
    for room in home.sentinels.devices:
        await page.get_by_role("group", name=f"{room} mode").wait_for()
    await page.locator("homesense-week-card").locator("ol, .notice").wait_for()
    broken = page.locator("hui-error-card, hui-warning, [data-status], ha-card [role=alert]")
    expect(not await broken.count(), f"The dashboard says {await broken.all_inner_texts()}")


async def save_screenshot(page: Page, path: Path) -> None:
    """Save the page once its icons and fonts have arrived."""
    await page.wait_for_load_state("networkidle")
    await page.locator("#ha-launch-screen").wait_for(state="detached")
    await page.screenshot(path=path, animations="disabled")
