"""Time. Instants are UTC; only days are cut in the household's zone."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, tzinfo

Clock = Callable[[], datetime]


def utc_now() -> datetime:
    """The real clock."""
    return datetime.now(UTC)


def from_epoch(seconds: float) -> datetime:
    """The instant at a Unix time."""
    return datetime.fromtimestamp(seconds, UTC)


def day_of(instant: datetime, zone: tzinfo) -> date:
    """The household's date at an instant."""
    return instant.astimezone(zone).date()


def start_of(day: date, zone: tzinfo) -> datetime:
    """The instant at which a household's day begins."""
    return datetime.combine(day, time(), zone).astimezone(UTC)
