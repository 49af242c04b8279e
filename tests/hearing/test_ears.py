"""Real Whisper, Silero and GE2E, on synthetic voices in simulated rooms."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE, Clip
from homesense.domain.observation import Outcome
from homesense.hearing.copies import own_speech, sketch_of, without_repeats
from homesense.hearing.ears import Ears
from homesense.hearing.sentences import Sentence, by_voice
from homesense.hearing.windows import Word
from homesense.hearing.words import Transcriber
from homesense.models.voices import load_voices
from homesense.models.whisper import load_whisper
from homesense.simulate import noises
from homesense.simulate.scenes import LEAD_IN_SECONDS, House, Say
from homesense.simulate.voices import speak

pytestmark = pytest.mark.models
NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
KEYS, SOUP = "Has anybody seen my keys this morning?", "There is some soup left in the fridge."


@pytest.fixture(scope="module")
def whisper():
    return load_whisper("small")[0]


@pytest.fixture(scope="module")
def ears(whisper):
    return Ears(Transcriber(whisper), load_voices("ge2e")[0], None)


@pytest.fixture(scope="module")
def house():
    return House(11)


def clip(samples, room="Kitchen", late=0.0):
    return Clip(f"{room} {late}", room, room, NOON + timedelta(seconds=late), samples.astype(np.float32))


def hear(ears, *clips, languages=("en",)):
    sketches = [sketch_of(each) for each in clips]
    return ears.hear(list(zip(clips, sketches, strict=True)), sketches, languages)


def words(observation):
    return " ".join(re.findall(r"\w+", " ".join(each.text for each in observation.utterances).lower()))


def silence(seconds):
    return np.zeros(round(seconds * SAMPLE_RATE), np.float32)


def test_silence_a_fan_and_a_tap_give_no_words_but_a_real_thank_you_survives(ears):
    sounds = [
        silence(10),
        noises.fan(10),
        noises.tap(10),
        np.concatenate([silence(1), speak("Thank you.", "cori"), silence(1)]),
    ]
    *quiet, thanks = hear(ears, *(clip(samples, late=60 * index) for index, samples in enumerate(sounds)))
    assert [each.outcome for each in quiet] == [Outcome.NO_SPEECH] * 3
    assert words(thanks) == "thank you"


def test_a_minute_of_music_then_a_sentence_is_that_sentence_once(ears):
    music = noises.music(60)
    last = np.concatenate([music[-20 * SAMPLE_RATE :], speak(SOUP, "cori")])
    found = hear(
        ears,
        clip(music[: 20 * SAMPLE_RATE]),
        clip(music[20 * SAMPLE_RATE : 40 * SAMPLE_RATE], late=20),
        clip(last, late=40),
    )
    assert [words(each) for each in found] == ["", "", "there is some soup left in the fridge"]


def test_a_repeated_call_for_help_is_not_taken_for_a_loop(ears):
    [found] = hear(ears, clip(speak("Help! Help! Help!", "cori")))
    assert words(found).count("help") == 3


def test_short_replies_are_written_only_in_the_households_languages(ears):
    replies = [speak("Ja.", "cori", language="de"), speak("Okay.", "cori"), speak("No.", "ljspeech")]
    replies += [speak("Yes.", "cori"), speak("Thanks.", "john")]
    padded = (np.concatenate([silence(0.3), each, silence(0.3)]) for each in replies)
    found = hear(
        ears,
        *(clip(samples, late=60 * index) for index, samples in enumerate(padded)),
        languages=("de", "en"),
    )
    said = [each for observation in found for each in observation.utterances]
    assert len(said) >= 2
    assert {each.language for each in said} <= {"de", "en"}
    assert all(re.fullmatch(r"[A-Za-zÄÖÜäöüß\W]+", each.text) for each in said)


def test_a_sentence_in_two_rooms_is_taken_from_the_nearer_whichever_comes_first(ears, house):
    rooms = house.record([Say("Kitchen", speak(KEYS, "cori"))])
    far, near = hear(ears, clip(rooms["Living room"] * 3, "Living room", -0.4), clip(rooms["Kitchen"]))
    assert (far.outcome, near.outcome) == (Outcome.DUPLICATE, Outcome.HEARD)
    assert "my keys" in words(near)


def test_a_better_copy_that_comes_too_late_replaces_the_weaker_ones_words(ears, house):
    rooms = house.record([Say("Kitchen", speak(KEYS, "cori"))])
    rooms["Living room"] += rooms["Kitchen"] * 0.4  # Without an open door, whether Whisper hears it depends on the CPU.
    said = [each for room in ("Living room", "Kitchen") for each in hear(ears, clip(rooms[room], room))[0].utterances]
    assert {each.room for each in said} == {"Living room", "Kitchen"}
    assert {said[index].room for index in without_repeats(said, ["cori"] * len(said))} == {"Kitchen"}
    agreeing = [replace(said[0], text="Yes."), replace(said[-1], text="Yes.")]
    assert without_repeats(agreeing, ["ana", "ben"]) == [0, 1]


def test_each_line_of_a_clip_goes_to_its_own_best_room(house):
    rooms = house.record([Say("Kitchen", speak(KEYS, "cori")), Say("Living room", speak(SOUP, "john"), 4)])
    sketches = [sketch_of(clip(rooms[room], room)) for room in ("Kitchen", "Living room")]
    kitchen, living_room = (
        [each.start - LEAD_IN_SECONDS for each in own_speech(sketch, sketches)] for sketch in sketches
    )
    assert kitchen == pytest.approx([0], abs=0.3)
    assert living_room == pytest.approx([4], abs=0.3)


def test_different_talk_in_two_rooms_at_once_is_kept_in_both(house):
    rooms = house.record([Say("Kitchen", speak(KEYS, "cori")), Say("Study", speak(SOUP, "john"), 0.3)])
    sketches = [sketch_of(clip(rooms[room], room)) for room in ("Kitchen", "Study")]
    assert [len(own_speech(sketch, sketches)) for sketch in sketches] == [1, 1]


@pytest.mark.parametrize("batch", [None, 2], ids=["packed", "batched"])
def test_passages_that_share_a_window_or_a_batch_keep_their_own_words(batch):
    transcriber = Transcriber(load_whisper("base")[0], batch=batch)
    passages = [speak("Please call me in the morning.", "cori"), speak("Good night.", "ljspeech"), speak(SOUP, "cori")]
    found = [
        "".join(word.text for word in each.words).strip().lower() for each in transcriber.transcribe(passages, ["en"])
    ]
    assert [text.split()[0][:3] for text in found] == ["ple", "goo", "the"]
    assert [text.rstrip(".?!")[-5:] for text in found] == ["rning", "night", "ridge"]


def test_two_voices_that_whisper_ran_together_become_two(ears):
    first, second = speak(KEYS, "cori"), speak(SOUP, "john")
    seam, end = len(first) / SAMPLE_RATE, (len(first) + len(second)) / SAMPLE_RATE
    run_on = Sentence(0, end, (Word(0, seam, " keys,", 0.9), Word(seam, end, " soup", 0.9)), 20)
    assert [part.text for part, _ in by_voice(run_on, np.concatenate([first, second]), ears.voices)] == [
        "keys,",
        "soup",
    ]
    one_voice = np.resize(np.concatenate([first, speak(SOUP, "cori")]), len(first) + len(second))
    assert [part.text for part, _ in by_voice(run_on, one_voice, ears.voices)] == ["keys, soup"]


def test_a_diariser_cuts_where_it_says(ears):
    diariser = SimpleNamespace(turns=lambda samples: [(0.0, 1.0, "first"), (1.0, len(samples) / SAMPLE_RATE, "second")])
    [found] = hear(replace(ears, diariser=diariser), clip(speak(SOUP, "cori")))
    assert len(found.utterances) == 2
    assert words(found) == "there is some soup left in the fridge"
