"""Choose the scale and the thresholds, from predictions for dialogues that the heads did not see."""

from collections.abc import Sequence

import numpy as np

from homesense.domain.reading import Dimension, IncidentKind
from homesense.reading.corpus import TOP_LEVEL, Labelled
from homesense.reading.network import Floats, Impression

# Zero, the borders between the five levels, and one.
_SCALE = (0, 0.125, 0.375, 0.625, 0.875, 1)
# Lamps average a week of scores, so ordinary talk must come out at
# 0. These cost no kappa in cross-validation.
_TRACE_CAUTION = 1.6
_SILENT_SHARE = 0.8
# Inventing an incident is worse than missing one, so precision weighs more than recall.
_RECALL_WEIGHT = 0.8
_FALSE_REPAIRS = 0.025
_THRESHOLDS = np.linspace(0.2, 0.9, 36)


def calibrate(dialogues: Sequence[Labelled], impressions: Sequence[Impression]) -> dict[str, Floats]:
    """The part of the weights that homesense.reading.verdict uses."""
    raw = np.array([each.scores for each in impressions])
    knots = [
        _knots(raw[:, index], [each.levels[dimension] for each in dialogues])
        for index, dimension in enumerate(Dimension)
    ]
    unmended = [seen.repair for each, seen in zip(dialogues, impressions, strict=True) if not each.repair]
    chances = np.array([each.incidents for each in impressions])
    thresholds = [
        _threshold(chances[:, index], [kind in (each.incidents or ()) for each in dialogues])
        for index, kind in enumerate(IncidentKind)
    ]
    found = {
        "scale_scores": _SCALE,
        "scale_knots": knots,
        "repair_threshold": np.quantile(unmended, 1 - _FALSE_REPAIRS),
        "incident_thresholds": thresholds,
    }
    return {name: np.array(values, np.float32) for name, values in found.items()}


def _knots(raw: Floats, levels: Sequence[int]) -> list[float]:
    """Borders that give each level as often as the labels do, but for a stricter first one."""
    first, *rest = np.quantile(raw, [np.mean(np.array(levels) <= level) for level in range(TOP_LEVEL)])
    first = min(_TRACE_CAUTION * first, (first + rest[0]) / 2)
    return [_SILENT_SHARE * first, first, *rest, 1]


def _threshold(chances: Floats, truth: Sequence[bool]) -> float:
    found = chances[:, None] >= _THRESHOLDS
    right = (found & np.array(truth)[:, None]).sum(axis=0)
    merit = right / (found.sum(axis=0) + _RECALL_WEIGHT**2 * sum(truth))
    # Averaging neighbours keeps one lucky dialogue from setting the threshold.
    return float(_THRESHOLDS[np.convolve(merit, np.ones(5), "same").argmax()])
