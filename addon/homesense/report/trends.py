"""Weeks to years of lamps. They are the reports' own calendar weeks, so there is nothing new to subtract."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, tzinfo
from typing import TypeVar

from homesense.domain.clock import Period, day_of, start_of
from homesense.domain.people import Resident
from homesense.domain.reading import Dimension
from homesense.domain.week import Day, Week
from homesense.dynamics.days import DAY, shares_heard, span_of
from homesense.dynamics.lamps import BASELINE_WEEKS, WEEK, day_from, week_ending
from homesense.report.evidence import last_sunday, registered_by
from homesense.store import coverage, residents, scores
from homesense.store.database import Database
from homesense.store.scores import Scored

MOST_WEEKS = 520
_Thing = TypeVar("_Thing")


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
    # A week at a time, so that the record is never held for long.
    days = {end: _days(end, scores.within(record, _span(end, zone)), zone) for end in _with_baseline(ends)}
    by_room = coverage.heard_periods(record, span_of(ends[0] + DAY - WEEK, ends[-1], zone))
    heard = shares_heard((_span(end, zone) for end in ends), (each for some in by_room.values() for each in some))
    highest = registered_by(record, zone)
    return [
        replace(week_ending(end, _reaching_back(days, end), highest(end)), coverage=round(share * 10) / 10)
        for end, share in zip(ends, heard, strict=True)
    ]


def pair_weeks(record: Database, resident: Resident, ends: Sequence[date], zone: tzinfo) -> dict[str, list[Week]]:
    """By the other's name, the weeks of the talk between a resident and just that person. Both get the same."""
    talks: dict[str, dict[date, list[tuple[float, Scored]]]] = defaultdict(lambda: defaultdict(list))
    for end in _with_baseline(ends):
        for other, start, scored in scores.of_pairs(record, resident.id, _span(end, zone)):
            talks[other][end].append((start, scored))
    names = residents.names(record)
    # In the order of their names, which ranks nobody.
    others = sorted(talks.keys() & names.keys(), key=lambda each: names[each].casefold())
    return {names[other]: _pair(talks[other], ends, zone) for other in others}


def _pair(talks: Mapping[date, Sequence[tuple[float, Scored]]], ends: Sequence[date], zone: tzinfo) -> list[Week]:
    days = {end: _days(end, some, zone) for end, some in talks.items()}
    tops = {
        end: [{each: max(scored[place] or 0 for _, scored in some) for place, each in enumerate(Dimension, 1)}]
        for end, some in talks.items()
    }
    weeks = []
    for end in ends:
        # As in a resident's own report, a pair's highest scores are those of the weeks that set its baseline.
        recent = _reaching_back(tops, end)
        highest = {each: max((top[each] for top in recent), default=0) for each in Dimension}
        weeks.append(week_ending(end, _reaching_back(days, end), highest))
    return weeks


def _span(end: date, zone: tzinfo) -> Period:
    return span_of(end + DAY - WEEK, end, zone)


def _with_baseline(ends: Sequence[date]) -> list[date]:
    return [*(first - back * WEEK for first in ends[:1] for back in range(BASELINE_WEEKS, 0, -1)), *ends]


def _reaching_back(by_week: Mapping[date, Sequence[_Thing]], end: date) -> list[_Thing]:
    return [each for week in _with_baseline([end]) for each in by_week.get(week, ())]


def _days(end: date, talks: Sequence[tuple[float, Scored]], zone: tzinfo) -> list[Day]:
    dates = [end - back * DAY for back in reversed(range(WEEK.days))]
    midnights = [start_of(day, zone).timestamp() for day in dates]
    by_day: dict[date, list[Scored]] = defaultdict(list)
    for start, scored in talks:
        by_day[dates[bisect_right(midnights, start) - 1]].append(scored)
    return [day_from(day, some) for day, some in sorted(by_day.items())]
