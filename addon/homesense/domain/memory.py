"""What the memory aid keeps for a resident."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum


@dataclass(frozen=True)
class Memory:
    """Something that a resident told Kokora. `importance` is from 0 to 1."""

    id: str
    text: str = field(repr=False)
    at: datetime
    importance: float


@dataclass(frozen=True)
class Placing:
    """The last that a resident said of where a thing is. With no `place`, it is no longer where it was."""

    id: str
    thing: str = field(repr=False)
    place: str | None = field(repr=False)
    language: str
    at: datetime


@dataclass(frozen=True)
class Camera:
    """One of Home Assistant's cameras, chosen by a resident."""

    id: str
    resident: str
    entity: str
    name: str
    room: str
    agreements: Mapping[str, str] = field(default_factory=dict)
    """For each resident who has agreed to it, the Ollama address that they agreed to."""


@dataclass(frozen=True)
class Sighting:
    """What a camera showed: perhaps an activity, and things with their places. All are keys of the phrasebooks."""

    room: str
    at: datetime
    activity: str | None = field(repr=False)
    things: Mapping[str, str] = field(repr=False)


class Trace(StrEnum):
    """What a stretch of a resident's day is known for."""

    HEARD = "heard"
    OUT = "out"
    SOLE = "sole"
    """No housemate was at home."""
    COMPANY = "company"
    """Another voice was heard all the same: a visitor's, or a television's."""


@dataclass(frozen=True, order=True)
class Stay:
    """How long a trace lasted, and in which room if it has one."""

    start: datetime
    end: datetime
    trace: Trace
    room: str | None = field(default=None, compare=False)
