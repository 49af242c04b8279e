import pytest

from homesense.store import residents
from tests.app.callers import ANA, BEN, login

CLEO = login("Cleo")


def enrol(home, caller, voice, subject="me", room="kitchen"):
    path = f"residents/{subject}/enrolment"
    for line in home.ask(caller, "POST", path)["passage"]:
        home.say(voice, line, room)
    home.settle()
    return home.ask(caller, "GET", path)


def speakers(home, voice):
    """Who Ana is found to have talked with."""
    before = len(home.exchanges())
    home.chat("shopping", people=("Ana", voice))
    home.settle()
    return home.exchanges()[0]["participants"] if len(home.exchanges()) > before else None


@pytest.fixture
def cleo(home):
    home.ask(CLEO, "POST", "residents", {"name": "Cleo"})
    home.consent(CLEO, given=True)


def test_reading_the_passage_gives_a_voice_its_name(home, cleo):
    assert speakers(home, "Cleo") is None
    assert enrol(home, CLEO, "Cleo")["state"] == "done"
    assert speakers(home, "Cleo") == ["Ana", "Cleo"]


def test_everyday_talk_enrols_nobody(home, cleo):
    home.ask(CLEO, "POST", "residents/me/enrolment")
    for number in range(10):
        home.say("Guest", f"Xylophone quiz {number}, zigzag jukebox.", seconds=4.5)
    home.settle()
    assert home.ask(CLEO, "GET", "residents/me/enrolment")["seconds"] == 0
    home.wait(minutes=10)
    assert home.ask(CLEO, "GET", "residents/me/enrolment")["state"] == "expired"


def test_a_safety_only_room_enrols_nobody(home, cleo):
    assert enrol(home, CLEO, "Cleo", room="bedroom")["seconds"] == 0


def test_a_housemates_voice_cannot_be_enrolled_as_ones_own(home, cleo):
    enrolment = enrol(home, CLEO, "Ben")
    assert (enrolment["state"], enrolment["sounds_like"]) == ("refused", "Ben")
    assert not home.ask(CLEO, "GET", "residents/me")["enrolled"]


def test_one_enrols_at_a_time(home):
    home.ask(ANA, "POST", "residents/me/enrolment")
    assert home.status(BEN, "POST", "residents/me/enrolment") == 409
    home.ask(ANA, "DELETE", "residents/me/enrolment")
    assert home.status(BEN, "POST", "residents/me/enrolment") == 200


@pytest.mark.parametrize(("voice", "state"), [("Kit", "done"), ("Ben's computer", "refused")])
def test_a_guardian_cannot_put_another_voice_in_a_wards_place(home, voice, state):
    kit = home.add_ward("Kit", BEN)
    assert enrol(home, BEN, voice, kit)["state"] == state
    (voiceprint,) = (each for each in residents.voiceprints(home.record) if each.resident == kit)
    assert voiceprint.vectors[0].tolist() == home.puppets.vector("Kit").tolist()


@pytest.mark.parametrize("restart", [False, True])
def test_enrolling_again_and_leaving_show_in_the_very_next_clip(home, restart):
    assert enrol(home, BEN, "Ben with a cold")["state"] == "done"
    if restart:
        home.restart()
    assert speakers(home, "Ben with a cold") == ["Ana", "Ben"]
    assert speakers(home, "Ben") is None
    home.ask(BEN, "DELETE", "residents/me")
    if restart:
        home.restart()
    assert speakers(home, "Ben with a cold") is None
    assert not any(home.holding(home.puppets.vector(each).tobytes()[:32]) for each in ("Ben", "Ben with a cold"))
