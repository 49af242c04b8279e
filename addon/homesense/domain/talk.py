"""Who said what: turns, and the exchanges that they form."""

from dataclasses import dataclass, field
from datetime import datetime


@dataclass(frozen=True)
class Turn:
    """One person's unbroken speech.

    A resident's turn has a speaker and words. An unsure one has words alone. A stranger's has neither.
    """

    start: datetime
    end: datetime
    room: str
    speaker: str | None
    text: str | None = field(repr=False)
    language: str | None = None
    laughter: bool = False


@dataclass(frozen=True)
class Exchange:
    """One conversation, wherever its people walked."""

    turns: tuple[Turn, ...]
    participants: tuple[str, ...]

    @property
    def start(self) -> datetime:
        """When the first turn began."""
        return self.turns[0].start

    @property
    def end(self) -> datetime:
        """When the last turn ended."""
        return max(turn.end for turn in self.turns)

    @property
    def rooms(self) -> tuple[str, ...]:
        """The rooms that it passed through, in order."""
        return tuple(dict.fromkeys(turn.room for turn in self.turns))
