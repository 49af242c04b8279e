"""What care is made of: how grave something sounds, and who is told."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum, StrEnum


class Level(IntEnum):
    """How much something calls for."""

    ORDINARY = 0
    LOW = 1
    CONCERN = 2
    EMERGENCY = 3


@dataclass(frozen=True)
class Grade:
    """What some words amount to."""

    level: Level
    plain: bool = False
    """An emergency that leaves no doubt, so nobody is asked first."""
    symptom: bool = False
    """Whether something bodily is named."""


class Cause(StrEnum):
    """What a sign came of."""

    WORDS = "words"
    SMOKE_ALARM = "smoke_alarm"
    BUTTON = "button"
    CRASH = "crash"


@dataclass(frozen=True)
class Sign:
    """Something that a sentinel noticed, and that may bear on someone's safety.

    Below an emergency, words make a sign only when `speaker` is cared for. Ordinary ones then come without `text`.
    """

    cause: Cause
    grade: Grade
    room: str
    source: str
    start: datetime
    end: datetime
    speaker: str | None = None
    text: str | None = field(default=None, repr=False)
    language: str | None = None


class Role(StrEnum):
    """A viewer only looks. A carer is also alerted, acknowledges, and keeps the profile and the reminders."""

    VIEWER = "viewer"
    CARER = "carer"


@dataclass(frozen=True)
class Carer:
    """A user of Home Assistant, who need not live here. `id` is the hash of their login."""

    id: str
    name: str
    person: str
    role: Role


@dataclass(frozen=True)
class Circle:
    """Those who look after a resident, in the order in which they are alerted."""

    carers: tuple[Carer, ...] = ()
    chosen: str | None = None
    """Who hears of what is no emergency."""
    share_words: bool = False
    """Whether they may read the words behind an alert."""

    @property
    def alerted(self) -> list[Carer]:
        """Those who are not mere viewers."""
        return [each for each in self.carers if each.role is Role.CARER]

    @property
    def confidant(self) -> Carer | None:
        """The chosen carer, or else the first."""
        return min(self.alerted, key=lambda each: each.id != self.chosen, default=None)

    def role(self, login: str | None) -> Role | None:
        """The role of a login, if it has one."""
        return next((each.role for each in self.carers if each.id == login), None)
