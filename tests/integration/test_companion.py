"""The companion, through Home Assistant's real conversation, AI task and text-to-speech components."""

# ruff: noqa: F811 - fixtures are borrowed

import logging
import sys
from importlib.util import find_spec
from unittest.mock import Mock

import pytest
from aiohttp import web
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.setup import async_setup_component

from fake_engine import WORDS, FakeEngine, until
from test_sounds import add, speech  # noqa: F401

AGENT = "conversation.homesense_companion"
ROUTE = "GET care/companion"
END = {"type": "end", "goes_on": True}


@pytest.fixture(autouse=True)
def talk(monkeypatch):
    """What the engine is sent in Assist, and what it answers."""
    talk, usual = Mock(heard=[], says=[{"type": "sentence", "text": WORDS}, END]), FakeEngine._serve  # noqa: SLF001

    async def serve(engine, request):
        if request.path != "/api/care/companion" or ROUTE in engine.overrides:
            return await usual(engine, request)
        await (socket := web.WebSocketResponse()).prepare(request)
        talk.heard.append((request.headers.get("X-HomeSense-Login"), await socket.receive_json()))
        for each in talk.says:
            await (until(each) if callable(each) else socket.send_json(each))
        await socket.close()
        return socket

    monkeypatch.setattr(FakeEngine, "_serve", serve)
    return talk


async def test_assist_streams_each_sentence_as_the_signed_in_user(hass, entry, users, sign, talk):
    deltas, user = [], users["user"].id
    talk.says[1:1] = [lambda: len(deltas) > 1, {"type": "newer"}, {"type": "sentence", "text": "More."}]
    with (
        conversation.chat_log.chat_session.async_get_chat_session(hass) as session,
        conversation.async_get_chat_log(hass, session, chat_log_delta_listener=lambda _, each: deltas.append(each)),
    ):
        result = await conversation.async_converse(hass, "Hi", session.conversation_id, Context(user), "*", AGENT)
    assert talk.heard == [(sign(user), {"text": "Hi", "language": "en", "room": None})]
    assert (result.response.speech["plain"]["speech"], result.continue_conversation) == (f"{WORDS} More.", True)
    assert hass.states.get(AGENT).context.user_id is None


async def test_a_satellite_and_a_script_are_nobody(hass, entry, users, put, talk):
    context, satellite = Context(users["user"].id), put("assist_satellite.kitchen", "Kitchen", "idle").entity_id
    await conversation.async_converse(hass, "Hi", None, context, "en", AGENT, satellite_id=satellite)
    step = {"action": "conversation.process", "data": {"text": "Hi", "agent_id": AGENT}}
    assert await async_setup_component(hass, "script", {"script": {"pry": {"sequence": [step]}}})
    await hass.services.async_call("script", "pry", blocking=True, context=context)
    assert [(login, said["room"]) for login, said in talk.heard] == [(None, "kitchen"), (None, None)]


async def test_assist_says_when_the_engine_refuses_breaks_off_or_is_older(hass, engine, entry, talk):
    async def error():
        return (await conversation.async_converse(hass, "Hi", None, Context(), "en", AGENT)).response.error_code

    for talk.says in ([{"type": "error", "code": "invalid", "message": "too long"}], []):
        assert await error() == "unknown"
    engine.refuse(ROUTE, "not_found", 404)
    assert await error() == "unknown"


async def test_commands_reach_their_routes_and_no_words_reach_the_log(engine, entry, connect, caplog):
    caplog.set_level(logging.DEBUG, "homeassistant")
    client = await connect("user")
    for name, ids, values, route in (
        ("edit_profile", {}, {"revision": 0, "biography": WORDS}, "PATCH residents/me/companion/profile"),
        ("set_photo", {"persona_id": "p"}, {"picture": WORDS * 9000}, "PUT residents/me/companion/personas/p/photo"),
        (
            "answer_draft",
            {"resident_id": "r", "draft_id": "d"},
            {"approve": True},
            "POST residents/r/companion/drafts/d",
        ),
        ("delete_talk", {"talk_id": "t"}, {}, "DELETE residents/me/companion/talks/t"),
    ):
        await client.send_json_auto_id({"type": f"homesense/care/companion/{name}", **ids, **values})
        assert (await client.receive_json())["success"]
        assert engine.asked(route) == [values]
    assert "elephant" not in caplog.text


async def test_a_persona_has_its_own_voice(link, speech):
    await speech("near")
    assert await link.request("audio", text="Hello", language="el", voice="rose") == b"near el-GR rose 5"


async def test_only_the_chosen_task_draws_and_nothing_is_left_in_the_media_folder(
    hass,
    engine,
    link,
    options,
    add,
    tmp_path,
    monkeypatch,
):
    if "turbojpeg" not in sys.modules and not find_spec("turbojpeg"):  # The camera imports it, and is not used here.
        monkeypatch.setitem(sys.modules, "turbojpeg", Mock())
    from homeassistant.components import ai_task  # noqa: PLC0415

    class Task(ai_task.AITaskEntity):
        def __init__(self, name, features):
            self._attr_name, self._attr_supported_features = name, features

        async def _async_generate_image(self, task, chat_log):
            return ai_task.GenImageTaskResult(task.instructions.encode(), chat_log.conversation_id, "image/png")

    async def drawn(entity_id):
        return await link.request("illustrate", entity_id=entity_id, text="a boat")

    hass.config.media_dirs = {"local": str(tmp_path)}
    assert await async_setup_component(hass, "ai_task", {})
    for name, features in (("painter", 4), ("other", 4), ("writer", 1)):
        await add("ai_task", "test", Task(name, ai_task.AITaskEntityFeature(features)))
    assert await drawn("ai_task.painter") is False

    dialog = await options("illustrations")
    await dialog.submit(illustrator="ai_task.writer")
    assert dialog.screen["errors"] == {"base": "no_images"}
    await dialog.submit(illustrator="ai_task.painter")
    assert [await drawn("ai_task.painter"), await drawn("ai_task.other")] == [b"a boat", False]
    assert await hass.async_add_executor_job(lambda: list(tmp_path.rglob("*.png"))) == []

    await (await options("illustrations")).confirm()
    assert await drawn("ai_task.painter") is False
    assert engine.asked("PUT care/illustrator") == [{"entity_id": "ai_task.painter"}, {"entity_id": None}]
