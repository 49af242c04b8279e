import hashlib
from datetime import timedelta

import pytest
from aiohttp import web
from homeassistant.helpers import device_registry as dr
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from dialogs import TEXTS, Dialog, ask
from fake_engine import resident, until


@pytest.fixture
def listed(hass, new_entry):
    """Each subentry's title, with the names of its devices."""

    def listed():
        devices = dr.async_entries_for_config_entry(dr.async_get(hass), new_entry.entry_id)
        return {
            each.title: [device.name for device in devices if device.config_subentry_id == each.subentry_id]
            for each in new_entry.subentries.values()
        }

    return listed


@pytest.fixture
def dialog(hass, entry):
    async def dialog(about=None):
        context = {"source": "user"}
        if about:
            (subentry,) = (each for each in entry.subentries.values() if each.title == about)
            context = {"source": "reconfigure", "subentry_id": subentry.subentry_id}
        flows = hass.config_entries.subentries
        screen = await flows.async_init((entry.entry_id, "resident"), context=context)
        return Dialog(flows, TEXTS["config_subentries"]["resident"], screen)

    return dialog


@pytest.fixture
def live_here(hass, engine, entry):
    async def live_here(*residents):
        engine.residents = list(residents)
        await entry.runtime_data.refresh_residents()
        await hass.async_block_till_done()
        engine.requests.clear()

    return live_here


async def test_those_who_joined_under_the_first_release_get_a_subentry(hass, engine, new_entry, listed):
    engine.residents = [resident("Ana"), resident("Kit", has_login=False) | {"person": None}]
    await hass.config_entries.async_setup(new_entry.entry_id)
    assert listed() == {"Ana": ["Ana"], "Kit": ["Kit"]}
    await hass.config_entries.async_reload(new_entry.entry_id)
    assert len(new_entry.subentries) == 2


async def test_joining_renaming_and_forget_me_show_at_once(engine, entry, connect, listed, entity_registry):
    socket = await connect("user")
    for command, fields, names in [
        ("join", {"name": "Ben"}, ["Ben"]),
        ("update", {"name": "B"}, ["B"]),
        ("forget", {}, []),
    ]:
        engine.residents = [resident("Ben") | {"name": name} for name in names]
        await ask(socket, f"residents/{command}", **fields)
        await until(lambda names=names: listed() == {name: [name] for name in names})
    assert not [each for each in entity_registry.entities.values() if "resident" in each.unique_id]


async def test_a_change_by_voice_is_found_in_time(hass, engine, entry, listed):
    engine.residents = [resident("Ana")]
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=11))
    await until(listed)


async def test_an_engine_that_cannot_say_removes_nobody(hass, engine, entry, live_here, listed):
    await live_here(resident("Ana"))
    engine.refuse("GET residents", "store", 500)
    await hass.config_entries.async_reload(entry.entry_id)
    assert listed() == {"Ana": ["Ana"]}


async def test_a_residents_entity_is_on_their_device(hass, entry, live_here, entity_registry):
    await live_here(resident("Kit", has_login=False))
    entity = entity_registry.async_update_entity("binary_sensor.kit_own_login", disabled_by=None)
    assert entity.config_subentry_id in entry.subentries
    await hass.config_entries.async_reload(entry.entry_id)
    assert hass.states.is_state(entity.entity_id, "off")
    await live_here(resident("Kit"))
    assert hass.states.is_state(entity.entity_id, "on")


@pytest.mark.parametrize(("user", "advice"), [("someone", "log in as yourself"), (None, "guardian")])
async def test_an_invitation_makes_nobody_a_resident(
    hass, engine, entry, dialog, live_here, listed, notices, user, advice
):
    hass.states.async_set("person.ben", "home", {"friendly_name": "Ben Doe", "user_id": user})
    inviting = await dialog()
    assert (await inviting.submit(person="person.gone"))["errors"] == {"base": "unknown_person"}
    await inviting.submit(person="person.ben")
    assert (engine.requests, listed()) == ([], {"Ben Doe (invited)": []})
    assert advice in notices()[0]
    assert (await (await dialog()).submit(person="person.ben"))["reason"] == "already_configured"
    assert (await dialog("Ben Doe (invited)")).screen["reason"] == "not_joined"

    invitation = set(entry.subentries)
    await live_here(resident("Ben"))
    assert (listed(), set(entry.subentries), notices()) == ({"Ben": ["Ben"]}, invitation, [])


async def test_an_invitation_goes_when_a_resident_turns_out_to_be_its_person(hass, dialog, live_here, listed):
    await live_here(resident("Kit") | {"person": None})
    hass.states.async_set("person.kit", "home", {"friendly_name": "Kit Doe"})
    await (await dialog()).submit(person="person.kit")
    await live_here(resident("Kit"))
    assert listed() == {"Kit": ["Kit"]}


async def test_deleting_a_subentry_erases_nothing(hass, engine, entry, live_here, listed, notices, entity_registry):
    await live_here(resident("Ben"))
    hass.config_entries.async_remove_subentry(entry, next(iter(entry.subentries)))
    await hass.async_block_till_done()
    assert (engine.requests, listed()) == ([], {"Ben": ["Ben"]})
    assert "Nothing was erased" in notices()[0]
    assert entity_registry.async_get("binary_sensor.ben_own_login")


async def test_moving_out_is_the_engines_to_refuse(hass, engine, dialog, live_here, listed, users, sign):
    await live_here(resident("Ben"))
    await hass.auth.async_deactivate_user(users["user"])
    assert (await (await dialog("Ben")).submit(erase=False))["reason"] == "not_erased"
    assert engine.requests == []

    route = "POST residents/id-ben/departure"
    engine.refuse(route, "conflict", 409)
    assert (await (await dialog("Ben")).submit(erase=True))["reason"] == "not_erased"
    assert hashlib.sha256(sign(users["user"].id).encode()).hexdigest() in engine.asked(route)[0]["logins"]
    assert sign(users["user"].id) not in str(engine.requests)

    engine.overrides[route] = lambda: engine.residents.clear() or web.json_response({})
    assert (await (await dialog("Ben")).submit(erase=True))["reason"] == "erased"
    assert listed() == {}
