"""The house-wide pause. It has a file of its own, so it works when the record does not, and it fails closed."""

import json
import logging
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from operator import call
from pathlib import Path

from homesense.domain.clock import NEVER, Period, from_epoch
from homesense.domain.errors import NotAllowedError, StoreError
from homesense.domain.house_clock import HouseClock
from homesense.domain.people import Caller
from homesense.domain.signal import Signal
from homesense.store.files import overwrite, write_durably

_LOGGER = logging.getLogger(__name__)
_VERSION = 1
LATEST_ARRIVAL = timedelta(days=10)
"""No clip arrives later than this, so past pauses need not be remembered for longer."""
# A request that would lengthen a pause by less than this share of itself is a repeat, which bounds a flood of them.
_REPEAT = 1 / 60

Aside = Callable[[Callable[[], None]], object]
"""Has some work done, perhaps later and on another thread."""


@dataclass(frozen=True)
class Hold:
    """One request for quiet. It names no person. An `end` of NEVER follows a damaged record."""

    start: datetime
    end: datetime
    automation: str | None = None


class Pause:
    """The house is paused while any hold runs. With no path, nothing is kept."""

    def __init__(self, path: Path | None, clock: HouseClock, *, new: bool = True) -> None:
        """Unless the store is `new`, a missing file counts as a damaged one."""
        self.began: Signal[[Hold]] = Signal()
        self.changed: Signal[[]] = Signal()
        self.safety_since: datetime | None = None
        """A pause that begins after this leaves the rooms listening for help. `check` tells of a change."""
        self._path = path
        self._clock = clock
        self._lock = threading.Lock()
        self._holds: list[Hold] = []
        self._unsaved = False
        if path and (path.exists() or not new):
            self._holds = self._read(path)
        self._write()
        self._announced = self.until, self.keeps_safety

    @property
    def until(self) -> datetime | None:
        """When listening resumes, or None if the house is not paused."""
        last = max((hold.end for hold in self._holds), default=None)
        return last if last and last > self._clock() else None

    @property
    def keeps_safety(self) -> bool:
        """Whether the house is paused, and listens for help all the same."""
        return self.until is not None and self.is_safe(self.periods()[-1])

    def is_safe(self, period: Period) -> bool:
        """Whether one of the `periods` leaves the rooms listening for help."""
        return (since := self.safety_since) is not None and since <= period.start

    def periods(self) -> list[Period]:
        """The recent and running pauses, with those that touch joined."""
        return joined([Period(hold.start, hold.end) for hold in self._holds])

    def holds(self, hold: Hold) -> bool:
        """Whether a hold stands as it was made."""
        return hold in self._holds

    def begin(
        self,
        minutes: int,
        *,
        at: datetime | None = None,
        automation: str | None = None,
        correcting: Hold | None = None,
        aside: Aside = call,
    ) -> Hold:
        """Pause from `at`, or from now. Nothing gets shorter but the hold that this is `correcting`.

        Those who erase what it covers need the record. A caller that cannot wait for that has them told `aside`.
        """
        start = at or self._clock()
        hold = Hold(start, start + timedelta(minutes=minutes), automation)
        with self._lock:
            others = [each for each in self._holds if each != correcting]
            if not any(self._covers(each, hold) for each in others):
                self._holds = [*others, hold]
                self._write()
        self.check()
        aside(partial(self._tell, hold))
        return hold

    def resume(self, caller: Caller) -> None:
        """End the pause for a logged-in user. For an automation, end only its own part in it."""
        if caller.login is None and caller.automation is None:
            raise NotAllowedError("Only a logged-in user, the timer or a sentinel's button can resume listening")
        if not self._end(None if caller.login else caller.automation) and self.until:
            raise NotAllowedError("An automation can end only a pause that it began")

    def resume_by_button(self) -> None:
        """End the pause for someone who is standing at a sentinel."""
        self._end(None)

    def check(self) -> None:
        """Tell the listeners if the pause has begun, moved or run out. If it could not be saved, try again."""
        with self._lock:
            if self._unsaved:
                self._write()
            before, self._announced = self._announced, (self.until, self.keeps_safety)
            differs = before != self._announced
        if differs:
            self.changed.send()

    def _tell(self, hold: Hold) -> None:
        try:
            self.began.send(hold)
        except StoreError as error:
            # The house is paused all the same, and whoever asked must be told so.
            _LOGGER.error("What was heard during the pause could not be erased: %s", error)  # noqa: TRY400

    def _covers(self, running: Hold, new: Hold) -> bool:
        in_force = running.automation == new.automation and self._clock() < running.end < NEVER
        gained = (new.end - running.end) / (new.end - new.start)
        return in_force and running.start <= new.start and gained <= _REPEAT

    def _end(self, automation: str | None) -> bool:
        now = self._clock()
        with self._lock:
            ending = [each for each in self._holds if each.end > now and automation in {None, each.automation}]
            self._holds = [
                replace(each, start=min(each.start, now), end=now) if each in ending else each for each in self._holds
            ]
            self._write()
        self.check()
        return bool(ending)

    def _read(self, path: Path) -> list[Hold]:
        with suppress(OSError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
            content = json.loads(path.read_bytes())
            if content["version"] == _VERSION and content["checksum"] == _checksum(content["holds"]):
                holds = [Hold(from_epoch(start), from_epoch(end), owner) for start, end, owner in content["holds"]]
                return _carried(holds, self._clock.leapt_since(content.get("era", "")), self._clock())
        _LOGGER.error("%s is missing or damaged, so the house stays paused until someone resumes", path)
        return [Hold(self._clock(), NEVER)]

    def _write(self) -> None:
        if not self._path:
            return
        now = self._clock()
        past = joined([Period(each.start, each.end) for each in self._holds if now - LATEST_ARRIVAL < each.end <= now])
        self._holds = [Hold(each.start, each.end) for each in past] + [each for each in self._holds if each.end > now]
        holds = [(each.start.timestamp(), each.end.timestamp(), each.automation) for each in self._holds]
        content = {"version": _VERSION, "holds": holds, "checksum": _checksum(holds), "era": self._clock.era}
        try:
            _save(self._path, json.dumps(content).encode())
            self._unsaved = False
        except StoreError as error:
            if not self._unsaved:
                _LOGGER.error("The pause could not be saved: %s", error)  # noqa: TRY400 - the cause says it all
            self._unsaved = True
            # The old file may say "listening". Without it, a restart comes up paused.
            if self.until:
                with suppress(OSError):
                    self._path.unlink()


def _save(path: Path, content: bytes) -> None:
    try:
        write_durably(path, content)
    except StoreError:
        overwrite(path, content)  # Half of it would fail its checksum, and so be a pause too.


def _carried(holds: list[Hold], leap: timedelta, now: datetime) -> list[Hold]:
    """Holds across a leap of the clock, each with the time that it had left."""
    moved = [replace(each, start=each.start + leap, end=each.end + leap * (each.end < NEVER)) for each in holds]
    if leap <= timedelta():
        return moved
    # If the leap was a real outage, clips may yet come from the time that they first covered.
    return holds + [each for each in moved if each.end > now]


def _checksum(holds: object) -> int:
    """One wrong digit would still be JSON, and could end a pause."""
    return zlib.crc32(json.dumps(holds).encode())


def joined(periods: list[Period]) -> list[Period]:
    """Periods in order, with those that touch made one."""
    found: list[Period] = []
    for period in sorted(periods):
        if found and period.start <= found[-1].end:
            found[-1] = Period(found[-1].start, max(found[-1].end, period.end))
        else:
            found.append(period)
    return found
