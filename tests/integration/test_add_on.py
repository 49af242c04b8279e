"""The add-on announces itself through Supervisor, and nothing is typed."""

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers.service_info.hassio import HassioServiceInfo

from dialogs import TEXTS, Dialog
from fake_engine import TOKEN, until


@pytest.fixture
def announce(hass, engine):
    async def announce():
        config = {"host": "127.0.0.1", "port": engine.port, "token": engine.token}
        info = HassioServiceInfo(config=config, name="HomeSense", slug="abc_homesense", uuid="1234")
        flows = hass.config_entries.flow
        return Dialog(
            flows, TEXTS["config"], await flows.async_init("homesense", context={"source": "hassio"}, data=info)
        )

    return announce


@pytest.fixture
async def added(engine, announce):
    entry = (await (await announce()).confirm())["result"]
    await until(lambda: engine.sockets)
    return entry


async def test_one_click_connects(engine, added):
    assert added.data == {"url": engine.url, "token": TOKEN, "addon": "abc_homesense"}
    assert added.unique_id == "e1"


async def test_it_is_offered_once(announce):
    await announce()
    assert (await announce()).screen["reason"] == "already_in_progress"


async def test_an_ignored_add_on_stays_ignored(hass, announce):
    ignored = {"unique_id": "e1", "title": "HomeSense"}
    await hass.config_entries.flow.async_init("homesense", context={"source": "ignore"}, data=ignored)
    assert (await announce()).screen["reason"] == "already_configured"


async def test_an_add_on_that_is_still_starting_is_not_lost(engine, announce):
    await engine.stop()
    dialog = await announce()
    assert (await dialog.confirm())["errors"] == {"base": "cannot_connect"}
    await engine.start()
    assert (await dialog.confirm())["result"].unique_id == "e1"


async def test_a_restart_of_the_add_on_does_not_reload(added, announce):
    before = added.runtime_data
    assert (await announce()).screen["reason"] == "already_configured"
    assert added.runtime_data is before


async def test_a_new_token_arrives_by_itself(hass, engine, added, announce):
    engine.token = "another"
    await engine.hang_up()
    await until(lambda: any(added.async_get_active_flows(hass, {"reauth"})))
    (flow,) = added.async_get_active_flows(hass, {"reauth"})
    assert flow["step_id"] == "reauth_addon"
    await announce()
    await until(lambda: engine.sockets)
    assert added.data["token"] == "another"
    assert not any(added.async_get_active_flows(hass, {"reauth"}))


async def test_an_add_on_installed_anew_replaces_the_old_only_when_asked(hass, engine, added, announce):
    engine.info["engine_id"] = "e2"
    dialog = await announce()
    assert (dialog.screen["step_id"], added.state) == ("hassio_afresh", ConfigEntryState.LOADED)
    await dialog.confirm()
    assert [each.unique_id for each in hass.config_entries.async_entries("homesense")] == ["e2"]


async def test_it_does_not_take_over_from_an_engine_on_another_machine(entry, announce):
    assert (await announce()).screen["reason"] == "single_instance_allowed"
    assert "addon" not in entry.data


async def test_an_offer_lapses_once_another_engine_is_set_up(engine, announce, setup):
    offer = await announce()
    engine.info["engine_id"] = "e2"
    await setup.submit(url=engine.url, token=TOKEN)
    engine.info["engine_id"] = "e1"
    assert (await offer.confirm())["reason"] == "single_instance_allowed"
