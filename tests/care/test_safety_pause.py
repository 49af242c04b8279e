import pytest

from homesense.domain.care import Cause, Grade, Level
from tests.app.callers import ADMIN, ANA, BEN, NOBODY, login
from tests.app.home import full_disk
from tests.care.watching import T3, agree_to_care, beeping, signs_of, watch_of

CRY = "Help, help, help!"


def choose(home, caller, *, agree=True, subject="me"):
    return home.ask(caller, "POST", f"residents/{subject}/safety-pause", {"agree": agree})


def state(home):
    return home.state["safety_pause"]


@pytest.fixture
def signs(home):
    agree_to_care(home, "Ana")
    choose(home, ANA)
    choose(home, BEN)
    home.wait(minutes=1)
    return signs_of(home.engine)


def test_it_takes_someone_in_care_and_every_resident_with_a_login(home):
    path = f"residents/{home.ids['Ana']}/safety-pause"
    assert home.status(ANA, "POST", path, {"agree": True}) == 409
    agree_to_care(home, "Ana")
    assert {home.status(each, how, path, None) for each in (BEN, ADMIN, NOBODY) for how in ("GET", "POST")} == {403}
    assert home.status(ANA, "POST", path, {"agree": "yes"}) == 400
    assert choose(home, ANA) == state(home) | {"agree": True, "awaiting_agreement": False}
    assert state(home) == {"on": False, "listening": False, "agreed": 1, "needed": 2}
    assert choose(home, BEN)["on"]
    home.restart()
    assert state(home)["on"]

    home.join("Cleo")
    assert not state(home)["on"]
    assert choose(home, login("Cleo"))["on"]
    agree_to_care(home, "Ana", given=False)
    agree_to_care(home, "Ana")
    assert state(home) == {"on": False, "listening": False, "agreed": 0, "needed": 3}


def test_a_ward_in_care_agrees_aloud(home, signs):
    ward = home.add_ward("Dora", ANA)
    assert home.status(ANA, "POST", f"residents/{ward}/safety-pause", {"agree": True}) == 409
    home.ask(ANA, "PATCH", f"residents/{ward}", {"consents": {"care": True}})
    home.command("Dora", "Kokora, I agree.")
    assert not state(home)["on"]
    assert choose(home, ANA, subject=ward)["awaiting_agreement"]
    home.command("Dora", "Kokora, I agree.")
    assert state(home)["on"]
    assert signs == []


def test_it_never_reaches_into_a_pause_and_anyone_ends_it_at_once(home, signs):
    home.ask(BEN, "POST", "pause")
    assert state(home)["listening"]
    with full_disk():
        home.status(BEN, "POST", "residents/me/safety-pause", {"agree": False})
        assert home.house.gate.deaf
    home.wait(minutes=1)
    assert choose(home, BEN)["on"]
    home.command("Ana", CRY)
    assert (state(home)["listening"], signs) == (False, [])


def test_only_calls_for_help_and_alarms_are_heard_and_nothing_is_kept(home, signs):
    home.ask(BEN, "POST", "pause")
    home.wait(minutes=1)
    for words in ("I feel dizzy today.", "Kokora, I feel dizzy.", "Kokora, forget that.", CRY):
        home.say("Ana", words)
        assert (home.pipeline.spool.entries(), home.pipeline.recent.clips()) == ([], [])
        home.watch()
    home.send(home.clip("bedroom", beeping(T3, 2), home.now))
    watch_of(home.engine).alarms.step(None)
    home.settle()
    [cry, alarm] = signs
    assert (cry.grade.level, cry.grade.plain, cry.speaker, cry.text) == (Level.EMERGENCY, True, None, None)
    assert (alarm.cause, alarm.grade) == (Cause.SMOKE_ALARM, Grade(Level.EMERGENCY))
    assert (home.chimes, home.count("observations"), home.pipeline.talkers._said) == ([], 0, [])  # noqa: SLF001
