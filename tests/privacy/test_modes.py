from datetime import timedelta

import pytest

from homesense.domain.house import Mode
from homesense.pipeline import transcribing
from homesense.privacy.modes import default_mode
from tests.app.callers import ADMIN, ANA, BEN, NOBODY, automation

NIGHT = automation("night")


def choose(home, caller, room, mode):
    return home.status(caller, "POST", f"rooms/{room}/mode", {"mode": mode})


def claim(home, *callers, mine=True):
    for caller in callers:
        home.ask(caller, "POST", "rooms/bedroom/claim", {"mine": mine})


def answer(home, caller, agree):
    home.ask(caller, "POST", "rooms/bedroom/agreement", {"agree": agree})


def bedroom(home):
    return home.room("bedroom")["mode"], home.room("bedroom")["raise_to"]


@pytest.mark.parametrize(
    "names",
    [
        "Bedroom, Master bedroom, Ana's room, Ana’s Room, guest_room, Bathroom, WC, En-suite, Nursery",
        "Υπνοδωμάτιο, Κρεβατοκάμαρα, ΜΠΆΝΙΟ, Schlafzimmer, Bad, Gästebad, Kinderzimmer",
        "Chambre, Salle de bains, Salle d'eau, Toilettes, Dormitorio, Baño, Camera da letto, Bagno",
    ],
)
def test_bedrooms_and_bathrooms_start_as_safety_only(names):
    assert [name for name in names.split(", ") if default_mode(name) is not Mode.SAFETY_ONLY] == []


def test_other_rooms_start_as_full():
    names = "Kitchen, Living room, Dining room, Σαλόνι, Küche, Wohnzimmer, Salle à manger, Cuarto de estar"
    assert {default_mode(name) for name in names.split(", ")} == {Mode.FULL}


@pytest.mark.parametrize("mode", ["safety_only", "off"])
def test_nothing_is_written_down_below_full(home, mode):
    observed = []
    home.pipeline.observed.connect(observed.append)
    choose(home, NOBODY, "kitchen", mode)
    home.chat("surprise")
    home.settle()
    assert home.puppets.transcribed == observed == home.pipeline.spool.entries() == []
    assert home.count("observations") == 0


@pytest.mark.parametrize("stage", ["watch", "hear"])
def test_lowering_drops_what_is_still_on_its_way(home, stage):
    home.chat("surprise")
    getattr(home, stage)()
    choose(home, NOBODY, "kitchen", "safety_only")
    home.settle()
    assert home.words() == []


def test_a_raise_does_not_reach_back(home):
    home.chat("surprise", "bedroom")
    choose(home, ANA, "bedroom", "full")
    lines = home.chat("shopping", "bedroom")
    home.settle()
    assert home.words() == lines


def test_talk_that_leaks_from_a_safety_only_room_is_not_kept(home):
    home.chat("surprise", "bedroom", leaks=["study"])
    lines = home.chat("shopping", "study", leaks=["bedroom"])
    home.settle()
    assert home.puppets.transcribed == home.words() == lines


def test_a_leak_is_not_kept_when_transcription_is_slow(home, monkeypatch):
    monkeypatch.setattr(transcribing, "_BATCH_SECONDS", 1)
    home.chat("surprise", "bedroom", leaks=["study"])
    home.watch()
    home.wait(minutes=5)
    while home.pipeline.hear_step(home.puppets.senses, timedelta()):
        home.wait(minutes=5)
    assert home.pipeline.spool.waiting() == home.puppets.transcribed == []


def test_a_raise_waits_for_everyone_whose_room_it_is(home):
    claim(home, ANA, BEN)
    choose(home, ADMIN, "bedroom", "full")
    answer(home, ANA, agree=True)
    home.restart()
    assert bedroom(home) == ("safety_only", "full")
    answer(home, BEN, agree=True)
    assert bedroom(home) == ("full", None)


def test_asking_counts_as_ones_own_agreement(home):
    claim(home, ANA)
    choose(home, ANA, "bedroom", "full")
    assert bedroom(home) == ("full", None)


def test_one_refusal_ends_it_and_agreement_does_not_carry_over(home):
    claim(home, ANA, BEN)
    choose(home, ANA, "bedroom", "full")
    answer(home, BEN, agree=False)
    assert bedroom(home) == ("safety_only", None)
    choose(home, BEN, "bedroom", "full")
    assert bedroom(home) == ("safety_only", "full")


def test_agreeing_to_a_little_is_not_agreeing_to_more(home):
    claim(home, ANA, BEN)
    choose(home, NOBODY, "bedroom", "off")
    choose(home, ANA, "bedroom", "safety_only")
    choose(home, BEN, "bedroom", "full")
    assert bedroom(home) == ("off", "full")


@pytest.mark.parametrize(
    "leave", [lambda home: claim(home, ANA, mine=False), lambda home: home.ask(ANA, "DELETE", "residents/me")]
)
def test_leaving_a_room_drops_the_raise_that_waited(home, leave):
    claim(home, ANA)
    choose(home, ADMIN, "bedroom", "full")
    leave(home)
    assert bedroom(home) == ("safety_only", None)


def test_an_automation_undoes_only_its_own_lowering(home):
    choose(home, NIGHT, "bedroom", "off")
    assert choose(home, automation("other"), "bedroom", "safety_only") == 403
    assert choose(home, NIGHT, "bedroom", "full") == 403
    assert choose(home, NIGHT, "bedroom", "safety_only") == 200


def test_an_automation_cannot_undo_what_a_person_also_chose(home):
    choose(home, NIGHT, "kitchen", "off")
    choose(home, ANA, "kitchen", "off")
    assert choose(home, NIGHT, "kitchen", "full") == 403


def test_a_new_sentinel_does_not_reset_its_room(home):
    choose(home, ANA, "kitchen", "off")
    home.ask(ADMIN, "DELETE", f"sentinels/{home.sentinels['kitchen']}")
    added = home.ask(ADMIN, "POST", "sentinels", {"name": "New", "room": "KITCHEN", "room_id": "other"})
    assert home.room(added["room"])["mode"] == "off"
