"""Whether a rate changed, and when. Like is compared with like, so that a room or an hour gone unheard is no change."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from sqlite3 import Row

import numpy as np

from homesense.ask.heard import Floats, Times, seconds_within

# These are judgements; docs/ask.md gives the reasoning.
_NEEDED_DAYS = 14
_NEEDED_THINGS = 10
_MARKED_RATIO = 1.2
# Twice the log of a likelihood ratio. The best of a year of splits passes 12 by chance about once in fifty times.
_CONVINCING = 14
# The splits within this of the best are a 95% set for the day of a change.
_AS_LIKELY = 7.35
_SLOTS = 12
_WEEK = 7
_SATURDAY = 5
_TINY = 1e-9


@dataclass(frozen=True)
class Change:
    """A step in a rate. `ratio` is after over before, and it began between `earliest` and `latest`."""

    day: date
    earliest: date
    latest: date
    ratio: float


class TooLittleError(Exception):
    """Too little was heard to tell either way."""


def change_in(times: Times, found: Sequence[Row]) -> Change | None:
    """The clearest step among some things, each a start, an end and a room; or None if the rate held."""
    seen, expected = _series(times, found)
    heard = np.flatnonzero(expected > _TINY)
    if len(heard) < 2 * _NEEDED_DAYS or seen.sum() < _NEEDED_THINGS:
        raise TooLittleError
    seen, expected = seen[heard], expected[heard]
    splits = np.arange(_NEEDED_DAYS, len(heard) - _NEEDED_DAYS + 1)
    early, due = np.cumsum(seen)[splits - 1], np.cumsum(expected)[splits - 1]
    late, owed = seen.sum() - early, expected.sum() - due
    gain = 2 * (_fit(early, due) + _fit(late, owed) - _fit(seen.sum(), expected.sum()))
    best = int(gain.argmax())
    rates = (early[best] / due[best], late[best] / owed[best])
    gain /= _scatter(seen, expected * np.where(np.arange(len(seen)) < splits[best], *rates))
    ratio = float(rates[1] / max(rates[0], _TINY))
    if gain[best] < _CONVINCING or 1 / _MARKED_RATIO < ratio < _MARKED_RATIO:
        return None
    likely = splits[gain >= gain[best] - _AS_LIKELY]
    weight = np.cumsum(np.exp((gain - gain[best]) / 2))
    middle = splits[np.searchsorted(weight, weight[-1] / 2)]
    # It may have begun on any of the unheard days before the first day that shows it.
    days = (heard[middle], heard[likely[0] - 1] + 1, heard[likely[-1]])
    return Change(times.days[days[0]], times.days[days[1]], times.days[days[2]], ratio)


def _series(times: Times, found: Sequence[Row]) -> tuple[Floats, Floats]:
    """For each day, how many there were, and how many its heard rooms and hours would usually hold."""
    count = len(times.days)
    seen, expected = np.zeros(count), np.zeros(count)
    if not count:
        return seen, expected
    edges = np.linspace(times.asked[:, 0], times.asked[:, 1], _SLOTS + 1, axis=1)
    slots = np.stack([edges[:, :-1], edges[:, 1:]], axis=-1)
    weekend = np.array([day.weekday() >= _SATURDAY for day in times.days])
    starts, rooms = np.array([row[0] for row in found]), np.array([row[2] for row in found])
    for room, periods in times.rooms.items():
        own = starts[rooms == room] if len(starts) else starts
        own = own[np.searchsorted(periods.ravel(), own, side="right") % 2 == 1]
        there = np.diff(np.searchsorted(np.sort(own), edges), axis=1)
        heard = seconds_within(periods, slots)
        seen += there.sum(axis=1)
        for alike in (weekend, ~weekend):
            expected[alike] += heard[alike] @ (there[alike].sum(axis=0) / np.maximum(heard[alike].sum(axis=0), _TINY))
    return seen, expected


def _fit(seen: Floats | float, expected: Floats | float) -> Floats:
    return np.asarray(seen * np.log(np.maximum(seen, _TINY) / expected))


def _scatter(seen: Floats, fitted: Floats) -> float:
    """How much more the counts scatter than chance alone would make them. Moods outlast a day, so weeks count too."""
    found = [1.0]
    for length in (1, _WEEK):
        off, size = (np.convolve(each, np.ones(length), "valid") for each in (seen - fitted, fitted))
        blocks = len(seen) / length
        found.append(float(np.mean(off**2 / np.maximum(size, 1))) * blocks / (blocks - 2))
    return max(found)
