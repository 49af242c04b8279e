"""The week through a real engine's API."""

from dataclasses import replace
from datetime import timedelta

import pytest

from homesense.domain.clock import Period
from homesense.domain.reading import Dimension
from homesense.store import coverage, exchanges
from tests.app.callers import ANA, BEN, NOBODY, login
from tests.app.home import FORGET
from tests.dynamics.talk import MONDAY, PAIRS, talk, week_of
from tests.report.record import keep

QUARREL = talk(2, 12, tension=1.0, incident="quarrel")
DOOR = {"kind": "door", "room": "kitchen"}


@pytest.fixture
def family(home):
    """On the Monday after a warm week with one quarrel between Ana and Ben."""
    home.join("Cleo")
    keep(home.house.store, [*week_of(warmth=0.6), QUARREL])
    coverage.add_listening(home.record, ["kitchen", "study"], Period(MONDAY, MONDAY + timedelta(hours=84)))
    home.wait(days=7)
    home.keep_house()
    return home


def incidents(home, caller=ANA):
    return home.ask(caller, "GET", "residents/me/incidents")["incidents"]


def answer(home, caller, verdict, **more):
    path = f"residents/me/incidents/{incidents(home)[0]['id']}"
    return home.call(caller, "POST", path, {"verdict": verdict, **more})


def tension(home):
    return home.state["week"]["lamps"]["tension"]


def test_the_state_and_the_report_agree(family):
    week, report = family.state["week"], family.ask(NOBODY, "GET", "report")
    assert (week["coverage"], week["report_until"], report["own"]) == (0.5, "2026-03-08", None)
    assert all(week[key] == report[key] for key in ("first_day", "last_day", "connection", "coverage", "habits"))
    assert report["markdown"].startswith("# Our week")
    assert report["html"].startswith("<!doctype html>")


def test_todays_talk_shows_nowhere_and_reports_never_overlap(family):
    before = family.state["week"], family.ask(NOBODY, "GET", "report")
    keep(family.house.store, [talk(7, hour, PAIRS[hour % 3], tension=1.0) for hour in range(9)])
    family.engine._publishing.redo()  # noqa: SLF001
    assert (family.state["week"], family.ask(NOBODY, "GET", "report?week=2026-03-04")) == before
    assert family.status(NOBODY, "GET", "report?week=2026-03-09") == 404
    family.wait(days=2)
    family.keep_house()
    assert family.state["week"]["lamps"] != before[0]["lamps"]
    assert (family.state["week"]["habits"], family.ask(NOBODY, "GET", "report")) == (
        before[0]["habits"],
        before[1],
    )


@pytest.mark.parametrize(("week", "status"), [("soon", 400), ("0001-01-01", 404), ("9999-12-31", 404)])
def test_a_bad_week_is_refused(home, week, status):
    assert home.status(NOBODY, "GET", f"report?week={week}") == status
    assert home.status(ANA, "GET", f"residents/me/incidents?week={week}") == status


def test_an_incident_is_known_only_to_its_people(family):
    assert [each["people"] for each in incidents(family, BEN)] == [["Ana", "Ben"]]
    assert incidents(family, login("Cleo")) == []
    unknown = family.call(login("Cleo"), "POST", "residents/me/incidents/0-0", {"verdict": "reject"})
    assert answer(family, login("Cleo"), "reject") == unknown
    assert unknown[0] == 404


def test_a_rejected_incident_counts_nowhere_until_it_is_confirmed(family):
    lit = tension(family)
    assert answer(family, ANA, "reject")[1]["kind"] is None
    assert (lit["state"], tension(family)["reason"]) == ("green", "none_heard_yet")
    assert family.ask(BEN, "GET", "residents/me/report")["own"]["incidents"] == []
    assert not any(each["reading"]["incidents"] for each in family.exchanges(BEN))
    assert [each["verdict"] for each in (*incidents(family), *incidents(family, BEN))] == ["reject", None]
    answer(family, ANA, "confirm")
    assert tension(family) == lit


def test_a_relabelling_raises_no_score_and_a_dispute_counts_as_nothing(family):
    assert answer(family, ANA, "relabel")[0] == 400
    assert answer(family, ANA, "relabel", kind="rebuff")[1]["kind"] == "rebuff"
    assert family.state["week"]["lamps"]["withdrawal"]["reason"] == "none_heard_yet"
    assert answer(family, BEN, "confirm")[1]["kind"] is None


@pytest.mark.parametrize(("verdict", "kinds", "score"), [("reject", [], None), ("confirm", ["quarrel"], 1.0)])
@pytest.mark.parametrize("turns", [(1, 2, 3), None])
def test_a_verdict_survives_another_reading(family, verdict, kinds, score, turns):
    answered = answer(family, ANA, verdict)[1]
    first = exchanges.as_read(family.record, QUARREL.id)
    found = (replace(first.incidents[0], turns=turns),) if turns else ()
    exchanges.put_reading(family.record, QUARREL.id, replace(first, reader="another", incidents=found))
    (standing,) = (each.reading for each in exchanges.within(family.record, QUARREL))
    assert ([each.kind for each in standing.incidents], standing.scores[Dimension.TENSION]) == (kinds, score)
    assert incidents(family) == family.ask(ANA, "GET", "residents/me/export")["incidents"] == [answered]


def test_a_verdict_is_erased_with_its_exchange(family):
    answer(family, ANA, "reject")
    family.ask(BEN, "DELETE", "residents/me")
    assert (family.count("verdicts"), family.count("readings_as_read"), incidents(family)) == (0, 0, [])


def test_house_events_pass_the_gate(home):
    for room in ("kitchen", "kitchen", "bedroom", "attic"):
        home.ask(NOBODY, "POST", "house-events", DOOR | {"room": room})
    home.wait(seconds=5)
    home.ask(NOBODY, "POST", "pause")
    home.wait(seconds=5)
    home.ask(NOBODY, "POST", "house-events", DOOR)
    assert home.count("house_events") == 1
    assert home.status(NOBODY, "POST", "house-events", DOOR | {"kind": "laughter"}) == 400


def test_forget_that_erases_the_rooms_recent_house_events(home):
    home.ask(NOBODY, "POST", "house-events", DOOR | {"kind": "motion"})
    home.wait(minutes=11)
    for room in ("kitchen", "study"):
        home.ask(NOBODY, "POST", "house-events", DOOR | {"room": room})
    home.command("Ana", FORGET)
    left = {tuple(row) for row in home.record.run("SELECT room, kind FROM house_events")}
    assert left == {("kitchen", "motion"), ("study", "door")}


def test_a_media_player_reaches_the_report(home):
    talks = [talk(day, 18) for day in (1, 2, 3)]
    keep(home.house.store, talks)
    for each in talks:
        for home.now in (each.start - timedelta(minutes=4), each.end):
            home.ask(NOBODY, "POST", "house-events", DOOR | {"kind": "media"})
    home.wait(days=4)
    home.keep_house()
    assert "talk went along with music or television" in home.ask(NOBODY, "GET", "report")["markdown"]
