"""What a reader is given, and what it makes of it. A reading holds no words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum


class Dimension(StrEnum):
    """The four things that a conversation is read for."""

    WARMTH = "warmth"
    JOY = "joy"
    WITHDRAWAL = "withdrawal"
    TENSION = "tension"


class IncidentKind(StrEnum):
    """The moments that participants may look back on."""

    QUARREL = "quarrel"
    COMPLAINT = "complaint"
    WORRY = "worry"
    WARM_MOMENT = "warm_moment"
    REBUFF = "rebuff"
    RECONCILIATION = "reconciliation"


class Target(StrEnum):
    """Whom a complaint is about. Only the first is tension."""

    PRESENT = "present"
    RESIDENT = "resident"
    OUTSIDER = "outsider"
    CIRCUMSTANCES = "circumstances"


@dataclass(frozen=True)
class Line:
    """A turn as a reader sees it. `speaker` is None when the voice was too short or weak to name."""

    speaker: str | None
    text: str = field(repr=False)
    laughter: bool = False


@dataclass(frozen=True)
class Dialogue:
    """Lines in time order. `language` is an ISO 639-1 code, or None when it is not known."""

    id: str
    lines: tuple[Line, ...]
    language: str | None = None
    start: datetime | None = None
    room: str | None = None


@dataclass(frozen=True)
class Incident:
    """A moment in a dialogue. `turns` are the positions of the lines that are its evidence."""

    kind: IncidentKind
    people: tuple[str, ...]
    turns: tuple[int, ...]


@dataclass(frozen=True)
class Complaint:
    """A grievance voiced in the line at position `turn`."""

    turn: int
    target: Target


@dataclass(frozen=True)
class Reading:
    """One reader's view of one dialogue. A score is from 0 to 1, or None when it cannot be judged."""

    reader: str
    scores: Mapping[Dimension, float | None]
    repair: bool = False
    types: tuple[str, ...] = ()
    incidents: tuple[Incident, ...] = ()
    complaints: tuple[Complaint, ...] = ()
    evidence: Mapping[Dimension, tuple[int, ...]] = field(default_factory=dict)


def reading_document(reading: Reading, identity: str, names: Mapping[str, str] | None = None) -> dict[str, object]:
    """A reading as the command line and the API give it. `names` turns residents' ids into names."""
    names = names or {}
    return {
        "id": identity,
        **{dimension.value: reading.scores.get(dimension) for dimension in Dimension},
        "repair": reading.repair,
        "types": list(reading.types),
        "incidents": [
            {
                "kind": each.kind,
                "people": [names.get(who, who) for who in each.people],
                "turns": list(each.turns),
            }
            for each in reading.incidents
        ],
        "complaints": [{"turn": each.turn, "target": each.target} for each in reading.complaints],
        "evidence": {dimension.value: list(turns) for dimension, turns in reading.evidence.items()},
        "reader": reading.reader,
    }
