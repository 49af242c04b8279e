"""From read exchanges to days, and from days to the week's lamps."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta, tzinfo

from homesense.domain.clock import day_of
from homesense.domain.reading import Dimension, Reading
from homesense.domain.talk import Exchange
from homesense.domain.week import HEAVIEST_TURNS, Colour, Day, Lamp, Missing, Tally, Trend, Week

# These are judgements, not measurements; docs/lamps.md gives the reasoning.
NEEDED_EXCHANGES = 8
NEEDED_DAYS = 3
# Most talk is logistics and scores near 0. A mean of 0.15 is about one exchange in three with the thing "present".
_NOTICEABLE = 0.15
# Nearer to "present" (0.5) than to a trace (0.25), which a reader's noise can reach.
REGISTERED = 0.4
# Published values are this coarse so that one exchange seldom shows in them.
_STEPS = 20
WELCOME = frozenset({Dimension.WARMTH, Dimension.JOY})
WEEK = timedelta(days=7)
BASELINE_WEEKS = 6
_NEEDED_WEEKS = 3
# A change must pass two standard errors, taking single exchanges to scatter by a quarter, and two published steps.
_SCATTER = 0.25
_LEAST_CHANGE = 0.1
_NEEDED_LAMPS = 2


def days_from(exchanges: Iterable[Exchange], zone: tzinfo) -> list[Day]:
    """The days that hold read exchanges, in order. An exchange belongs to the day on which it began."""
    by_day: dict[date, dict[str, tuple[int, Reading]]] = defaultdict(dict)
    for each in exchanges:
        if each.reading:
            by_day[day_of(each.start, zone)][each.id] = min(len(each.turns), HEAVIEST_TURNS), each.reading
    return [
        Day(day, len(found), {each: _tally(each, found.values()) for each in Dimension})
        for day, found in sorted(by_day.items())
    ]


def _tally(dimension: Dimension, readings: Iterable[tuple[int, Reading]]) -> Tally:
    judged = [(weight, score) for weight, each in readings if (score := each.scores.get(dimension)) is not None]
    return Tally(
        len(judged), sum(weight for weight, _ in judged), math.fsum(weight * score for weight, score in judged)
    )


def week_ending(last_day: date, days: Sequence[Day], highest: Mapping[Dimension, float]) -> Week:
    """The seven days up to `last_day`. `highest` is each dimension's top score in the household's whole record."""
    weeks: list[list[Day]] = [[] for _ in range(BASELINE_WEEKS + 1)]
    for day in days:
        if 0 <= (back := (last_day - day.day) // WEEK) <= BASELINE_WEEKS:
            weeks[back].append(day)
    lamps = {each: _compared(each, weeks, highest[each]) for each in Dimension}
    return Week(last_day - WEEK + timedelta(days=1), last_day, lamps, _connection(lamps))


def _connection(lamps: Mapping[Dimension, Lamp]) -> float | None:
    """From 0 to 10 in halves. It is made of the published values alone, so it gives nothing more away."""
    shares = {each: min(lamp.value / (2 * _NOTICEABLE), 1) for each, lamp in lamps.items() if lamp.value is not None}
    if len(shares) < _NEEDED_LAMPS:
        return None
    return round(20 * statistics.fmean(share if each in WELCOME else 1 - share for each, share in shares.items())) / 2


def _compared(dimension: Dimension, weeks: Sequence[Sequence[Day]], highest: float) -> Lamp:
    """The lamp of the first week, beside the median of the others that were lit."""
    lamp, *earlier = (_lamp(dimension, days, highest) for days in weeks)
    past = [each.value for each in earlier if each.value is not None]
    if lamp.value is None or len(past) < _NEEDED_WEEKS:
        return lamp
    baseline = statistics.median_low(past)
    judged = sum(day.tallies[dimension].exchanges for day in weeks[0])
    change = round(lamp.value - baseline, 2)
    if abs(change) < max(_LEAST_CHANGE, 2 * _SCATTER / math.sqrt(judged)):
        return replace(lamp, baseline=baseline, trend=Trend.USUAL)
    return replace(lamp, baseline=baseline, trend=Trend.HIGHER if change > 0 else Trend.LOWER)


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
    mean = math.fsum(tally.weighted_score for tally in tallies) / sum(tally.weight for tally in tallies)
    # The colour follows the rounded value, so that the two never seem to disagree. Nor does the order of adding show.
    value = round(round(mean, 9) * _STEPS) / _STEPS
    if dimension not in WELCOME and highest < REGISTERED:
        return Lamp(Colour.GREY, None, Missing.NONE_HEARD_YET, *counts)
    good = (value >= _NOTICEABLE) == (dimension in WELCOME)
    return Lamp(Colour.GREEN if good else Colour.AMBER, value, None, *counts)
