"""Opens each occasion once, and records what comes of it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

from homesense.care.reminders.lists import Lists
from homesense.care.reminders.timing import EARLY, LINGERS, Standing, fresh
from homesense.domain.clock import day_of, uptime
from homesense.domain.errors import ConflictError, NotFoundError
from homesense.domain.reminders import Cue, Daily, Mark, Moment, Occasion, Way, When

_BETWEEN_DAYS = timedelta(hours=12)
_CLOCK_SETTLES_SECONDS = 3600
# Long enough to be another meal, or another outing.
_RESTS = {Moment.ROOM: timedelta(hours=4), Moment.ACTIVITY: timedelta(hours=4), Moment.LEAVING: timedelta(minutes=15)}


class Ledger:
    """Thread-safe. `steady` counts seconds that really pass, which is how a clock that jumps is found out."""

    def __init__(self, lists: Lists, steady: Callable[[], float] = uptime) -> None:
        self.steady = steady
        self._lists = lists
        self._holds: dict[str, tuple[When, float]] = {}
        """Until when each daily reminder is not opened again, as long as its time stays the same."""
        self._behind: dict[str, float] = {}
        """Since when the clock has been behind each one's record."""
        for each in lists.of():
            if each.record:
                self._hold(each, -lists.clock.age(each.record[-1].due), each.record[-1])
        self._from_before = dict(self._holds)
        lists.clock.caught_up.connect(self._count_outage)

    def open_due(self) -> None:
        """Open the occasions whose time has come."""
        with self._lists.lock:
            self._lists.save()
            everyone = self._lists.of()
            self._holds = {key: self._holds[key] for each in everyone if (key := each.reminder.id) in self._holds}
            behind = [each.reminder.id for each in everyone if each.misdated]
            self._behind = {key: self._behind.get(key, self.steady()) for key in behind}
            for standing in everyone:
                when, until = self._holds.get(standing.reminder.id, (None, 0.0))
                if isinstance(standing.reminder.when, Cue) or (
                    when == standing.reminder.when and self.steady() < until
                ):
                    continue
                if isinstance(standing.reminder.when, Daily) and standing.misdated:
                    self._release(standing)
                elif (each := standing.at_hand) and each not in standing.record and standing.is_open(each):
                    self._lists.note(each, must_keep=False)
                    self._hold(standing, each.due - standing.now, each)

    def open_cued(self, reminder: str) -> Occasion | None:
        """Open an occasion for a cue that has come, unless it came only lately."""
        with self._lists.lock, suppress(NotFoundError):
            standing = self._lists.get(reminder)
            when, now = standing.reminder.when, standing.now
            if not isinstance(when, Cue) or standing.over:
                return None
            if all(abs(now - each.due) >= _RESTS[when.moment] for each in standing.around):
                self._lists.note(occasion := fresh(standing.reminder, None, now, now), must_keep=False)
                return occasion
        return None

    def amend(self, occasion: Occasion, *, must_keep: bool = False, **changes: Any) -> Occasion | None:  # noqa: ANN401
        """Change an occasion as it stands now. None if it has gone, or has been done meanwhile."""
        with self._lists.lock, suppress(NotFoundError):
            standing = self._lists.get(occasion.reminder)
            same = (each for each in standing.record if each.id == occasion.id or each.slot == (occasion.slot or ""))
            if not (current := next(same, occasion)).done:
                self._lists.note(changed := replace(current, **changes), must_keep=must_keep)
                if current not in standing.record:
                    self._hold(standing, changed.due - standing.now, changed)
                return changed
        return None

    def tick(self, reminder: str, mark: Mark) -> Occasion:
        """Complete the occasion at hand. The first evidence stands, unless it was an unsure voice."""
        with self._lists.lock:
            standing = self._lists.get(reminder)
            occasion = to_tick(standing)
            if occasion is None:
                raise ConflictError("It is not due yet")
            if occasion.done is None:
                return self.amend(occasion, must_keep=True, done=mark) or occasion
            if mark.sure and not occasion.done.sure:
                self._lists.note(occasion := replace(occasion, done=mark))
            return occasion

    def untick(self, reminder: str) -> None:
        """Take back what completed the occasion at hand."""
        with self._lists.lock:
            standing = self._lists.get(reminder)
            if (occasion := standing.at_hand) and occasion.done:
                self._lists.note(
                    replace(occasion, done=None, closed=bool(occasion.asked) or isinstance(standing.reminder.when, Cue))
                )

    def prove(self, entity: str, state: str, *, changed: bool) -> None:
        """Complete what an entity's state shows to be done. It may have `changed` to it, or only be found so."""
        with self._lists.lock:
            for standing in self._lists.of():
                proof = standing.reminder.done_when
                if proof is None or (proof.entity_id, proof.state) != (entity, state):
                    continue
                if (occasion := standing.at_hand) and not occasion.closed and _proves(standing, occasion, changed):
                    self.amend(occasion, done=Mark(Way.ENTITY, standing.now, proof.name))

    def _hold(self, standing: Standing, due_in: timedelta, occasion: Occasion) -> None:
        if isinstance(standing.reminder.when, Daily) and occasion.slot:
            left = min(due_in, EARLY) + _BETWEEN_DAYS
            self._holds[standing.reminder.id] = standing.reminder.when, self.steady() + left.total_seconds()

    def _count_outage(self, outage: timedelta) -> None:
        with self._lists.lock:
            # A reminder that was opened since then keeps its whole hold.
            for key, (when, until) in self._from_before.items():
                if self._holds.get(key) == (when, until):
                    self._holds[key] = when, until - outage.total_seconds()

    def _release(self, standing: Standing) -> None:
        """If the clock stays behind the record, it was the record's dates that were wrong."""
        settled = self.steady() - self._behind[standing.reminder.id] >= _CLOCK_SETTLES_SECONDS
        for each in standing.misdated if settled else ():
            self._lists.note(replace(each, slot=None, closed=True), must_keep=False)


def to_tick(standing: Standing) -> Occasion | None:
    """The occasion that a tick would complete, unless it is too early for one."""
    reminder, occasion, now = standing.reminder, standing.at_hand, standing.now
    if occasion is None:
        return fresh(reminder, None, now, now)
    today = day_of(occasion.due, standing.zone) == day_of(now, standing.zone)
    ahead_of_time = not reminder.medicine and (today or not reminder.repeats)
    return occasion if ahead_of_time or occasion.due - now <= EARLY else None


def _proves(standing: Standing, occasion: Occasion, changed: bool) -> bool:  # noqa: FBT001
    reminder = standing.reminder
    if reminder.medicine:  # A box that stands open, or shut, says nothing of this dose.
        return changed and -EARLY <= standing.now - occasion.due < LINGERS
    # A lock may still be reported as locked while its door opens.
    stale = reminder.on_leaving and reminder.done_when is not None and reminder.done_when.entity_id.startswith("lock.")
    return standing.is_open(occasion) and (changed or not stale)
