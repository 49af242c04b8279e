"""Sentinels are devices of the real MQTT integration, and rooms are areas."""

import itertools
import json

import pytest
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import async_fire_mqtt_message

from custom_components.homesense.placing import device_of
from fake_engine import room, until

TOPIC = "homeassistant/device/homesense_s1/config"
DISCOVERY = {
    "device": {"identifiers": ["homesense_s1"], "name": "Shelf", "suggested_area": "Kitchen"},
    "origin": {"name": "HomeSense"},
    "components": {name: {"platform": "sensor", "unique_id": name, "state_topic": name} for name in ("level", "lost")},
}


@pytest.fixture
def expected_lingering_timers():
    return True  # `mqtt_mock` leaves one.


@pytest.fixture
def settled(hass, engine, area_registry):
    """Waits until every change so far has been dealt with, and gives those that were sent."""
    numbers = itertools.count()

    async def settled():
        await hass.async_block_till_done()
        # Comparisons come one after another, so when the second begins, one that saw everything has ended.
        for _ in range(2):
            count = len(engine.asked("GET sentinels"))
            area_registry.async_create(f"Unrelated {next(numbers)}")
            await until(lambda count=count: len(engine.asked("GET sentinels")) > count)
        changes = [each for each in engine.requests if not each.route.startswith(("GET", "POST store/forgotten"))]
        return [(each.route, each.values) for each in changes]

    return settled


@pytest.fixture
async def shelf(hass, mqtt_mock, engine, entry, settled):
    engine.sentinels = [{"id": "s1", "name": "Shelf", "room": "kitchen", "online": True}]
    async_fire_mqtt_message(hass, TOPIC, json.dumps(DISCOVERY))
    assert await settled() == []
    return device_of(hass, "s1")


@pytest.mark.parametrize(("mode", "told"), [("full", "If that is not where"), ("off", "hears no more than before")])
async def test_a_move_is_passed_on_and_everyone_is_told(
    shelf, push, settled, device_registry, area_registry, notices, mode, told
):
    await push(rooms=[room("Kitchen", mode)])
    device_registry.async_update_device(shelf.id, area_id=area_registry.async_create("Hall").id)
    assert await settled() == [("PATCH sentinels/s1", {"room": "Hall", "room_id": "hall"})]
    (notice,) = notices()
    assert notice.startswith("Shelf now counts as being in Hall, and no longer in Kitchen")
    assert told in notice


async def test_a_move_during_an_outage_is_not_lost(engine, shelf, device_registry, area_registry):
    engine.refuse("GET sentinels", "store", 500)
    engine.requests.clear()
    device_registry.async_update_device(shelf.id, area_id=area_registry.async_create("Hall").id)
    await until(lambda: len(engine.asked("GET sentinels")) > 1)
    engine.overrides.clear()
    await until(lambda: engine.sentinels[0]["room"] == "hall")


async def test_a_refused_move_is_not_announced(engine, shelf, settled, device_registry, area_registry, notices, caplog):
    engine.refuse("PATCH sentinels/s1", "not_found", 404)
    device_registry.async_update_device(shelf.id, area_id=area_registry.async_create("Hall").id)
    await settled()
    assert notices() == []
    assert "did not follow" in caplog.text


async def test_a_renamed_device_is_renamed_in_the_engine(shelf, settled, device_registry, notices):
    device_registry.async_update_device(shelf.id, name_by_user="Top shelf")
    assert await settled() == [("PATCH sentinels/s1", {"name": "Top shelf"})]
    assert notices() == []


async def test_a_renamed_area_renames_its_room_once(hass, shelf, settled, area_registry):
    area_registry.async_update("kitchen", name="Galley  " + "x" * 60)
    assert await settled() == [("PATCH rooms/kitchen", {"name": "Galley " + "x" * 53})]
    assert "Galley" in hass.states.get("switch.homesense_kitchen_privacy").name


async def test_a_deleted_area_leaves_its_sentinel_under_the_same_mode(hass, engine, shelf, settled, area_registry):
    engine.refuse("DELETE rooms/kitchen", "conflict", 409)
    area_registry.async_delete("kitchen")
    assert await settled() == [("DELETE rooms/kitchen", {})]
    assert hass.states.is_state("select.homesense_kitchen_mode", "full")


async def test_a_deleted_area_takes_its_empty_room(hass, shelf, settled, area_registry, device_registry):
    area_registry.async_delete(area_registry.async_create("Bedroom").id)
    await settled()
    assert hass.states.get("select.homesense_bedroom_mode") is None
    assert not device_registry.async_get_devices(identifiers={("homesense", "e1_room_bedroom")})


async def test_deleting_the_device_removes_the_sentinel(shelf, settled, device_registry):
    device_registry.async_remove_device(shelf.id)
    assert await settled() == [("DELETE sentinels/s1", {})]


async def test_a_cleared_discovery_costs_no_key(hass, shelf, settled):
    async_fire_mqtt_message(hass, TOPIC, "")
    assert await settled() == []
    assert device_of(hass, "s1") is None


async def test_removing_the_mqtt_integration_costs_no_key(hass, shelf, settled):
    await hass.config_entries.async_remove(shelf.config_entry_id)
    assert await settled() == []
    assert device_of(hass, "s1") is None


async def test_a_removed_sentinel_with_a_disabled_entity_stays_gone(
    hass, entry, shelf, options, settled, entity_registry
):
    level = entity_registry.async_get_entity_id("sensor", "mqtt", "level")
    entity_registry.async_update_entity(level, disabled_by=er.RegistryEntryDisabler.USER)
    await (await options("remove_sentinel")).submit(sentinel="s1")
    await hass.config_entries.async_reload(entry.entry_id)
    assert await settled() == [("DELETE sentinels/s1", {})]
    assert (device_of(hass, "s1"), entity_registry.async_get(level)) == (None, None)
