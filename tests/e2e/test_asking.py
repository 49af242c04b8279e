"""Questions through Assist, the action and the card's command, with the real engine's answers."""

import json

import pytest

from demo.family import THEO

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]

AGENT = "conversation.homesense_ask_the_house"
PERSONAL = "Did Nora and I argue yesterday?"


async def act(login, question, **data):
    answer = await login.command(
        "call_service",
        domain="homesense",
        service="ask",
        service_data={"question": question, **data},
        return_response=True,
    )
    return answer["response"]


async def converse(login, text, chat=None):
    result = await login.command("conversation/process", agent_id=AGENT, text=text, conversation_id=chat)
    return result["response"]["speech"]["plain"]["speech"], result["conversation_id"]


async def test_assist_and_the_action_answer_alike_and_follow_up(home):
    theo = home.logins[THEO]
    first = await act(theo, "How was last week?")
    second = await act(theo, "And the week before?", context=first["context"])
    assert "refused" not in {first["verdict"], second["verdict"]}
    assert first["answer"] != second["answer"]
    assert (await act(theo, "And the week before?"))["reason"] == "no_context"

    speech, chat = await converse(theo, "How was last week?")
    assert speech == first["answer"]
    assert (await converse(theo, "And the week before?", chat))[0] == second["answer"]
    assert (await act(theo, "Πώς πήγε η περασμένη εβδομάδα;"))["language"] == "el"


async def test_only_the_card_answers_a_resident_about_themselves(home):
    theo = home.logins[THEO]
    own = await theo.command("homesense/ask", question=PERSONAL)
    assert own["level"] == "resident"
    assert own["verdict"] != "refused"

    shared = await act(theo, PERSONAL)
    assert (shared["verdict"], shared["reason"]) == ("refused", "household")
    assert (await converse(theo, PERSONAL))[0] == shared["answer"]
    assert "argue" not in home.home_assistant.log.read_text() + home.engine.log.read_text()


async def test_an_administrator_can_read_what_assist_answered(home):
    """This is why Assist gets only the household's level."""
    speech, chat = await converse(home.logins[THEO], "How was last week?")
    async with home.admin.subscription("conversation/chat_log/subscribe", conversation_id=chat) as events:
        assert json.dumps(speech) in json.dumps(await anext(events))
