"""Whether a pause leaves the rooms listening for help.

Anyone can agree to care for themselves, so that alone must not weaken a housemate's pause. It takes every resident who
has a login and everyone in care, any of them can end it at once, and it never reaches into a pause that has begun.
"""

import threading
from collections.abc import Mapping
from datetime import datetime

from homesense.domain.clock import from_epoch
from homesense.domain.errors import ConflictError
from homesense.domain.people import Consent, Resident
from homesense.domain.signal import Signal
from homesense.privacy.circles import Circles
from homesense.privacy.house import House
from homesense.store import facts, residents

WHAT = "safety_pause"


class SafetyPause:
    """Thread-safe. Joining sends no signal, so `review` is also called every few seconds."""

    def __init__(self, house: House, circles: Circles) -> None:
        self.changed: Signal[[]] = Signal()
        self._house, self._circles = house, circles
        self._lock = threading.Lock()
        self._saved = facts.get(house.store.record, WHAT) or {"agreed": [], "since": None}
        self._agreed: frozenset[str] = frozenset(self._saved["agreed"])
        self._since: datetime | None = from_epoch(self._saved["since"]) if self._saved["since"] else None
        self._needed: frozenset[str] = frozenset()

    def document(self) -> dict[str, object]:
        """How things stand, for every login. It names nobody."""
        gate = self._house.gate
        return {
            "on": self._since is not None,
            "listening": gate.shut and not gate.deaf,
            "agreed": len(self._agreed),
            "needed": len(self._needed),
        }

    def agrees(self, resident: str) -> bool:
        """Whether a resident has agreed."""
        return resident in self._agreed

    def choose(self, subject: Resident, *, agree: bool) -> None:
        """Give or take back one resident's agreement. Someone with no login gives theirs aloud."""
        self._circles.withdraw(subject.id, WHAT)
        if not agree:
            self.review(leaving=subject.id)
            return
        self.review()
        if not self._needed:
            raise ConflictError("A pause can keep listening for help only while someone has agreed to care")
        if subject.id not in self._needed:
            raise ConflictError("Someone with no login who is not in care is spoken for by their guardian")
        if subject.id not in self._agreed:
            self._circles.once_agreed(subject, WHAT, lambda: self.review(joining=subject.id))

    def review(self, *, joining: str | None = None, leaving: str | None = None) -> None:
        """Bring the pause into line with who lives here and has agreed. That holds even if it cannot be saved."""
        house, record = self._house, self._house.store.record
        with record.held(), self._lock:
            before = self._agreed, self._needed, self._since
            self._needed = _needed(residents.everyone(record))
            self._agreed = frozenset(
                each for each in self._needed if each != leaving and (each in self._agreed or each == joining)
            )
            unanimous = bool(self._needed) and self._agreed == self._needed
            self._since = (self._since or house.clock()) if unanimous else None
            differs = before != (self._agreed, self._needed, self._since)
            house.pause.safety_since = self._since
        house.pause.check()
        if differs:
            self.changed.send()
        with record.held(), self._lock:
            if (
                now := {"agreed": sorted(self._agreed), "since": self._since and self._since.timestamp()}
            ) != self._saved:
                facts.put(record, WHAT, now)
                self._saved = now


def _needed(everyone: Mapping[str, Resident]) -> frozenset[str]:
    in_care = frozenset(each.id for each in everyone.values() if Consent.CARE in each.consents)
    return in_care and in_care | {each.id for each in everyone.values() if each.login}
