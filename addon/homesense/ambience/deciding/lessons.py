"""The recent past, as one resident had it: each nudge with what came of it, and what was set by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import prod

from homesense.domain.ambience import Nudge
from homesense.domain.decisions import Cue

# Judgements: a few hours in a week, and hardly anything is welcome in them.
_IN_A_MOOD = 0.025
_MOOD_SECONDS = 2.5 * 3600
_WELCOME_ANYWAY = 0.05


class Outcome(StrEnum):
    """Only `WELCOMED`, `REJECTED` and `DISMISSED` are surely this resident's own."""

    UNANSWERED = "unanswered"
    WELCOMED = "welcomed"
    REJECTED = "rejected"
    DISMISSED = "dismissed"
    UNDONE = "undone"
    OVERRULED = "overruled"
    """Someone else is known to have objected."""
    BY_HAND = "by_hand"

    @property
    def own(self) -> bool:
        """Whether they said so themselves."""
        return self in {Outcome.WELCOMED, Outcome.REJECTED, Outcome.DISMISSED}

    @property
    def against(self) -> bool:
        """Whether someone did not want it."""
        return self in {Outcome.REJECTED, Outcome.DISMISSED, Outcome.UNDONE, Outcome.OVERRULED}


@dataclass(frozen=True)
class Lesson:
    """`at` is the Unix time of the nudge, however late its answer. `level` is None if it is no longer known."""

    id: str
    at: float
    room: str
    cue: Cue
    nudge: Nudge
    evening: bool
    company: bool
    level: float | None = None
    expected: float = 0.5
    """The chance, beforehand, that they would welcome it."""
    outcome: Outcome = Outcome.UNANSWERED

    @property
    def unsuited(self) -> bool:
        """Whether it was for their own stress, and someone with them may have objected."""
        return self.cue is Cue.STRESS and self.company and self.outcome in {Outcome.UNDONE, Outcome.OVERRULED}


def mood(lessons: Sequence[Lesson], at: float, apart_from: Lesson | None = None) -> float:
    """The chance that someone rejects everything around a time. Rejecting what they usually like is the sign."""
    near = [each for each in lessons if each is not apart_from and abs(each.at - at) <= _MOOD_SECONDS]
    odds = _IN_A_MOOD / (1 - _IN_A_MOOD) * prod(map(_sign_of_mood, near))
    return odds / (1 + odds)


def _sign_of_mood(lesson: Lesson) -> float:
    if lesson.outcome is Outcome.WELCOMED:
        return _WELCOME_ANYWAY
    theirs = lesson.outcome is Outcome.REJECTED or (lesson.outcome is Outcome.UNDONE and not lesson.company)
    return 1 / (1 - lesson.expected * (1 - _WELCOME_ANYWAY)) if theirs else 1
