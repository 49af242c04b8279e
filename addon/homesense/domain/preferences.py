"""What ambience learns from its nudges, and the decider that learns it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any, Protocol

from homesense.domain.ambience import Nudge, Scene
from homesense.domain.clock import Period
from homesense.domain.decisions import Cue, Decision, Proposal, Trace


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

    def learned(self, resident: str, apart_from: Collection[str] = ()) -> Sequence[Preference]:
        """What a resident is shown of themselves, less what some recent nudges taught."""

    def held(self, resident: str, apart_from: Collection[str] = ()) -> Mapping[str, Any] | None:
        """The same for their part of the memory. Neither holds anything drawn from a housemate's wearable."""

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
