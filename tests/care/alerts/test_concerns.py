from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from homesense.care.alerts.routine import unusual_since
from homesense.domain.activity import Event, EventKind
from homesense.domain.alerts import Stir
from homesense.domain.care import Grade, Level
from homesense.domain.clock import Period
from homesense.store import coverage, events, wellbeing
from homesense.store.wellbeing import period_of, quarter_of
from homesense.voice.locator import Presence
from tests.app.callers import ANA, BEN, NOBODY
from tests.app.home import FORGET
from tests.care.alerts.circle import CONCERN, DORA, LOW, ORDINARY, VIC

ATHENS, HOUR = ZoneInfo("Europe/Athens"), timedelta(hours=1)


def kinds(care):
    return [each["kind"] for each in care.alerts()]


def today(home):
    return home.ask(VIC, "GET", f"residents/{home.ids['Ana']}/care/trends?days=2")["days"]


def test_a_concern_is_one_alert_that_changes_nothing_public(home, care):
    before = home.state
    care.send(CONCERN, voice="Ben")
    assert care.alerts() == []
    care.send(Grade(Level.LOW, symptom=True))
    care.send(CONCERN)
    (alert,) = care.alerts()
    assert (alert["kind"], alert["level"], alert["room"], alert["may_drop_in"]) == ("concern", 2, "kitchen", False)
    assert (home.state, care.alerts(BEN), care.acknowledge(BEN, alert["id"])) == (before, [], 404)
    assert care.acknowledge(DORA, alert["id"]) == 200
    care.send(ORDINARY)
    care.send(CONCERN)
    assert kinds(care) == ["concern"] * 2
    home.ask(ANA, "DELETE", "residents/me")
    assert [home.count(each) for each in ("alerts", "care_remarks")] == [0, 0]


def test_three_in_a_row_are_a_trend_at_most_once_in_two_hours(home, care):
    for grade in (LOW, LOW, ORDINARY, LOW):
        care.send(grade)
    care.alerting.take(care.send(LOW))
    care.alerting.save()
    home.restart()
    assert kinds(care) == []
    for minutes, trends in ((1, 1), (119, 1), (1, 2)):
        home.wait(minutes=minutes)
        care.send(LOW)
        assert kinds(care) == ["trend"] * trends
    assert [(each["low"], each["concerns"]) for each in today(home)] == [(None, None), (7, None)]
    home.command("Ana", FORGET)
    assert (today(home)[-1]["low"], len(kinds(care))) == (5, 2)


@pytest.mark.parametrize("query", ["care/alerts?limit=0", "care/alerts?x=1", "residents/me/care/trends?days=91"])
def test_a_bad_query_is_refused(home, care, query):
    assert home.status(ANA, "GET", query) == 400


def routine(until, zone, days, rises=lambda day: 7):
    """Someone who is about from their hour of rising until ten, every day before that of `until`."""
    last = quarter_of(until)
    times = {each: period_of(each).start.astimezone(zone) for each in range(last - 96 * (days + 1), last)}
    return {
        each: Stir.ACTIVE if at.date() < until.date() and rises(at) <= at.hour < 22 else Stir.STILL
        for each, at in times.items()
    }


@pytest.mark.parametrize(
    ("day", "hour", "days", "unusual"),
    [
        (24, 8, 28, False),
        (24, 9, 28, True),
        (24, 9, 5, False),
        (25, 8, 28, False),
        (25, 10, 28, False),
        (25, 12, 28, True),
    ],
)
def test_stillness_is_judged_by_the_residents_own_hours(day, hour, days, unusual):
    """On Sundays they lie in. On this one, the clocks have gone back."""
    until = datetime(2026, 10, day, hour, tzinfo=ATHENS)
    learned = routine(until, ATHENS, days, lambda at: 11 if at.weekday() == 6 else 7)
    first = unusual_since(learned, quarter_of(until) - 1, ATHENS)
    assert first == (quarter_of(datetime(2026, 10, day - 1, 22, tzinfo=ATHENS)) if unusual else None)


class Morning:
    """Ana, who is always up by seven, makes no sound."""

    def __init__(self, home, care):
        self.home, self.care, self.rooms = home, care, ["kitchen", "study"]
        home.now = datetime(2026, 3, 20, 6, tzinfo=UTC)
        with home.record.transaction():
            home.record.run("UPDATE residents SET person = 'person.' || lower(name)")
            for quarter, stir in routine(home.now, UTC, 10).items():
                wellbeing.put_stir(home.record, home.ids["Ana"], quarter, stir)
        self.voice = home.engine.features[0].state.__self__
        self.voice.directory.refresh()
        self.voice.link.connect(print)
        self.sense(ana=True, ben=False)

    def sense(self, **home):
        self.voice.locator.sense(Presence({f"person.{name}": each for name, each in home.items()}))

    def stir(self, kind):
        events.add(self.home.record, Event(self.home.now, self.home.now, "kitchen", kind))

    def until(self, hour):
        home, start = self.home, self.home.now
        period = Period(start, start.replace(hour=hour))
        coverage.add_listening(home.record, self.rooms, period)
        while home.now < period.end:
            self.care.alerting.vigil.glance()
            home.wait(minutes=1)


EXCUSES = {
    "nothing": lambda morning: None,
    "television": lambda morning: morning.stir(EventKind.MEDIA),
    "motion": lambda morning: morning.stir(EventKind.MOTION),
    "paused": lambda morning: morning.rooms.clear(),
    "a deaf sentinel": lambda morning: morning.rooms.pop(),
    "a room turned off": lambda morning: morning.home.ask(
        NOBODY, "POST", f"rooms/{morning.rooms.pop()}/mode", {"mode": "off"}
    ),
    "away": lambda morning: morning.sense(ana=False),
    "out with no tracker": lambda morning: (morning.sense(), morning.stir(EventKind.DOOR)),
    "no Home Assistant": lambda morning: morning.voice.link.connect(None),
    "engine down": lambda morning: morning.home.wait(hours=5),
}


@pytest.mark.parametrize("excuse", EXCUSES)
def test_stillness_alerts_once_and_never_from_time_that_was_not_watched(home, care, excuse):
    morning = Morning(home, care)
    morning.until(7)
    EXCUSES[excuse](morning)
    morning.until(9 if excuse == "motion" else 13)
    assert kinds(care) == (["stillness"] if excuse in {"nothing", "television"} else [])


def test_a_housemates_stirring_is_not_the_residents_routine(home, care):
    morning = Morning(home, care)
    morning.until(7)
    morning.stir(EventKind.MOTION)
    morning.until(8)
    morning.sense(ana=True, ben=True)
    morning.stir(EventKind.MOTION)
    morning.until(9)
    assert (today(home)[-1]["active_hours"], today(home)[-1]["watched_hours"], today(home)[-1]["low"]) == (0.25, 8.5, 0)


def listen(home, care, hours, *rooms):
    gaps = care.alerting.gaps
    gaps._hearing = lambda sentinel: sentinel in [home.sentinels[each] for each in rooms]  # noqa: SLF001 - no broker
    for _ in range(round(hours * 60)):
        home.wait(minutes=1)
        gaps.glance()
    return [each["room"] for each in reversed(care.alerts())]


def test_carers_hear_once_of_each_long_gap(home, care):
    everywhere = tuple(home.sentinels)
    assert (listen(home, care, 1.9), listen(home, care, 0.1, *everywhere)) == ([], [])
    home.wait(days=3)  # A clock that jumps is no gap.
    assert listen(home, care, 0.1) == []
    assert listen(home, care, 3) == [None]
    care.alerting.save()
    home.restart()
    assert listen(home, care, 3, "kitchen", "study") == [None, "bedroom"]
    listen(home, care, 0.1, *everywhere)
    care.alerting.save()
    home.restart(lambda: home.wait(hours=3))
    assert listen(home, care, 0.1, *everywhere) == [None, "bedroom", None]
