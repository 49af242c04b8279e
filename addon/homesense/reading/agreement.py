"""How well a reader's readings agree with labels."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from homesense.domain.reading import Dimension, IncidentKind, Reading
from homesense.reading.corpus import TOP_LEVEL, Labelled

Marked = Sequence[tuple[Labelled, Reading]]


@dataclass(frozen=True)
class Kappa:
    """Quadratic kappa over the dialogues labelled for a dimension. None when it cannot be computed."""

    value: float | None
    labelled: int
    abstained: int


@dataclass(frozen=True)
class Finds:
    """How a yes-or-no finding went. A share is None when there was nothing to count."""

    right: int
    invented: int
    missed: int
    rightly_absent: int

    @property
    def precision(self) -> float | None:
        """The share of those found that were labelled."""
        return _share(self.right, self.invented)

    @property
    def recall(self) -> float | None:
        """The share of those labelled that were found."""
        return _share(self.right, self.missed)

    @property
    def false_alarms(self) -> float | None:
        """The share of dialogues without it in which it was found."""
        return _share(self.invented, self.rightly_absent)


@dataclass(frozen=True)
class Agreement:
    """Every figure for one set of dialogues."""

    kappas: Mapping[Dimension, Kappa]
    repair: Finds
    incidents: Mapping[IncidentKind, Finds]


def agreement(marked: Marked) -> Agreement:
    """Compare each reading with its labels. Abstaining counts as "absent", so it cannot raise a figure."""
    return Agreement(
        {dimension: _kappa(marked, dimension) for dimension in Dimension},
        _finds((each.repair, reading.repair) for each, reading in marked if each.repair is not None),
        {
            kind: _finds(
                (kind in each.incidents, any(found.kind is kind for found in reading.incidents))
                for each, reading in marked
                if each.incidents is not None
            )
            for kind in IncidentKind
        },
    )


def quadratic_kappa(first: Sequence[int], second: Sequence[int]) -> float | None:
    """Cohen's kappa with squared distances: 1 is full agreement, and 0 is chance."""
    if not first:
        return None
    one, two = np.array(first), np.array(second)
    by_chance = one.var() + two.var() + (one.mean() - two.mean()) ** 2
    return float(1 - np.mean((one - two) ** 2) / by_chance) if by_chance else None


def _kappa(marked: Marked, dimension: Dimension) -> Kappa:
    pairs = [
        (each.levels[dimension], reading.scores.get(dimension)) for each, reading in marked if dimension in each.levels
    ]
    abstained = sum(score is None for _, score in pairs)
    levels = [int((score or 0) * TOP_LEVEL + 0.5) for _, score in pairs]
    value = quadratic_kappa([level for level, _ in pairs], levels) if abstained < len(pairs) else None
    return Kappa(value, len(pairs), abstained)


def _finds(labelled_and_found: Iterable[tuple[bool, bool]]) -> Finds:
    count = list(labelled_and_found).count
    return Finds(count((True, True)), count((False, True)), count((True, False)), count((False, False)))


def _share(part: int, rest: int) -> float | None:
    return part / (part + rest) if part + rest else None
