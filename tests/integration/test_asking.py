import pytest
from aiohttp import web
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
from homeassistant.helpers.chat_session import DATA_CHAT_SESSION

from fake_engine import WORDS

AGENT = "conversation.homesense_ask_the_house"


async def test_assist_follows_up_within_a_chat_at_the_households_level(hass, engine, entry, users):
    async def say(text, chat=None):
        return await conversation.async_converse(hass, text, chat, Context(user_id=users["user"].id), "en", AGENT)

    first = await say("one")
    await say("two", first.conversation_id)
    await say("three")
    hass.data[DATA_CHAT_SESSION][first.conversation_id].async_cleanup()
    assert first.response.speech["plain"]["speech"] == WORDS
    assert [each.get("context") for each in engine.asked("POST ask")] == [None, "after one", None]
    assert {(each.values["level"], *each.caller) for each in engine.requests} == {("household",)}
    assert hass.states.get(AGENT).context.user_id is None
    assert conversation.async_get_conversation_languages(hass, AGENT) == {"el", "en"}


async def test_assist_says_when_the_engine_cannot_answer(hass, engine, entry):
    engine.overrides["POST ask"] = lambda: web.json_response({})
    result = await conversation.async_converse(hass, "one", None, Context(), "*", AGENT)
    assert result.response.error_code == "unknown"
    assert engine.asked("POST ask")[0]["language"] == "en"


async def test_the_action_answers_even_a_resident_as_the_household(hass, engine, entry, users):
    hass.config.country = "GR"
    data, context = {"question": "q", "language": "en-US", "context": "c"}, Context(user_id=users["admin"].id)
    answer = await hass.services.async_call("homesense", "ask", data, True, context, return_response=True)
    assert (answer["answer"], answer["context"]) == (WORDS, "after q")
    (request,) = engine.requests
    assert (request.caller, request.values) == ({}, {**data, "level": "household", "locale": "en-GR"})


async def test_other_agents_get_tools_only_while_the_option_is_on(hass, engine, entry, options, users):
    asker = llm.LLMContext("other", Context(user_id=users["admin"].id), "el", "conversation", None)
    with pytest.raises(HomeAssistantError):
        await llm.async_get_api(hass, "homesense", asker)

    await (await options("agents")).submit(agent_tools=True)
    await hass.async_block_till_done()
    api = await llm.async_get_api(hass, "homesense", asker)
    engine.requests.clear()
    answer = await api.async_call_tool(llm.ToolInput("homesense_ask", {"question": "q"}))
    report = await api.async_call_tool(llm.ToolInput("homesense_weekly_report", {"week": "2026-03-09"}))
    assert (answer.data["answer"], report.data["summary"]) == (WORDS, "A warm week.")
    assert [(each.caller, each.values) for each in engine.requests] == [
        ({}, {"question": "q", "level": "household", "language": "el"}),
        ({}, {"week": "2026-03-09"}),
    ]

    await hass.config_entries.async_reload(entry.entry_id)
    assert "homesense" in {each.id for each in llm.async_get_apis(hass)}
    await (await options("agents")).submit(agent_tools=False)
    await hass.async_block_till_done()
    assert "homesense" not in {each.id for each in llm.async_get_apis(hass)}
