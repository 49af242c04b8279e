"""Who said what: turns, and the exchanges that they form."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from functools import cached_property

from homesense.domain.reading import Dialogue, Line, Reading, reading_document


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

    id: str
    turns: tuple[Turn, ...]
    participants: tuple[str, ...]
    reading: Reading | None = None

    @property
    def start(self) -> datetime:
        """When the first turn began."""
        return self.turns[0].start

    @cached_property
    def end(self) -> datetime:
        """When the last turn ended."""
        return max(turn.end for turn in self.turns)

    @property
    def rooms(self) -> tuple[str, ...]:
        """The rooms that it passed through, in order."""
        return tuple(dict.fromkeys(turn.room for turn in self.turns))

    @property
    def dialogue(self) -> Dialogue:
        """The exchange as a reader takes it, in the language of most of its turns."""
        lines = tuple(Line(turn.speaker, turn.text or "", turn.laughter) for turn in self.turns)
        language = Counter(turn.language for turn in self.turns).most_common(1)[0][0]
        return Dialogue(self.id, lines, language, self.start, self.rooms[0])


def stamp(instant: datetime, zone: tzinfo) -> str:
    """An instant as the command line and the API give it."""
    return instant.astimezone(zone).isoformat(timespec="milliseconds")


def turn_document(turn: Turn, names: Mapping[str, str], zone: tzinfo) -> dict[str, object]:
    """A turn as the command line and the API give it. `names` turns residents' ids into names."""
    return {
        "start": stamp(turn.start, zone),
        "end": stamp(turn.end, zone),
        "room": turn.room,
        "speaker": names.get(turn.speaker or ""),
        "text": turn.text,
    }


def exchange_document(exchange: Exchange, names: Mapping[str, str], zone: tzinfo) -> dict[str, object]:
    """An exchange, without its turns, as the command line and the API give it."""
    return {
        "start": stamp(exchange.start, zone),
        "end": stamp(exchange.end, zone),
        "rooms": list(exchange.rooms),
        "participants": [names[resident] for resident in exchange.participants],
        "reading": exchange.reading and reading_document(exchange.reading, exchange.id, names),
    }
