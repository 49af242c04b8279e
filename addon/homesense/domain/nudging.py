"""What the household chooses for ambience, and what is kept of each nudge."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, time
from enum import StrEnum

from homesense.domain.ambience import Nudge
from homesense.domain.decisions import Trace
from homesense.domain.preferences import Made, Verdict
from homesense.domain.voice import QuietHours

SENSORS = ("lux", "temperature", "noise")
VITALS = ("heart_rate", "variability", "stress")
DAILY_LIMIT = 12
_NIGHT = QuietHours(time(23), time(7))


class Licence(StrEnum):
    """What ambience may do in a room, from least to most. People know it as the room's ambience mode."""

    OFF = "off"
    SUGGEST = "suggest"
    ACT = "act"

    @property
    def rank(self) -> int:
        """Higher allows more."""
        return list(Licence).index(self)


@dataclass(frozen=True)
class Setup:
    """One room's choices. `media` holds what Home Assistant needs to play each sound."""

    mode: Licence = Licence.OFF
    ceiling: Licence | None = None
    """The mode that a person last chose, which no automation exceeds. None until it is first turned on."""
    devices: tuple[str, ...] = ()
    sensors: Mapping[str, str] = field(default_factory=dict)
    media: Mapping[Nudge, Mapping[str, str]] = field(default_factory=dict)
    quiet_hours: QuietHours | None = _NIGHT
    daily_limit: int = DAILY_LIMIT
    ollama: bool = False

    @property
    def sounds(self) -> dict[Nudge, str]:
        """The id of each sound."""
        return {nudge: each["media_content_id"] for nudge, each in self.media.items()}


@dataclass(frozen=True)
class Claim:
    """A resident says that a sensor is their own."""

    resident: str
    vital: str
    entity: str
    device: str


@dataclass(frozen=True)
class Grounds:
    """Why something was decided, and for whom. `wearers` are those who had a wearable, whether or not it counted."""

    people: tuple[str, ...]
    wearers: tuple[str, ...]
    trace: Trace
    confidence: float


@dataclass(frozen=True)
class Entry:
    """A nudge as it is kept. One that is not `done` was only suggested. Its `grounds` go when any of its people ask."""

    id: str
    room: str
    nudge: Nudge
    at: datetime
    conditions: Mapping[str, float | None]
    grounds: Grounds | None
    suggested: bool = False
    done: datetime | None = None
    answers: Mapping[str, tuple[Verdict, ...]] = field(default_factory=dict)
    """For each resident whom it concerned."""

    @property
    def made(self) -> Made | None:
        """The nudge as a decider knows it."""
        if (grounds := self.grounds) is None:
            return None
        return Made(self.id, self.at, self.room, self.nudge, grounds.people, grounds.trace, self.suggested)
