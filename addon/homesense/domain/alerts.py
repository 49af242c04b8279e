"""An alert, from the first sign until someone has seen to it. It holds no words."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from homesense.domain.care import Carer, Cause, Level


class Kind(StrEnum):
    """What an alert is about."""

    EMERGENCY = "emergency"
    CONCERN = "concern"
    TREND = "trend"
    STILLNESS = "stillness"
    GAP = "gap"


class State(StrEnum):
    """How far an alert has got."""

    ASKING = "asking"
    OPEN = "open"
    ACKNOWLEDGED = "acknowledged"
    DECLINED = "declined"


class Answer(StrEnum):
    """What came of "Do you need help?". All but NO alert."""

    YES = "yes"
    NO = "no"
    SILENCE = "silence"
    UNCLEAR = "unclear"
    OTHER_VOICE = "other_voice"
    UNASKED = "unasked"


class News(StrEnum):
    """What Home Assistant is told of an alert."""

    RAISED = "raised"
    ESCALATED = "escalated"
    ACKNOWLEDGED = "acknowledged"
    REPEATED = "repeated"


@dataclass(frozen=True)
class Notice:
    """The latest news of an alert. It is for a `carer`, or else the household, and `taken` once it has arrived."""

    number: int
    news: News
    carer: Carer | None = None
    taken: datetime | None = None


@dataclass(frozen=True)
class Deed:
    """Something that someone did about an alert."""

    name: str | None
    at: datetime


@dataclass(frozen=True)
class Alert:
    """`at` is when it happened, and `latest` when the engine last had a sign of it."""

    id: str
    kind: Kind
    state: State
    at: datetime
    latest: datetime
    residents: tuple[str, ...]
    rooms: tuple[str, ...] = ()
    """Every room that heard it. It is in the first."""
    cause: Cause | None = None
    language: str | None = None
    speakers: tuple[str, ...] = ()
    """The residents whose voices were sure, until it is over. They are never shown."""
    answer: Answer | None = None
    carers: tuple[Carer, ...] = ()
    """As they were at the last turn, so that it goes on whoever is forgotten."""
    turn: int = 0
    notice: Notice | None = None
    delivered: bool = False
    ended: Deed | None = None
    """Who acknowledged or declined it."""
    coming: Carer | None = None
    called_off: bool = False
    drop_ins: tuple[Deed, ...] = ()
    over: bool = False
    """Nothing more comes of it, whatever the clock does."""

    @property
    def level(self) -> Level:
        """How much it calls for."""
        return Level.EMERGENCY if self.kind is Kind.EMERGENCY else Level.CONCERN

    @property
    def room(self) -> str | None:
        """Where it is."""
        return self.rooms[0] if self.rooms else None

    @property
    def is_housemates(self) -> bool:
        """Whether the only sure voices in it are of residents who are not in care."""
        return bool(self.speakers) and not set(self.speakers) & set(self.residents)

    @property
    def running(self) -> bool:
        """Whether it is an emergency that is open, or is being seen to."""
        return self.kind is Kind.EMERGENCY and self.state in {State.OPEN, State.ACKNOWLEDGED} and not self.over


@dataclass(frozen=True)
class Quote:
    """Words behind an alert. They stand only while each of the `owners` lets carers read them."""

    alert: str
    room: str
    start: datetime
    end: datetime
    owners: tuple[str, ...]
    speaker: str | None
    text: str = field(repr=False)


class Stir(StrEnum):
    """What a quarter of an hour that was watched throughout showed of a resident."""

    ACTIVE = "active"
    STILL = "still"
    COMPANY = "company"
    """Someone stirred, and it may have been a housemate."""
