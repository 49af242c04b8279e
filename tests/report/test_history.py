"""Trends, the house's day and the first week, through a real engine's API."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from homesense.domain.audio import Sound
from homesense.domain.clock import Period
from homesense.domain.observation import Observation, Outcome
from homesense.store import coverage, observations
from tests.app.callers import ADMIN, ANA, BEN, NOBODY, login
from tests.dynamics.talk import MONDAY, PAIRS, talk, week_of
from tests.report.months import fill
from tests.report.record import keep

HOUSEHOLD = ("trends", "house", "progress")
FIGURES = ("first_day", "last_day", "connection", "coverage")


def at(hour):
    return MONDAY + timedelta(hours=hour)


def listen(home, start, end, rooms=("kitchen", "study")):
    coverage.add_listening(home.record, rooms, Period(at(start), at(end)))


def hear(home, hour, label=None, room="kitchen", outcome=Outcome.NO_SPEECH):
    sounds = (Sound(label, 0.9),) if label else ()
    clip = f"{room}-{hour}-{label}"
    observations.add(home.record, Observation(clip, "", room, at(hour), at(hour + 0.001), outcome, sounds))


def days_later(home, days):
    home.wait(days=days)
    home.keep_house()


def hours(home, query=""):
    return {room["id"]: room["hours"] for room in home.ask(NOBODY, "GET", f"house{query}")["rooms"]}


@pytest.fixture
def family(home):
    """With twelve weeks behind it, a holiday among them."""
    home.join("Cleo")
    home.wait(days=1)
    fill(home.house.store, home.now, UTC, days=84, talks_a_day=8, sound_days=0)
    home.keep_house()
    return home


def test_each_week_of_the_trends_is_its_reports_week(family):
    weeks = family.ask(NOBODY, "GET", "trends?weeks=520")["weeks"]
    pairs = family.ask(ANA, "GET", "residents/me/trends?weeks=520")["pairs"]
    assert (len(weeks), weeks[-1]["last_day"]) == (12, "2026-03-01")
    for number in (0, 4, 8, 11):
        week = weeks[number]
        report = family.ask(ANA, "GET", f"residents/me/report?week={week['last_day']}")
        assert [week[key] for key in FIGURES] == [report[key] for key in FIGURES]
        assert all(lamp.items() <= report["lamps"][name].items() for name, lamp in week["lamps"].items())
        own = {each["with"]: each["weeks"][number]["lamps"] for each in pairs}
        assert all(own[each["with"]] == each["lamps"] for each in report["own"]["pairs"])
    assert family.ask(NOBODY, "GET", "trends?weeks=2")["weeks"] == weeks[-2:]


def test_a_holiday_is_a_gap_and_not_a_zero(family):
    away = [each for each in family.ask(NOBODY, "GET", "trends")["weeks"] if each["coverage"] == 0]
    assert len(away) == 2
    assert {(lamp["state"], lamp["value"]) for week in away for lamp in week["lamps"].values()} == {("grey", None)}


def test_a_pairs_trend_is_the_same_for_both_and_reaches_nobody_else(family):
    def pairs(caller):
        return {each["with"]: each["weeks"] for each in family.ask(caller, "GET", "residents/me/trends")["pairs"]}

    cleo = pairs(login("Cleo"))
    assert pairs(ANA)["Ben"] == pairs(BEN)["Ana"] != cleo["Ana"]
    keep(family.house.store, week_of(1, pairs=[("Ana", "Ben")], hours=range(6), tension=1.0))
    assert pairs(ANA)["Ben"][-1]["lamps"]["tension"]["state"] == "amber"
    assert pairs(login("Cleo")) == cleo
    kit = family.add_ward("Kit", BEN)
    for caller, about in [(ADMIN, family.ids["Ana"]), (BEN, family.ids["Ana"]), (BEN, kit), (NOBODY, "me")]:
        assert family.status(caller, "GET", f"residents/{about}/trends") == 403


def test_the_households_answers_name_nobody_and_are_the_same_for_all(family):
    for path in HOUSEHOLD:
        answer = family.ask(NOBODY, "GET", path)
        assert answer == family.ask(ANA, "GET", path) == family.ask(ADMIN, "GET", path)
        assert not any(each in json.dumps(answer) for each in (*family.ids, *family.ids.values()))


def test_a_quarrel_changes_no_answer_until_its_week_is_over(family):
    def answers():
        return [family.ask(NOBODY, "GET", path) for path in (*HOUSEHOLD, "house?day=2026-03-02")]

    before = answers()
    keep(family.house.store, [talk(0, hour, tension=1.0, incident="quarrel") for hour in range(9, 18)])
    hear(family, 10, outcome=Outcome.HEARD)
    for label in ("Crying, sobbing", "Slam", "Shatter"):
        hear(family, 10, label)
    family.consent(BEN, False)
    assert answers() == before


def test_the_rhythm_pools_sound_of_any_kind_and_leaves_unheard_hours_out(home):
    listen(home, 0, 10.25)
    for slot in range(6):
        hear(home, 8 + slot / 12 + 0.01)
        hear(home, 9 + slot / 12 + 0.01, room="study", outcome=Outcome.HEARD)
    assert home.ask(NOBODY, "GET", "trends") == {"weeks": [], "rhythm": None}
    days_later(home, 7)
    rhythm = home.ask(NOBODY, "GET", "trends")["rhythm"]
    assert (rhythm[0][7:11], rhythm[1]) == ([0, 0.5, 0.5, None], [None] * 24)
    home.ask(NOBODY, "POST", "rooms/study/mode", {"mode": "off"})
    assert home.ask(NOBODY, "GET", "trends")["rhythm"] == rhythm


def test_the_houses_day_tells_quiet_from_unheard_and_stops_at_the_last_whole_hour(home):
    home.wait(minutes=40)
    listen(home, 6, 18.6)
    coverage.add_loss(home.record, "kitchen", Period(at(9), at(10)))
    for hour, label in [(7.5, "Frying (food)"), (7.6, "Radio"), (18.1, "Laughter")]:
        hear(home, hour, label)
    kitchen = hours(home)["kitchen"]
    assert kitchen[5:11] == [None, [], ["cooking", "media"], [], None, []]
    assert kitchen[17:] == [[], *[None] * 6]


def test_only_shared_full_rooms_have_a_day(home):
    home.add_sentinel("Bathroom")
    home.ask(ANA, "POST", "rooms/bathroom/mode", {"mode": "full"})
    assert [room for room, some in hours(home).items() if some] == ["kitchen", "study"]
    home.ask(ANA, "POST", "rooms/study/claim", {"mine": True})
    home.ask(NOBODY, "POST", "rooms/kitchen/mode", {"mode": "safety_only"})
    assert set(hours(home).values()) == {None}


def test_the_autumn_clock_change_has_25_hours(home):
    home.house.choose_settings(replace(home.house.settings, time_zone="Europe/Athens"))
    home.now = datetime(2026, 10, 26, 12, tzinfo=UTC)
    assert len(hours(home, "?day=2026-10-25")["kitchen"]) == 25


@pytest.mark.parametrize(
    ("path", "status"),
    [
        *((f"trends?weeks={weeks}", 400) for weeks in (0, 521, "many")),
        ("house?day=soon", 400),
        *((f"house?day={day}", 404) for day in ("2026-02-23", "2026-03-03", "0001-01-01")),
    ],
)
def test_a_bad_question_is_refused(home, path, status):
    assert home.status(NOBODY, "GET", path) == status


def test_the_first_week_says_when_the_lamps_can_light(home):
    def progress(*keys):
        return [home.ask(NOBODY, "GET", "progress")[key] for key in keys]

    assert progress("sentinels", "residents", "since", "earliest") == [3, 2, None, "2026-03-05"]
    listen(home, 12, 48)
    keep(home.house.store, [talk(day, hour, PAIRS[0], warmth=0.6) for day in range(3) for hour in (13, 14, 15)])
    days_later(home, 1)
    assert progress("since", "lit", "earliest", "next_report") == ["2026-03-02", False, "2026-03-05", "2026-03-09"]
    assert [each["coverage"] for each in progress("days")[0]] == [0.5, 1, *[None] * 5]
    days_later(home, 2)
    assert progress("lit", "earliest") == [True, None]
    days_later(home, 21)
    assert progress("lit") == [True]
