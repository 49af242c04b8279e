"""Crashes that wait to be followed by silence. They outlive a restart, as a fall may have pulled out the plug."""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from homesense.domain.clock import Period, from_epoch, gap
from homesense.domain.errors import StoreError
from homesense.domain.house_clock import HouseClock
from homesense.store.files import write_durably

_SILENCE = timedelta(seconds=10)  # Whoever has dropped something, and says so, has been heard by then.
_KEPT = timedelta(hours=24)  # As long as a clip waits in the spool.


@dataclass(frozen=True)
class Crash:
    """One room's copy of a crash."""

    room: str
    source: str
    when: Period
    peak: float


class Crashes:
    """Belongs to one thread, but for `take_up`. With no path, nothing is kept."""

    def __init__(self, path: Path | None, clock: HouseClock) -> None:
        self._path, self._clock = path, clock
        self._waiting: list[Crash] = []
        self._earlier = _read(path) if path else []
        self._saved = self._earlier
        self._taken_up = False

    def take_up(self) -> None:
        """Go on with those from before a restart. Until a room's answer can be heard, asking it would call carers."""
        self._taken_up = True

    def add(self, crash: Crash) -> None:
        """Begin to wait."""
        self._waiting.append(crash)
        self.save()

    def due(self, now: datetime) -> Crash | None:
        """Take out one whose time is up, with its copies, and give the loudest. `save` once it has been dealt with."""
        if self._taken_up and self._earlier:
            self._waiting += [each for each in self._earlier if abs(self._clock.age(each.when.end)) < _KEPT]
            self._earlier = []
        first = next((each for each in self._waiting if abs(now - each.when.end) >= _SILENCE), None)
        copies = [each for each in self._waiting if first and gap(each.when, first.when) <= 0]
        self._waiting = [each for each in self._waiting if each not in copies]
        return max(copies, key=lambda each: each.peak, default=None)

    def save(self) -> None:
        """Bring the file up to date, if the disk lets it."""
        crashes = [*self._earlier, *self._waiting]
        if self._path and crashes != self._saved:
            rows = [(c.room, c.source, c.when.start.timestamp(), c.when.end.timestamp(), c.peak) for c in crashes]
            with suppress(StoreError, OSError):
                if rows:
                    write_durably(self._path, json.dumps(rows).encode())
                else:
                    self._path.unlink(missing_ok=True)
                self._saved = crashes


def _read(path: Path) -> list[Crash]:
    with suppress(OSError, ValueError, TypeError, OverflowError, RecursionError):
        return [
            Crash(str(room), str(source), Period(from_epoch(start), from_epoch(end)), float(peak))
            for room, source, start, end, peak in json.loads(path.read_bytes())
            if start <= end
        ]
    return []
