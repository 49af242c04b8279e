"""What can be said to Kokora."""

from dataclasses import dataclass
from enum import StrEnum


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
