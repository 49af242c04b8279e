"""Setting ambience up: the commands, the select and the blueprint."""

import shutil

import pytest
from aiohttp import web
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from dialogs import INTEGRATION
from fake_engine import until

SELECT = "select.homesense_kitchen_ambience"
MODE = "POST ambience/rooms/kitchen/mode"


def ambience(mode):
    return {"rooms": {"kitchen": {"mode": mode, "devices": [], "media": {}}}}


@pytest.fixture
async def ask(entry, connect):
    socket = await connect("user")

    async def ask(name, **fields):
        await socket.send_json_auto_id({"type": f"homesense/ambience/{name}", **fields})
        answer = await socket.receive_json()
        return answer["result"] if answer["success"] else answer["error"]["code"]

    return ask


async def test_a_room_is_offered_its_own_entities_and_no_other_rooms(hass, ask, put, engine):
    put("light.alcove", None, "on")
    put("light.ceiling", "Kitchen", "on")
    put("light.bedside", "Bedroom", "on")
    hass.states.async_set("light.all", "on", {"entity_id": ["light.bedside"]})
    put("sensor.lux", "Kitchen", "40", device_class="illuminance")
    put("sensor.pulse", "Kitchen", "70")
    offered = await ask("options", room_id="kitchen")
    assert [(each["entity_id"], each["in_area"]) for each in offered["devices"]] == [
        ("light.ceiling", True),
        ("light.alcove", False),
    ]
    assert [each["entity_id"] for each in offered["lux"]] == ["sensor.lux"]

    for refused in ({"devices": ["light.bedside"]}, {"devices": ["light.all"]}, {"sensors": {"lux": "sensor.pulse"}}):
        assert await ask("set_up", room_id="kitchen", **refused) == "not_for_this_room"
    sound = {"media_content_id": "x", "media_content_type": "music"}
    chosen = {"room_id": "kitchen", "devices": ["light.ceiling"], "sensors": {"lux": "sensor.lux", "noise": None}}
    await ask("set_up", **chosen, media={"calm": sound | {"metadata": {}}})
    assert engine.asked("POST ambience/setup") == [chosen | {"media": {"calm": sound}}]


@pytest.mark.parametrize("listed", ["entity_id", "group_entities", "group_members"])
@pytest.mark.parametrize("kind", [list, set])
async def test_no_kind_of_group_reaches_into_another_room(hass, ask, put, listed, kind):
    put("light.bedside", "Bedroom", "on")
    hass.states.async_set("light.upstairs", "on", {listed: kind(["light.bedside"])})
    put("light.house", "Kitchen", "on", group_entities=["light.upstairs"])
    hass.states.async_set("light.ceiling", "on", {listed: kind(["light.ceiling"])})
    assert [each["entity_id"] for each in (await ask("options", room_id="kitchen"))["devices"]] == ["light.ceiling"]


async def test_a_child_device_is_in_its_parents_room(hass, ask, area_registry, device_registry, entity_registry):
    (source := MockConfigEntry(domain="relays")).add_to_hass(hass)
    parent = device_registry.async_get_or_create(config_entry_id=source.entry_id, identifiers={("relays", "box")})
    child = device_registry.async_get_or_create_child(
        config_entry_id=source.entry_id, identifiers={("relays", "channel")}, parent_device_id=parent.id
    )
    lamp = entity_registry.async_get_or_create("light", "relays", "lamp", config_entry=source, device_id=child.id)
    hass.states.async_set(lamp.entity_id, "on")
    for area, offered in (("Bedroom", []), ("Kitchen", [True])):
        device_registry.async_update_device(parent.id, area_id=area_registry.async_get_or_create(area).id)
        assert [each["in_area"] for each in (await ask("options", room_id="kitchen"))["devices"]] == offered


async def test_a_housemates_wearable_cannot_be_claimed(hass, ask, users, engine, entity_registry, device_registry):
    def sensor(name, domain, user=None):
        source = MockConfigEntry(domain=domain, data={"user_id": user and users[user].id})
        source.add_to_hass(hass)
        device = device_registry.async_get_or_create(config_entry_id=source.entry_id, identifiers={(domain, name)})
        for kind in ("sensor", "device_tracker"):
            entity_registry.async_get_or_create(
                kind, domain, name, suggested_object_id=name, config_entry=source, device_id=device.id
            )
        hass.states.async_set(f"sensor.{name}", "70", {"unit_of_measurement": "bpm"})
        return device.id

    own = sensor("own", "mobile_app", "user")
    sensor("hers", "mobile_app", "admin")
    sensor("tracked", "watches")
    sensor("unclaimed", "watches")
    her = {"user_id": users["admin"].id, "device_trackers": ["device_tracker.tracked"]}
    hass.states.async_set("person.ana", "home", her)

    offered = (await ask("wearable_options"))["heart_rate"]
    assert [each["entity_id"] for each in offered] == ["sensor.own", "sensor.unclaimed"]
    for entity in ("sensor.hers", "sensor.tracked", "sensor.missing", "person.ana"):
        assert await ask("wearable", heart_rate=entity) == "not_your_wearable"
    await ask("wearable", heart_rate="sensor.own", stress=None)
    assert engine.asked("PUT residents/me/ambience/wearable") == [
        {"heart_rate": {"entity_id": "sensor.own", "device": own}}
    ]


async def test_each_command_goes_to_its_route_as_its_user(ask, engine, users, sign):
    await ask("get")
    await ask("mode", room_id="kitchen", mode="act")
    await ask("answer", nudge_id="n1", answer="up")
    await ask("me")
    await ask("correct", context="dark", nudge="bright", leaning=None)
    await ask("reset", resident_id="ward")
    asked = [each for each in engine.requests if "ambience" in each.route]
    assert [(each.route, each.values) for each in asked] == [
        ("GET ambience", {}),
        (MODE, {"mode": "act"}),
        ("POST ambience/nudges/n1", {"answer": "up"}),
        ("GET residents/me/ambience", {}),
        ("POST residents/me/ambience/preferences", {"context": "dark", "nudge": "bright", "leaning": None}),
        ("DELETE residents/ward/ambience", {}),
    ]
    assert {each.caller["X-HomeSense-Login"] for each in asked} == {sign(users["user"].id)}


async def test_the_select_shows_what_the_engine_made_of_a_choice(hass, engine, push, users):
    assert hass.states.is_state(SELECT, "unavailable")  # An older engine.
    await push(ambience={"rooms": {}})
    assert hass.states.is_state(SELECT, "off")

    def first_time():
        engine.state["ambience"] = ambience("suggest")
        return web.json_response({})

    engine.overrides[MODE] = first_time
    data = {"entity_id": SELECT, "option": "act"}
    await hass.services.async_call("select", "select_option", data, True, Context(users["user"].id))
    assert hass.states.is_state(SELECT, "suggest")
    assert set(hass.states.get(SELECT).attributes) == {"options", "friendly_name"}


async def test_the_blueprint_holds_a_room_still_during_a_film(hass, engine, push, tmp_path):
    shutil.copytree(INTEGRATION.parents[1] / "blueprints", tmp_path / "blueprints")
    hass.config.config_dir = str(tmp_path)
    await push(ambience=ambience("act"))
    rooms = [SELECT, "select.homesense_kitchen_mode"]
    inputs = {"rooms": rooms, "signs": ["media_player.tv"], "afterwards": {"seconds": 0}}
    config = {"id": "it", "alias": "It", "use_blueprint": {"path": "homesense/hold_ambience.yaml", "input": inputs}}
    assert await async_setup_component(hass, "automation", {"automation": config})

    for number, state in enumerate(("playing", "idle"), 1):
        hass.states.async_set("media_player.tv", state)
        await until(lambda number=number: len(engine.asked(MODE)) == number)
        await hass.async_block_till_done()
    assert engine.asked(MODE) == [{"mode": "off"}, {"mode": "act"}]
    assert all("X-HomeSense-Automation" in each.caller for each in engine.requests if each.route == MODE)
    assert not engine.asked("POST rooms/kitchen/mode")
