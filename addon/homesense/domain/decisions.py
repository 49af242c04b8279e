"""What ambience decides about a room, and why."""

from dataclasses import dataclass
from enum import StrEnum

from homesense.domain.ambience import Nudge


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
