"""What can be said to Kokora."""

from dataclasses import dataclass, field
from enum import StrEnum

from homesense.domain.audio import Clip


class Intent(StrEnum):
    """What a command asks for. No voice can resume."""

    PAUSE = "pause"
    FORGET = "forget"
    AGREE = "agree"
    """A resident with no login agrees to what their guardian set up."""
    MY_LOGIN = "my_login"
    """A resident with no login takes the one that is waiting for them."""


@dataclass(frozen=True)
class Command:
    """A spoken command. `start` and `end` bound the speech that holds it, in seconds into the audio."""

    intent: Intent
    minutes: int | None = None
    start: float = 0.0
    end: float = 0.0


@dataclass(frozen=True)
class Spoken:
    """Free speech that opens with the name, `at` seconds into the audio. `text` is what follows the name."""

    text: str = field(repr=False)
    language: str
    at: float = 0.0


@dataclass(frozen=True)
class Gist:
    """What Whisper wrote for some speech, told nothing beforehand."""

    text: str = field(repr=False)
    language: str
    confidence: float = 0.0
    """The mean log probability of its tokens."""
    made_out: bool = True
    """Whether there seem to be words at all. Whisper writes something for a cough too."""


@dataclass(frozen=True, eq=False)
class Address:
    """Something said to Kokora that is no command.

    `speaker` is a resident whose voice it surely is, whatever they consent to. `speech` is the clearest copy, and
    says in which room, at which sentinel and when.
    """

    text: str = field(repr=False)
    language: str
    speaker: str | None
    speech: Clip
    likely: str | None = None
    """Whose voice it probably is. That is enough to send a message, but never to be told anything."""
