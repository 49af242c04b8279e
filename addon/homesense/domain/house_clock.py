"""The clock that a house runs on, and what it knows of the leaps that it has taken."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from homesense.domain.clock import Clock
from homesense.domain.signal import Signal

_UNNOTED = timedelta(minutes=2)  # After a crash, things may bear a later date than the clock's last note.
_BACKLOG = timedelta(hours=1)  # What sentinels held through a leap is dated before its landing.


@dataclass(frozen=True)
class Leap:
    """The clock went from `left` to `to`, which ended an `era`. No time passed, unless it was an `outage`."""

    era: str
    left: datetime
    to: datetime
    outage: bool = False
    """Whether the machine may really have been off for that long."""

    @property
    def by(self) -> timedelta:
        """How far it went. Backward is negative."""
        return self.to - self.left


class HouseClock:
    """Call it for the time. Whatever erases by age asks `age` or `ago`, to which a leap is no time at all.

    This one believes its source, and so never leaps. `SteadyClock` is for a source that cannot be trusted.
    """

    def __init__(self, source: Clock) -> None:
        self.era = ""
        """Names the time since the last leap."""
        self.leaps: Sequence[Leap] = ()
        self.caught_up: Signal[[timedelta]] = Signal()
        """An outage of that length is believed at last."""
        self._source = source

    def __call__(self) -> datetime:
        """Now."""
        return self._source()

    @property
    def sure(self) -> bool:
        """Whether the date is beyond doubt."""
        return True

    def leapt_since(self, era: str) -> timedelta:
        """What to add to an instant of some era, to keep its distance from now."""
        leaps = list(self.leaps)
        first = next((place for place, leap in enumerate(leaps) if leap.era == era), len(leaps))
        return sum((leap.by for leap in leaps[first:]), timedelta())

    def age(self, instant: datetime) -> timedelta:
        """How long ago something was dated. If the clock has shown that time twice, the later is meant."""
        return self() - instant - self._skipped_since(instant)

    def redated(self, instant: datetime) -> datetime:
        """An instant of the past, moved back with the clock if a leap has left it in the future."""
        return instant + self._skipped_since(instant) if instant > self() else instant

    def ago(self, span: timedelta) -> datetime:
        """An instant before which everything is older than a span."""
        instant = plain = self() - span
        for leap in reversed(self.leaps):
            if instant >= leap.to:
                break
            instant -= leap.by
        return min(instant, plain)

    def _skipped_since(self, instant: datetime) -> timedelta:
        end, skipped = self(), timedelta()
        for leap in reversed(self.leaps):
            if (leap.left + _UNNOTED if leap.to > leap.left else leap.to - _BACKLOG) < instant <= end + _UNNOTED:
                break
            end, skipped = leap.left, skipped + leap.by
        return skipped if instant <= end + _UNNOTED else timedelta()
