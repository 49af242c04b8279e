"""Everything that removes: "forget that", "forget me", a pause found late, and the expiry of words."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from homesense.domain.clock import NEVER, Period, Timed, gap
from homesense.domain.errors import ConflictError
from homesense.domain.house_clock import HouseClock
from homesense.domain.people import Resident
from homesense.domain.signal import Signal
from homesense.privacy.pause import LATEST_ARRIVAL, joined
from homesense.store import events, exchanges, facts, observations, owners, residents
from homesense.store.database import Database
from homesense.store.folder import Store
from homesense.store.forgotten import mark_of

FORGET_THAT = timedelta(minutes=10)
_GONE_FOR = timedelta(days=30)  # Longer than a holiday.
_COPIES_KEPT = timedelta(days=7)  # Time to notice that an upgrade or a rescue went wrong.
_UNSCRUBBED, _NOTES_UNSCRUBBED = "unscrubbed", "notes_unscrubbed"


class Erasure:
    """Erases whole exchanges, since a reading is derived from all of its turns, and leaves no trace in the files."""

    def __init__(self, store: Store, clock: HouseClock) -> None:
        self.erased: Signal[[]] = Signal()
        self.resident_left: Signal[[str]] = Signal()
        self.room_forgotten: Signal[[str, Period]] = Signal()
        """Someone said "forget that". Listeners delete what they took from that room and time, and it is then wiped."""
        self._store = store
        self._clock = clock

    def forget_room(self, room: str, command: Timed, waiting_speech: Iterable[Period]) -> None:
        """Erase the ten minutes that a room heard up to the end of a command.

        Its speech may have been taken from a copy in another room, so those moments are erased everywhere.
        `waiting_speech` is when the room's clips that are not yet filed held speech.
        """
        record = self._store.record
        period = Period(command.start - FORGET_THAT, command.end)
        with record.transaction():
            waiting = [each for each in waiting_speech if gap(each, period) < 0]
            spoken = joined([*waiting, *observations.take_speech(record, room, period)])
            spoken = [Period(max(each.start, period.start), min(each.end, period.end)) for each in spoken]
            self._note_unscrubbed()
            observations.add_blank(record, room, period)
            events.delete(record, room, period)
            for each in spoken:
                observations.add_blank(record, None, each)
                observations.delete_within(record, each)
            exchanges.delete(
                self._store,
                {
                    exchange.id
                    for exchange in exchanges.within(record, period)
                    for turn in exchange.turns
                    if any(gap(turn, each) < 0 for each in ([period] if turn.room == room else spoken))
                },
            )
        try:
            self.room_forgotten.send(room, period)
        finally:
            self._finish()

    def forget_period(self, period: Timed) -> None:
        """Erase what was kept from a pause whose command arrived late."""
        record, span = self._store.record, Period(period.start, period.end)
        with record.transaction():
            found = exchanges.within(record, span)
            ids = {each.id for each in found if any(gap(turn, span) < 0 for turn in each.turns)}
            events.delete(record, None, span)
            if not observations.delete_within(record, span) and not ids:
                return
            self._note_unscrubbed()
            exchanges.delete(self._store, ids)
        self._finish()

    def forget_resident(self, resident: str) -> None:
        """Erase a resident, their voiceprint, and every exchange that they took part in."""
        self._store.forgotten.add([mark_of(resident)])
        with self._store.record.transaction():
            self._store.drop_copies(self._store.record)
            exchanges.delete(self._store, exchanges.ids_of_resident(self._store.record, resident))
            residents.delete(self._store.record, resident)
            facts.put(self._store.record, _UNSCRUBBED, "record")
        try:
            self.resident_left.send(resident)
        finally:
            self._finish()

    def forget_again(self) -> None:
        """Erase those who were forgotten, and whom an older copy of the record has brought back."""
        for resident in residents.everyone(self._store.record):
            if resident in self._store.forgotten:
                self.forget_resident(resident)

    def forget_departed(self, resident: Resident, logins: Collection[str]) -> None:
        """Erase someone who has moved out and can no longer ask for it. `logins` are the hashes of those that exist.

        Erasing a housemate would also end their say over their room, so it takes more than someone's word.
        """
        if resident.login is None:
            raise ConflictError("Someone with no login is forgotten by their guardian")
        if resident.login in logins:
            raise ConflictError("They still have their login, so only they can ask to be forgotten")
        latest = exchanges.of_resident(self._store.record, resident.id, before=NEVER, limit=1)
        if any(self._clock.age(each.end) < _GONE_FOR for each in latest):
            raise ConflictError(f"They have been heard here in the last {_GONE_FOR.days} days")
        self.forget_resident(resident.id)

    @contextmanager
    def of_notes(self) -> Iterator[Database]:
        """A transaction on the notes, after which nothing that it deleted or replaced is left in the files."""
        record, notes = self._store.record, self._store.notes
        with record.held():
            facts.put(record, _NOTES_UNSCRUBBED, value=True)
            with notes.transaction():
                yield notes
            self._scrub()

    @contextmanager
    def of_words(self) -> Iterator[Database]:
        """The same for overheard words."""
        with self._store.record.held():
            self._note_unscrubbed()
            with self._store.words.transaction():
                self._store.drop_copies(self._store.words)
                yield self._store.words
            self._scrub()

    def sweep(self) -> None:
        """Remove words and copies past their time, and stray words. Finish any erasure that a crash cut short."""
        self.forget_again()
        record, age = self._store.record, self._clock.age
        with record.transaction():
            observations.drop_blanks(record, self._clock.ago(LATEST_ARRIVAL))
            held = exchanges.ids_with_words(self._store)
            wanted = {name for name, end, kept in exchanges.retention(record, held) if kept and age(end) < kept}
            if expired := held - wanted:
                self._note_unscrubbed()
        if expired:
            exchanges.delete_words(self._store, expired)
        self.drop_old_copies()
        self._scrub()

    def drop_old_copies(self) -> None:
        """Remove the copies of the store that are past their time."""
        self._store.drop_old_copies(self._clock.ago(_COPIES_KEPT))

    def _note_unscrubbed(self) -> None:
        record = self._store.record
        facts.put(record, _UNSCRUBBED, facts.get(record, _UNSCRUBBED) or "words")

    def _finish(self) -> None:
        try:
            self._scrub()
        finally:
            self.erased.send()

    def _scrub(self) -> None:
        record, notes = self._store.record, self._store.notes
        with record.held():
            for owner in [each for each in owners.ids(notes) if each in self._store.forgotten]:
                facts.put(record, _NOTES_UNSCRUBBED, value=True)
                owners.delete(notes, owner)
            if facts.get(record, _NOTES_UNSCRUBBED):
                self._store.drop_copies(notes)
                notes.scrub(rewrite=True)
                facts.put(record, _NOTES_UNSCRUBBED, None)
            if what := facts.get(record, _UNSCRUBBED):
                self._store.words.scrub(rewrite=True)
                # The record is large and holds no words, so it is rewritten only to be rid of a voiceprint.
                record.scrub(rewrite=what == "record")
                facts.put(record, _UNSCRUBBED, None)
