from dataclasses import replace

import numpy as np
import pytest

from homesense.domain.commands import Intent
from tests.app.callers import login
from tests.app.home import FORGET, STOP


@pytest.mark.parametrize("stage", ["watch", "hear", "settle"])
def test_it_erases_talk_however_far_that_has_got(home, stage):
    home.chat("surprise", leaks=["study"])
    getattr(home, stage)()
    home.command("Guest", FORGET, leaks=["study"])
    home.settle()
    assert home.words() == []
    assert not home.holding("surprise")
    assert (home.count("turns"), home.count("observations")) == (0, 0)
    assert home.chimes == [(home.sentinels["kitchen"], Intent.FORGET)]


def test_it_reaches_back_ten_minutes_and_listening_goes_on(home):
    earlier = home.chat("shopping")
    home.settle()
    home.wait(minutes=2)
    home.chat("surprise")
    home.settle()
    home.wait(minutes=3)
    home.command("Ana", FORGET)
    later = home.chat("holiday")
    home.settle()
    assert home.words() == earlier + later


def test_other_rooms_keep_their_own_talk(home):
    home.join("Cleo")
    home.join("Dan")
    lines = home.chat("homework", "study", ("Cleo", "Dan"))
    home.settle()
    home.chat("surprise")
    home.command("Ana", FORGET, leaks=["study"])
    home.settle()
    assert home.words(login("Cleo")) == lines


@pytest.mark.parametrize("stage", ["watch", "hear", "settle"])
def test_it_erases_what_the_room_heard_though_another_heard_it_better(home, stage):
    home.chat("surprise", "study", leaks=["kitchen"])
    getattr(home, stage)()
    home.command("Ana", FORGET)
    home.settle()
    assert home.words() == []


def test_it_erases_copies_of_the_clip_that_is_still_being_sent(home):
    start = home.now
    lines = [
        *home.utter("Ana", "This is a surprise.", "study"),
        *home.utter("Ben", "So it is a surprise.", "study"),
    ]
    home.send(*lines)
    parts = [np.pad(clip.samples, (0, 16_000)) for clip in (*lines, *home.utter("Ana", FORGET))]
    unbroken = home.clip("kitchen", np.concatenate(parts), start)
    for spare in (4000, 0):
        home.pipeline.glimpse(replace(unbroken, samples=unbroken.samples[: len(unbroken.samples) - spare]))
        home.watch()
        home.wait(seconds=2.5)
        home.watch()
    assert home.chimes
    home.send(unbroken)
    home.settle()
    assert home.words() == []


def test_clips_that_arrive_afterwards_are_not_kept_either(home):
    late = home.utter("Ana", "This is a surprise.") + home.utter("Ben", "So it is a surprise.")
    home.command("Ana", FORGET)
    home.restart()
    home.send(*late)
    home.settle()
    assert home.puppets.transcribed == []


def test_a_slow_watch_waits_for_the_clearest_copy(home):
    near, far = home.utter("Ana", FORGET, leaks=["study"])
    home.send(far)
    home.watch()
    home.wait(seconds=5)
    home.send(near)
    home.say("Ben", "Something newer takes the watch first.", "bedroom", seconds=2)
    for _ in range(3):
        home.pipeline.watch_step(home.puppets.senses)
        home.wait(seconds=5)
    assert home.chimes == [(home.sentinels["kitchen"], Intent.FORGET)]


def test_the_right_room_is_erased_though_its_copy_comes_late(home):
    home.chat("surprise")
    home.settle()
    near, far = home.utter("Ana", FORGET, leaks=["study"])
    for clip in (far, near):
        home.send(clip)
        home.watch()
        home.wait(seconds=5)
        home.watch()
    assert home.words() == []


def test_it_is_obeyed_when_a_pause_follows_at_once(home):
    home.chat("surprise")
    home.settle()
    home.say("Ana", FORGET)
    home.command("Ana", STOP)
    assert home.paused
    assert not home.holding("surprise")


def test_it_survives_a_crash_before_it_was_carried_out(home):
    home.chat("surprise")
    home.settle()
    home.say("Ana", FORGET)
    home.watch()
    home.restart()
    home.settle()
    assert not home.holding("surprise")


def test_the_record_forgets_in_time_that_it_was_asked(home):
    home.command("Ana", FORGET)
    assert home.count("blanks")
    home.wait(days=10, minutes=1)
    home.keep_house()
    assert not home.count("blanks")
