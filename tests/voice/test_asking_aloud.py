"""Questions put to Kokora, in a household where nobody has the intercom."""

import numpy as np
import pytest

from homesense.domain.audio import Clip, cut
from homesense.domain.commands import Address
from homesense.hearing.kokora import load_spotter
from homesense.simulate.rooms import House, Say
from homesense.simulate.voices import speak
from tests.sentinels.house import until

BARKING = "Kokora, did the dog bark yesterday?"


@pytest.fixture
def asked(family):
    for name in family.ids:
        family.agree(name, intercom=False, share_room=False)
    until(lambda: family.engine.pipeline.attending.wanted)
    return family


def answer_to(family, voice, room, text):
    before = len(family.said(room))
    family.speak(voice, room, text)
    return until(lambda: family.said(room)[before:])[0]


def test_it_answers_in_that_room_as_the_household_and_takes_a_follow_up(asked):
    first = answer_to(asked, "Ana", "study", BARKING)
    assert first.startswith("HomeSense does not know about barking on ")
    assert asked.everything_said() == {"study": [first]}
    second = answer_to(asked, "Ana", "study", "Kokora, and the day before?")
    assert second.startswith("HomeSense does not know about barking on ")
    assert second != first
    assert "only for those who took part" in answer_to(asked, "Ana", "hall", "Kokora, did Ben and I argue today?")


def test_it_is_silent_for_a_mention_and_for_a_televisions_remarks(asked):
    asked.speak("Ana", "hall", "Kokora is a funny name.")
    asked.speak("Television", "hall", "Kokora, where have you hidden the diamonds?")
    asked.speak("Television", "hall", "Did the dog bark yesterday?")
    refusal = answer_to(asked, "Ana", "study", "Kokora, did we argue about zeppelins on Mars?")
    assert "zeppelins" not in refusal
    assert asked.everything_said() == {"study": [refusal]}


def test_an_unknown_voice_gets_three_answers_and_a_resident_still_gets_one(asked):
    for room in ("hall", "study", "bedroom"):
        assert "barking" in answer_to(asked, "Guest", room, BARKING)
    asked.speak("Guest", "kitchen", BARKING)
    assert "cooking" in answer_to(asked, "Ana", "hall", "Kokora, was anyone cooking yesterday?")
    assert asked.said("kitchen") == []


def test_the_intercoms_requests_come_first(family):
    family.place("Ben", "study")
    family.speak("Ana", "kitchen", request := "Kokora, tell Ben did the dog bark yesterday?")
    until(lambda: family.said("study"))
    assert family.everything_said() == {"study": [request]}


@pytest.fixture(scope="module")
def written_down():
    """Of wider scope than the puppets, so that the real models hear it."""
    spotter, mentions, how = load_spotter(threads=1), [], {"name": "Kokora", "languages": ["en"]}
    samples = House(3).record([Say("Study", speak(BARKING, "john"))])["Study"]
    assert spotter.spot(samples, mentioned=lambda *span: mentions.append(span), **how) == []
    return spotter.attend(cut(samples, *mentions[0]), cues=lambda _: [], **how)


@pytest.mark.models
def test_what_whisper_writes_down_is_answered(written_down, asked):
    engine, silence = asked.engine, np.zeros(1600, np.float32)
    speech = Clip(id="x", source=asked.devices["study"].id, room="study", start=engine.house.clock(), samples=silence)
    address = Address(written_down.text, written_down.language, None, speech)
    assert any(each.take(address) for each in engine.pipeline.attending.hearers if each.wanted())
    assert "about barking on " in until(lambda: asked.said("study"))[0]
