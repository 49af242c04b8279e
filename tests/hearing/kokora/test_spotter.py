from functools import partial

import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE, cut
from homesense.domain.commands import Intent
from homesense.hearing.kokora import load_spotter
from homesense.hearing.kokora.spelling import plain
from homesense.simulate import noises
from homesense.simulate.rooms import LEAD_IN_SECONDS, House, Say
from homesense.simulate.voices import speak
from homesense.voice.phrasing import cues

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def spotter():
    return load_spotter(threads=1)


def in_a_room(*says):
    return House(3).record(says)["Study"]


def heard(spotter, text, name="Kokora", languages=("en",)):
    commands = spotter.spot(in_a_room(Say("Study", speak(text, "john"))), name=name, languages=languages)
    return [(command.intent, command.minutes) for command in commands]


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("Kokora, stop.", (Intent.PAUSE, None)),
        ("Kokora, stop for ten minutes.", (Intent.PAUSE, 10)),
        ("Kokora, forget that.", (Intent.FORGET, None)),
        ("Kokora, don't forget the milk.", (Intent.PAUSE, None)),
    ],
)
def test_a_spoken_command_is_heard_once(spotter, text, command):
    assert heard(spotter, text) == [command]


@pytest.mark.parametrize("text", ["Stop it!", "Cora, stop.", "Kokora, I do not agree.", "Ask Kokora to stop by."])
def test_a_near_miss_is_no_command(spotter, text):
    assert heard(spotter, text) == []


def test_another_name_replaces_the_first(spotter):
    assert heard(spotter, "Hey Pepper, stop.", "Hey Pepper", ["el", "de"]) == [(Intent.PAUSE, None)]
    assert heard(spotter, "Kokora, stop.", "Hey Pepper") == []


def test_a_command_is_placed_within_long_quiet_speech(spotter):
    talk = Say("Study", speak("It has been a really long week and I do not want to go over it again.", "john"))
    more = Say("Study", talk.samples, talk.end + 0.2)
    call = Say("Study", speak("Kokora, stop.", "john"), more.end + 0.2)
    samples = in_a_room(talk, more, call, Say("Study", talk.samples, call.end + 0.2)) * 0.01
    (command,) = spotter.spot(samples, name="Kokora", languages=["en"])
    assert call.at - 7 < command.start - LEAD_IN_SECONDS <= call.at
    assert command.end - LEAD_IN_SECONDS >= call.end - 0.2


@pytest.mark.parametrize(
    "samples",
    [
        np.zeros(0, np.float32),
        np.zeros(10 * SAMPLE_RATE, np.float32),
        np.full(SAMPLE_RATE, np.nan, np.float32),
        noises.music(10),
        noises.tap(5),
    ],
    ids=["empty", "zeros", "not a number", "music", "tap"],
)
def test_sound_without_speech_is_no_command(spotter, samples):
    assert spotter.spot(samples, name="Kokora", languages=["en"]) == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Kokora, tell Ben that dinner is ready.", "tell ben that dinner is ready"),
        ("Kokora, call Ben.", "call ben"),
        ("Cora, call Ben.", None),
        ("I wish that Kokora would call Ben.", None),
    ],
)
def test_free_speech_is_mentioned_and_written_down_but_is_no_command(spotter, text, words):
    samples, mentions = in_a_room(Say("Study", speak(text, "john"))), []
    how = {"name": "Kokora", "languages": ["en"]}
    assert spotter.spot(samples, mentioned=lambda *span: mentions.append(span), **how) == []
    expected = partial(cues, names=["Ana", "Ben"])
    spoken = spotter.attend(cut(samples, *mentions[0]), cues=expected, **how) if mentions else None
    assert (spoken and plain(spoken.text)) == words
