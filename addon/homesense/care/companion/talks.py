"""The talks that are under way, and those that are kept for the speaker alone."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homesense.care.companion.profiles import notes_of
from homesense.domain.clock import Period
from homesense.domain.companion import MOST_TURNS, Persona, Remark
from homesense.domain.errors import NotFoundError, StoreError
from homesense.domain.signal import Signal
from homesense.privacy.house import House
from homesense.store import remarks

_MOMENT = timedelta(milliseconds=1)


@dataclass(eq=False)
class Talk:
    """A talk that is under way. `room` is None in Assist. Ending it cancels its `task`."""

    resident: str
    room: str | None
    language: str
    last: datetime
    persona: Persona | None = None
    task: asyncio.Task[object] | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class Talks:
    """`begin` and `end` belong to the event loop. The rest is thread-safe and blocking."""

    def __init__(self, house: House) -> None:
        self.under_way: dict[str, Talk] = {}
        """By resident. It is replaced and never changed, so any thread may read it."""
        self.ended: Signal[[]] = Signal()
        self._house = house
        house.erasure.room_forgotten.connect(self.forget)

    def begin(self, talk: Talk) -> Talk:
        """Begin a talk in place of any other of that resident's."""
        self.end(lambda each: each.resident == talk.resident)
        self.under_way = {**self.under_way, talk.resident: talk}
        return talk

    def end(self, which: Callable[[Talk], bool]) -> None:
        """End some talks at once, even in mid-sentence."""
        for talk in [each for each in self.under_way.values() if which(each)]:
            self.under_way = {key: each for key, each in self.under_way.items() if each is not talk}
            if talk.task and talk.task is not asyncio.current_task():
                talk.task.cancel()
            self.ended.send()

    def keep(self, resident: str, remark: Remark, *, to_note: bool) -> None:
        """Keep a remark, unless its time was paused or forgotten. A talk goes on even if the disk is full."""
        with suppress(StoreError, NotFoundError), notes_of(self._house, resident) as notes:
            barred = remark.room and self._house.gate.barred(remark.room, Period(remark.at, remark.at + _MOMENT))
            if not barred and remarks.count(notes, resident) < MOST_TURNS:
                remarks.add(notes, resident, remark, to_note=to_note)

    def delete(self, resident: str, talk: str | None) -> None:
        """Erase one talk or all of them, with all that came of them."""
        with self._house.erasure.of_notes() as notes:
            kept = remarks.talks(notes, resident)
            if talk is not None and talk not in kept:
                raise NotFoundError("There is no such talk")
            for each in kept if talk is None else [talk]:
                remarks.delete(notes, [remark.id for remark in remarks.of_talk(notes, resident, each)])

    def forget(self, room: str | None, period: Period) -> None:
        """Erase what was said aloud from the start of a period on, since a reply may come after its end."""
        since = Period(period.start, max(period.end, self._house.clock()))
        with self._house.store.record.held():
            if found := remarks.spoken(self._house.store.notes, room, since):
                with self._house.erasure.of_notes() as notes:
                    remarks.delete(notes, found)
