"""Fit the decider's confidence on the tuning households alone, with `python -m benchmarks.ambience_calibration`.

For each policy, a line in log odds from the decider's own chance to how often its action was right at the scored
points. Confidence plays no part in deciding, so one run is enough.
"""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.ambience_deciders import Hosted
from benchmarks.ambience_world import TUNING_SEEDS, live, score
from homesense.ambience import deciding
from homesense.ambience.deciding.explaining import log_odds

# A policy that is seldom seen stays near its own chance.
_PULL = 1.0
_UNCHANGED = np.array([1.0, 0.0])


def fitted(points: list[tuple[float, bool]]) -> list[float]:
    """The slope and shift for some chances, and whether each came true."""
    odds = np.array([log_odds(chance) for chance, _ in points])
    signs = np.array([1 if right else -1 for _, right in points])

    def loss(line: np.ndarray) -> float:
        misfit = np.logaddexp(0, -signs * (line[0] * odds + line[1])).sum()
        return float(misfit + _PULL / 2 * ((line - _UNCHANGED) ** 2).sum())

    return [round(float(each), 3) for each in minimize(loss, _UNCHANGED).x]


def _write() -> None:
    points, runs = defaultdict(list), []
    for seed in TUNING_SEEDS:
        runs.append(live(seed, decider := Hosted()))
        for ruling, point in zip(decider.rulings, runs[-1].points, strict=True):
            if point.scored:
                points[ruling.policy.value].append((ruling.chance, point.decision.action == point.truth.action))
    rows = [f'  "{policy}": {json.dumps(fitted(points[policy]))}' for policy in sorted(points)]
    Path(deciding.__file__).with_name("calibration.json").write_text("{\n" + ",\n".join(rows) + "\n}\n")
    scores = score(runs)
    print(f"Fitted on {scores.scored} points, of which {scores.accuracy:.1%} were right")


if __name__ == "__main__":
    _write()
