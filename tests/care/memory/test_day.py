"""A resident's day holds only what was theirs."""

import hashlib
from datetime import timedelta

import pytest

from homesense.domain.activity import Event, EventKind
from homesense.domain.clock import Period
from homesense.domain.talk import Exchange, Turn
from homesense.store import coverage, events, exchanges
from tests.app.callers import ADMIN, ANA, BEN, login

CLEO = login("Cleo")


def live(aided, minutes, *, doing=None, room="kitchen", voices=(), listening=True):
    """Some minutes go by. `voices` are heard at their start, and None is a stranger's."""
    period = Period(aided.now, aided.now + timedelta(minutes=minutes))
    for name in voices:
        if name:
            aided.care.voice.locator.hear(aided.ids[name], {room: 20.0}, aided.moment(), sure=True)
        else:
            aided.care.voice.locator.notice(room, None, aided.moment())
    for _ in range(minutes):
        aided.aid.stays.note()
        aided.wait(minutes=1)
    aided.aid.stays.note()
    if listening:
        coverage.add_listening(aided.record, ["kitchen"], period)
    if doing:
        events.add(aided.record, Event(period.start, period.end, room, doing))


def day(aided, caller=ANA, query=""):
    return aided.ask(caller, "GET", f"residents/{aided.ids['Ana']}/day{query}")


def kinds(aided):
    return [(each["kind"], each["room"]) for each in day(aided)["entries"]]


def test_what_went_on_while_she_was_alone_is_told_and_so_is_what_was_not_heard(aided):
    aided.at_home(ana=True, ben=False)
    live(aided, 15, doing=EventKind.COOKING, voices=["Ana"])
    live(aided, 20, listening=False)
    aided.at_home(ana=False, ben=False)
    live(aided, 5, doing=EventKind.WATER_USE)
    assert aided.tell("What did I do this evening?") == (
        "From 18:01 to 18:16 I heard cooking (Kitchen). From 18:36 to 18:41 you were out. "
        "As far as I know, you were the only one at home for that. "
        "I heard other things too, but can't tell whose they were. "
        "From 18:16 to 18:36 I wasn't listening."
    )
    assert aided.tell("τι έκανα απόψε;", language="el").startswith(
        "Από τις 18:01 ως τις 18:16 άκουσα μαγείρεμα (Kitchen)."
    )


@pytest.mark.parametrize("ben", [{"ben": True}, {}])
def test_nothing_is_hers_unless_her_housemate_is_known_to_be_out(aided, ben):
    aided.at_home(ana=True, **ben)
    live(aided, 5, doing=EventKind.COOKING, voices=["Ana"])
    live(aided, 5, doing=EventKind.MEDIA, room="study", voices=["Ben"])
    assert kinds(aided) == [("heard", "kitchen")]
    assert "cooking" not in aided.tell("what did I do today?")


def test_a_visitors_voice_casts_doubt_but_the_televisions_does_not(aided):
    aided.at_home(ana=True, ben=False)
    live(aided, 5, doing=EventKind.MEDIA, room="study", voices=[None])
    live(aided, 25)
    live(aided, 10, voices=[None])
    live(aided, 5, doing=EventKind.COOKING)
    assert kinds(aided) == [("media", "study")]


def test_her_talks_are_told_to_her_and_are_not_in_the_outline(aided):
    live(aided, 2)
    turns = tuple(
        Turn(aided.now - timedelta(seconds=9), aided.now, "study", each, "Tea?") for each in aided.ids.values()
    )
    exchanges.add(aided.house.store, Exchange("talk", turns, tuple(aided.ids.values())), with_words=True)
    assert "you talked with Ben (Study)" in aided.tell("what did I do today?")
    assert kinds(aided) == []


def test_the_outline_is_for_her_and_her_circle_alone(aided):
    cleo = hashlib.sha256(CLEO["X-HomeSense-Login"].encode()).hexdigest()
    aided.ask(
        ANA,
        "PATCH",
        "residents/me/care",
        {"carers": [{"id": cleo, "name": "Cleo", "person": "person.cleo", "role": "viewer"}]},
    )
    live(aided, 1, voices=["Ana"])
    path, at = f"residents/{aided.ids['Ana']}/day", "2026-03-02T18:01:00.000+00:00"
    assert day(aided, CLEO) == day(aided)
    assert day(aided) == {
        "date": "2026-03-02",
        "entries": [{"kind": "heard", "room": "kitchen", "start": at, "end": at}],
        "unheard": [{"start": "2026-03-02T00:00:00.000+00:00", "end": at}],
    }
    assert {aided.status(each, "GET", path) for each in (BEN, ADMIN)} == {403}
    assert {aided.status(ANA, "GET", f"{path}?date={each}") for each in ("soon", "2026-02-30", "9999-12-31")} == {400}
    assert day(aided, query="?date=2026-03-09") == {"date": "2026-03-09", "entries": [], "unheard": []}
    aided.agree_to_care(False)
    assert (aided.status(CLEO, "GET", path), aided.status(ANA, "GET", path)) == (403, 409)


def test_a_time_that_was_not_heard_or_has_not_come_is_not_called_empty(aided):
    assert aided.tell("what did I do yesterday?") == "I have nothing of yours from then. I wasn't listening then."
    aided.wait(hours=14)
    assert aided.tell("what did I do this afternoon?") == "That hasn't come yet."


def test_nothing_is_noted_in_a_pause_or_in_a_room_that_is_not_full(aided):
    aided.ask(ANA, "PATCH", "residents/me/voice", {"safety_rooms": True})
    live(aided, 2, room="bedroom", voices=["Ana"])
    aided.at_home(ana=False, ben=False)
    aided.house.pause.begin(30)
    live(aided, 2)
    assert kinds(aided) == []


def test_a_pause_that_is_found_late_and_forget_that_erase_their_time(aided):
    live(aided, 12, room="study", voices=["Ana"])
    live(aided, 1, voices=["Ana"])
    aided.forget_that("kitchen")
    assert kinds(aided) == [("heard", "study")]
    aided.house.pause.begin(30, at=aided.now - timedelta(minutes=20))
    assert kinds(aided) == []


@pytest.mark.parametrize("end", ["withdrawn", "forgotten", "old"])
def test_stays_are_erased(aided, end):
    live(aided, 1, voices=["Ana"])
    assert aided.house.store.words.run("SELECT * FROM stays")
    if end == "withdrawn":
        aided.agree_to_care(False)
    elif end == "forgotten":
        aided.house.erasure.forget_resident(aided.ids["Ana"])
    else:
        aided.wait(days=8)
        aided.aid.stays.sweep()
    assert not aided.house.store.words.run("SELECT * FROM stays")
