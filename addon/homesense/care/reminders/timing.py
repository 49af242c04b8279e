"""When a reminder is due, and how it stands. No I/O and no clock."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum

from homesense.domain.clock import day_of
from homesense.domain.reminders import Cue, Daily, Occasion, Once, Reminder

# These are judgements. Two hours either side of a dose is still plainly that dose.
EARLY = LATE = timedelta(hours=2)
LINGERS = timedelta(hours=6)
"""How long last night's occasion is still the one that is meant."""
CUE_LASTS = timedelta(minutes=30)
MOST_TRIES = 6
_SLACK = timedelta(minutes=5)  # More than time servers ever step a working clock.
_DAYS_AROUND = range(-1, 9)


class Status(StrEnum):
    """How a reminder stands. `MISSED` says only that nothing was recorded."""

    WAITING = "waiting"
    DUE = "due"
    DONE = "done"
    MISSED = "missed"


def instant(day: date, at: time, zone: tzinfo) -> datetime:
    """When a time of some day comes: the first of the two in autumn, and an hour on if spring skips it."""
    return datetime.combine(day, at, zone).astimezone(UTC)


def fresh(reminder: Reminder, slot: str | None, due: datetime, now: datetime) -> Occasion:
    """An occasion of which nothing has come yet."""
    key = secrets.token_hex(8)
    return Occasion(key, reminder.id, slot or key, due, now)


@dataclass(frozen=True)
class Standing:
    """A reminder and its record, oldest first, as of some instant."""

    reminder: Reminder
    record: Sequence[Occasion]
    now: datetime
    zone: tzinfo

    @property
    def misdated(self) -> list[Occasion]:
        """What was recorded at a time that has not come, so that the clock is wrong or was."""
        return [each for each in self.record if each.slot and each.opened > self.now + _SLACK]

    @property
    def around(self) -> list[Occasion]:
        """Its occasions from yesterday to next week, recorded or not. A cue has only those that were."""
        reminder, when = self.reminder, self.reminder.when
        if isinstance(when, Cue):
            return [each for each in self.record if each.opened >= reminder.since]
        if isinstance(when, Once):
            dues = {when.at.isoformat(): when.at}
        else:
            days = [day_of(self.now, self.zone) + timedelta(days=each) for each in _DAYS_AROUND]
            dues = {day.isoformat(): instant(day, when.time, self.zone) for day in days if day.weekday() in when.days}
        known = {each.slot: each for each in self.record}
        return [
            known.get(slot) or fresh(reminder, slot, due, self.now)
            for slot, due in dues.items()
            if slot in known or due >= reminder.since or isinstance(when, Once)
        ]

    @property
    def at_hand(self) -> Occasion | None:
        """The occasion that "done" would be about. None for a cue that has not come lately."""
        around, now = self.around, self.now
        if isinstance(self.reminder.when, Cue):
            return around[-1] if around and (self.over or abs(now - around[-1].due) < LINGERS) else None
        last = next((each for each in reversed(around) if each.due <= now), None)
        coming = next((each for each in around if each.due > now), None)
        if last is None or coming is None:
            return last or coming
        lingers = now - last.due < LINGERS or day_of(last.due, self.zone) == day_of(now, self.zone)
        return last if lingers and coming.due - now > EARLY else coming

    @property
    def upcoming(self) -> datetime | None:
        """The next set time that is not done already."""
        return next((each.due for each in self.around if each.due > self.now and not each.done), None)

    @property
    def over(self) -> bool:
        """Whether it will never come due again."""
        when = self.reminder.when
        if isinstance(when, Daily) or self.reminder.repeats:
            return False
        around = self.around
        if any(each.done for each in around):
            return True
        return (isinstance(when, Once) or len(around) >= MOST_TRIES) and self._ends(around[-1]) <= self.now

    @property
    def status(self) -> Status:
        """How the occasion at hand stands."""
        occasion = self.at_hand
        if occasion and occasion.done:
            return Status.DONE
        if occasion is None or occasion.due > self.now:
            return Status.WAITING
        if self.is_open(occasion):
            return Status.DUE
        return Status.WAITING if isinstance(self.reminder.when, Cue) and not self.over else Status.MISSED

    def is_open(self, occasion: Occasion) -> bool:
        """Whether an occasion has come, and is neither done nor stale."""
        return not occasion.done and occasion.due <= self.now < self._ends(occasion)

    def _ends(self, occasion: Occasion) -> datetime:
        return occasion.due + (CUE_LASTS if isinstance(self.reminder.when, Cue) else LATE)
