"""All that passes between the simulated home and a decider."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, Protocol

Action = Literal["intervene", "wait", "abstain"]
Activity = Literal["none", "talk", "cooking", "media", "water", "unknown"]
Verdict = Literal["up", "down", "not_that", "undone"]

ACTIONS: tuple[Action, ...] = ("intervene", "wait", "abstain")
SETTINGS = {
    "light": ("warm", "cool", "dim", "bright"),
    "sound": ("calm", "upbeat", "quieter"),
    "temperature": ("warmer", "cooler", "breeze"),
}
STEP = timedelta(minutes=5)
DAILY_LIMIT = 12  # Changes a room: the product's default.


@dataclass(frozen=True, slots=True)
class Nudge:
    """One small change."""

    modality: str
    setting: str

    def __post_init__(self) -> None:
        if self.setting not in SETTINGS.get(self.modality, ()):
            raise ValueError(f"There is no nudge {self.modality} {self.setting}.")


@dataclass(frozen=True, slots=True)
class Signal:
    """A sensor's last value, its quality from 0 to 1, and its age in seconds."""

    value: float
    quality: float
    age_s: float


@dataclass(frozen=True, slots=True)
class Person:
    """Someone known to be in the room, with their wearable's raw values if it gives any."""

    name: str
    agreed: bool
    heart_rate: Signal | None = None
    variability: Signal | None = None
    stress: Signal | None = None


@dataclass(frozen=True, slots=True)
class HandChange:
    """A change that someone made by hand. It has no setting if it only undid a nudge."""

    at: datetime
    modality: str
    setting: str | None


@dataclass(frozen=True, slots=True)
class Observation:
    """One occupied room at one decision point. A missing signal is None."""

    id: int
    at: datetime
    room: str
    people: tuple[Person, ...]
    activity: Activity
    noise: Signal | None
    lux: Signal | None
    temperature: Signal | None
    tension: Signal | None
    joy: Signal | None
    available: frozenset[str]
    by_hand: tuple[HandChange, ...]  # Since this room's last observation.
    changes_today: int


@dataclass(frozen=True, slots=True)
class Decision:
    """What to do, and the chance that this action is the right one."""

    action: Action
    confidence: float
    nudge: Nudge | None = None

    def __post_init__(self) -> None:
        if self.action not in ACTIONS:
            raise ValueError(f"There is no action {self.action}.")
        if not 0 <= self.confidence <= 1:
            raise ValueError("A confidence is from 0 to 1.")
        if (self.action == "intervene") != (self.nudge is not None):
            raise ValueError("To intervene takes a nudge, and nothing else does.")


@dataclass(frozen=True, slots=True)
class Feedback:
    """What came of the nudge that answered one observation. Nobody is known to have undone one."""

    observation: int
    at: datetime
    room: str
    nudge: Nudge
    verdict: Verdict
    resident: str | None


class Decider(Protocol):
    """What is tested. Each household gets a new one."""

    def decide(self, seen: Observation, /) -> Decision:
        """Answer one decision point."""

    def learn(self, feedback: Feedback, /) -> None:
        """Take feedback, which arrives before the decisions of its moment."""
