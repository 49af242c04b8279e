"""What passes between the host of ambience and its decider. None of it holds words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, Protocol

from homesense.domain.clock import Period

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


class Action(StrEnum):
    """To change something, to look again next round, or to leave things alone."""

    INTERVENE = "intervene"
    WAIT = "wait"
    ABSTAIN = "abstain"


class Plan(StrEnum):
    """The intent behind a decision."""

    COMFORT = "comfort"
    CLARIFY = "clarify"
    ENCOURAGE = "encourage"
    SLOW_DOWN = "slow_down"
    REASSURE = "reassure"
    CELEBRATE = "celebrate"


class Cue(StrEnum):
    """What a piece of evidence shows. Those up to `STRESS` are also the contexts that preferences are about."""

    DARK = "dark"
    GLARE = "glare"
    HOT = "hot"
    COLD = "cold"
    NOISE = "noise"
    LATE = "late"
    MORNING = "morning"
    COOKING = "cooking"
    MEDIA = "media"
    TENSION = "tension"
    JOY = "joy"
    STRESS = "stress"
    LIKED = "liked"
    DISLIKED = "disliked"
    BY_HAND = "by_hand"
    MISSING = "missing"


PERSONAL = frozenset({Cue.TENSION, Cue.JOY, Cue.STRESS})
"""Drawn from talk or a wearable."""


@dataclass(frozen=True)
class Evidence:
    """`whose` are a talk's participants, a wearable's wearer or a preference's holder, and nobody for the everyday."""

    cue: Cue
    whose: tuple[str, ...] = ()

    @property
    def personal(self) -> bool:
        """Whether only `whose` may see it."""
        return self.cue in PERSONAL or bool(self.whose)


class Policy(StrEnum):
    """Why the action was chosen."""

    DEFAULT = "default"
    PREFERRED = "preferred"
    TRYING = "trying"
    FORMING = "forming"
    TAKING_EFFECT = "taking_effect"
    POOR_EVIDENCE = "poor_evidence"
    UNSURE = "unsure"
    ALL_WELL = "all_well"
    CUES_DISAGREE = "cues_disagree"
    WISHES_DIFFER = "wishes_differ"
    UNWELCOME = "unwelcome"
    REFUSED_LATELY = "refused_lately"
    SET_BY_HAND = "set_by_hand"
    NO_DEVICE = "no_device"
    NO_CONSENT = "no_consent"
    DAILY_LIMIT = "daily_limit"


@dataclass(frozen=True)
class Trace:
    """Plan, localise, policy. `context` is the need that it answers, under which feedback is learned."""

    policy: Policy
    plan: Plan | None = None
    evidence: tuple[Evidence, ...] = ()
    context: Cue | None = None
    by_model: bool = False
    """Whether a language model proposed it."""


@dataclass(frozen=True)
class Decision:
    """What to do, and the chance that this action is the right one. Only to intervene takes a nudge."""

    action: Action
    confidence: float
    trace: Trace
    nudge: Nudge | None = None


@dataclass(frozen=True)
class Proposal:
    """A language model's first pass. It is checked like the built-in one."""

    action: Action
    nudge: Nudge | None = None
    plan: Plan | None = None


@dataclass(frozen=True)
class Made:
    """A nudge that passed the bounds, and was carried out or only `suggested` to the `people` in the room."""

    id: str
    at: datetime
    room: str
    nudge: Nudge
    people: tuple[str, ...]
    trace: Trace
    suggested: bool = False


class Verdict(StrEnum):
    """What came of a nudge. The last two are for suggestions, and one that is taken is carried out then."""

    UP = "up"
    DOWN = "down"
    NOT_THAT = "not_that"
    UNDONE = "undone"
    TAKEN = "taken"
    DISMISSED = "dismissed"


@dataclass(frozen=True)
class Feedback:
    """It may come days late, and after a restart. `resident` is None when it is not known who gave it."""

    made: Made
    at: datetime
    verdict: Verdict
    resident: str | None = None


class Maturity(StrEnum):
    """How far a preference rests on feedback. `STATED` is a resident's own correction."""

    DEFAULT = "default"
    PROVISIONAL = "provisional"
    LEARNED = "learned"
    STATED = "stated"


@dataclass(frozen=True)
class Preference:
    """How much someone welcomes a nudge in a context, from -1 to 1."""

    context: Cue
    nudge: Nudge
    leaning: float
    maturity: Maturity


@dataclass(frozen=True)
class Memory:
    """All that a mind knows, as JSON, by the id of each resident and room.

    All that is about a person is under their id alone, so that dropping it forgets them. A room's part holds no
    resident's id, and nothing drawn from talk or a wearable. A resident's part is in their export, so it holds
    nothing drawn from a housemate's wearable, or from talk that they had no part in.
    """

    residents: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    rooms: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


class Decider(Protocol):
    """One household's mind, made as `ambience.deciding.Mind(memory)`, or `Mind()` when it knows nothing.

    It does no I/O, reads no clock and is used by one thread at a time. It only proposes: the host enforces consent
    and bounds, and stores the memory. Every kind of nudge must also have everyday causes, or that kind would tell
    the house of tension or stress.
    """

    def decide(self, scene: Scene, proposal: Proposal | None = None) -> Decision:
        """Answer a round. It is called once for each, so it may also learn baselines from the scene."""

    def made(self, made: Made) -> None:
        """The last decision for that room was carried out or suggested. Without this call, it was not."""

    def feedback(self, feedback: Feedback) -> None:
        """Learn from what came of a nudge."""

    def learned(self, resident: str) -> Sequence[Preference]:
        """What a resident is shown of themselves. No context in it is drawn from a housemate's wearable."""

    def correct(self, resident: str, context: Cue, nudge: Nudge, leaning: float | None, at: datetime) -> None:
        """Take a resident's own word on a preference. None unlearns it."""

    def reset(self, resident: str) -> None:
        """Forget all of one person."""

    def forget_wearable(self, resident: str) -> None:
        """Forget a resident's baselines, as they have chosen another wearable, or none."""

    def forget(self, room: str, period: Period) -> None:
        """Forget a room's recent scenes and nudges that fall in a period: "forget that", or a pause."""

    def dump(self) -> Memory:
        """What to store."""
