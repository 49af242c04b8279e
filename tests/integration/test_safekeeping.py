"""The offer of a last good copy, and the receipts of those who were forgotten."""

import pytest
from aiohttp import web
from homeassistant.setup import async_setup_component

DAMAGED = {"kind": "store_damaged", "subject": "record.db", "detail": "2026-03-01"}
FIX = "/api/repairs/issues/fix"


@pytest.mark.parametrize(("fails", "ending"), [(False, "create_entry"), (True, "abort")])
async def test_the_last_good_copy_is_offered_in_a_repair(hass, hass_client, engine, push, fails, ending):
    assert await async_setup_component(hass, "repairs", {})
    await push(problems=[DAMAGED])
    if fails:
        engine.refuse("POST store/accept", "store", 500)
    client = await hass_client()
    form = await (await client.post(FIX, json={"handler": "homesense", "issue_id": "store_damaged:record.db"})).json()
    assert form["description_placeholders"]["detail"] == "2026-03-01"
    assert engine.asked("POST store/accept") == []
    assert (await (await client.post(f"{FIX}/{form['flow_id']}", json={})).json())["type"] == ending
    assert engine.asked("POST store/accept") == [{}]


async def test_receipts_are_kept_and_handed_to_an_engine_that_has_lost_them(hass, engine, entry):
    engine.overrides["POST store/forgotten"] = lambda: web.json_response({"receipts": ["one"]})
    await entry.runtime_data.refresh_residents()
    engine.overrides.clear()
    engine.requests.clear()
    await hass.config_entries.async_reload(entry.entry_id)
    routes = [each.route for each in engine.requests]
    assert engine.asked("POST store/forgotten")[0] == {"receipts": ["one"]}
    assert routes.index("POST store/forgotten") < routes.index("GET residents")
