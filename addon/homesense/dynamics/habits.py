"""What takes some weeks to show: making up, recovering, sharing the talk, and talking all together."""

import math
import statistics
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo
from itertools import islice, takewhile

from homesense.domain.clock import day_of
from homesense.domain.reading import Dimension, IncidentKind
from homesense.domain.talk import Exchange
from homesense.domain.week import Habits
from homesense.dynamics.company import balance_of, in_order
from homesense.dynamics.days import DAY, span_of
from homesense.dynamics.lamps import NEEDED_DAYS, NEEDED_EXCHANGES, REGISTERED, WEEK, WELCOME

# These are judgements; docs/lamps.md gives the reasoning.
HABIT_WEEKS = 4
CROWD = 3
"""A figure about fewer people than this is a pair's own, and not the household's."""
_NEEDED_FRICTIONS = 5
_SAME_FRICTION = timedelta(minutes=30)
_TIME_TO_REPAIR = timedelta(hours=24)
_RECOVERY_HOURS = (1, 6, 24, 72)
_BALANCE_TURNS = 4
_QUARTERS, _TENTHS = 4, 10


@dataclass(frozen=True)
class _Friction:
    start: datetime
    end: datetime
    people: frozenset[str]
    mended: bool


def habits_ending(last_day: date, exchanges: Iterable[Exchange], zone: tzinfo, *, fewest_people: int = CROWD) -> Habits:
    """The four weeks up to `last_day`. A figure that rests on fewer than `fewest_people` is withheld."""
    first_day = last_day + DAY - HABIT_WEEKS * WEEK
    span = span_of(first_day, last_day, zone)
    talks = [each for each in in_order(exchanges) if span.start <= each.start < span.end]
    # Friction on the last evening has not had its day in which to be mended, whether or not it was.
    frictions = [each for each in _frictions(talks) if each.end + _TIME_TO_REPAIR <= span.end]
    repair_rate = recovery_hours = balance = inclusion = None
    if (
        len(frictions) >= _NEEDED_FRICTIONS
        and len({day_of(each.start, zone) for each in frictions}) >= NEEDED_DAYS
        and len({who for each in frictions for who in each.people}) >= fewest_people
    ):
        repair_rate = _rounded(statistics.fmean(_repaired(each, talks) for each in frictions), _QUARTERS)
        usual = statistics.median_high(_hours_to_recover(each, talks) for each in frictions)
        recovery_hours = next((hours for hours in _RECOVERY_HOURS if usual <= hours), None)
    if _enough(longer := [each for each in talks if len(each.turns) >= _BALANCE_TURNS], zone, fewest_people):
        balance = _rounded(statistics.fmean(map(balance_of, longer)), _TENTHS)
    if _enough(talks, zone, CROWD):
        gathered = {day_of(each.start, zone) for each in talks if len(each.participants) >= CROWD}
        inclusion = _rounded(len(gathered) / len({day_of(each.start, zone) for each in talks}), _QUARTERS)
    return Habits(first_day, last_day, repair_rate, recovery_hours, balance, inclusion)


def _enough(talks: Sequence[Exchange], zone: tzinfo, fewest_people: int) -> bool:
    return (
        len(talks) >= NEEDED_EXCHANGES
        and len({day_of(each.start, zone) for each in talks}) >= NEEDED_DAYS
        and len({who for each in talks for who in each.participants}) >= fewest_people
    )


def _rounded(share: float, steps: int) -> float:
    return round(share * steps) / steps


def _shows(exchange: Exchange, dimensions: Iterable[Dimension]) -> bool:
    scores = exchange.reading.scores if exchange.reading else {}
    return any((scores.get(each) or 0) >= REGISTERED for each in dimensions)


def _mends(exchange: Exchange) -> bool:
    return bool(exchange.reading and exchange.reading.repair)


def _frictions(talks: Sequence[Exchange]) -> list[_Friction]:
    """A quarrel that flares up again within minutes is one friction."""
    found: list[_Friction] = []
    for talk in talks:
        if not talk.reading or not _shows(talk, [Dimension.TENSION]):
            continue
        quarrels = [each for each in talk.reading.incidents if each.kind is IncidentKind.QUARREL]
        people = frozenset(who for each in quarrels for who in each.people) or frozenset(talk.participants)
        start, end = talk.start, talk.end
        for earlier in [each for each in found if start - each.end < _SAME_FRICTION and len(each.people & people) > 1]:
            found.remove(earlier)
            start, end, people = min(start, earlier.start), max(end, earlier.end), people | earlier.people
        found.append(_Friction(start, end, people, _mends(talk)))
    return found


def _afterwards(friction: _Friction, talks: Sequence[Exchange]) -> Iterable[Exchange]:
    later = islice(talks, bisect_left(talks, friction.end, key=lambda each: each.start), None)
    return (each for each in later if len(friction.people.intersection(each.participants)) > 1)


def _repaired(friction: _Friction, talks: Sequence[Exchange]) -> bool:
    soon = takewhile(lambda each: each.start - friction.end <= _TIME_TO_REPAIR, _afterwards(friction, talks))
    return friction.mended or any(map(_mends, soon))


def _hours_to_recover(friction: _Friction, talks: Sequence[Exchange]) -> float:
    """Until the same people were next heard making up, or being warm or playful without tension."""
    if friction.mended:
        return 0.0
    for each in _afterwards(friction, talks):
        if _mends(each) or (_shows(each, WELCOME) and not _shows(each, [Dimension.TENSION])):
            return (each.start - friction.end) / timedelta(hours=1)
    return math.inf
