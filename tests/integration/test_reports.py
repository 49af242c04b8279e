"""Notifications, Repairs and diagnostics."""

import json
from pathlib import Path

import pytest
from homeassistant.components import persistent_notification
from pytest_homeassistant_custom_component.components.diagnostics import get_diagnostics_for_config_entry

from custom_components.homesense import errors
from custom_components.homesense.problems import SEVERITIES
from fake_engine import room

TEXTS = json.loads((Path(errors.__file__).parent / "translations/en.json").read_text())


@pytest.fixture
def notices(hass):
    shown = persistent_notification._async_get_or_create_notifications(hass)  # noqa: SLF001
    return lambda: [notice["message"] for notice in shown.values()]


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


async def test_repairs_follow_the_engines_problems(hass, entry, push, issue_registry):
    def repairs():
        return {issue.translation_key for issue in issue_registry.issues.values() if issue.domain == "homesense"}

    problems = [{"kind": kind, "subject": "it", "detail": "why"} for kind in [*SEVERITIES, "from_a_newer_engine"]]
    await push(problems=problems)
    assert repairs() == set(TEXTS["issues"])
    await push(problems=problems[:1])
    assert repairs() == {problems[0]["kind"]}
    await hass.config_entries.async_unload(entry.entry_id)
    assert repairs() == set()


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
