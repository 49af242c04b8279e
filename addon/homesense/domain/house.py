"""The house: its rooms, their sentinels and the broker between them."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from pathlib import Path


class Mode(StrEnum):
    """How much counts in a room, from least to most."""

    OFF = "off"
    SAFETY_ONLY = "safety_only"
    FULL = "full"

    def exceeds(self, other: "Mode") -> bool:
        """Whether more counts in this mode than in the other."""
        order = list(Mode)
        return order.index(self) > order.index(other)


@dataclass(frozen=True)
class Room:
    """A room. `before_off` is the mode that its privacy switch returns to."""

    id: str
    name: str
    mode: Mode
    before_off: Mode
    raised_at: datetime | None = None
    """Sound from before this instant was made under a lower mode."""
    lowered_by: str | None = None
    """The automation that lowered it last, which may put it back to `lowered_from`."""
    lowered_from: Mode | None = None
    raise_to: Mode | None = None
    """A raise that waits for the agreement of those whose room it is."""


@dataclass(frozen=True)
class Sentinel:
    """A microphone that the engine knows. `secret` is its 32-byte pre-shared key."""

    id: str
    name: str
    room: str
    secret: bytes = field(repr=False)


@dataclass(frozen=True)
class Broker:
    """How to reach the MQTT broker. With `tls` and no `ca`, the system's authorities are trusted."""

    host: str = "localhost"
    port: int = 1883
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    tls: bool = False
    ca: Path | None = None
    certificate: Path | None = None
    private_key: Path | None = None
