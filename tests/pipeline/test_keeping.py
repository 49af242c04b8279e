"""What is kept of talk, and that it is kept once."""

import logging
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from homesense.pipeline.spool import Spool
from homesense.store import exchanges, observations
from tests.app.callers import NOBODY


class Crash(BaseException):
    pass


@pytest.mark.parametrize("people", [("Ana", "Ana"), ("Ana", "Guest"), ("Guest", "Television")])
def test_lone_speech_and_strangers_leave_no_words(home, people):
    home.chat("marzipan", people=people)
    home.settle()
    assert home.puppets.transcribed
    assert home.count("turns") == 0
    assert not home.holding("marzipan")
    assert not list((home.folder / "private" / "spool").iterdir())


def test_a_guest_is_left_out_of_the_residents_talk(home):
    first = home.chat("shopping")
    home.say("Guest", "I have brought some marzipan.")
    second = home.chat("holiday")
    home.settle()
    assert home.words() == first + second
    assert not home.holding("marzipan")


def test_a_television_that_never_stops_does_not_keep_words_waiting(home):
    first = home.now
    for _ in range(35):
        home.say("Television", "And now for the weather.", seconds=2)
        home.wait(seconds=55)
        home.hear()
        home.file()
    assert home.pipeline.earliest_unfiled() > first


def test_a_clip_sent_twice_counts_once(home):
    clips = home.say("Ana", "What about the shopping?") + home.say("Ben", "I will see to it.")
    for _ in range(2):
        home.send(*clips)
        home.settle()
    assert len(home.puppets.transcribed) == home.count("turns") == 2


@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("call", [1, 2])
@pytest.mark.parametrize(
    ("owner", "step"),
    [(Spool, "add"), (Spool, "put_heard"), (exchanges, "add"), (observations, "add"), (Spool, "drop")],
    ids=lambda each: getattr(each, "__name__", each),
)
def test_a_crash_at_any_step_loses_nothing_and_counts_nothing_twice(home, monkeypatch, owner, step, call, after):
    lines = ["What about the shopping?", "I will see to it.", "And what about tea?", "That is in the oven."]
    clips = []
    for index, line in enumerate(lines):
        clips += home.utter(("Ana", "Ben")[index % 2], line, leaks=["study"])
        home.wait(minutes=5 * (index % 2))
    original, calls = getattr(owner, step), []

    def crashing(*given, **named):
        calls.append(given)
        if len(calls) != call or after:
            original(*given, **named)
        if len(calls) == call:
            raise Crash

    with monkeypatch.context() as patch, suppress(Crash):
        patch.setattr(owner, step, crashing)
        home.send(*clips)
        home.settle()
    assert len(calls) == call
    home.restart()
    home.send(*clips)
    home.settle()
    assert home.words() == lines
    assert (home.count("exchanges"), home.count("observations")) == (2, 8)
    assert home.pipeline.spool.entries() == []


@pytest.mark.parametrize("model", ["transcribe", "read"])
def test_a_failing_model_gets_no_words_into_the_log(home, monkeypatch, caplog, model):
    caplog.set_level(logging.DEBUG)
    lines = home.chat("marzipan")

    def fail(*_):
        raise ValueError(lines[0])

    monkeypatch.setattr(home.puppets, model, fail)
    home.settle()
    assert "ValueError" in caplog.text
    assert "marzipan" not in caplog.text


def test_both_half_past_twos_are_kept_when_the_clocks_go_back(home):
    home.ask(NOBODY, "PATCH", "settings", {"time_zone": "Europe/Berlin"})
    for hour in (0, 1):
        home.now = datetime(2026, 10, 25, hour, 30, tzinfo=UTC)
        home.chat("shopping")
        home.settle()
    assert [(each["start"][11:16], each["start"][-6:]) for each in home.exchanges()] == [
        ("02:30", "+01:00"),
        ("02:30", "+02:00"),
    ]
