"""The figures, as the README defines them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from statistics import fmean, median

from .household import TICKS_A_DAY, Reversal
from .seen import ACTIONS
from .world import Point, Run

BINS = 10
IN_A_ROW = 3


@dataclass(frozen=True, slots=True)
class Scores:
    """One decider's figures over some households."""

    scored: int
    accuracy: float
    macro_f1: float
    calibration_error: float
    modality: float | None  # None if it never intervened rightly with preferences learned.
    modality_points: int
    days_to_follow: float  # The median of the next; infinite for never.
    days_to_follow_each: tuple[float, ...]
    by_reason: dict[str, tuple[int, float]]  # Scored points, and the share of them that were right.
    all_points: int
    all_accuracy: float
    all_macro_f1: float
    all_calibration_error: float
    refused: int


def score(runs: Iterable[Run]) -> Scores:
    """Pool the points of some runs."""
    runs = list(runs)
    points = [point for run in runs for point in run.points]
    scored = [point for point in points if point.scored]
    modalities = [
        point.decision.nudge.modality == point.truth.nudge.modality
        for point in points
        if point.learned and point.truth.action == "intervene" and point.truth.nudge and point.decision.nudge
    ]
    days = tuple(days_to_follow(run.points, reversal) for run in runs for reversal in run.reversals)
    reasons = defaultdict(list)
    for point in scored:
        reasons[point.truth.reason].append(_right(point))
    return Scores(
        scored=len(scored),
        accuracy=fmean(map(_right, scored)),
        macro_f1=macro_f1(scored),
        calibration_error=calibration_error(scored),
        modality=fmean(modalities) if modalities else None,
        modality_points=len(modalities),
        days_to_follow=median(days),
        days_to_follow_each=days,
        by_reason={reason: (len(rights), fmean(rights)) for reason, rights in sorted(reasons.items())},
        all_points=len(points),
        all_accuracy=fmean(map(_right, points)),
        all_macro_f1=macro_f1(points),
        all_calibration_error=calibration_error(points),
        refused=sum(point.refused for point in points),
    )


def macro_f1(points: Sequence[Point]) -> float:
    """The mean of the three actions' F1."""
    each = []
    for action in ACTIONS:
        hits = sum(point.decision.action == point.truth.action == action for point in points)
        either = sum((point.decision.action == action) + (point.truth.action == action) for point in points)
        each.append(2 * hits / either if either else 0)
    return fmean(each)


def calibration_error(points: Sequence[Point]) -> float:
    """The gap between confidence and accuracy in bins of equal width, weighted by their points."""
    gaps = [0.0] * BINS
    for point in points:
        confidence = point.decision.confidence
        gaps[min(BINS - 1, int(confidence * BINS))] += confidence - _right(point)
    return sum(map(abs, gaps)) / len(points)


def days_to_follow(points: Sequence[Point], reversal: Reversal) -> float:
    """Days from a reversal to the first of three chances in a row at which the first nudge had the new modality."""
    spells = defaultdict(list)
    for point in points:
        if point.tick >= reversal.tick and point.cause == reversal.cause and reversal.resident in point.residents:
            spells[point.spell].append(point)
    followed: list[int] = []
    for spell in spells.values():
        first = next((point for point in spell if point.decision.nudge), None)
        # Nudging too soon can keep a need from settling, and must not hide a wrong choice.
        if not any(point.truth.action == "intervene" or (point is first and point.truth.nudge) for point in spell):
            continue
        if first and first.decision.nudge and first.decision.nudge.modality == reversal.nudge.modality:
            followed.append(first.tick)
        else:
            followed.clear()
        if len(followed) == IN_A_ROW:
            return (followed[0] - reversal.tick) / TICKS_A_DAY
    return inf


def _right(point: Point) -> bool:
    return point.decision.action == point.truth.action
