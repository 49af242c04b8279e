import pytest

from homesense.hearing.naming import Household
from homesense.store import residents
from tests.app.callers import ADMIN, ANA, BEN, login

AGREE, MY_LOGIN = "Kokora, I agree.", "Kokora, this is my login."
KIT = login("Kit")


def consents(home, caller=BEN, about="Kit"):
    profile = home.ask(caller, "GET", f"residents/{home.ids[about]}")
    return [name for name, given in profile["consents"].items() if given]


def test_every_consent_starts_off_and_each_is_separate(home):
    assert not any(home.ask(login("Cleo"), "POST", "residents", {"name": "Cleo"})["consents"].values())
    home.ask(ANA, "PATCH", "residents/me", {"consents": {"care": True, "intercom": True}})
    home.ask(ANA, "PATCH", "residents/me", {"consents": {"intercom": False}})
    assert consents(home, ANA, "Ana") == ["reflection", "care"]


def test_consent_applies_from_the_very_next_clip(home):
    home.consent(BEN, given=False)
    home.chat("surprise")
    home.wait(seconds=1)
    home.consent(BEN, given=True)
    lines = home.chat("shopping")
    home.settle()
    assert home.words(BEN) == ["What about the surprise then?", *lines]


@pytest.mark.parametrize("stage", ["watch", "hear"])
def test_withdrawing_also_drops_what_is_on_its_way(home, stage):
    home.chat("surprise")
    getattr(home, stage)()
    home.consent(BEN, given=False)
    home.chat("shopping")
    home.settle()
    assert home.count("exchanges") == 0


@pytest.mark.parametrize("during", ["naming", "reading"])
def test_withdrawing_while_talk_is_being_filed_counts(home, monkeypatch, during):
    owner, method = (Household, "name") if during == "naming" else (home.puppets, "read")
    original = getattr(owner, method)
    monkeypatch.setattr(owner, method, lambda *given: home.consent(BEN, given=False) and original(*given))
    home.chat("surprise")
    home.settle()
    assert home.count("exchanges") == 0
    assert home.pipeline.spool.entries() == []


def test_someone_who_declines_is_left_out_of_the_others_talk(home):
    home.join("Cleo", consents=False)
    first = home.chat("shopping")
    home.say("Cleo", "I have a surprise for you both.")
    home.say("Cleo", "No.", seconds=0.6)
    second = home.chat("holiday")
    home.settle()
    assert home.words() == first + second
    assert home.exchanges()[0]["participants"] == ["Ana", "Ben"]
    assert not home.holding("surprise")


def test_a_guardians_consent_waits_for_the_wards_own_voice(home):
    home.consent(BEN, given=True, subject=home.add_ward("Kit", BEN))
    for voice in ("Ben", "Guest"):
        home.command(voice, AGREE)
    assert consents(home) == []
    home.command("Kit", AGREE, leaks=["study"])
    assert consents(home) == ["reflection"]
    assert len(home.chimes) == 1


@pytest.mark.parametrize("lapse", [lambda home: home.wait(minutes=5), lambda home: home.restart()])
def test_a_request_lapses(home, lapse):
    home.consent(BEN, given=True, subject=home.add_ward("Kit", BEN))
    lapse(home)
    home.command("Kit", AGREE)
    assert consents(home) == []


def test_agreement_does_not_cover_what_was_asked_after_it(home):
    kit = home.add_ward("Kit", BEN)
    home.consent(BEN, given=True, subject=kit)
    home.say("Kit", AGREE)
    home.ask(BEN, "PATCH", f"residents/{kit}", {"consents": {"reflection": True, "care": True}})
    home.settle()
    assert consents(home) == []


def test_a_guardian_lessens_at_once_and_lengthens_only_by_agreement(home):
    kit = home.add_ward("Kit", BEN)
    home.consent(BEN, given=True, subject=kit)
    home.command("Kit", AGREE)
    profile = home.ask(BEN, "PATCH", f"residents/{kit}", {"consents": {"reflection": False}, "keep_words_days": 90})
    assert (profile["consents"]["reflection"], profile["keep_words_days"]) == (False, 30)
    assert profile["awaiting_agreement"]["keep_words_days"] == 90
    assert profile["held"] is None
    assert home.ask(BEN, "PATCH", f"residents/{kit}", {"keep_words_days": 7})["keep_words_days"] == 7


def test_a_ward_takes_a_login_by_voice_and_the_guardians_part_ends(home):
    kit = home.add_ward("Kit", BEN)
    home.ask(KIT, "POST", f"residents/{kit}/login")
    home.command("Ben", MY_LOGIN)
    assert home.status(KIT, "GET", "residents/me") == 404
    home.command("Kit", MY_LOGIN)
    assert home.ask(KIT, "GET", "residents/me")["id"] == kit
    assert home.status(BEN, "GET", f"residents/{kit}") == 403


@pytest.mark.parametrize("order", [(KIT, ADMIN), (ADMIN, KIT)])
def test_two_logins_on_offer_void_each_other(home, order):
    path = f"residents/{home.add_ward('Kit', BEN)}/login"
    assert [home.status(caller, "POST", path) for caller in (*order, *order)] == [200, 409, 409, 409]
    home.command("Kit", MY_LOGIN)
    assert residents.everyone(home.record)[home.ids["Kit"]].login is None


def test_a_ward_whose_guardian_left_can_still_be_forgotten(home):
    kit = home.add_ward("Kit", BEN)
    home.ask(BEN, "DELETE", "residents/me")
    assert home.status(ADMIN, "DELETE", f"residents/{kit}") == 403
    assert home.status(ANA, "DELETE", f"residents/{kit}") == 200
