"""Weeks to years of lamps. They are the reports' own calendar weeks, so there is nothing new to subtract."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, tzinfo
from typing import TypeVar

from homesense.domain.clock import Period, day_of
from homesense.domain.people import Resident
from homesense.domain.reading import Dimension
from homesense.domain.week import Day, Week
from homesense.dynamics.days import DAY, shares_heard, span_of
from homesense.dynamics.lamps import BASELINE_WEEKS, WEEK, week_ending
from homesense.report.evidence import last_sunday, registered_by
from homesense.store import coverage, residents, scores
from homesense.store.database import Database

MOST_WEEKS = 520
_Thing = TypeVar("_Thing")
_Highest = Mapping[Dimension, float]


def sundays(record: Database, until: date, zone: tzinfo, count: int) -> list[date]:
    """The ends of the last few weeks that were over by `until`, oldest first, and none from before the record."""
    if (first := coverage.first_heard(record)) is None:
        return []
    ends = (last_sunday(until) - back * WEEK for back in reversed(range(count)))
    return [end for end in ends if end >= day_of(first, zone)]


def household_weeks(record: Database, ends: Sequence[date], zone: tzinfo) -> list[Week]:
    """The household's weeks that end on some days, each a week after the last."""
    if not ends:
        return []
    days = {end: list(scores.days(record, _days(end, zone))) for end in _with_baseline(ends)}
    listened = coverage.heard_anywhere(record, span_of(ends[0] + DAY - WEEK, ends[-1], zone))
    heard = shares_heard((span_of(end + DAY - WEEK, end, zone) for end in ends), listened)
    highest = registered_by(record, zone)
    return [
        replace(week_ending(end, _reaching_back(days, end), highest(end)), coverage=round(share * 10) / 10)
        for end, share in zip(ends, heard, strict=True)
    ]


def pair_weeks(record: Database, resident: Resident, ends: Sequence[date], zone: tzinfo) -> dict[str, list[Week]]:
    """By the other's name, the weeks of the talk between a resident and just that person. Both get the same."""
    days: dict[str, dict[date, list[Day]]] = defaultdict(lambda: defaultdict(list))
    tops: dict[str, dict[date, list[_Highest]]] = defaultdict(lambda: defaultdict(list))
    for end in _with_baseline(ends):
        for other, day, highest in scores.days_of_pairs(record, resident.id, _days(end, zone)):
            days[other][end].append(day)
            tops[other][end].append(highest)
    names = residents.names(record)
    # In the order of their names, which ranks nobody.
    others = sorted(days.keys() & names.keys(), key=lambda each: names[each].casefold())
    return {names[other]: _pair(days[other], tops[other], ends) for other in others}


def _pair(days: Mapping[date, list[Day]], tops: Mapping[date, list[_Highest]], ends: Sequence[date]) -> list[Week]:
    weeks = []
    for end in ends:
        # As in a resident's own report, a pair's highest scores are those of the weeks that set its baseline.
        recent = _reaching_back(tops, end)
        highest = {each: max((top[each] for top in recent), default=0) for each in Dimension}
        weeks.append(week_ending(end, _reaching_back(days, end), highest))
    return weeks


def _with_baseline(ends: Sequence[date]) -> list[date]:
    return [*(first - back * WEEK for first in ends[:1] for back in range(BASELINE_WEEKS, 0, -1)), *ends]


def _reaching_back(by_week: Mapping[date, Sequence[_Thing]], end: date) -> list[_Thing]:
    return [each for week in _with_baseline([end]) for each in by_week.get(week, ())]


def _days(end: date, zone: tzinfo) -> dict[date, Period]:
    return {day: span_of(day, day, zone) for day in (end - back * DAY for back in reversed(range(WEEK.days)))}
