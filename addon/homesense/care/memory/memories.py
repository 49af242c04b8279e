"""What each resident has told Kokora, for them alone."""

import math
import secrets

from homesense.ask.spelling import fold
from homesense.care.memory.search import Search
from homesense.domain.clock import Period
from homesense.domain.errors import ConflictError, InputError, NotFoundError
from homesense.domain.memory import Memory
from homesense.privacy.house import House
from homesense.store import memories, residents

__all__ = ["LONGEST_MEMORY", "MOST_MEMORIES", "Memories", "Memory"]

LONGEST_MEMORY = 1000
MOST_MEMORIES = 10_000  # Five a day for more than five years.


class Memories:
    """Thread-safe and blocking. Only `relevant` needs a model, and it goes by words alone if there is none."""

    def __init__(self, house: House, search: Search | None = None) -> None:
        self.search = search or Search(house)
        self._house, self._notes = house, house.store.notes
        house.erasure.room_forgotten.connect(self._forget)

    def add(self, resident: str, text: str, *, importance: float, room: str | None) -> Memory:
        """Keep a memory, or give the one that already says the same. `room` is where it was said, if it was."""
        text = " ".join(text.split())
        if not 0 < len(text) <= LONGEST_MEMORY or not text.isprintable():
            raise InputError(f"A memory is 1 to {LONGEST_MEMORY} printable characters")
        if math.isnan(importance) or not 0 <= importance <= 1:
            raise InputError("importance: expected a number from 0 to 1")
        # The record is held, so that the resident cannot be forgotten in between.
        with self._house.store.record.held(), self._notes.transaction():
            if resident not in residents.everyone(self._house.store.record):
                raise NotFoundError("There is no such resident")
            kept, plain = self.of(resident), _plain(text)
            if same := next((each for each in kept if _plain(each.text) == plain), None):
                memories.set_importance(self._notes, same.id, importance := max(importance, same.importance))
                return Memory(same.id, same.text, same.at, importance)
            if len(kept) >= MOST_MEMORIES:
                raise ConflictError(f"A resident has at most {MOST_MEMORIES} memories; delete some first")
            memory = Memory(secrets.token_hex(8), text, self._house.clock(), importance)
            memories.add(self._notes, resident, memory, room)
        return memory

    def of(self, resident: str) -> list[Memory]:
        """All of a resident's memories, the latest first."""
        return memories.of(self._notes, resident)

    def delete(self, resident: str, memory: str) -> None:
        """Erase one of a resident's memories."""
        if all(each.id != memory for each in self.of(resident)):
            raise NotFoundError("There is no such memory")
        with self._house.erasure.of_notes() as notes:
            memories.delete(notes, memory)

    def important(self, resident: str, most: int) -> list[Memory]:
        """Those that matter most, and of equals the latest."""
        return sorted(self.of(resident), key=lambda each: -each.importance)[:most]

    def relevant(self, resident: str, text: str, most: int = 5) -> list[Memory]:
        """Those that bear most on a text, the closest first. No two say the same."""
        return self.search.closest(resident, text[:LONGEST_MEMORY], most)

    def _forget(self, room: str, period: Period) -> None:
        # One is kept a moment after it is said, which may be after the command that follows it has ended.
        if found := memories.said_in(self._notes, room, Period(period.start, max(period.end, self._house.clock()))):
            with self._house.erasure.of_notes() as notes:
                for each in found:
                    memories.delete(notes, each)


def _plain(text: str) -> str:
    return fold(text).strip(" .!")
