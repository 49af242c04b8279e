"""Notifications, Repairs and diagnostics."""

import pytest
from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry, get_system_health_info
from pytest_homeassistant_custom_component.components.diagnostics import get_diagnostics_for_config_entry

from custom_components.homesense import errors
from custom_components.homesense.problems import SEVERITIES
from dialogs import TEXTS
from fake_engine import room, until


async def test_a_new_name_is_announced(engine, push, notices):
    assert notices() == []
    await push(settings=engine.state["settings"] | {"name": "Tamino"})
    assert notices() == ['To pause listening, now say "Tamino, stop". The name used to be "Kokora".']


async def test_a_name_changed_while_unloaded_is_announced(hass, engine, entry, notices):
    await hass.config_entries.async_unload(entry.entry_id)
    engine.state["settings"]["name"] = "Tamino"
    await hass.config_entries.async_setup(entry.entry_id)
    assert "Tamino" in notices()[0]


@pytest.mark.parametrize("mode", ["full", "safety_only"])
async def test_a_raise_is_announced_for_as_long_as_it_waits(push, notices, mode):
    await push(rooms=[room("[Den](x)", "off", raise_to=mode)])
    (notice,) = notices()
    assert r"\[Den\](x)" in notice
    await push(rooms=[room("[Den](x)", mode)])
    assert notices() == []


async def test_a_dismissed_notice_stays_dismissed(hass, push, notices):
    await push(rooms=[room("Den", "off", raise_to="full")])
    persistent_notification.async_dismiss_all(hass)
    await push(backlog=1)
    assert notices() == []


async def test_repairs_follow_the_engines_problems(hass, entry, push, repairs):
    problems = [{"kind": kind, "subject": "it", "detail": "why"} for kind in [*SEVERITIES, "from_a_newer_engine"]]
    await push(problems=problems)
    assert repairs() == set(TEXTS["issues"]) - {"engine_too_old", "engine_too_new", "no_speech"}
    await push(problems=problems[:1])
    assert repairs() == {problems[0]["kind"], "mqtt_missing"}
    await hass.config_entries.async_unload(entry.entry_id)
    assert repairs() == set()


async def test_a_clash_of_ids_is_a_repair_and_no_reason_to_reconnect(engine, push, issue_registry):
    problems = [
        {"kind": "sentinel_clash", "subject": "Shelf", "detail": None},
        {"kind": "sentinel_clash", "subject": "Desk", "detail": None},
        {"kind": "engine_clash", "subject": None, "detail": None},
    ]
    await push(problems=problems)
    shown = {issue_id for domain, issue_id in issue_registry.issues if "clash" in issue_id}
    assert shown == {"sentinel_clash:Shelf", "sentinel_clash:Desk", "engine_clash:"}
    assert engine.requests == []


async def test_a_repair_asks_for_mqtt_for_as_long_as_it_is_missing(hass, entry, repairs):
    assert repairs() == {"mqtt_missing"}
    mqtt = MockConfigEntry(domain="mqtt")
    mqtt.add_to_hass(hass)
    hass.config_entries.async_update_entry(mqtt, title="Broker")
    assert repairs() == set()
    await hass.config_entries.async_set_disabled_by(mqtt.entry_id, ConfigEntryDisabler.USER)
    hass.config_entries.async_update_entry(mqtt, title="Disabled")
    assert repairs() == {"mqtt_missing"}


async def test_versions_that_stop_matching_are_a_repair_until_they_match(engine, entry, repairs):
    engine.info |= {"schema": 3, "min_schema": 2}
    await engine.hang_up()
    await until(lambda: "engine_too_new" in repairs())
    engine.info["min_schema"] = 1
    await until(lambda: "engine_too_new" not in repairs())


async def test_versions_that_never_matched_are_a_repair_until_the_entry_goes(hass, engine, new_entry, repairs):
    engine.info |= {"schema": 0, "min_schema": 0}
    await hass.config_entries.async_setup(new_entry.entry_id)
    assert repairs() == {"engine_too_old"}
    await hass.config_entries.async_remove(new_entry.entry_id)
    assert repairs() == set()


async def test_system_health_says_nothing_stale(hass, engine, entry):
    assert await async_setup_component(hass, "system_health", {})
    health = await get_system_health_info(hass, "homesense")
    assert health == {"connected": True, "version": "0.1.0", "ready": True, "broker": True, "rooms": 2, "problems": 0}
    assert set(health) == set(TEXTS["system_health"]["info"])
    await engine.stop()
    await until(lambda: not entry.runtime_data.last_update_success)
    assert await get_system_health_info(hass, "homesense") == {"connected": False}
    await hass.config_entries.async_unload(entry.entry_id)
    assert await get_system_health_info(hass, "homesense") == {"connected": False}


def test_every_error_has_a_message():
    kinds = [kind for kind in vars(errors).values() if isinstance(kind, type) and hasattr(kind, "code")]
    assert {kind.code for kind in kinds} <= set(TEXTS["exceptions"])


async def test_diagnostics_hold_only_what_is_allowed(hass, hass_client, entry, push):
    await push(added_later="private", problems=[{"kind": "sentinel_deaf", "subject": "Ana's", "detail": "Ana"}])
    counts = {"reason": None, "exchanges": 8, "days": 3}
    assert await get_diagnostics_for_config_entry(hass, hass_client, entry) == {
        "engine_version": "0.1.0",
        "engine_schemas": [1],
        "integration_schema": 1,
        "add_on": False,
        "certificate_pinned": False,
        "residents": 0,
        "connected": True,
        "ready": True,
        "broker": True,
        "backlog": 0,
        "paused": False,
        "languages": ["en"],
        "time_zones_match": True,
        "room_modes": ["full", "off"],
        "lamps": dict.fromkeys(["warmth", "joy", "tension"], counts)
        | {"withdrawal": counts | {"reason": "none_heard_yet"}},
        "models": {"words": "small", "sounds": None},
        "problems": ["sentinel_deaf"],
    }
