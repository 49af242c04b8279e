import pytest
from aiohttp import web
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED, EVENT_STATE_CHANGED
from homeassistant.core import Context, CoreState
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events

from fake_engine import UNTIL, room, until

PRIVACY = "switch.homesense_privacy"
REPORT = "event.homesense_weekly_report"


async def test_the_entities_show_the_household(hass, entry):
    assert {state.entity_id: state.state for state in hass.states.async_all()} == {
        "conversation.home_assistant": "unknown",
        "conversation.homesense_ask_the_house": "unknown",
        "conversation.homesense_companion": "unknown",
        "binary_sensor.homesense_camera_in_use": "off",
        "sensor.homesense_warmth": "0.6",
        "sensor.homesense_joy": "0.0",
        "sensor.homesense_withdrawal": "unknown",
        "sensor.homesense_tension": "0.1",
        "sensor.homesense_warmth_lamp": "green",
        "sensor.homesense_joy_lamp": "amber",
        "sensor.homesense_withdrawal_lamp": "grey",
        "sensor.homesense_tension_lamp": "green",
        "sensor.homesense_listening_resumes": "unknown",
        "sensor.homesense_wake_name": "Kokora",
        "sensor.homesense_connection": "6.5",
        "sensor.homesense_coverage": "70",
        "sensor.homesense_backlog": "0",
        "sensor.homesense_words_model": "small",
        "sensor.homesense_voices_model": "unknown",
        "sensor.homesense_sounds_model": "unknown",
        "sensor.homesense_reader_model": "unknown",
        "binary_sensor.homesense_broker": "on",
        "binary_sensor.homesense_ready": "on",
        "binary_sensor.homesense_deaf_sentinel": "off",
        "binary_sensor.homesense_emergency": "unknown",
        "event.homesense_emergency": "unknown",
        "event.homesense_weekly_report": "unknown",
        "number.homesense_pause_duration": "60",
        "select.homesense_kitchen_ambience": "unavailable",
        "select.homesense_bedroom_ambience": "unavailable",
        "switch.homesense_privacy": "off",
        "switch.homesense_kitchen_privacy": "off",
        "switch.homesense_bedroom_privacy": "on",
        "select.homesense_kitchen_mode": "full",
        "select.homesense_bedroom_mode": "off",
    }
    assert hass.states.get("sensor.homesense_warmth").attributes["state_class"] == "measurement"
    assert hass.states.get("sensor.homesense_withdrawal_lamp").attributes["reason"] == "none_heard_yet"
    assert all(len(state.as_dict_json) < 600 for state in hass.states.async_all())


async def test_nothing_is_exposed_to_assist_by_default(hass, entry):
    assert await async_setup_component(hass, "homeassistant", {})
    assert not [one for one in hass.states.async_entity_ids() if async_should_expose(hass, "conversation", one)]


async def test_a_spoken_pause_flips_the_switch(hass, push):
    await push(pause={"paused": True, "until": UNTIL})
    assert hass.states.is_state(PRIVACY, "on")
    assert hass.states.is_state("sensor.homesense_listening_resumes", UNTIL)


async def test_the_switchs_history_does_not_say_who_paused(hass, entry, users):
    context = Context(user_id=users["user"].id)
    await hass.services.async_call("switch", "turn_on", {"entity_id": PRIVACY}, True, context)
    await until(lambda: hass.states.is_state(PRIVACY, "on"))
    recorded = hass.states.get(PRIVACY).context
    assert (recorded.user_id, recorded.parent_id) == (None, None)
    assert recorded.id != context.id


async def test_an_actions_result_shows_before_the_stream_tells_it(hass, engine, entry):
    paused = engine.state | {"pause": {"paused": True, "until": UNTIL}}
    engine.overrides["POST pause"] = lambda: web.json_response(paused)
    await hass.services.async_call("homesense", "pause", blocking=True)
    assert hass.states.is_state(PRIVACY, "on")


async def test_turning_off_a_switch_that_is_off_raises_no_mode(hass, engine, push, users):
    await push(rooms=[room("Kitchen", "safety_only", before_off="full")])
    kitchen = {"entity_id": "switch.homesense_kitchen_privacy"}
    await hass.services.async_call("switch", "turn_off", kitchen, True, Context(user_id=users["user"].id))
    assert engine.requests == []


async def test_rooms_come_and_go(hass, push, entity_registry):
    await push(rooms=[room("Kitchen"), room("Hall")])
    assert hass.states.is_state("select.homesense_hall_mode", "full")
    assert not [one for one in [*entity_registry.entities, *hass.states.async_entity_ids()] if "bedroom" in one]
    await push(rooms=[room("Bedroom", "off")])
    assert hass.states.is_state("switch.homesense_bedroom_privacy", "on")


async def test_a_room_that_went_while_unloaded_is_removed(hass, engine, entry, entity_registry):
    await hass.config_entries.async_unload(entry.entry_id)
    engine.state["rooms"].pop()
    await hass.config_entries.async_setup(entry.entry_id)
    assert not [one for one in entity_registry.entities if "bedroom" in one]


@pytest.mark.parametrize(("duration", "minutes"), [({"hours": 2}, 120), ("00:01:01", 2), ({"days": 7}, 10080)])
async def test_a_pause_lasts_at_least_as_long_as_asked(hass, engine, entry, duration, minutes):
    await hass.services.async_call("homesense", "pause", {"duration": duration}, True)
    assert engine.asked("POST pause") == [{"minutes": minutes}]


@pytest.mark.parametrize(
    ("action", "data", "message"),
    [
        ("pause", {"duration": 0}, "longer than zero"),
        ("pause", {"duration": {"days": 8}}, "seven days"),
        ("pause", {}, "cannot be done now: the engine's reason"),
        ("resume", {}, "Only a logged-in user"),
    ],
)
async def test_a_refused_action_says_why(hass, engine, entry, action, data, message):
    engine.refuse("POST pause", "conflict", 409)
    with pytest.raises(ServiceValidationError, match=message):
        await hass.services.async_call("homesense", action, data, True)


async def test_a_burst_of_talk_changes_no_state(hass, push):
    changes = async_capture_events(hass, EVENT_STATE_CHANGED)
    for backlog in (3, 40, 99, 0):
        await push(backlog=backlog)
    assert changes == []
    await push(backlog=270)
    assert hass.states.is_state("sensor.homesense_backlog", "200")


async def test_a_week_that_was_not_heard_is_unknown_and_not_zero(hass, engine, push):
    await push(week=engine.state["week"] | {"connection": None, "coverage": None})
    assert hass.states.is_state("sensor.homesense_connection", "unknown")
    assert hass.states.is_state("sensor.homesense_coverage", "unknown")


async def test_each_new_report_is_one_event(hass, engine, push):
    await push(week=engine.state["week"] | {"report_until": "2026-03-15"})
    fired = hass.states.get(REPORT)
    assert (fired.attributes["first_day"], fired.attributes["last_day"]) == ("2026-03-09", "2026-03-15")
    for sunday in ("2026-03-08", "2026-03-15"):  # As when the time zone is moved back and forth.
        await push(week=engine.state["week"] | {"report_until": sunday})
    assert hass.states.get(REPORT).state == fired.state


async def test_a_report_from_while_home_assistant_was_off_waits_for_its_start(hass, hass_storage, new_entry):
    hass_storage["homesense.report"] = {"version": 1, "data": {"last_day": "2026-03-01"}}
    hass.set_state(CoreState.starting)
    await hass.config_entries.async_setup(new_entry.entry_id)
    await hass.async_block_till_done()
    assert hass.states.is_state(REPORT, "unknown")
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await until(lambda: hass.states.get(REPORT).attributes.get("last_day") == "2026-03-08")


async def test_the_report_action_gives_only_the_households_version(hass, engine, entry, users):
    context = Context(user_id=users["user"].id)
    report = await hass.services.async_call(
        "homesense", "get_report", {"week": "2026-03-10"}, True, context, return_response=True
    )
    assert report["summary"] == "A warm week."
    assert "own" not in report
    assert [(each.route, each.caller, each.values) for each in engine.requests] == [
        ("GET report", {}, {"week": "2026-03-10"})
    ]


async def test_a_rooms_controls_are_in_its_area(hass, area_registry, new_entry, device_registry, entity_registry):
    area_registry.async_create("Kitchen")
    await hass.config_entries.async_setup(new_entry.entry_id)
    for entity_id in ("switch.homesense_kitchen_privacy", "select.homesense_kitchen_mode"):
        assert device_registry.async_get(entity_registry.async_get(entity_id).device_id).area_id == "kitchen"


async def test_a_room_entity_from_the_first_release_keeps_its_id(hass, new_entry, device_registry, entity_registry):
    device = device_registry.async_get_or_create(config_entry_id=new_entry.entry_id, identifiers={("homesense", "e1")})
    entity_registry.async_get_or_create(
        "switch",
        "homesense",
        "e1_room_kitchen",
        config_entry=new_entry,
        device_id=device.id,
        suggested_object_id="hush",
    )
    await hass.config_entries.async_setup(new_entry.entry_id)
    assert hass.states.is_state("switch.hush", "off")
    assert hass.states.get("switch.homesense_kitchen_privacy") is None
