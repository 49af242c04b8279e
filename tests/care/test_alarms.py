from datetime import timedelta

import numpy as np
import pytest

from homesense.domain.audio import SAMPLE_RATE, Sound
from homesense.domain.care import Cause, Grade, Level
from homesense.sentinels.trigger import clips_in
from tests.app.home import full_disk
from tests.care.watching import T3, T4, agree_to_care, beeping, signs_of, watch_of
from tests.sentinels.house import hiss

RAPID = ((0.12, 0.12),)
THUD = (np.random.default_rng(0).normal(0, 0.3, 8000) * np.exp(-np.arange(8000) / 1200)).astype(np.float32)


class Tagger:
    def __init__(self, *labels):
        self.labels, self.asked = labels, 0

    def tag(self, _samples):
        self.asked += 1
        return tuple(Sound(label, 0.8) for label in self.labels)


@pytest.fixture
def signs(home):
    agree_to_care(home, "Ana")
    return signs_of(home.engine)


def play(home, sound, rooms=("bedroom",)):
    """As sentinels send it: cut into clips at its silences."""
    air = np.pad(sound, 2 * SAMPLE_RATE)
    for room in rooms:
        for offset, samples in clips_in(air + hiss(len(air) / SAMPLE_RATE)):
            home.send(home.clip(room, samples, home.now + timedelta(seconds=offset)))
    home.wait(seconds=len(air) / SAMPLE_RATE)


def listen(home, tagger=None):
    home.wait(seconds=10)
    while watch_of(home.engine).alarms.step(tagger):
        pass


@pytest.mark.parametrize(("pattern", "rounds"), [(T3, 6), (T4, 4)])
def test_a_standard_alarm_is_one_sign_with_no_tagger(home, signs, pattern, rounds):
    play(home, beeping(pattern, rounds), ("bedroom", "kitchen"))
    listen(home)
    assert [(each.cause, each.grade) for each in signs] == [(Cause.SMOKE_ALARM, Grade(Level.EMERGENCY))]
    home.wait(minutes=5)
    play(home, beeping(pattern, rounds))
    listen(home)
    assert len(signs) == 2


@pytest.mark.parametrize(
    ("pattern", "rounds", "hertz"),
    [
        (T3, 1, 3150),
        (T3, 4, 2000),
        (((0.5, 0.5),), 12, 3150),
        (((0.07, 0.07),) * 3 + ((0.07, 0.5),), 12, 3150),
        (((0.1, 8.0),), 4, 3150),
        (((0.7, 5.0),), 4, 3150),
    ],
    ids=["microwave", "low timer", "reversing lorry", "alarm clock", "flat battery", "fridge door"],
)
def test_other_beeps_are_no_alarm(home, signs, pattern, rounds, hertz):
    play(home, beeping(pattern, rounds, hertz))
    listen(home)
    assert signs == []


@pytest.mark.parametrize(
    ("sound", "labels", "causes"),
    [
        (beeping(RAPID, 40), ["Smoke detector, smoke alarm"], [Cause.SMOKE_ALARM]),
        (beeping(RAPID, 40), ["Alarm clock"], []),
        (beeping(RAPID, 3), ["Smoke detector, smoke alarm"], []),
        (THUD, ["Thump, thud"], [Cause.CRASH]),
        (THUD, ["Thump, thud", "Door"], []),
        (THUD / 30, ["Thump, thud"], []),
    ],
    ids=["rapid alarm", "clock", "chirp", "fall", "door", "faint"],
)
def test_the_tagger_names_what_beeps_or_bangs(home, signs, sound, labels, causes):
    play(home, sound, ("bedroom", "study"))
    listen(home, Tagger(*labels))
    assert [each.cause for each in signs] == causes


def test_a_crash_waits_for_silence_and_words_call_it_off(home, signs):
    alarms = watch_of(home.engine).alarms
    play(home, THUD)
    while alarms.step(Tagger("Thump, thud")):
        pass
    home.say("Ben", "There goes another saucepan.", "bedroom", seconds=2)
    home.watch()
    listen(home)
    assert signs == []


def crash_and_restart(home, meanwhile):
    """The clip has left the spool by then. Gives the signs of the new run."""
    play(home, THUD)
    while watch_of(home.engine).alarms.step(Tagger("Thump, thud")):
        pass
    home.hear()
    assert not home.pipeline.spool.waiting()
    return restart(home, meanwhile)


def restart(home, meanwhile=lambda: None):
    home.restart(meanwhile)
    signs, home.pipeline.senses = signs_of(home.engine), home.puppets.senses
    listen(home)
    assert signs == []  # An answer could not yet be heard.
    home.engine.lanes.ready.send()
    listen(home)
    return signs


def test_a_crash_that_awaits_its_silence_outlives_a_restart_and_counts_once(home, signs):
    after = crash_and_restart(home, lambda: home.wait(minutes=2))
    assert (signs, [(each.cause, each.room) for each in after]) == ([], [(Cause.CRASH, "bedroom")])
    assert restart(home) == []


@pytest.mark.parametrize(
    "content", [b"", b"7", b"[[1]]", b'[["bedroom", "a", "b", 1, 1]]', b'[["a", "b", 1e99, 1, 1]]']
)
def test_a_damaged_note_of_crashes_is_passed_over(home, signs, content):
    after = crash_and_restart(home, lambda: (home.folder / "private" / "crashes.json").write_bytes(content))
    assert signs + after == []
    play(home, THUD)
    listen(home, Tagger("Thump, thud"))
    assert [each.cause for each in after] == [Cause.CRASH]


def test_a_crash_is_given_up_with_the_spool_after_a_day(home, signs):
    assert signs + crash_and_restart(home, lambda: home.wait(hours=25)) == []


def test_a_crash_counts_on_a_full_disk(home, signs):
    play(home, THUD)
    with full_disk():
        listen(home, Tagger("Thump, thud"))
    assert [each.cause for each in signs] == [Cause.CRASH]


def test_a_crash_needs_a_tagger_and_talk_costs_none(home, signs):
    play(home, THUD)
    listen(home)
    play(home, hiss(3) * 10)
    listen(home, tagger := Tagger("Thump, thud"))
    assert (signs, tagger.asked) == ([], 0)


def test_an_alarm_from_before_a_restart_counts_and_one_with_nobody_in_care_does_not(home):
    signs = signs_of(home.engine)
    play(home, beeping(T3, 2))
    listen(home)
    assert signs == []

    home.wait(minutes=5)
    agree_to_care(home, "Ana")
    began = home.now
    play(home, beeping(T3, 2))
    home.restart(lambda: home.wait(hours=1))
    signs, home.pipeline.senses = signs_of(home.engine), home.puppets.senses
    home.engine.lanes.ready.send()
    listen(home)
    assert [round((each.start - began).total_seconds()) for each in signs] == [2]
