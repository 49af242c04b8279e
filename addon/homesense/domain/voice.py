"""Announcements and calls, and how each resident may be reached."""

from dataclasses import dataclass, field
from datetime import datetime, time
from enum import StrEnum
from typing import Literal

from homesense.domain.errors import ConflictError


class Priority(StrEnum):
    """How much an announcement may disturb, from least to most."""

    LOW = "low"
    NORMAL = "normal"
    URGENT = "urgent"

    @property
    def rank(self) -> int:
        """Higher goes first."""
        return list(Priority).index(self)


class Fallback(StrEnum):
    """What to do when someone cannot be reached in a known room."""

    WAIT = "wait"
    LAST_ROOM = "last_room"
    EVERYWHERE = "everywhere"
    PHONE = "phone"


class Reason(StrEnum):
    """Why an announcement waits or failed, or why a call was refused."""

    NO_CONSENT = "no_consent"
    PAUSED = "paused"
    NO_SPEAKER = "no_speaker"
    BUSY = "busy"
    QUIET_HOURS = "quiet_hours"
    NOT_HEARD = "not_heard"
    NO_AUDIO = "no_audio"
    NO_PHONE = "no_phone"
    PRIVATE = "private"
    """Anything more would say where someone is."""


class Farewell(StrEnum):
    """Why a call ended. None of these names a room, or a kind of room."""

    HUNG_UP = "hung_up"
    NO_ANSWER = "no_answer"
    SILENCE = "silence"
    TIME_LIMIT = "time_limit"
    PAUSED = "paused"
    INTERRUPTED = "interrupted"
    LOST = "lost"


class RefusedError(ConflictError):
    """A call or a message cannot be taken just now."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason


@dataclass(frozen=True)
class QuietHours:
    """From one time of the household's day until another, which may be on the next day."""

    start: time
    end: time

    def hold(self, at: time) -> bool:
        """Whether a time of day is quiet."""
        return self.start <= at < self.end if self.start <= self.end else not self.end <= at < self.start


@dataclass(frozen=True)
class Reach:
    """A resident's own choices. All start closed."""

    drop_in: tuple[str, ...] = ()
    """Who may call with no need to accept: residents' ids, and the hashes of other logins."""
    safety_rooms: bool = False
    """Whether their voice is placed, and calls reach them, in rooms that are safety only."""
    cloud_speech: bool = False
    """Whether their words may go to Home Assistant's text-to-speech."""
    cloud_phone: bool = False
    """Whether their words may go to a phone."""
    quiet_hours: QuietHours | None = None


@dataclass(frozen=True)
class Manners:
    """The household's choices."""

    quiet_hours: QuietHours | None = None
    carry_questions: bool = False


@dataclass(frozen=True)
class Recipient:
    """A resident or a room."""

    kind: Literal["resident", "room"]
    id: str


@dataclass(frozen=True)
class Announcement:
    """Something to be said. It has text or media. If it was `spoken_in` a room, it plays in the sender's own voice."""

    id: str
    made: datetime
    expires: datetime
    text: str | None = field(default=None, repr=False)
    media: str | None = field(default=None, repr=False)
    language: str | None = None
    sender: str | None = None
    spoken_in: str | None = None
    priority: Priority = Priority.NORMAL
    if_unknown: Fallback = Fallback.WAIT
    only_when_alone: bool = False
    when_next_heard: bool = False


@dataclass(frozen=True)
class Result:
    """What has become of an announcement for one recipient."""

    outcome: Literal["played", "waiting", "failed"]
    reason: Reason | None = None
    phone: bool = False


@dataclass(frozen=True)
class LoggedCall:
    """A call in the called resident's log. `caller` is a resident; `name` is for anyone else."""

    id: str
    resident: str
    caller: str | None
    name: str | None
    browser: bool
    start: datetime
    dropped_in: bool = False
    opened: datetime | None = None
    end: datetime | None = None
    ending: Farewell | None = None
