"""A clock that never jumps while the engine runs, whatever the machine's does.

It counts the machine's uptime, which nobody sets. When it does have to follow the machine's clock, it leaps between two
runs, so that nothing in memory sees that, and whatever is stored is told how far it went.
"""

import math
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from homesense.domain.clock import Clock
from homesense.domain.house_clock import HouseClock, Leap

# These are judgements. A time server corrects a machine within minutes, and a reminder can be that late.
SETTLES = timedelta(minutes=15)
_LONGEST_DOUBT = timedelta(days=7)
_DRIFT = timedelta(minutes=1)
_SLEW = 1 / 1000  # An hour's pause is then out by four seconds at most.
_EARLIEST = datetime(2026, 1, 1, tzinfo=UTC)  # Before HomeSense, so a clock that was never set.
_MOST_LEAPS = 50


@dataclass(frozen=True)
class Machine:
    """What a machine says of the time. `boot` changes whenever its `uptime` begins again."""

    wall: Clock
    uptime: Callable[[], float]
    boot: str


@dataclass(frozen=True)
class Note:
    """What one run leaves for the next. Plain seconds are uptimes of that `boot`."""

    at: datetime
    boot: str
    uptime: float
    era: str
    leaps: tuple[Leap, ...] = ()
    unknown_until: float | None = None
    """Since a reboot, only the machine's clock says how long it was off. Until then it may think again."""
    differs: tuple[float, float] | None = None
    """Since when the machine's clock has differed from this one, and by how many seconds."""


class SteadyClock(HouseClock):
    """Any thread may read it. `check` and `note` belong to one."""

    def __init__(self, machine: Machine, kept: Note | None) -> None:
        super().__init__(lambda: self._booted + timedelta(seconds=machine.uptime()))
        wall, uptime = machine.wall(), machine.uptime()
        kept = kept or Note(wall, machine.boot, uptime, _new_era(), unknown_until=uptime + SETTLES.total_seconds())
        if kept.boot != machine.boot or uptime < kept.uptime:
            brief = -_DRIFT <= wall - kept.at <= SETTLES
            until = uptime + _doubt(_outage(kept.leaps))
            kept = replace(kept, at=wall if brief else kept.at, uptime=uptime, unknown_until=until, differs=None)
        self.era, self.leaps = kept.era, kept.leaps
        self._machine, self._checked = machine, uptime
        self._booted = kept.at - timedelta(seconds=kept.uptime)
        self._unknown_until, self._differs = kept.unknown_until, kept.differs
        if self.check():
            self._leap()

    @property
    def lead(self) -> timedelta:
        """How far the machine's clock is ahead of this one."""
        return self._machine.wall() - self()

    @property
    def outage(self) -> timedelta:
        """How long the machine seems to have been off, while that is doubted."""
        return _outage(tuple(self.leaps))

    @property
    def sure(self) -> bool:
        """Whether the machine's clock agrees, and no outage is doubted."""
        return self._differs is None and self.outage <= SETTLES

    def check(self) -> bool:
        """Compare it with the machine's, every second or so. True if it should leap, which takes a new run."""
        uptime, lead = self._machine.uptime(), self.lead
        reach, self._checked = timedelta(seconds=(uptime - self._checked) * _SLEW), uptime
        if abs(lead) <= _DRIFT:
            self._differs = None
            self._booted += min(max(lead, -reach), reach)
            if uptime >= (self._unknown_until or math.inf):
                self._believe()
            return False
        if self._differs is None or abs(lead.total_seconds() - self._differs[1]) > _DRIFT.total_seconds():
            self._differs = uptime, lead.total_seconds()
        if self() + lead < _EARLIEST:
            return False
        return self._explains(lead) or self() < _EARLIEST or uptime - self._differs[0] >= SETTLES.total_seconds()

    def note(self) -> Note:
        """All that the next run needs."""
        uptime = self._machine.uptime()
        at, leaps = self._booted + timedelta(seconds=uptime), tuple(self.leaps)
        return Note(at, self._machine.boot, uptime, self.era, leaps, self._unknown_until, self._differs)

    def _explains(self, lead: timedelta) -> bool:
        """Whether the machine's time fits an outage of some other length."""
        return self._unknown_until is not None and self() >= _EARLIEST and self.outage + lead >= -_DRIFT

    def _leap(self) -> None:
        now, lead = self(), self.lead
        outage = self._explains(lead)
        self.leaps = (*self.leaps, Leap(self.era, now, now + lead, outage))[-_MOST_LEAPS:]
        self.era, self._differs = _new_era(), None
        self._booted += lead
        if outage:
            self._unknown_until = self._machine.uptime() + _doubt(self.outage)

    def _believe(self) -> None:
        outage, self._unknown_until = self.outage, None
        # If the machine took some of it back, things were dated wrongly meanwhile, and the leaps say how.
        wavered = any(leap.outage and leap.to < leap.left for leap in self.leaps)
        self.leaps = tuple(replace(leap, outage=False) for leap in self.leaps if wavered or not leap.outage)
        if outage > _DRIFT:
            self.caught_up.send(outage)


def _outage(leaps: tuple[Leap, ...]) -> timedelta:
    return sum((leap.by for leap in leaps if leap.outage), timedelta())


def _doubt(outage: timedelta) -> float:
    """For how many seconds an outage is doubted: the more it would erase, the longer."""
    return min(SETTLES * max(1, outage / timedelta(days=1)), _LONGEST_DOUBT).total_seconds()


def _new_era() -> str:
    return secrets.token_hex(8)
