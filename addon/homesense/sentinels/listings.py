"""Every sentinel's retained topics, and clearing those of sentinels that are gone."""

from homesense.domain.house import Sentinel
from homesense.sentinels import topics
from homesense.sentinels.discovery import AVAILABILITY, Listing, unlist
from homesense.sentinels.line import Line


class Listings:
    """No lock of its own."""

    def __init__(self, line: Line, engine_id: str) -> None:
        self.of: dict[str, Listing] = {}
        self._line, self._engine_id = line, engine_id
        self._leftovers: dict[str, float] = {}
        """When to unlist each sentinel that is on the broker but not here."""

    def add(self, sentinel: Sentinel, room_name: str, *, afresh: bool) -> None:
        """Lists a sentinel, or renames or moves it."""
        if afresh:
            self.of[sentinel.id] = Listing(self._line, self._engine_id, sentinel, room_name)
        else:
            self.of[sentinel.id].describe(sentinel, room_name)
        self._leftovers.pop(sentinel.id, None)

    def remove(self, sentinel_id: str) -> None:
        """Unlists a sentinel as soon as the broker is there."""
        self.of.pop(sentinel_id, None)
        self._leftovers[sentinel_id] = 0

    def notice(self, topic: str, due: float) -> None:
        """Takes in a retained topic. If it lists an unknown sentinel, that goes when `due`."""
        sentinel_id = topics.sentinel_in(topic)
        if topic == topics.state(self._engine_id, sentinel_id, AVAILABILITY) and sentinel_id not in self.of:
            self._leftovers.setdefault(sentinel_id, due)

    def clear_leftovers(self, now: float) -> None:
        """Unlists those that are due."""
        for sentinel_id in [one for one, due in self._leftovers.items() if due <= now]:
            del self._leftovers[sentinel_id]
            unlist(self._line, self._engine_id, sentinel_id)
