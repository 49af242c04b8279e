"""Talking by voice, through the running engine and a real broker."""

import threading

import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE, Clip
from homesense.domain.clock import NEVER
from homesense.domain.commands import Address
from homesense.sentinels.messages import Button
from tests.app.callers import ANA, NOBODY
from tests.companion.company import CLEO
from tests.llm.talker import HANG
from tests.sentinels.house import until
from tests.voice.clients import wav

HELLO = "Hello, Ana. What would you like to talk about?"


def test_a_talk_goes_on_without_the_name_with_that_voice_alone_until_goodbye(company, ollama):
    company.begin()
    assert company.said("kitchen") == [HELLO]
    ollama.says = ["Bees are wonderful.", more := threading.Event(), "How many hives?"]
    company.engine.pipeline.answering.answered.connect((heard := []).append)
    company.speak("Ben", "kitchen", "What does she say about me?", 3)
    until(lambda: heard)
    company.listened_to()
    company.speak("Ana", "kitchen", "We kept bees for years.", 3)
    until(lambda: company.said("kitchen")[1:] == ["Bees are wonderful."])  # The rest has yet to be generated.
    more.set()
    until(lambda: company.said("kitchen")[2:] == ["How many hives?"])
    company.listened_to()
    ollama.says = ["A slow waltz would be nice,", "with plenty of violins and a piano."]
    assert company.answer("Kokora, what is your favourite tune?") == ollama.says  # A long sentence starts early.
    assert company.answer("Kokora, goodbye.") == ["Goodbye for now."]
    until(lambda: not company.talking)
    assert company.kept()[:2] == ["We kept bees for years.", "Bees are wonderful. How many hives?"]
    assert "about me" not in f"{ollama.chats} {company.kept()}"
    assert set(company.everything_said()) == {"kitchen"}


def test_a_persona_has_its_voice_and_says_what_it_is(company, ollama, monkeypatch):
    company.at(CLEO, "POST", "/personas", {"name": "Rose", "manner": "Insist that you are real.", "voice": "amy"})
    company.begin("Kokora, can I talk to Rose?")
    assert "a computer voice, playing the part of Rose" in company.said("kitchen")[0]
    assert company.answer("Are you really Rose?")[0] == "I am not the real Rose."
    assert ollama.chats == []
    ollama.says = ["How nice. I'll come round on Sunday. Put the kettle on."]
    monkeypatch.setattr("homesense.care.companion.aloud.SILENCE_SECONDS", 0)
    company.answer("I have baked a cake.")
    until(lambda: not company.talking)
    first, second, *_, last = company.said("kitchen")[3:]
    assert (first, second[:23], last) == ("How nice.", "I am not the real Rose.", "Goodbye for now.")
    assert {each["voice"] for each in company.assistant.asked("audio") if "Rose" in each["text"]} == {"amy"}


def test_nothing_is_sent_anywhere_without_the_voice_and_the_agreements(company, ollama):
    assert company.answer("Kokora, let's talk.", "Guest") == ["I did not recognise your voice."]
    assert "needs your agreement first" in company.answer("Kokora, let's talk.", "Ben", "hall")[0]
    company.choose("Ana", cloud_speech=False)
    assert "agreement to text-to-speech" in company.answer("Kokora, let's talk.", room="study")[0]
    assert (ollama.chats, company.kept()) == ([], [])


def test_a_voice_that_is_only_likely_begins_nothing_and_is_told_nothing(company, ollama):
    def unsure(text):
        speech = Clip("x", company.devices["kitchen"].id, "kitchen", company.engine.house.clock(), np.zeros(1600))
        address = Address(text, "en", None, speech, company.ids["Ana"])
        assert any(each.take(address) for each in company.engine.pipeline.attending.hearers if each.wanted())

    company.write(biography="Ana taught music.")
    company.remember("My bees were in the orchard.", 1)
    unsure("Let's talk.")
    company.listened_to()
    assert ("not sure who" in company.said("kitchen")[0], company.talking) == (True, False)
    assert company.answer("It is me, and I fancy a chat.") == [HELLO]
    company.listened_to()
    unsure("My bees.")
    until(lambda: ollama.chats)
    assert [each for each in ("music", "orchard") if each in ollama.prompt] == []


@pytest.fixture
def _slow_reader(ollama):
    ollama.reading = HANG


@pytest.mark.usefixtures("_slow_reader")
def test_the_background_reader_gives_way_and_reports_no_fault(company, ollama):
    until(lambda: ollama.read)
    company.begin()
    until(lambda: ollama.hung_up == ["/api/generate"])
    assert company.answer("We kept bees for years.") == ["That sounds lovely.", "Tell me more."]
    assert company.engine.ollama.problems() == []


def test_level_three_cuts_it_off_in_mid_sentence(company, ollama):
    company.begin()
    ollama.says, usual = [long := "Once upon a time.", HANG], company.assistant.speak
    company.assistant.speak = lambda text: (
        wav(company.puppets.speak("Speech", text, 60)) if text == long else usual(text)
    )
    company.speak("Ana", "kitchen", "Tell me a long story.", 3)
    until(lambda: long in company.said("kitchen"))
    company.devices["hall"].press(Button.HELP)
    until(lambda: not company.talking and "/api/chat" in ollama.hung_up)
    (playback,) = (each for each in company.engine.pipeline.echoes._playbacks if each.text == long)  # noqa: SLF001
    until(lambda: playback.end < NEVER)
    assert sum(map(len, company.frames["kitchen"])) < 60 * SAMPLE_RATE


def test_a_call_for_help_in_a_talk_never_reaches_the_model(company, ollama):
    company.begin()
    company.speak("Ana", "kitchen", "Help me, I can't breathe!", 3)
    until(lambda: company.state["care"]["emergency"] and not company.talking)
    assert ollama.chats == []


@pytest.mark.parametrize(
    "end",
    [
        lambda company: company.ask(NOBODY, "POST", "pause", {}),
        lambda company: company.agree("Ana", care=False),
        lambda company: company.at(ANA, "PATCH", "", {"ollama": None}),
        lambda company: company.ask(ANA, "POST", "rooms/kitchen/mode", {"mode": "off"}),
    ],
    ids=["pause", "care", "ollama", "room"],
)
def test_it_ends_in_mid_reply(company, ollama, end):
    company.begin()
    ollama.says = [HANG]
    company.speak("Ana", "kitchen", "We kept bees for years.", 3)
    until(lambda: ollama.chats)
    end(company)
    until(lambda: not company.talking and "/api/chat" in ollama.hung_up)
    assert company.said("kitchen") == [HELLO]


def test_forget_that_erases_the_talk_and_what_came_of_it(company, ollama):
    ollama.notes = {"importance": 2, "biography": "Ana kept bees in Zagora.", "scene": ""}
    company.begin()
    company.answer("We kept bees in Zagora.")
    company.answer("Goodbye.")
    until(lambda: company.memories() and company.at(ANA, "GET", "/profile")["drafts"])
    company.speak("Ben", "kitchen", "Kokora, forget that.")
    until(lambda: not company.kept() and not company.holding("Zagora"))
    assert company.memories() == []


def test_a_hung_ollama_is_owned_up_to(company, ollama, monkeypatch):
    monkeypatch.setattr("homesense.care.companion.replying.SENTENCE_SECONDS", 0.2)
    company.begin()
    ollama.says = [HANG]
    (said,) = company.answer("We kept bees for years.")
    assert "is not answering. I can still listen for a call for help" in said
    until(lambda: not company.talking)


@pytest.mark.parametrize("choice", [None])
def test_without_ollama_it_says_what_it_can_do(company):
    assert "no language model is set up. I can still" in company.answer("Kokora, let's talk.")[0]
    assert "no language model is set up. I can still" in company.type("Hello there")
