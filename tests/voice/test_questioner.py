import asyncio

import pytest

from homesense.voice.questioner import Reply
from tests.app.callers import NOBODY
from tests.sentinels.house import until

LONG = 120
HELP, TABLETS = "Do you need help?", "Did you take your tablets?"


def begin(family, work):
    return asyncio.run_coroutine_threadsafe(work, family.speaking._tasks._loop)  # noqa: SLF001


def ask(family, room, text, **how):
    return begin(family, family.speaking.questioner.ask(room, text, **{"language": "en", "seconds": LONG} | how))


def waiting(family):
    until(lambda: family.engine.pipeline.answering.awaiting)


@pytest.mark.parametrize(
    ("room", "voice", "words", "text"),
    [("kitchen", "Ana", "Yes, I did.", "Yes, I did."), ("bedroom", "Guest", "Kokora, no.", "no.")],
)
def test_an_answer_needs_no_name_and_comes_from_the_room_that_was_asked(family, room, voice, words, text):
    asked = ask(family, room, TABLETS)
    waiting(family)
    family.speak("Ben", "study", "No, not the blue one.")
    family.speak(voice, room, words)
    reply = asked.result(LONG)
    assert (reply.asked, reply.said.text, reply.said.speaker) == (True, text, family.ids.get(voice))
    assert family.everything_said() == {room: [TABLETS]}


def test_silence_stop_and_what_cannot_be_said(family):
    assert ask(family, "kitchen", HELP, seconds=0.2).result(LONG) == Reply(asked=True)
    assert ask(family, "attic", HELP).result(LONG) == Reply(asked=False)

    assert ask(family, "hall", TABLETS, personal_to=family.ids["Ana"]).result(LONG) == Reply(asked=False)
    until(lambda: family.notices("hall") == [TABLETS])
    assert TABLETS not in [each["text"] for each in family.assistant.asked("audio")]
    family.choose("Ana", cloud_speech=True)
    asked = ask(family, "hall", TABLETS, personal_to=family.ids["Ana"])
    waiting(family)
    family.speak("Ben", "hall", "Kokora, stop.")
    assert asked.result(LONG) == Reply(asked=True)
    assert family.ask(NOBODY, "GET", "state")["pause"]["paused"]
    assert ask(family, "hall", HELP, urgent=True).result(LONG) == Reply(asked=False)


def test_a_request_by_name_is_no_answer(family):
    listening = begin(family, family.speaking.questioner.listen("kitchen", LONG))
    waiting(family)
    family.speak("Ana", "kitchen", "Kokora, reply that I am coming.")
    until(lambda: family.said("kitchen") == ["There is no message to answer."])
    family.speak("Ana", "kitchen", "We lived by the sea, you know.", seconds=8)
    assert listening.result(LONG).text == "We lived by the sea, you know."


def test_the_safety_question_goes_first_and_needs_no_home_assistant(family):
    family.speaking.questioner.keep_ready(HELP, "en")
    until(lambda: list(family.folder.glob("**/sentences/*")))
    ordinary = ask(family, "kitchen", TABLETS)
    waiting(family)
    family.assistant.__exit__(None, None, None)
    until(lambda: not family.speaking.link.connected)
    family.speaking._ready._sounds.clear()  # noqa: SLF001 - as after a restart

    urgent = ask(family, "kitchen", HELP, urgent=True)
    assert ordinary.result(LONG) == Reply(asked=True)
    waiting(family)
    family.speak("Ana", "kitchen", "Yes, please.")
    assert urgent.result(LONG).said.text == "Yes, please."
    assert family.said("kitchen") == [TABLETS, HELP]
    assert ask(family, "kitchen", TABLETS).result(LONG) == Reply(asked=False)


def test_the_safety_question_cuts_other_speech_short(family):
    story = family.puppets.speak("Speech", "Once upon a time.", 60)
    sentinel = family.devices["kitchen"].id
    telling = begin(family, family.speaking.mouthpiece.play(sentinel, story, "Once upon a time."))
    until(lambda: family.said("kitchen"))
    assert ask(family, "kitchen", HELP, urgent=True, seconds=0).result(LONG) == Reply(asked=True)
    assert telling.result(LONG) is False
