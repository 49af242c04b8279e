import pytest
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError

from fake_engine import until

CHOICE = "select.ana_room_sensor"
ANNOUNCES = {"supported_features": 1048576}


async def told(link, kind, key, value):
    await until(lambda: (link.told(kind) or {}).get(key) == value)


async def choose(hass, user, option):
    data, context = {"entity_id": CHOICE, "option": option}, Context(user_id=user.id)
    await hass.services.async_call("select", "select_option", data, True, context)


async def test_only_residents_are_said_to_be_home_or_away(hass, link):
    hass.states.async_set("person.lodger", "home")
    hass.states.async_set("person.ana", "home")
    hass.states.async_set("person.ben", "Work")
    await told(link, "presence", "home", {"person.ana": True, "person.ben": False})
    hass.states.async_set("person.ben", "unknown")
    await told(link, "presence", "home", {"person.ana": True})


async def test_occupancy_and_cameras_are_found_by_themselves(link, put):
    put("binary_sensor.pir", "Hall", "off", device_class="motion")
    put("binary_sensor.yard_cat_occupancy", "Yard", "on", "frigate", device_class="occupancy")
    put("binary_sensor.broken", "Loft", "unavailable", device_class="occupancy")
    put("binary_sensor.nowhere", None, "on", device_class="occupancy")
    put("binary_sensor.sofa", "Den", "on", device_class="occupancy")
    put("binary_sensor.desk", "Den", "off", device_class="presence")
    put("binary_sensor.porch_person", "Porch", "off")
    put("sensor.kitchen_person_count", "Kitchen", "2")
    await told(link, "presence", "occupied", {"den": True, "porch": False, "kitchen": True})
    await told(link, "presence", "people", {"kitchen": 2})


async def test_each_room_has_one_available_speaker(hass, link, put):
    put("media_player.den", "Den", "idle", **ANNOUNCES)
    put("assist_satellite.den", "Den", "idle", supported_features=1)
    put("media_player.tv", "Hall", "on", device_class="tv", **ANNOUNCES)
    put("media_player.radio", "Loft", "on")
    await told(link, "outputs", "outputs", {"den": "assist_satellite.den"})
    hass.states.async_set("assist_satellite.den", "unavailable")
    await told(link, "outputs", "outputs", {"den": "media_player.den"})


async def test_the_options_replace_what_is_found(link, put, options):
    put("media_player.den", "Den", "idle", **ANNOUNCES)
    put("binary_sensor.sofa", "Den", "on", device_class="occupancy")
    put("media_player.radio", "Loft", "on")
    put("binary_sensor.pir", "Loft", "on", device_class="motion")
    put("media_player.portable", None, "on")
    dialog = await options("announcements")
    assert (await dialog.submit(speakers=["media_player.portable"]))["errors"] == {"base": "no_area"}
    chosen = {"speakers": ["media_player.radio"], "presence_sensors": ["binary_sensor.pir"], "voice": "amy"}
    await dialog.submit(**chosen)
    await told(link, "outputs", "outputs", {"loft": "media_player.radio"})
    await told(link, "presence", "occupied", {"loft": True})
    assert (await options("announcements")).suggested == chosen


async def test_a_resident_chooses_their_room_sensor(
    hass, engine, entry, link, put, users, entity_registry, hass_storage
):
    hass.states.async_set("person.ana", "home")
    put("binary_sensor.any", "Living room", "on")
    put("sensor.heat", None, "21")
    put("sensor.watch", None, "living_room")
    await hass.async_block_till_done()
    assert hass.states.get(CHOICE).attributes["options"] == ["none", "sensor.watch"]
    await choose(hass, users["user"], "sensor.watch")
    await told(link, "presence", "room", {"person.ana": "living_room"})
    hass.states.async_set("sensor.watch", "not_home")
    await told(link, "presence", "room", {})

    entity_registry.async_update_entity("sensor.watch", new_entity_id="sensor.wrist")
    hass.states.async_set("sensor.wrist", "Living Room")
    await told(link, "presence", "room", {"person.ana": "living_room"})
    await hass.config_entries.async_reload(entry.entry_id)
    assert hass.states.is_state(CHOICE, "sensor.wrist")

    engine.residents.clear()
    await entry.runtime_data.refresh_residents()
    await hass.async_block_till_done()
    assert hass_storage["homesense.room_sensors"]["data"] == {}


@pytest.mark.usefixtures("family")
async def test_an_administrator_cannot_choose_it_for_them(hass, engine, put, users, sign):
    put("sensor.watch", "Den", "Den")
    await hass.async_block_till_done()
    engine.refuse("GET residents/id-ana", "not_allowed", 403)
    with pytest.raises(ServiceValidationError, match="Only the resident"):
        await choose(hass, users["admin"], "sensor.watch")
    assert engine.requests[-1].caller["X-HomeSense-Login"] == sign(users["admin"].id)
    assert hass.states.is_state(CHOICE, "none")


@pytest.mark.parametrize("expected_lingering_timers", [True])  # aiohttp's heartbeat outlives a socket that we close.
async def test_all_is_told_again_after_an_outage(hass, engine, link):
    hass.states.async_set("person.ana", "home")
    await link.socket.send_json({"type": "from_a_newer_engine"})
    await link.socket.send_json({"type": "error"})
    await link.socket.send_str("{")
    await until(lambda: engine.lines["link"] is not link)
    await engine.stop()
    engine.lines.clear()
    await engine.start()
    await until(lambda: engine.lines)
    await told(engine.lines["link"], "presence", "home", {"person.ana": True})
