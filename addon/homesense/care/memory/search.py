"""Find the memories that bear on a text."""

from homesense.ask.spelling import stems_in
from homesense.domain.memory import Memory
from homesense.store import memories
from homesense.store.database import Database


class Search:
    """Thread-safe and blocking."""

    def __init__(self, notes: Database) -> None:
        self._notes = notes

    def closest(self, resident: str, text: str, most: int) -> list[Memory]:
        """A resident's memories that share most words with a text."""
        wanted = set(stems_in(text))
        shared = [(len(wanted & set(stems_in(each.text))), each) for each in memories.of(self._notes, resident)]
        return [each for count, each in sorted(shared, key=lambda pair: -pair[0]) if count][:most]
