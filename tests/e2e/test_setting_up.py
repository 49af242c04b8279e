"""A homeowner's flows with an engine on TLS, from an empty Home Assistant. Nothing is spoken."""

import re
from contextlib import ExitStack

import aiohttp
import pytest

from demo import installing, servers
from demo.family import NORA, THEO
from demo.programs import LOOPBACK
from demo.registry import sentinel_devices
from demo.waiting import until

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]


@pytest.fixture
def programs(tmp_path):
    with ExitStack() as stack:
        broker = stack.enter_context(servers.broker(tmp_path))
        engine = stack.enter_context(servers.engine(tmp_path, broker.port))
        engine.command.append("--tls")
        yield broker, engine, stack.enter_context(servers.home_assistant(tmp_path, "UTC"))


async def becomes(look, wanted):
    async def there():
        return await look() == wanted

    await until(f"{look.__name__} to be {wanted}", there, patience=120)


async def until_loaded(session, engine):
    """On a busy machine, loading a model can hold up a TLS handshake for longer than the integration waits."""
    url, headers = (
        f"https://{LOOPBACK}:{engine.port}/api/state",
        {"Authorization": f"Bearer {servers.token_of(engine)}"},
    )

    async def ready():
        async with session.get(url, headers=headers, ssl=False) as response:
            return (await response.json())["ready"]

    await until("the engine's models", ready)


async def test_from_nothing_to_a_sentinel_and_a_resident(programs):
    for program in programs:
        await program.start()
    broker, engine, home_assistant = programs
    async with aiohttp.ClientSession() as session:
        admin = await installing.onboard(session, home_assistant, NORA)
        theo = await installing.add_user(admin, THEO)
        await until_loaded(session, engine)
        entry = await installing.pair_homesense(admin, engine)
        await mqtt_is_asked_for(admin, broker)
        await a_sentinel_is_added(admin, entry, broker)
        await a_resident_is_invited_and_cannot_be_deleted(admin, theo, entry)
        await a_move_needs_the_residents_agreement(admin, theo)
        await a_profile_is_chosen(admin, entry, engine)
        await all_of_it_can_be_undone(admin, theo, entry)

    complaints = re.findall(r".* (?:WARNING|ERROR) .*homesense.*", home_assistant.log.read_text(), re.IGNORECASE)
    # The outage is the engine taking up its profile, and MQTT clears a deleted device's topic once for each entity.
    expected = "has not been tested|cannot be reached|No device components to cleanup"
    assert [each for each in complaints if not re.search(expected, each)] == []


async def mqtt_is_asked_for(admin, broker):
    async def asked():
        return any(
            each["issue_id"] == "mqtt_missing" for each in (await admin.command("repairs/list_issues"))["issues"]
        )

    assert await asked()
    await installing.add_mqtt(admin, broker)
    await becomes(asked, False)


async def a_sentinel_is_added(admin, entry, broker):
    answers = {"next_step_id": "add_sentinel"}, {"name": "Shelf", "area": "bedroom", "board": "voice-pe"}
    snippet = (await admin.flow(entry, *answers, options=True))["description_placeholders"]["snippet"]
    assert 'homesense_key: "hs1-' in snippet
    assert f"port: {broker.port}" in snippet
    assert "127.0.0.1" not in snippet
    await admin.see({"select.homesense_bedroom_mode": "safety_only"})
    assert (await until("its device", lambda: sentinel_devices(admin)))["Shelf"]["area_id"] == "bedroom"


async def a_resident_is_invited_and_cannot_be_deleted(admin, theo, entry):
    async def subentries():
        return await admin.command("config_entries/subentries/list", entry_id=entry)

    async def titles():
        return [each["title"] for each in await subentries()]

    await installing.invite(admin, entry, THEO)
    assert (await admin.command("homesense/residents/list"))["residents"] == []
    await theo.command("homesense/residents/join", name="Theo")
    await becomes(titles, ["Theo"])
    (subentry,) = await subentries()
    await admin.command("config_entries/subentries/delete", entry_id=entry, subentry_id=subentry["subentry_id"])
    await becomes(titles, ["Theo"])
    assert (await theo.command("homesense/residents/get"))["name"] == "Theo"


async def a_move_needs_the_residents_agreement(admin, theo):
    async def rooms():
        return {each["name"]: (each["mode"], each["raise_to"]) for each in (await admin.household())["rooms"]}

    await theo.command("homesense/rooms/claim", room_id="bedroom", mine=True)
    await admin.command("config/area_registry/create", name="Hall")
    device = (await sentinel_devices(admin))["Shelf"]
    await admin.command("config/device_registry/update", device_id=device["id"], area_id="hall")
    await admin.see({"select.homesense_hall_mode": "safety_only"})
    await admin.act("select.select_option", entity_id="select.homesense_hall_mode", option="full")
    await admin.command("config/area_registry/update", area_id="hall", name="Landing")
    await becomes(rooms, {"Bedroom": ("safety_only", None), "Landing": ("safety_only", "full")})
    assert any("Shelf" in each["message"] for each in await theo.command("persistent_notification/get"))
    await theo.command("homesense/rooms/agree", room_id="hall", agree=True)
    await theo.command("homesense/rooms/claim", room_id="bedroom", mine=False)
    await admin.command("config/area_registry/delete", area_id="bedroom")
    await becomes(rooms, {"Landing": ("full", None)})


async def a_profile_is_chosen(admin, entry, engine):
    async def started_over():
        return engine.log.read_text().count("Serving on") > 1 and await admin.household()

    models = {"next_step_id": "models"}
    assert (await admin.flow(entry, models, {"profile": "lean"}, options=True))["type"] == "create_entry"
    await until("the engine to start over", started_over)
    form = await admin.flow(entry, models, options=True)
    assert form["data_schema"][0]["description"] == {"suggested_value": "lean"}


async def all_of_it_can_be_undone(admin, theo, entry):
    async def left():
        devices = await admin.command("config/device_registry/list")
        return (
            (await admin.command("homesense/sentinels/list"))["sentinels"],
            await admin.command("config_entries/subentries/list", entry_id=entry),
            {each["model"] for each in devices if each["manufacturer"] == "HomeSense"},
        )

    await admin.command("config/device_registry/remove", device_id=(await sentinel_devices(admin))["Shelf"]["id"])
    await theo.command("homesense/residents/forget")
    await becomes(left, ([], [], {"Engine", "Room"}))
