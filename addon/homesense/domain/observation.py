"""What came of a clip."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from homesense.domain.audio import Sound, Vector


class Outcome(StrEnum):
    """Why a clip gave words, or none."""

    HEARD = "heard"
    DUPLICATE = "duplicate"
    NO_SPEECH = "no_speech"
    NO_WORDS = "no_words"
    PAUSED = "paused"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, eq=False)
class Utterance:
    """A sentence or less in one voice, before anyone is named. It lives only in the spool."""

    start: datetime
    end: datetime
    room: str
    source: str
    text: str = field(repr=False)
    language: str
    voice: Vector = field(repr=False)
    clarity: float
    """How well this microphone heard it, beside another."""
    laughter: bool = False
    television: bool = False

    @property
    def seconds(self) -> float:
        """How long it lasts."""
        return (self.end - self.start).total_seconds()


@dataclass(frozen=True)
class Observation:
    """What one clip held. The record keeps it without its utterances."""

    clip: str
    source: str
    room: str
    start: datetime
    end: datetime
    outcome: Outcome
    sounds: tuple[Sound, ...] = ()
    utterances: tuple[Utterance, ...] = ()
