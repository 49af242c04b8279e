"""What went on in the house, whatever sensed it. None of it holds words."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class EventKind(StrEnum):
    """What a sound or one of Home Assistant's entities can show."""

    SPEAKER = "speaker"
    LAUGHTER = "laughter"
    CRYING = "crying"
    WATER_USE = "water_use"
    COOKING = "cooking"
    MEDIA = "media"
    DOOR = "door"
    MOTION = "motion"
    DOG = "dog"
    ALARM = "alarm"
    GLASS = "glass"


@dataclass(frozen=True, order=True)
class Event:
    """Something that was sensed. A `candidate` is too weak to show anything alone."""

    start: datetime
    end: datetime
    room: str
    kind: EventKind
    candidate: bool = False


class Activity(StrEnum):
    """What a run of events amounts to."""

    SPEECH = "speech"
    WATER_USE = "water_use"
    PERSONAL_CARE = "personal_care"
    COOKING = "cooking"
    MEDIA = "media"


@dataclass(frozen=True, order=True)
class Episode:
    """One unbroken activity in one room."""

    start: datetime
    end: datetime
    room: str
    activity: Activity
