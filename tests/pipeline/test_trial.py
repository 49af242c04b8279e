from dataclasses import replace

from tests.app.callers import ANA
from tests.app.home import STOP

PENELOPE = "Penelope, stop."


def start(home, **body):
    home.ask(ANA, "POST", "name-trial", body)


def result(home):
    trial = home.ask(ANA, "GET", "name-trial")
    return trial["caught"], trial["rooms"]


def test_a_name_on_trial_is_counted_once_and_pauses_nothing(home):
    start(home, name="Penelope")
    near, far = home.utter("Ana", PENELOPE, leaks=["study"])
    home.send(near, replace(far, samples=far.samples * 4))  # A much fainter copy is not listened to.
    home.watch()
    home.command("Ben", PENELOPE)
    assert result(home) == (2, ["kitchen", "study"])
    assert not home.paused


def test_the_name_in_force_works_during_a_trial(home):
    start(home, name="Penelope")
    home.command("Ana", STOP)
    assert home.paused
    assert result(home) == (0, [])


def test_the_name_in_force_can_be_tried_anywhere(home):
    start(home)
    home.command("Ana", STOP, "bedroom")
    assert result(home) == (1, ["bedroom"])


def test_another_name_is_not_listened_for_in_a_safety_only_room(home):
    start(home, name="Penelope")
    home.command("Ben", PENELOPE, "bedroom")
    assert result(home) == (0, [])


def test_it_counts_only_its_own_two_minutes(home):
    home.say("Ben", PENELOPE)
    start(home, name="Penelope")
    home.watch()
    home.wait(minutes=2)
    home.command("Ben", PENELOPE)
    assert result(home) == (0, [])
    assert not home.ask(ANA, "GET", "name-trial")["running"]
