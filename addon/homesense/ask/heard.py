"""The times that a question asks about, and how much of them was really heard."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property, lru_cache
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray

from homesense.ask import days as graph_days
from homesense.ask.plan import SOUNDS, Scope
from homesense.domain.clock import day_of, from_epoch
from homesense.privacy.sight import Sight
from homesense.store import graph
from homesense.store.database import Database
from homesense.store.graph import Window

Floats = NDArray[np.float64]
WHOLE = 0.95
"""From this share, a time counts as heard throughout."""
_SOME = 0.1  # A day heard for less than this share shows nothing by its silence.
_MOST_DAYS = 40 * 366
# A day takes about a tenth of a second. An engine that is still catching up treats the rest as unheard.
_MOST_DAYS_ADDED = 31
_BLOCK = 128  # Days whose midnights are worked out together.
_NOT_TIMES = np.empty((0, 2))


@dataclass(frozen=True)
class View:
    """The record as one asker may see it now. Sound from after `settled` may not have been filed yet."""

    record: Database
    sight: Sight
    zone: ZoneInfo
    now: datetime
    settled: datetime

    @cached_property
    def recorded(self) -> tuple[date, date] | None:
        """The record's first and last day. A running engine's last is today."""
        if (extent := graph.extent(self.record)) is None:
            return None
        first, last = (day_of(from_epoch(each), self.zone) for each in extent)
        return first, last if self.sight.imported else day_of(self.now, self.zone)

    def day_at(self, seconds: float) -> date:
        """The household's date at a Unix time."""
        return day_of(from_epoch(seconds), self.zone)

    def at(self, day: date, hours: float) -> float:
        """The Unix time at which the household's clock shows some hours after a day's midnight."""
        return (datetime.combine(day, time(), self.zone) + timedelta(hours=hours)).timestamp()

    def at_each(self, days: Sequence[date], hours: float) -> Floats:
        """The same for many days in order, and up to 48 hours. Only those near a change of the clocks take any work."""
        numbers = np.array([day.toordinal() for day in days], dtype=np.int64)
        if not days:
            return np.empty(0)
        blocks = range(numbers[0] // _BLOCK, (numbers[-1] + 2) // _BLOCK + 1)
        midnights = np.concatenate([_midnights(self.zone, each) for each in blocks])
        places = numbers - blocks[0] * _BLOCK
        found: Floats = midnights[places] + hours * 3600
        for at in np.flatnonzero(midnights[places + 2] - midnights[places] != 2 * 86_400).tolist():
            found[at] = self.at(days[at], hours)
        return found


@lru_cache(maxsize=256)
def _midnights(zone: ZoneInfo, block: int) -> Floats:
    days = map(date.fromordinal, range(block * _BLOCK, (block + 1) * _BLOCK))
    return np.array([datetime.combine(day, time(), zone).timestamp() for day in days])


@dataclass(frozen=True)
class Times:
    """A scope's days, each with a row of `asked` (its start and end) and the seconds of it that were heard."""

    first: date
    last: date
    days: Sequence[date]
    asked: Floats
    heard: Floats
    windows: Sequence[Window]
    """What to search: the rows of `asked`, joined where they meet, and cut to any activity."""
    rooms: dict[str, Floats]
    """When each room was heard."""

    @property
    def share(self) -> float:
        """The share of the time that was heard."""
        return float(self.heard.sum() / np.ptp(self.asked, axis=1).sum()) if self.days else 0.0

    @property
    def days_heard(self) -> int:
        """On how many days enough was heard for silence to mean something."""
        return int((self.heard >= _SOME * np.ptp(self.asked, axis=1)).sum()) if self.days else 0


def times_of(view: View, scope: Scope, matter: str, people: Iterable[str] = ()) -> Times:
    """The times of a scope that have already been, and how they were heard for some matter and people."""
    today = day_of(view.now, view.zone)
    begun, latest = view.recorded or (today, today)
    span = scope.span
    last = (span and span.last) or max(latest, (span and span.first) or latest)
    first = (span and span.first) or min(begun, last)
    end = view.at(max(latest, today), 48) if view.sight.imported else view.now.timestamp()
    start = view.now.timestamp() - span.hours * 3600 if span and span.hours else 0
    if first <= today:
        last = min(last, max(today, latest))
    hours = scope.hours or (0, 24)
    days = _from(date.fromordinal(max(first.toordinal(), last.toordinal() - _MOST_DAYS + 1)), last)
    days = [day for day in days if not scope.weekdays or day.weekday() in scope.weekdays]
    asked = np.column_stack([view.at_each(days, each) for each in hours])
    asked = asked.clip(start, view.now.timestamp() if start else end)
    been = asked[:, 1] > asked[:, 0]
    days, asked = [day for day, kept in zip(days, been.tolist(), strict=True) if kept], asked[been]
    rooms = _rooms_heard(view, asked, scope, matter, people) if days else {}
    heard = seconds_within(joined(np.concatenate([_NOT_TIMES, *rooms.values()])), asked)
    searched = joined(asked)
    if scope.during and days:
        whole = [(searched[0, 0] - 86_400, searched[-1, 1])]
        found = graph.outline(view.record, view.sight.sounds(scope.during), whole)
        searched = _common(searched, joined(np.array([(row[0], row[1]) for row in found]).reshape(-1, 2)))
    return Times(first, last, days, asked, heard, list(map(tuple, searched.tolist())), rooms)


def _rooms_heard(view: View, asked: Floats, scope: Scope, matter: str, people: Iterable[str]) -> dict[str, Floats]:
    sight, whole = view.sight, (float(asked[0, 0]), float(asked[-1, 1]))
    since = from_epoch(0) if matter in SOUNDS else sight.heard_since(people)
    names = set(sight.open_rooms if matter in SOUNDS else sight.rooms)
    names &= {scope.room} if scope.room else names
    if since is None or not names or not view.recorded:
        return {}
    if sight.imported:
        # Files do not say when nothing was recorded, so a day that holds one counts as heard.
        windows = [(view.at(day, 0), view.at(day, 24)) for day in _days_in(view, whole)]
        held = joined(np.array([windows[at] for at in graph.anything_began(view.record, windows)]).reshape(-1, 2))
        rooms = dict.fromkeys(names, held)
    else:
        allowed = np.array([[since.timestamp(), max(since, view.settled).timestamp()]])
        rooms = {room: _common(each, allowed) for room, each in _listened(view.record, whole, names).items()}
    if matter in SOUNDS or scope.during:
        tagged = _tagged(view, whole)
        rooms = {room: _common(each, tagged) for room, each in rooms.items()}
    return rooms


def _days_in(view: View, window: Window) -> list[date]:
    assert view.recorded
    first, last = (day_of(from_epoch(each), view.zone) for each in (window[0], window[1] - 1e-3))
    first, last = max(first, view.recorded[0]), min(last, view.recorded[1])
    return _from(first, last)


def _from(first: date, last: date) -> list[date]:
    return list(map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1)))


def _listened(record: Database, window: Window, names: Collection[str]) -> dict[str, Floats]:
    heard: dict[str, list[Window]] = defaultdict(list)
    lost: dict[str, list[Window]] = defaultdict(list)
    for table, found in (("listening", heard), ("losses", lost)):
        for room, start, end in graph.listening(record, table, window):
            found[room].append((start, end))
    rooms = {}
    for room in heard.keys() & set(names):
        edges = np.concatenate([[-np.inf], joined(np.array(lost[room]).reshape(-1, 2)).ravel(), [np.inf]])
        rooms[room] = _common(joined(np.array(heard[room])), edges.reshape(-1, 2))
    return rooms


def _tagged(view: View, window: Window) -> Floats:
    """The days whose sounds are known. Those that the graph lacks, such as today, are added first."""
    days = _days_in(view, window)
    starts = view.at_each(days, 0).tolist() + [view.at(day, 24) for day in days[-1:]]
    known = graph.days(view.record, view.zone.key, (starts[0], starts[-1])) if days else {}
    missing = [at for at in reversed(range(len(days))) if starts[at] not in known]
    if missing:
        with view.record.transaction():
            for at in missing if view.sight.imported else missing[:_MOST_DAYS_ADDED]:
                known[starts[at]] = graph_days.add_day(view.record, days[at], view.zone)
    return joined(np.array([starts[at : at + 2] for at in range(len(days)) if known.get(starts[at])]).reshape(-1, 2))


def joined(periods: Floats) -> Floats:
    """Rows of a start and an end, in order, with those that meet made one."""
    if not len(periods):
        return periods
    ordered = periods[np.argsort(periods[:, 0])]
    reach = np.maximum.accumulate(ordered[:, 1])
    opens = np.concatenate([[True], ordered[1:, 0] > reach[:-1]])
    return np.column_stack([ordered[opens, 0], reach[np.roll(opens, -1)]])


def _common(one: Floats, other: Floats) -> Floats:
    """The time that two sets of joined periods share."""
    edges = np.unique(np.concatenate([one.ravel(), other.ravel()]))
    inside = [np.searchsorted(each.ravel(), edges[:-1], side="right") % 2 == 1 for each in (one, other)]
    return np.asarray(np.column_stack([edges[:-1], edges[1:]])[inside[0] & inside[1]])


def seconds_within(periods: Floats, windows: Floats) -> Floats:
    """How many seconds of each window some periods cover, which are in order and do not overlap."""
    if not len(periods):
        return np.zeros(windows.shape[:-1])
    ends = np.cumsum(np.ptp(periods, axis=1))
    so_far = np.interp(windows, periods.ravel(), np.column_stack([np.concatenate([[0], ends[:-1]]), ends]).ravel())
    return np.asarray(so_far[..., 1] - so_far[..., 0])
