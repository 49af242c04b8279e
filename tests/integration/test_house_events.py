from datetime import timedelta

import pytest
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from fake_engine import UNTIL, room
from test_flows import SENTINEL, TEXTS, Dialog

DOOR, MOTION, PLAYER = "binary_sensor.door", "binary_sensor.motion", "media_player.radio"


@pytest.fixture
def choose(hass, engine, entry, area_registry, device_registry, entity_registry):
    """Puts three entities in the kitchen, and chooses some through the options."""
    engine.sentinels = [SENTINEL]
    kitchen = area_registry.async_create("Kitchen").id
    (maker := MockConfigEntry(domain="test")).add_to_hass(hass)
    device = device_registry.async_get_or_create(config_entry_id=maker.entry_id, identifiers={("test", "1")})
    device_registry.async_update_device(device.id, area_id=kitchen)
    for entity_id, kind in ((DOOR, "door"), (MOTION, "occupancy"), (PLAYER, None)):
        domain, name = entity_id.split(".")
        made = entity_registry.async_get_or_create(
            domain, "test", name, suggested_object_id=name, original_device_class=kind, device_id=device.id
        )
        entity_registry.async_update_entity(made.entity_id, new_entity_id=entity_id)
        hass.states.async_set(entity_id, "off")

    async def choose(*entity_ids):
        flows = hass.config_entries.options
        dialog = Dialog(flows, TEXTS["options"], await flows.async_init(entry.entry_id))
        await dialog.choose("event_sources")
        return await dialog.submit(event_sources=list(entity_ids))

    return choose


@pytest.fixture
def sent(hass, engine):
    async def sent(entity_id=None, *states):
        for state in states:
            hass.states.async_set(entity_id, state, {"media_title": "A Private Film"})
        await hass.async_block_till_done()
        found = engine.asked("POST house-events")
        engine.requests.clear()
        return found

    return sent


@pytest.mark.parametrize(
    ("entity_id", "states", "kinds"),
    [
        (DOOR, ["on", "off"], ["door", "door"]),
        (DOOR, ["unavailable", "on"], []),
        (MOTION, ["on", "off"], ["motion"]),
        (PLAYER, ["idle", "playing", "paused"], ["media", "media"]),
    ],
)
async def test_only_the_kind_and_the_room_are_sent(choose, sent, entity_id, states, kinds):
    await choose(DOOR, MOTION, PLAYER)
    assert await sent(entity_id, *states) == [{"kind": kind, "room": "kitchen"} for kind in kinds]


async def test_an_entity_that_is_not_chosen_sends_nothing(choose, sent):
    await choose(DOOR, MOTION)
    await choose(MOTION)
    assert await sent(DOOR, "on") == []


async def test_media_is_reported_for_as_long_as_it_plays(hass, choose, sent):
    await choose(PLAYER)
    await sent(PLAYER, "playing")
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=5))
    assert await sent() == [{"kind": "media", "room": "kitchen"}]


@pytest.mark.parametrize(
    "change", [{"pause": {"paused": True, "until": UNTIL}}, {"rooms": [room("Kitchen", "safety_only")]}]
)
async def test_nothing_is_sent_from_where_nothing_counts(choose, sent, push, change):
    await choose(DOOR)
    await push(**change)
    assert await sent(DOOR, "on") == []


async def test_a_choice_outlasts_a_rename(hass, choose, sent, entity_registry):
    await choose(DOOR)
    entity_registry.async_update_entity(DOOR, new_entity_id="binary_sensor.back_door")
    assert len(await sent("binary_sensor.back_door", "off", "on")) == 1


async def test_a_refusal_is_not_an_error(engine, choose, sent, caplog):
    await choose(DOOR)
    engine.refuse("POST house-events", "not_found", 404)
    await sent(DOOR, "on")
    assert "Traceback" not in caplog.text


async def test_an_entity_outside_the_rooms_is_named(entry, choose, area_registry, entity_registry):
    entity_registry.async_update_entity(DOOR, name="Door", area_id=area_registry.async_create("Garage").id)
    screen = await choose(MOTION, DOOR)
    assert (screen["errors"], screen["description_placeholders"]) == ({"base": "no_room"}, {"detail": DOOR})
    assert entry.options == {}
