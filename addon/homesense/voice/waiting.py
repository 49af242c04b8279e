"""The announcements that have yet to be played, in memory and in the store alike."""

import asyncio
import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from homesense.domain.audio import Samples
from homesense.domain.clock import Period
from homesense.domain.voice import Announcement, Reason, Recipient, RefusedError, Result
from homesense.privacy.house import House
from homesense.store.announcements import Outbox

MOST_WAITING = 100


@dataclass(eq=False)
class Waiting:
    """One announcement, and whom it has yet to reach."""

    announcement: Announcement
    recipients: frozenset[Recipient]
    results: dict[Recipient, Result] = field(default_factory=dict)
    """How the last attempt went for each."""
    pushed: set[Recipient] = field(default_factory=set)
    """Those whose phones had it at the start, since a later push would tell of their room."""
    begun: asyncio.Event = field(default_factory=asyncio.Event)
    tried: asyncio.Event = field(default_factory=asyncio.Event)
    failures: int = 0
    not_before: float = 0.0


class Queue:
    """Thread-safe, and all but `entries` may wait for the disk."""

    def __init__(self, house: House, outbox: Outbox) -> None:
        self._house, self._outbox = house, outbox
        self._lock = threading.RLock()
        self._entries = [Waiting(announcement, frozenset(whom)) for announcement, whom in outbox.waiting()]

    @property
    def entries(self) -> list[Waiting]:
        """The most urgent first, and then the oldest."""
        return sorted(self._entries, key=lambda each: -each.announcement.priority.rank)

    def add(self, announcement: Announcement, recipients: Collection[Recipient], sound: Samples | None) -> Waiting:
        """Keep one durably. An urgent one has room of its own, however many others wait."""
        with self._lock:
            if sum(each.announcement.priority is announcement.priority for each in self._entries) >= MOST_WAITING:
                raise RefusedError(Reason.BUSY)
            self._outbox.add(announcement, recipients, sound)
            self._entries = [*self._entries, entry := Waiting(announcement, frozenset(recipients))]
        return entry

    def sound(self, entry: Waiting) -> Samples | None:
        """An announcement's sound."""
        return self._outbox.sound(entry.announcement.id)

    def remove(self, entry: Waiting, recipients: Collection[Recipient]) -> None:
        """Take recipients off one. Memory goes first, so that a full disk cannot have it played again and again."""
        with self._lock:
            entry.recipients -= frozenset(recipients)
            self._entries = [each for each in self._entries if each.recipients]
            if recipients:
                self._outbox.remove(entry.announcement.id, recipients)

    def expire(self, now: datetime) -> None:
        """Drop those whose time is up."""
        self._drop(lambda each: each.expires <= now)

    def forget(self, resident: str) -> None:
        """Drop all that is from or for a resident."""
        self._drop(lambda each: each.sender == resident)
        for entry in self._entries:
            self.remove(entry, entry.recipients & {Recipient("resident", resident)})

    def keep_voices_of(self, consents: Callable[[str | None], bool]) -> None:
        """Drop what was spoken by anyone who no longer consents."""
        self._drop(lambda each: bool(each.spoken_in) and not consents(each.sender))

    def purge(self) -> None:
        """Drop what was spoken at a time that has since been forgotten or paused."""
        barred, moment = self._house.gate.barred, timedelta(seconds=1)
        self._drop(lambda each: bool(each.spoken_in and barred(each.spoken_in, Period(each.made - moment, each.made))))

    def _drop(self, gone: Callable[[Announcement], bool]) -> None:
        for entry in self._entries:
            if gone(entry.announcement):
                self.remove(entry, entry.recipients)
