"""The rooms in which an answer is expected. The questioner opens a wait, and the watch's thread fills it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum

from homesense.domain.clock import NEVER, Timed
from homesense.domain.commands import Address


class Rank(IntEnum):
    """Of several waits in a room, the highest gets the answer."""

    TALK = 0
    QUESTION = 1
    SAFETY = 2


@dataclass(eq=False)
class Wait:
    """It is for speech that ends after `since`, and begins before `until`."""

    room: str
    rank: Rank
    since: datetime
    language: str | None
    give: Callable[[Address | None], object]
    until: datetime = NEVER


class Awaiting:
    """Thread-safe."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waits: list[Wait] = []
        self._spoke: dict[str, datetime] = {}

    def __bool__(self) -> bool:
        return bool(self._waits)

    def open(self, wait: Wait) -> None:
        """Begin to wait."""
        with self._lock:
            self._waits = [wait, *self._waits]

    def close(self, wait: Wait, answer: Address | None = None) -> bool:
        """End a wait, with or without an answer. False if it had ended."""
        with self._lock:
            was_open, self._waits = wait in self._waits, [each for each in self._waits if each is not wait]
        if was_open:
            wait.give(answer)
        return was_open

    def close_all(self, chosen: Callable[[Wait], bool]) -> None:
        """End some waits with no answer."""
        for wait in filter(chosen, self._waits):
            self.close(wait)

    def wait_for(self, room: str, speech: Timed) -> Wait | None:
        """The wait that some speech would answer."""
        fitting = (
            each for each in self._waits if each.room == room and each.since < speech.end and speech.start < each.until
        )
        return max(fitting, key=lambda each: each.rank, default=None)

    def note_speech(self, room: str, end: datetime) -> None:
        """Someone spoke in a room. Only the last time is kept."""
        with self._lock:
            self._spoke[room] = max(end, self._spoke.get(room, end))

    def spoke_since(self, room: str, instant: datetime) -> bool:
        """Whether someone has been heard to speak in a room after an instant."""
        return self._spoke.get(room, instant) > instant
