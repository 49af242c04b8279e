"""Pip reads in a kitchen that has grown dark, until its light is nudged."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from demo.family import KITCHEN, PIP
from demo.logins import Json, Login
from demo.showing import CONSOLE
from demo.waiting import DemoError, expect

LIGHT = "light.ceiling_lights"
AMBIENCE = "select.homesense_kitchen_ambience"
LUX = 25
# A light meter, and a beacon that names the room which Pip's phone is in.
_METER, BEACON = "sensor.kitchen_illuminance", "sensor.pips_phone_area"
LIGHT_METER = {"device_class": "illuminance", "unit_of_measurement": "lx", "force_update": True}
_REPORT_SECONDS = 15
_PATIENCE_SECONDS = 45 * 60
_FADE_SECONDS = 25


@dataclass(frozen=True)
class Seen:
    """The light's attributes before and after, and the nudge as Pip and as the administrator are shown it."""

    before: Json
    after: Json
    own: Json
    household: Json


async def fit_out(admin: Login, pip: Login) -> None:
    """Give the kitchen a light and two sensors. Pip agrees to ambience, and lets the room act."""
    await admin.flow("test_lights")
    await add_sensor(admin, _METER, "Kitchen illuminance", **LIGHT_METER)
    await add_sensor(admin, BEACON, "Pip's phone area")
    await report(admin)
    await admin.see({LIGHT: "on", _METER: str(LUX), BEACON: KITCHEN, AMBIENCE: "off"})
    room = (await kitchen(admin))["id"]
    fitting = (await admin.command("config/entity_registry/get", entity_id=LIGHT))["device_id"]
    await admin.command("config/device_registry/update", device_id=fitting, area_id=room)
    await admin.command("config/entity_registry/update", entity_id=_METER, area_id=room)

    await pip.command("homesense/residents/join", name=PIP.name)
    await pip.command("homesense/residents/update", consents={"ambience": True})
    await admin.see({"select.pip_room_sensor": "none"})
    await pip.act("select.select_option", entity_id="select.pip_room_sensor", option=BEACON)
    offered = await pip.command("homesense/ambience/options", room_id=room)
    own = {kind: [each["entity_id"] for each in found if each["in_area"]] for kind, found in offered.items()}
    # The demo may be run at any hour.
    chosen = {"devices": own["devices"], "sensors": {"lux": own["lux"][0]}, "quiet_hours": None}
    await pip.command("homesense/ambience/set_up", room_id=room, **chosen)
    for mode in ("suggest", "act"):
        await pip.act("select.select_option", entity_id=AMBIENCE, option=mode)
    await admin.see({AMBIENCE: "act"})


async def add_sensor(admin: Login, entity: str, name: str, **more: object) -> None:
    """Have Home Assistant discover a sensor over MQTT."""
    slug = entity.removeprefix("sensor.")
    config = {"name": name, "unique_id": slug, "default_entity_id": entity, "state_topic": f"demo/{slug}", **more}
    topic = f"homeassistant/sensor/{slug}/config"
    await admin.act("mqtt.publish", topic=topic, payload=json.dumps(config), retain=True)


async def publish(admin: Login, entity: str, value: object) -> None:
    """Such a sensor reports."""
    await admin.act("mqtt.publish", topic=f"demo/{entity.removeprefix('sensor.')}", payload=str(value), retain=True)


async def report(admin: Login) -> None:
    """The two sensors report over MQTT."""
    await publish(admin, _METER, LUX)
    await publish(admin, BEACON, KITCHEN)


async def kitchen(login: Login) -> Json:
    """The kitchen's ambience, as someone is shown it."""
    rooms: list[Json] = (await login.command("homesense/ambience/get"))["rooms"]
    return next(each for each in rooms if each["name"].lower() == KITCHEN.lower())


async def light(admin: Login, entity: str = LIGHT) -> Json:
    """The light's attributes."""
    attributes: Json = (await admin.request("GET", f"/api/states/{entity}"))["attributes"]
    return attributes


@asynccontextmanager
async def dusk(admin: Login, pip: Login) -> AsyncIterator[asyncio.Task[Seen]]:
    """Pip states a wish, and the sensors report while the demo goes on. The task ends with the first nudge."""
    # With no wish to go by, the decider waits twice as long before it tries something.
    await pip.command("homesense/ambience/correct", context="dark", nudge="bright", leaning=1)
    task = asyncio.create_task(_watch(admin, pip))
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def awaited(task: asyncio.Task[Seen]) -> Seen:
    """What was seen, with a word on the wait."""
    if not task.done():
        CONSOLE.print("\nWaiting for a nudge. Rounds are five minutes apart, and a need must last for three.")
    return await task


def show(seen: Seen) -> None:
    """Print the nudge."""
    trace = seen.own["trace"]
    CONSOLE.print(f"\nPip has agreed to ambience, asked for more light when it is dark, and sits in {LUX} lux.")
    CONSOLE.print(f"  At {seen.own['at'][11:16]} it chose: {seen.own['nudge']}")
    for name in ("brightness", "color_temp_kelvin"):
        if seen.before[name] != seen.after[name]:
            CONSOLE.print(f"    {LIGHT} {name}: {seen.before[name]} to {seen.after[name]}")
    CONSOLE.print(f"  Pip is told why: {trace['context']}, {trace['policy']}, confidence {trace['confidence']}")
    CONSOLE.print(f"  The administrator is told only how the room was: {seen.household['conditions']}")


async def _watch(admin: Login, pip: Login) -> Seen:
    before = await light(admin)
    for _ in range(_PATIENCE_SECONDS // _REPORT_SECONDS):
        await report(admin)
        if nudges := (room := await kitchen(pip))["nudges"]:
            await asyncio.sleep(_FADE_SECONDS)
            after = await light(admin)
            household = (await kitchen(admin))["nudges"][-1]
            expect(after != before, f"The nudge did not change {LIGHT}")
            expect(household["trace"] is None, "The administrator can see why Pip was nudged")
            return Seen(before, after, nudges[-1], household)
        await asyncio.sleep(_REPORT_SECONDS)
    raise DemoError(f"No nudge came. The last round was {room['now']}")
