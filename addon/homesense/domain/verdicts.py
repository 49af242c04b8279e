"""What the people in an incident say that it was, and the reading that stands once they have."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from homesense.domain.reading import Dimension, Incident, IncidentKind, Reading

# Two readers seldom pick the very same turns as the evidence for one moment.
_SAME_MOMENT_TURNS = 4
_RESTS_ON = {
    IncidentKind.QUARREL: {Dimension.TENSION},
    IncidentKind.COMPLAINT: {Dimension.TENSION},
    IncidentKind.WORRY: set[Dimension](),
    IncidentKind.WARM_MOMENT: {Dimension.WARMTH, Dimension.JOY},
    IncidentKind.REBUFF: {Dimension.WITHDRAWAL},
    IncidentKind.RECONCILIATION: set[Dimension](),
}


@dataclass(frozen=True)
class Verdict:
    """A resident's word on an incident as it was read. `kind` is what they call it, or None if it was nothing."""

    resident: str
    incident: Incident
    kind: IncidentKind | None


@dataclass(frozen=True)
class Case:
    """An incident as it was read, with what was said about it."""

    incident: Incident
    verdicts: tuple[Verdict, ...]

    @property
    def kind(self) -> IncidentKind | None:
        """What it counts as. It counts as nothing if anyone rejects it, or if they disagree."""
        said = {verdict.kind for verdict in self.verdicts} or {self.incident.kind}
        return said.pop() if len(said) == 1 else None


def cases_in(reading: Reading, verdicts: Sequence[Verdict]) -> list[Case]:
    """A reading's incidents. One that people have answered for outlasts any later reading."""
    answered = list(dict.fromkeys(verdict.incident for verdict in verdicts))
    others = [each for each in reading.incidents if not any(_same(each, known) for known in answered)]
    return [
        Case(each, tuple(verdict for verdict in verdicts if verdict.incident == each)) for each in (*others, *answered)
    ]


def amended(reading: Reading, verdicts: Sequence[Verdict]) -> Reading:
    """The reading that counts. A score that rested on a misread incident becomes unknown; none is ever raised."""
    cases = cases_in(reading, verdicts)
    standing = tuple(replace(case.incident, kind=case.kind) for case in cases if case.kind)
    misread = {case.incident.kind for case in cases if case.kind is not case.incident.kind}
    kinds = {each.kind for each in standing}
    doubted = {each for kind in misread for each in _RESTS_ON[kind]}
    # Another incident that stands as it was read may still account for the score.
    doubted -= {
        each
        for case in cases
        if case.kind is case.incident.kind and case.kind is not IncidentKind.COMPLAINT
        for each in _RESTS_ON[case.incident.kind]
    }
    mended = IncidentKind.RECONCILIATION
    dropped = {turn for case in cases if case.kind is not case.incident.kind for turn in case.incident.turns}
    return replace(
        reading,
        scores={each: None if each in doubted else score for each, score in reading.scores.items()},
        repair=mended in kinds or (reading.repair and mended not in misread),
        incidents=standing,
        complaints=tuple(each for each in reading.complaints if each.turn not in dropped),
        evidence={each: turns for each, turns in reading.evidence.items() if each not in doubted},
    )


def _same(one: Incident, other: Incident) -> bool:
    apart = max(min(one.turns), min(other.turns)) - min(max(one.turns), max(other.turns))
    return one.kind is other.kind and apart <= _SAME_MOMENT_TURNS
