import hashlib
import logging
from base64 import b64decode

import pytest
from aiohttp import web
from homeassistant.const import MATCH_ALL
from pytest_homeassistant_custom_component.common import async_capture_events

from dialogs import ask
from fake_engine import WORDS, until

# When we close a WebSocket, aiohttp sets its heartbeat once more as the other end's reply arrives.
pytestmark = pytest.mark.parametrize("expected_lingering_timers", [True])


@pytest.fixture
async def call(engine, entry, connect):
    socket = await connect("user")
    assert (await ask(socket, "call", resident_id="id-ana"))["success"]
    ready = (await socket.receive_json())["event"]
    assert ready["type"] == "ready"
    await until(lambda: "call" in engine.lines)
    return socket, bytes([ready["handler_id"]]), engine.lines["call"]


async def test_a_call_carries_sound_both_ways_as_its_user(engine, call, users, sign, caplog):
    socket, handler, line = call
    (request,) = engine.requests
    assert (request.values, request.caller) == ({"name": "Ben"}, {"X-HomeSense-Login": sign(users["user"].id)})
    for frame in (b"", bytes(16_002), b"up"):
        await socket.send_bytes(handler + frame)
    await until(lambda: line.heard)
    assert line.heard == [b"up"]

    await line.socket.send_json({"type": "open"})
    await line.socket.send_bytes(b"down")
    await line.socket.send_json({"type": "ended", "reason": "silence"})
    opened, audio, ended = [(await socket.receive_json())["event"] for _ in range(3)]
    assert (opened, ended) == ({"type": "open"}, {"type": "ended", "reason": "silence"})
    assert (b64decode(audio["pcm"]), audio["homesense_private"]) == (b"down", True)

    # Frames that outlast the call pile up nowhere, and are no error.
    for _ in range(100):
        await socket.send_bytes(handler + b"late")
    assert (await ask(socket, "progress"))["success"]
    assert "ERROR" not in caplog.text


@pytest.mark.parametrize("how", ["unsubscribing", "leaving"])
async def test_the_card_hangs_up(call, how):
    socket, _, line = call
    await (
        socket.close()
        if how == "leaving"
        else socket.send_json_auto_id({"type": "unsubscribe_events", "subscription": 1})
    )
    await until(lambda: line.socket.closed)


@pytest.mark.parametrize("how", ["closed", "garbled", "unloaded"])
async def test_a_call_that_is_cut_off_is_lost(hass, entry, call, how):
    socket, _, line = call
    if how == "unloaded":
        await hass.config_entries.async_unload(entry.entry_id)
    else:
        await (line.socket.close() if how == "closed" else line.socket.send_str("{"))
    assert (await socket.receive_json())["event"] == {"type": "ended", "reason": "lost"}


async def test_a_name_that_the_engine_refuses_is_left_out(engine, entry, connect):
    def refuse_once():
        engine.overrides.clear()
        return web.Response(status=400)

    engine.overrides["GET residents/r1/call"] = refuse_once
    assert (await ask(await connect("user"), "call", resident_id="r1"))["success"]
    assert engine.asked("GET residents/r1/call") == [{"name": "Ben"}, {}]


async def test_a_call_that_cannot_be_made_says_why(hass, engine, entry, connect):
    socket = await connect("user")
    engine.refuse("GET residents/r1/call", "not_found", 404)
    assert (await ask(socket, "call", resident_id="r1"))["error"]["code"] == "not_found"
    await hass.config_entries.async_unload(entry.entry_id)
    assert (await ask(socket, "call", resident_id="r1"))["error"]["code"] == "not_loaded"
    assert (await ask(socket, "voice/callers"))["error"]["code"] == "not_loaded"


@pytest.mark.usefixtures("family")
async def test_callers_are_residents_and_other_people_with_a_login(hass, connect, users, sign):
    hass.states.async_set("person.ana", "home", {"user_id": users["admin"].id})
    hass.states.async_set("person.nurse", "home", {"user_id": users["user"].id, "friendly_name": "Nurse"})
    hass.states.async_set("person.baby", "home")
    nurse = hashlib.sha256(sign(users["user"].id).encode()).hexdigest()
    callers = (await ask(await connect("user"), "voice/callers"))["result"]["callers"]
    assert [(each["id"], each["name"]) for each in callers] == [("id-ana", "Ana"), ("id-ben", "Ben"), (nurse, "Nurse")]


async def test_voice_choices_go_to_their_routes(engine, entry, connect):
    socket = await connect("user")
    for command, fields, route in (
        ("voice/get", {}, "GET residents/me/voice"),
        ("voice/update", {"drop_in": ["r1"], "quiet_hours": None}, "PATCH residents/me/voice"),
        ("voice/calls", {}, "GET residents/me/calls"),
        ("voice/settings", {"quiet_hours": {"start": "22:00", "end": "07:00"}}, "PATCH voice/settings"),
        ("ask/suggestions", {"language": "el"}, "GET ask/suggestions"),
    ):
        assert (await ask(socket, command, **fields))["success"]
        assert engine.asked(route) == [fields]


async def test_a_cards_words_reach_no_log_or_event(hass, engine, entry, connect, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "homeassistant.components.websocket_api.http.connection")
    events, socket = async_capture_events(hass, MATCH_ALL), await connect("user")
    assert (await ask(socket, "ask", question=WORDS, context=None))["result"]["answer"] == WORDS
    assert (await ask(socket, "announce", rooms=["kitchen"], text=WORDS))["result"]["results"]
    await socket.send_json([{"id": 9, "type": "homesense/ask", "question": WORDS}])
    await socket.receive_json()
    assert engine.asked("POST ask") == [{"question": WORDS}] * 2
    assert all("X-HomeSense-Login" in each.caller for each in engine.requests)
    assert "Received (withheld by HomeSense)" in caplog.text
    assert "elephant" not in f"{caplog.text} {[event.data for event in events]}"
