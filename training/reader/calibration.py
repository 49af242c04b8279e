"""Choose the scale and the thresholds, from predictions for dialogues that the heads did not see."""

from collections.abc import Sequence

import numpy as np

from homesense.domain.reading import Dimension, IncidentKind
from homesense.reading.corpus import TOP_LEVEL, Labelled
from homesense.reading.network import LEVEL_OUTPUTS, Floats

# Zero, the borders between the five levels, and one.
_SCALE = (0, 0.125, 0.375, 0.625, 0.875, 1)
# Inventing an incident is worse than missing one, so precision weighs more than recall.
_RECALL_WEIGHT = 0.6
_FALSE_REPAIRS = 0.025
_THRESHOLDS = np.linspace(0.2, 0.9, 36)


def calibrate(dialogues: Sequence[Labelled], chances: Floats) -> dict[str, Floats]:
    """The part of the weights that homesense.reading.verdict uses."""
    raw = chances[:, :LEVEL_OUTPUTS].reshape(-1, len(Dimension), TOP_LEVEL).mean(axis=2)
    knots = [
        _knots(raw[:, index], [each.levels[dimension] for each in dialogues])
        for index, dimension in enumerate(Dimension)
    ]
    unmended = chances[[not each.repair for each in dialogues], LEVEL_OUTPUTS]
    thresholds = [
        _threshold(
            chances[:, LEVEL_OUTPUTS + 1 + index], [kind in (each.incidents or ()) for each in dialogues]
        )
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
    """Borders that give each level as often as the labels do. Half of the first border is read as nothing."""
    borders = np.quantile(raw, [np.mean(np.array(levels) <= level) for level in range(TOP_LEVEL)])
    return [borders[0] / 2, *borders, 1]


def _threshold(chances: Floats, truth: Sequence[bool]) -> float:
    found = chances[:, None] >= _THRESHOLDS
    right = (found & np.array(truth)[:, None]).sum(axis=0)
    merit = right / (found.sum(axis=0) + _RECALL_WEIGHT**2 * sum(truth))
    # Averaging neighbours keeps one lucky dialogue from setting the threshold.
    return float(_THRESHOLDS[np.convolve(merit, np.ones(5), "same").argmax()])
