"""The "try it" step: for a little while, count how often a name is caught."""

import threading
from datetime import UTC, timedelta

from homesense.domain.clock import Clock, Period, gap
from homesense.domain.talk import stamp

_LASTS = timedelta(minutes=2)


class NameTrial:
    """The one trial that is running, or the last that ran."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._name: str | None = None
        self._until = clock()
        self._catches: list[Period] = []
        self._rooms: set[str] = set()

    @property
    def name(self) -> str | None:
        """The name being tried, while a trial runs."""
        return self._name if self._clock() < self._until else None

    def start(self, name: str) -> None:
        """Begin trying a name."""
        with self._lock:
            self._name, self._until, self._catches, self._rooms = name, self._clock() + _LASTS, [], set()

    def caught(self, name: str, room: str, when: Period) -> None:
        """Count a command once, however many rooms heard it."""
        with self._lock:
            if name == self.name and when.end >= self._until - _LASTS:
                self._rooms.add(room)
                if not any(gap(when, each) < 0 for each in self._catches):
                    self._catches.append(when)

    def document(self) -> dict[str, object]:
        """The trial as the API gives it."""
        with self._lock:
            return {
                "name": self._name,
                "running": self.name is not None,
                "until": self._name and stamp(self._until, UTC),
                "caught": len(self._catches),
                "rooms": sorted(self._rooms),
            }
