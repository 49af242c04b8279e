"""From read exchanges to days, and from days to the week's lamps."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta, tzinfo

from homesense.domain.clock import day_of
from homesense.domain.reading import Dimension
from homesense.domain.talk import Exchange
from homesense.domain.week import Colour, Day, Lamp, Missing, Tally, Week

# These are judgements, not measurements; docs/lamps.md gives the reasoning.
NEEDED_EXCHANGES = 8
NEEDED_DAYS = 3
_HEAVIEST_TURNS = 12
# Most talk is logistics and scores near 0. A mean of 0.15 is about one exchange in three with the thing "present".
_NOTICEABLE = 0.15
# Nearer to "present" (0.5) than to a trace (0.25), which a reader's noise can reach.
_REGISTERED = 0.4
# Published values are this coarse so that one exchange seldom shows in them.
_STEPS = 20
_WELCOME = {Dimension.WARMTH, Dimension.JOY}
WEEK = timedelta(days=7)


def days_from(exchanges: Iterable[Exchange], zone: tzinfo) -> list[Day]:
    """The days that hold read exchanges, in order. An exchange belongs to the day on which it began."""
    by_day: dict[date, dict[str, Exchange]] = defaultdict(dict)
    for exchange in exchanges:
        if exchange.reading:
            by_day[day_of(exchange.start, zone)][exchange.id] = exchange
    return [
        Day(day, len(found), {dimension: _tally(found.values(), dimension) for dimension in Dimension})
        for day, found in sorted(by_day.items())
    ]


def week_ending(last_day: date, days: Sequence[Day], highest: Mapping[Dimension, float]) -> Week:
    """The seven days up to `last_day`. `highest` is each dimension's top score in the household's whole record."""
    first_day = last_day - WEEK + timedelta(days=1)
    inside = [day for day in days if first_day <= day.day <= last_day]
    return Week(first_day, last_day, {each: _lamp(each, inside, highest[each]) for each in Dimension})


def _tally(exchanges: Iterable[Exchange], dimension: Dimension) -> Tally:
    scored = [
        (min(len(exchange.turns), _HEAVIEST_TURNS), score)
        for exchange in exchanges
        if exchange.reading and (score := exchange.reading.scores.get(dimension)) is not None
    ]
    return Tally(
        len(scored),
        sum(weight for weight, _ in scored),
        math.fsum(weight * score for weight, score in scored),
    )


def _lamp(dimension: Dimension, days: Sequence[Day], highest: float) -> Lamp:
    tallies = [tally for day in days if (tally := day.tallies[dimension]).exchanges]
    judged = sum(tally.exchanges for tally in tallies)
    counts = (min(judged, NEEDED_EXCHANGES), min(len(tallies), NEEDED_DAYS))
    if not judged and sum(day.exchanges for day in days) >= NEEDED_EXCHANGES:
        return Lamp(Colour.GREY, None, Missing.CANNOT_JUDGE, *counts)
    if judged < NEEDED_EXCHANGES:
        return Lamp(Colour.GREY, None, Missing.TOO_FEW_EXCHANGES, *counts)
    if len(tallies) < NEEDED_DAYS:
        return Lamp(Colour.GREY, None, Missing.TOO_FEW_DAYS, *counts)
    mean = sum(tally.weighted_score for tally in tallies) / sum(tally.weight for tally in tallies)
    # The colour follows the rounded value, so that the two never seem to disagree.
    value = round(mean * _STEPS) / _STEPS
    if dimension not in _WELCOME and highest < _REGISTERED:
        return Lamp(Colour.GREY, None, Missing.NONE_HEARD_YET, *counts)
    good = (value >= _NOTICEABLE) == (dimension in _WELCOME)
    return Lamp(Colour.GREEN if good else Colour.AMBER, value, None, *counts)
