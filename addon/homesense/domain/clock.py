"""Time. Instants are UTC; only days are cut in the household's zone."""

import time as system
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Protocol

Clock = Callable[[], datetime]
NEVER = datetime(9000, 1, 1, tzinfo=UTC)
"""Later than anything, yet far enough from the calendar's end to add to."""
# Unlike the monotonic clock, Linux's boot clock runs on while a laptop sleeps.
_BOOT_CLOCK: int | None = getattr(system, "CLOCK_BOOTTIME", None)


class Timed(Protocol):
    """Anything with a start and an end."""

    @property
    def start(self) -> datetime:
        """When it begins."""

    @property
    def end(self) -> datetime:
        """When it ends."""


@dataclass(frozen=True, order=True)
class Period:
    """The time between two instants."""

    start: datetime
    end: datetime


def gap(one: Timed, other: Timed) -> float:
    """The seconds between two things, in either order. When they overlap it is negative, by the overlap."""
    return (max(one.start, other.start) - min(one.end, other.end)) / timedelta(seconds=1)


def utc_now() -> datetime:
    """The machine's clock, which may jump. The engine runs on a `SteadyClock`."""
    return datetime.now(UTC)


def uptime() -> float:
    """Seconds since some moment in the past, on a clock that nobody sets."""
    return system.monotonic() if _BOOT_CLOCK is None else system.clock_gettime(_BOOT_CLOCK)


def from_epoch(seconds: float) -> datetime:
    """The instant at a Unix time."""
    return datetime.fromtimestamp(seconds, UTC)


def day_of(instant: datetime, zone: tzinfo) -> date:
    """The household's date at an instant."""
    return instant.astimezone(zone).date()


def start_of(day: date, zone: tzinfo) -> datetime:
    """The instant at which a household's day begins."""
    return datetime.combine(day, time(), zone).astimezone(UTC)
