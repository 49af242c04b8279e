from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

from homesense.app.tending import Tending
from homesense.domain.clock import NEVER, Period
from homesense.hearing.ears import Ears
from homesense.store import coverage
from tests.app.callers import login
from tests.app.home import MONDAY_EVENING
from tests.app.puppets import Puppets


def heard(home):
    periods = coverage.heard_periods(home.record, Period(MONDAY_EVENING, NEVER))
    return {room: sum((each.end - each.start).total_seconds() for each in found) for room, found in periods.items()}


def listen(home, tending, minutes):
    for _ in range(minutes * 6):
        home.wait(seconds=10)
        tending.note_listening()


def test_a_deaf_sentinel_a_safety_only_room_and_a_pause_are_unheard_time(home):
    tending = Tending(home.pipeline, lambda sentinel: sentinel != home.sentinels["study"])
    listen(home, tending, 5)
    home.ask(login("Ana"), "POST", "pause", {"minutes": 10})
    listen(home, tending, 12)
    assert heard(home) == {"kitchen": 7 * 60}
    assert home.count("listening") == 2


def test_a_machine_that_slept_heard_nothing_meanwhile(home):
    tending = Tending(home.pipeline, lambda _: True)
    home.wait(hours=3)
    tending.note_listening()
    assert heard(home) == {}


def test_an_engine_that_is_behind_says_so_and_hears_with_its_quicker_model(home, puppets):
    quicker = Puppets()
    quicker.lines = puppets.lines
    puppets.senses = replace(puppets.senses, quicker=Ears(quicker, puppets, None))
    late = home.chat("shed")
    home.wait(hours=2)
    assert "falling_behind" in [problem["kind"] for problem in home.engine.state()["problems"]]
    home.settle()
    prompt = home.chat("gate")
    home.settle()
    assert (quicker.transcribed, puppets.transcribed) == (late, prompt)
    assert home.engine.state()["problems"] == []


def test_what_is_dropped_unheard_is_taken_out_of_the_heard_time(home):
    coverage.add_listening(home.record, ["kitchen"], Period(home.now, home.now + timedelta(minutes=1)))
    [clip] = home.say("Ana", "What about the shed then?")
    home.wait(hours=24)
    home.keep_house()
    assert home.pipeline.spool.entries() == []
    assert heard(home) == {"kitchen": 60 - clip.seconds}


def test_what_a_pause_drops_from_the_queue_is_unheard_time(home):
    coverage.add_listening(home.record, ["kitchen"], Period(home.now, home.now + timedelta(minutes=1)))
    [clip] = home.say("Ana", "What about the shed then?")
    home.watch()
    home.ask(login("Ana"), "POST", "pause")
    assert heard(home) == {"kitchen": 60 - clip.seconds}


def test_a_tagger_that_fails_loses_no_words(home, puppets):
    broken = SimpleNamespace(tag=lambda _: 1 / 0)
    puppets.senses = replace(puppets.senses, ears=Ears(puppets, puppets, broken))
    home.chat("shed")
    home.settle()
    assert home.count("exchanges") == 1
