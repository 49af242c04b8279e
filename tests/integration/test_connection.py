import asyncio
import hashlib

import pytest
from aiohttp import web
from homeassistant.components.frontend import DATA_EXTRA_MODULE_URL
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.config_entries import ConfigEntryDisabler, ConfigEntryState

from custom_components.homesense.cards import BUNDLE_URL, FOLDER
from fake_engine import until

WARMTH = "sensor.homesense_warmth"


async def test_entities_go_unavailable_and_return_unaided(hass, engine, entry, entity_registry, caplog):
    ours = [each.entity_id for each in entity_registry.entities.values() if each.platform == "homesense"]
    await engine.stop()
    await until(lambda: {state.state for state in map(hass.states.get, ours) if state} == {"unavailable"})
    await asyncio.sleep(0.1)
    await engine.start()
    await until(lambda: hass.states.is_state(WARMTH, "0.6"))
    assert caplog.text.count("cannot be reached") == 1


@pytest.mark.parametrize("disabled", [False, True])
async def test_an_engine_that_comes_late_does_not_wait_for_the_next_retry(
    hass, engine, new_entry, monkeypatch, disabled
):
    monkeypatch.setattr("custom_components.homesense.awaiting.LOOK_SECONDS", 0.01)
    monkeypatch.setattr("homeassistant.config_entries.async_call_later", lambda *_: lambda: None)
    await engine.stop()
    await hass.config_entries.async_setup(new_entry.entry_id)
    await asyncio.sleep(0.05)
    assert new_entry.state is ConfigEntryState.SETUP_RETRY
    if disabled:
        await hass.config_entries.async_set_disabled_by(new_entry.entry_id, ConfigEntryDisabler.USER)
    await engine.start()
    await until(lambda: not any(each.get_name().startswith("HomeSense awaits") for each in asyncio.all_tasks()))
    await hass.async_block_till_done()
    assert new_entry.state is (ConfigEntryState.NOT_LOADED if disabled else ConfigEntryState.LOADED)


async def test_retries_slow_down_to_a_cap(engine, entry, monkeypatch):
    waits, sleep = [], asyncio.sleep

    async def record(seconds):
        if asyncio.current_task().get_name().startswith("HomeSense event stream"):
            waits.append(seconds)
            seconds = 0
        await sleep(seconds)

    monkeypatch.setattr(asyncio, "sleep", record)
    engine.refuse("GET events", "failed", 500)
    await engine.hang_up()
    await until(lambda: len(waits) > 13)
    assert waits[:3] == [0.01, 0.02, 0.04]
    assert waits[-1] == max(waits) == 15


# aiohttp sets its heartbeat timer once more when the answer to our own close arrives.
@pytest.mark.parametrize("expected_lingering_timers", [True])
@pytest.mark.parametrize("frame", ["not json", "[]", '{"type": "state", "state": {}}'])
async def test_a_garbled_event_restarts_the_stream(hass, engine, entry, frame):
    await next(iter(engine.sockets)).send_str(frame)
    await until(lambda: engine.asked("GET events") and hass.states.is_state(WARMTH, "0.6"))


async def test_an_engine_that_returns_incompatible_is_not_used(hass, engine, entry):
    engine.info |= {"schema": 3, "min_schema": 2}
    await engine.hang_up()
    await until(lambda: len(engine.asked("GET info")) > 1)
    assert hass.states.is_state(WARMTH, "unavailable")


async def test_a_token_changed_while_running_asks_for_the_new_one(hass, engine, entry):
    engine.token = "another"
    await engine.hang_up()
    await until(lambda: any(entry.async_get_active_flows(hass, {"reauth"})))


async def test_a_token_refused_at_start_asks_for_the_new_one(hass, engine, new_entry):
    engine.token = "another"
    await hass.config_entries.async_setup(new_entry.entry_id)
    await hass.async_block_till_done()
    assert any(new_entry.async_get_active_flows(hass, {"reauth"}))


async def test_the_card_is_served_under_its_hash_even_with_the_engine_down(
    hass, engine, new_entry, hass_client_no_auth
):
    await engine.stop()
    await hass.config_entries.async_setup(new_entry.entry_id)
    assert new_entry.state is ConfigEntryState.SETUP_RETRY
    (url,) = hass.data[DATA_EXTRA_MODULE_URL].urls
    browser = await hass_client_no_auth()
    assert b"homesense-lamps-card" in await (await browser.get(url)).read()
    served = [await browser.get(f"/homesense/{file.relative_to(FOLDER)}") for file in sorted(FOLDER.rglob("*.js"))]
    scripts = b"".join([await each.read() for each in served])
    assert url.endswith(f"?v={hashlib.sha256(scripts).hexdigest()[:12]}")


async def test_a_redirect_is_not_followed(hass, engine, new_entry):
    engine.overrides["GET info"] = lambda: web.Response(status=307, headers={"Location": "/api/elsewhere"})
    await hass.config_entries.async_setup(new_entry.entry_id)
    assert [request.route for request in engine.requests] == ["GET info"]


async def test_the_engine_is_kept_in_home_assistants_time_zone(hass, engine, new_entry):
    settings = engine.state["settings"]
    settings["time_zone"] = "UTC"
    await hass.config_entries.async_setup(new_entry.entry_id)
    await until(lambda: settings["time_zone"] == "US/Pacific")
    await hass.config.async_update(time_zone="Europe/Athens")
    await until(lambda: settings["time_zone"] == "Europe/Athens")


async def test_a_refused_time_zone_is_offered_once(hass, engine, push, caplog):
    engine.refuse("PATCH settings", "invalid", 400)
    await hass.config.async_update(time_zone="Europe/Athens")
    await until(lambda: "did not take the time zone" in caplog.text)
    await push(backlog=1)
    await asyncio.sleep(0.05)
    assert len(engine.asked("PATCH settings")) == 1


async def test_a_time_zone_that_failed_to_save_is_offered_again(hass, engine, push):
    engine.refuse("PATCH settings", "store", 500)
    await hass.config.async_update(time_zone="Europe/Athens")
    await until(lambda: engine.asked("PATCH settings"))
    await asyncio.sleep(0.1)
    engine.overrides.clear()
    await engine.push(backlog=1)
    await until(lambda: engine.state["settings"]["time_zone"] == "Europe/Athens")


async def test_one_resource_fetches_the_cards_during_a_start_and_goes_with_the_integration(hass, entry):
    resources = hass.data[LOVELACE_DATA].resources
    other = await resources.async_create_item({"res_type": "module", "url": "/local/other-card.js"})
    await hass.config_entries.async_reload(entry.entry_id)
    [ours] = [each for each in resources.async_items() if each != other]
    assert BUNDLE_URL in ours["url"]
    await hass.config_entries.async_remove(entry.entry_id)
    assert resources.async_items() == [other]
