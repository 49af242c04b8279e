"""Reminders, and the record of what became of each."""

from dataclasses import dataclass, field
from datetime import datetime, time
from enum import StrEnum

EVERY_DAY = tuple(range(7))


@dataclass(frozen=True)
class Once:
    """One instant."""

    at: datetime


@dataclass(frozen=True)
class Daily:
    """A time of the household's day, on some days of the week. Monday is 0."""

    time: time
    days: tuple[int, ...] = EVERY_DAY


class Moment(StrEnum):
    """What a reminder can wait for, besides a time."""

    ROOM = "room"
    ACTIVITY = "activity"
    LEAVING = "leaving"


@dataclass(frozen=True)
class Cue:
    """A moment. `what` is the room's id, or the activity."""

    moment: Moment
    what: str = ""
    repeat: bool = False


When = Once | Daily | Cue


class Way(StrEnum):
    """How something reached the list."""

    CARD = "card"
    VOICE = "voice"
    TODO = "todo"
    ENTITY = "entity"


@dataclass(frozen=True)
class Mark:
    """Who did something, how and when."""

    how: Way
    at: datetime
    by: str | None = None
    """A carer's name or an entity's. None is the resident."""
    sure: bool = True
    """False for a voice that was only likely theirs."""
    room: str | None = None
    """Where it was spoken, so that "forget that" can find it. Nobody is shown this."""


@dataclass(frozen=True)
class Proof:
    """The state of one of Home Assistant's entities that shows a thing to be done."""

    entity_id: str
    state: str
    name: str


@dataclass(frozen=True)
class Reminder:
    """Something to be asked of a resident. Nothing comes due from before `since`, when its time was last set."""

    id: str
    resident: str
    text: str = field(repr=False)
    language: str
    when: When
    made: Mark
    since: datetime
    done_when: Proof | None = None
    medicine: bool = False
    private: bool = False
    reworded: datetime | None = None
    """What was recorded before this may have been about something else."""

    @property
    def repeats(self) -> bool:
        """Whether it goes on after it is done."""
        return isinstance(self.when, Daily) or (isinstance(self.when, Cue) and self.when.repeat)

    @property
    def on_leaving(self) -> bool:
        """Whether it is tied to leaving the house."""
        return isinstance(self.when, Cue) and self.when.moment is Moment.LEAVING


@dataclass(frozen=True)
class Occasion:
    """One time that a reminder came due. A reminder has one for each `slot`, which is why none comes twice."""

    id: str
    reminder: str
    slot: str | None
    """None once it has turned out to be dated by a wrong clock."""
    due: datetime
    opened: datetime
    asked: int = 0
    last_asked: datetime | None = None
    pushed: bool = False
    closed: bool = False
    """Its answer was erased or taken back, which is no reason to ask again."""
    said_no: Mark | None = None
    done: Mark | None = None


@dataclass(frozen=True)
class Choices:
    """Whom a resident's list is open to, and the entities that their day is read from."""

    share: bool = False
    todo: bool = False
    calendars: tuple[str, ...] = ()
    visitors: tuple[str, ...] = ()
    doors: tuple[str, ...] = ()
