"""What a question asks for. A plan holds no answer, and gives no right to one."""

import base64
import json
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Any

import voluptuous as vol

from homesense.domain.activity import EventKind
from homesense.domain.errors import HomeSenseError, InputError
from homesense.domain.reading import Dimension, IncidentKind

LONGEST_QUESTION = 400
LONGEST_CONTEXT = 8192
EARLIEST, LATEST = date(1971, 1, 1), date(8999, 1, 1)
TALK, ANY_INCIDENT, LAMPS = "talk", "incident", "lamps"
INCIDENTS = frozenset(each.value for each in IncidentKind)
DIMENSIONS = frozenset(each.value for each in Dimension)
SOUNDS = frozenset(each.value for each in EventKind) - {EventKind.SPEAKER, EventKind.MOTION}
MATTERS = frozenset({TALK, ANY_INCIDENT, LAMPS}) | INCIDENTS | DIMENSIONS | SOUNDS

# In hours from midnight. People differ, so an answer says which hours it took.
PARTS = {
    "morning": (5, 12),
    "afternoon": (12, 18),
    "evening": (18, 24),
    "night": (22, 30),
    "whole_night": (18, 30),
    "late": (22, 26),
    "small_hours": (0, 5),
    "daytime": (6, 18),
    "breakfast": (6, 10),
    "lunch": (12, 15),
    "dinner": (18, 22),
    "before_dinner": (16, 19),
    "after_dinner": (20, 24),
    "bedtime": (20, 24),
    "before_school": (6, 9),
    "after_school": (15, 18),
}


class Asks(StrEnum):
    """What is wanted."""

    WHETHER = "whether"
    LIST = "list"
    COUNT = "count"
    DAYS = "days"
    """On how many days."""
    LENGTH = "length"
    FIRST = "first"
    LAST = "last"
    COMPARE = "compare"
    CHANGE = "change"


class RefusedError(HomeSenseError):
    """No plan serves the question, or not for this asker. `word` is the asker's own, and is never logged."""

    def __init__(self, reason: str, word: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.word = word


@dataclass(frozen=True)
class Span:
    """Whole days, first to last. An end that is None is the record's own. `unit` is how "the one before" moves it."""

    first: date | None
    last: date | None
    unit: str = "days"
    hours: int | None = None
    """Only the last so many hours of it."""


@dataclass(frozen=True)
class Scope:
    """When and where to look. What is empty does not narrow."""

    span: Span | None = None
    weekdays: tuple[int, ...] = ()
    hours: tuple[float, float] | None = None
    room: str | None = None
    """A room's id, or a word for a room that the house does not have."""
    during: str | None = None

    def over(self, other: "Scope") -> "Scope":
        """The scope, with its gaps filled from another."""
        one_day = self.span and self.span.first == self.span.last
        return Scope(
            self.span or other.span,
            self.weekdays or (() if one_day else other.weekdays),
            self.hours or other.hours,
            self.room or other.room,
            self.during or other.during,
        )


@dataclass(frozen=True)
class Plan:
    """`people` are residents who must all have taken part, besides the asker."""

    asks: Asks
    matter: str
    scope: Scope = Scope()
    versus: Scope | None = None
    people: tuple[str, ...] = ()
    subject: str | None = field(default=None, repr=False)
    quoting: bool = False
    direction: int = 0
    """The way in which a change is expected: 1, -1, or 0 for either."""
    beyond: float | None = None
    """The first or last is sought beyond this instant, as in "and the time before that?"."""


@dataclass(frozen=True)
class Context:
    """What a follow-up leans on: the last plan, and when the first or last thing that it found began."""

    plan: Plan
    found: float | None = None

    def packed(self) -> str:
        """As the API gives it. The caller keeps it, so that the engine keeps no question."""
        return base64.urlsafe_b64encode(json.dumps(asdict(self), default=str, ensure_ascii=False).encode()).decode()


def _made(kind: type, keys: dict[str, Any]) -> vol.All:
    return vol.All(vol.Schema(keys, required=True), lambda values: kind(**values))


_DATE = vol.Maybe(vol.All(str, date.fromisoformat, vol.Range(EARLIEST, LATEST)))
_INSTANT = vol.Maybe(vol.All(float, vol.Range(0, 1e11)))
_TEXT = vol.All(str, vol.Length(min=1, max=LONGEST_QUESTION), lambda text: text.encode().decode())
_HOUR = vol.All(vol.Any(int, float), vol.Range(0, 48))
_SPAN = {"first": _DATE, "last": _DATE, "unit": _TEXT, "hours": vol.Maybe(vol.All(int, vol.Range(1, 9999)))}
_SCOPE = _made(
    Scope,
    {
        "span": vol.Maybe(_made(Span, _SPAN)),
        "weekdays": vol.All([vol.All(int, vol.Range(0, 6))], vol.Length(max=7), vol.Coerce(tuple)),
        "hours": vol.Maybe(vol.All(vol.ExactSequence([_HOUR, _HOUR]), vol.Coerce(tuple))),
        "room": vol.Maybe(_TEXT),
        "during": vol.Maybe(vol.In(SOUNDS)),
    },
)
_PLAN = {
    "asks": vol.Coerce(Asks),
    "matter": vol.In(MATTERS),
    "scope": _SCOPE,
    "versus": vol.Maybe(_SCOPE),
    "people": vol.All([_TEXT], vol.Length(max=50), vol.Coerce(tuple)),
    "subject": vol.Maybe(_TEXT),
    "quoting": bool,
    "direction": vol.In([-1, 0, 1]),
    "beyond": _INSTANT,
}
_CONTEXT = vol.Schema(_made(Context, {"plan": _made(Plan, _PLAN), "found": _INSTANT}))


def unpacked(text: str) -> Context:
    """The context that an earlier answer gave."""
    try:
        context: Context = _CONTEXT(json.loads(base64.urlsafe_b64decode(text[: LONGEST_CONTEXT + 1])))
    except (ValueError, TypeError, RecursionError, vol.Invalid):
        raise InputError("context: expected the one from an earlier answer, unchanged") from None
    if context.plan.asks is Asks.COMPARE and context.plan.versus is None:
        return replace(context, plan=replace(context.plan, asks=Asks.COUNT))
    return context
