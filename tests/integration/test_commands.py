import logging

import aiohttp
import pytest
from homeassistant.const import MATCH_ALL
from pytest_homeassistant_custom_component.common import async_capture_events

from dialogs import ask
from fake_engine import WORDS


@pytest.mark.parametrize(
    ("command", "fields", "code"),
    [
        ("residents/join", {"name": "Me", "person": "person.ana"}, "invalid_format"),
        ("residents/join", {"name": "Me", "ward": True}, "invalid_format"),
        ("residents/link_login", {"resident_id": "r1", "person": "person.ana"}, "invalid_format"),
        ("residents/update", {"person": "person.ana"}, "invalid_format"),
        ("residents/forget", {"resident_id": "../sentinels/s1"}, "invalid_format"),
        ("residents/forget", {"resident_id": ""}, "invalid_format"),
        ("residents/add_ward", {"name": "Ana", "person": "person.ana"}, "person_not_free"),
        ("residents/add_ward", {"name": "Di", "person": "person.missing"}, "person_not_free"),
    ],
)
async def test_a_bad_message_never_reaches_the_engine(hass, engine, entry, connect, command, fields, code):
    hass.states.async_set("person.ana", "home", {"user_id": "someone else"})
    assert (await ask(await connect("admin"), command, **fields))["error"]["code"] == code
    assert engine.requests == []


async def test_a_ward_needs_no_person(engine, entry, connect):
    await ask(await connect("user"), "residents/add_ward", name="Cy")
    assert engine.asked("POST residents") == [{"name": "Cy", "ward": True}]


@pytest.mark.parametrize(
    ("code", "status", "told"),
    [("not_allowed", 403, "not_allowed"), ("not_found", 404, "not_found"), ("store", 500, "failed")],
)
async def test_the_engines_refusal_is_passed_on(engine, entry, connect, code, status, told):
    engine.refuse("GET residents/r2", code, status)
    error = (await ask(await connect("admin"), "residents/get", resident_id="r2"))["error"]
    assert error["code"] == told
    assert "the engine's reason" in error["message"]


@pytest.mark.parametrize("command", ["residents/exchanges", "residents/export"])
async def test_words_reach_only_the_one_who_asked(hass, entry, connect, caplog, command):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "homeassistant.components.websocket_api.http.connection")
    events = async_capture_events(hass, MATCH_ALL)
    answer = await ask(await connect("user"), command)
    assert answer["result"]["exchanges"][0]["turns"][0]["text"] == WORDS
    assert "Sending (withheld by HomeSense)" in caplog.text
    assert "elephant" not in f"{caplog.text} {[event.data for event in events]} {hass.states.async_all()}"


async def test_a_subscription_outlasts_outages_and_reloads(hass, engine, entry, connect):
    socket = await connect("user")

    async def next_state():
        return (await socket.receive_json())["event"]["state"]

    assert (await ask(socket, "subscribe"))["success"]
    assert await next_state() == engine.state
    await engine.push(backlog=3)
    assert (await next_state())["backlog"] == 3
    await engine.stop()
    assert await next_state() is None
    await engine.start()
    assert await next_state() == engine.state
    await hass.config_entries.async_reload(entry.entry_id)
    assert [await next_state(), await next_state()] == [None, engine.state]


async def test_commands_say_when_there_is_no_engine(hass, entry, connect):
    await hass.config_entries.async_unload(entry.entry_id)
    assert (await ask(await connect("user"), "residents/list"))["error"]["code"] == "not_loaded"


async def test_forgetting_is_waited_for_when_any_other_command_would_be_given_up(engine, entry, connect, monkeypatch):
    socket = await connect("admin")
    monkeypatch.setattr("custom_components.homesense.client.TIMEOUT", aiohttp.ClientTimeout(total=1e-9))
    assert not (await ask(socket, "residents/get"))["success"]
    assert (await ask(socket, "ignored/remove", voice_id="v1"))["success"]
    assert (await ask(socket, "residents/forget"))["success"]
