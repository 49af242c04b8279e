"""Everyone's reminders, their record and their choices: kept in the notes, and read from memory."""

import secrets
import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

from homesense.care.reminders.timing import Standing
from homesense.domain.clock import Timed
from homesense.domain.errors import ConflictError, InputError, NotFoundError, StoreError
from homesense.domain.reminders import Choices, Daily, Mark, Occasion, Once, Reminder, When
from homesense.domain.signal import Signal
from homesense.privacy.house import House
from homesense.store import reminders, residents

LONGEST_TEXT = 160
MOST_REMINDERS = 50
# Counts, not ages, so that a clock which leaps years ahead erases nothing.
_MOST_OVER, _MOST_OCCASIONS = 50, 60
_FURTHEST = timedelta(days=5 * 366)


class Lists:
    """Thread-safe. Reading takes no lock, since each mapping is replaced whole."""

    def __init__(self, house: House) -> None:
        self.changed: Signal[[]] = Signal()
        self.lock = threading.RLock()
        """Held from reading an occasion until it is written."""
        self.clock = house.clock
        self._house, self._notes = house, house.store.notes
        living = residents.everyone(house.store.record)  # A crash may have cut an erasure short.
        self._reminders = {
            key: replace(each, since=house.clock.redated(each.since))
            for key, each in reminders.every(self._notes).items()
            if each.resident in living
        }
        self.chosen: Mapping[str, Choices] = {
            who: each for who, each in reminders.choices(self._notes).items() if who in living
        }
        self._records: dict[str, tuple[Occasion, ...]] = {}
        self._unsaved: set[str] = set()
        for occasion in reminders.occasions(self._notes):
            self._remember(occasion)
        house.erasure.resident_left.connect(self._forget_resident)
        house.erasure.room_forgotten.connect(self._forget_spoken)
        house.pause.began.connect(lambda hold: self._forget_spoken(None, hold))

    def of(self, resident: str | None = None) -> list[Standing]:
        """How a resident's reminders stand, or everyone's, oldest first."""
        now, zone = self._house.clock(), self._house.settings.zone
        return [
            Standing(each, self._records.get(each.id, ()), now, zone)
            for each in self._reminders.values()
            if resident in {None, each.resident}
        ]

    def get(self, reminder: str) -> Standing:
        """How one stands, or an error if it has gone."""
        if (found := self._reminders.get(reminder)) is None:
            raise NotFoundError("There is no such reminder")
        return Standing(found, self._records.get(reminder, ()), self._house.clock(), self._house.settings.zone)

    def choices(self, resident: str) -> Choices:
        """A resident's choices."""
        return self.chosen.get(resident, Choices())

    def carers_see(self, reminder: Reminder) -> bool:
        """Whether the resident's circle sees a reminder, while they agree to care."""
        return reminder.made.by is not None or (self.choices(reminder.resident).share and not reminder.private)

    def add(self, resident: str, text: str, language: str, when: When, made: Mark, **more: Any) -> Reminder:  # noqa: ANN401
        """Make a reminder. `more` are its optional fields."""
        reminder = Reminder(secrets.token_hex(8), resident, text, language, when, made, self._house.clock(), **more)
        with self.lock:
            self._check(reminder)
            self._remove([each.reminder.id for each in self.of(resident) if each.over][:-_MOST_OVER])
            reminders.put(self._notes, reminder)
            self._reminders = self._reminders | {reminder.id: reminder}
        self.changed.send()
        return reminder

    def change(self, reminder: str, changes: Mapping[str, Any]) -> None:
        """Change some fields. The old words are wiped."""
        with self.lock:
            before = self.get(reminder).reminder
            after = replace(before, **changes)
            if after.text != before.text:
                after = replace(after, reworded=self._house.clock())
            if after.when != before.when:
                self._check(after := replace(after, since=self._house.clock()))
            with self._house.erasure.of_notes() as notes:
                reminders.put(notes, after)
            self._reminders = self._reminders | {reminder: after}
            if isinstance(after.when, Daily) and after.when != before.when:
                self._move_untouched(self.get(reminder))
        self.changed.send()

    def remove(self, reminder: str) -> None:
        """Erase a reminder and its record."""
        with self.lock:
            self._remove([reminder])
        self.changed.send()

    def choose(self, resident: str, **changes: Any) -> None:  # noqa: ANN401
        """Change a resident's choices."""
        with self.lock:
            self._check_resident(resident)
            chosen = replace(self.choices(resident), **changes)
            reminders.put_choices(self._notes, resident, chosen)
            self.chosen = {**self.chosen, resident: chosen}
        self.changed.send()

    def note(self, occasion: Occasion, *, must_keep: bool = True) -> None:
        """Record an occasion. Unless it `must_keep`, a full disk leaves it in memory, to be saved later."""
        with self.lock:
            resident = self.get(occasion.reminder).reminder.resident
            try:
                reminders.put_occasion(self._notes, resident, occasion, most=_MOST_OCCASIONS)
                self._unsaved.discard(occasion.id)
            except StoreError:
                if must_keep:
                    raise
                self._unsaved.add(occasion.id)
            self._remember(occasion)
        self.changed.send()

    def save(self) -> None:
        """Try again to write what a full disk refused."""
        with self.lock, suppress(StoreError):
            for standing in self.of() if self._unsaved else ():
                for occasion in (each for each in standing.record if each.id in self._unsaved):
                    self.note(occasion)
            self._unsaved.clear()

    def _check(self, reminder: Reminder) -> None:
        self._check_resident(reminder.resident)
        if isinstance(reminder.when, Once) and not timedelta() < reminder.when.at - reminder.since < _FURTHEST:
            raise InputError("when: expected a time that is still to come, within five years")
        if sum(not each.over and each.reminder.id != reminder.id for each in self.of(reminder.resident)) >= (
            MOST_REMINDERS
        ):
            raise ConflictError(f"A resident has at most {MOST_REMINDERS} reminders")

    def _check_resident(self, resident: str) -> None:
        if resident not in residents.everyone(self._house.store.record):
            raise NotFoundError("There is no such resident")

    def _move_untouched(self, standing: Standing) -> None:
        """Today's occasion follows a new time, unless it was asked or answered: then it has been had."""
        for each in standing.record[-1:]:
            if each == standing.at_hand and not (each.asked or each.pushed or each.said_no or each.done or each.closed):
                self.note(replace(each, slot=None, closed=True), must_keep=False)

    def _remember(self, occasion: Occasion) -> None:
        record = {each.id: each for each in (*self._records.get(occasion.reminder, ()), occasion)}
        self._records[occasion.reminder] = tuple(record.values())[-_MOST_OCCASIONS:]

    def _remove(self, ids: list[str]) -> None:
        if ids:
            with self._house.erasure.of_notes() as notes:
                for each in ids:
                    reminders.delete(notes, each)
            self._drop(ids)

    def _drop(self, ids: list[str]) -> None:
        self._reminders = {key: each for key, each in self._reminders.items() if key not in ids}
        self._records = {key: each for key, each in self._records.items() if key not in ids}

    def _forget_resident(self, resident: str) -> None:
        with self.lock:
            self._drop([each.reminder.id for each in self.of(resident)])
            self.chosen = {who: each for who, each in self.chosen.items() if who != resident}
        self.changed.send()

    def _forget_spoken(self, room: str | None, period: Timed) -> None:
        def spoken(mark: Mark | None) -> bool:
            return bool(mark and mark.room and room in {None, mark.room} and period.start <= mark.at <= period.end)

        def unsaid(each: Occasion) -> Occasion:
            done, said_no = (None if spoken(mark) else mark for mark in (each.done, each.said_no))
            return replace(each, done=done, said_no=said_no, closed=True)

        def answered() -> list[Occasion]:
            return [each for one in self.of() for each in one.record if spoken(each.done) or spoken(each.said_no)]

        # A pause must not wait for the lock when there is nothing to erase.
        if answered() or any(spoken(each.reminder.made) for each in self.of()):
            with self.lock:
                self._remove([each.reminder.id for each in self.of() if spoken(each.reminder.made)])
                with self._house.erasure.of_notes():
                    for each in answered():
                        self.note(unsaid(each))
            self.changed.send()
