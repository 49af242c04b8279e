"""What ambience perceives of a room, and the changes that it can make. None of it holds words."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

ROUND = timedelta(minutes=5)


class Modality(StrEnum):
    """What a nudge changes."""

    LIGHT = "light"
    SOUND = "sound"
    TEMPERATURE = "temperature"


class Nudge(StrEnum):
    """One small change."""

    WARM = "warm"
    COOL = "cool"
    DIM = "dim"
    BRIGHT = "bright"
    CALM = "calm"
    UPBEAT = "upbeat"
    QUIETER = "quieter"
    WARMER = "warmer"
    COOLER = "cooler"
    BREEZE = "breeze"

    @property
    def modality(self) -> Modality:
        """What it changes."""
        if self in {Nudge.WARM, Nudge.COOL, Nudge.DIM, Nudge.BRIGHT}:
            return Modality.LIGHT
        return Modality.SOUND if self in {Nudge.CALM, Nudge.UPBEAT, Nudge.QUIETER} else Modality.TEMPERATURE


class Doing(StrEnum):
    """What a room is heard to be used for. `NONE` is heard quiet; `UNKNOWN` is not heard."""

    NONE = "none"
    TALK = "talk"
    COOKING = "cooking"
    MEDIA = "media"
    WATER = "water"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Measure:
    """A signal's last value, its quality from 0 to 1, and its age in seconds. A missing one is None, never zero."""

    value: float
    quality: float = 1.0
    age: float = 0.0


@dataclass(frozen=True)
class Occupant:
    """A resident who is known to be in the room, with their wearable's raw values, in whatever unit it has."""

    id: str
    agreed: bool = True
    heart_rate: Measure | None = None
    variability: Measure | None = None
    stress: Measure | None = None


@dataclass(frozen=True)
class Talk:
    """The latest conversation's reading, from 0 to 1. All who are `among` it have agreed."""

    among: tuple[str, ...]
    tension: Measure | None = None
    joy: Measure | None = None


@dataclass(frozen=True)
class HandChange:
    """Someone set a device. `nudge` is the way that they moved it, or None if it is unclear or only undid a nudge."""

    at: datetime
    modality: Modality
    nudge: Nudge | None = None


@dataclass(frozen=True)
class Scene:
    """One occupied room at one round. `at` is in the household's zone. Noise is in dB SPL, temperature in °C."""

    at: datetime
    room: str
    people: tuple[Occupant, ...]
    doing: Doing = Doing.UNKNOWN
    noise: Measure | None = None
    lux: Measure | None = None
    temperature: Measure | None = None
    talk: Talk | None = None
    available: frozenset[Nudge] = frozenset()
    by_hand: tuple[HandChange, ...] = ()
    """Since this room's last scene."""
    changes_left: int = 12
    """Of today's limit."""
    others: bool = False
    """Whether there is a sign of someone who is not among `people`."""

    @property
    def hour(self) -> float:
        """The local time of day."""
        return self.at.hour + self.at.minute / 60

    @property
    def agreed(self) -> bool:
        """Whether someone is known to be there, and everyone who is has agreed."""
        return bool(self.people) and not self.others and all(each.agreed for each in self.people)
