"""Days, and the four lamps that a week of them lights."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from homesense.domain.reading import Dimension


class Colour(StrEnum):
    """A lamp's state. There is no red."""

    GREEN = "green"
    AMBER = "amber"
    GREY = "grey"


class Missing(StrEnum):
    """Why a lamp is grey."""

    TOO_FEW_EXCHANGES = "too_few_exchanges"
    TOO_FEW_DAYS = "too_few_days"
    CANNOT_JUDGE = "cannot_judge"
    NONE_HEARD_YET = "none_heard_yet"


class Trend(StrEnum):
    """How a week compares with the household's own past."""

    HIGHER = "higher"
    USUAL = "usual"
    LOWER = "lower"


HEAVIEST_TURNS = 12
"""An exchange weighs as much as it has turns, up to this many."""


@dataclass(frozen=True)
class Tally:
    """One dimension over the exchanges in which it could be judged."""

    exchanges: int
    weight: float
    weighted_score: float


@dataclass(frozen=True)
class Day:
    """The read exchanges of one of the household's days."""

    day: date
    exchanges: int
    tallies: Mapping[Dimension, Tally]


@dataclass(frozen=True)
class Lamp:
    """One dimension over a week. The counts stop at what a lamp needs, so that they date nothing."""

    state: Colour
    value: float | None
    reason: Missing | None
    exchanges: int
    days: int
    baseline: float | None = None
    trend: Trend | None = None


@dataclass(frozen=True)
class Habits:
    """Figures that take several weeks of talk. Each is rounded, or None when it rests on too little."""

    first_day: date
    last_day: date
    repair_rate: float | None
    recovery_hours: int | None
    balance: float | None
    inclusion: float | None


@dataclass(frozen=True)
class Week:
    """Seven days and their lamps. `coverage` is the share of the time in which some room was listened to."""

    first_day: date
    last_day: date
    lamps: Mapping[Dimension, Lamp]
    connection: float | None = None
    coverage: float | None = None
    habits: Habits | None = None
