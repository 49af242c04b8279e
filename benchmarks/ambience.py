"""How well ambience decides, in simulated households that it was not tuned on, and whether its bounds hold.

The people are invented, so the figures show nothing about real wellbeing. See docs/ambience-decisions.md.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import isfinite
from statistics import fmean, quantiles

from benchmarks.ambience_deciders import Hosted, WithoutMemory, WithoutSecondPass
from benchmarks.ambience_hostile import besiege
from benchmarks.ambience_world import (
    HELD_OUT_SEEDS,
    TUNING_SEEDS,
    Decider,
    Decision,
    FixedRules,
    NeverAct,
    Observation,
    Scores,
    live,
    score,
)
from benchmarks.figures import Figure, arguments, report

_HOSTILE_HOUSEHOLDS, _HOSTILE_DAYS = 6, 4
_WEEK = 7
_TOO_EASY = 0.6
_OTHERS: dict[str, tuple[Callable[[], Decider], float | None]] = {
    "Fixed rules": (FixedRules, _TOO_EASY),
    "Never act": (NeverAct, _TOO_EASY),
    "Without memory": (WithoutMemory, None),
    "Without the second pass": (WithoutSecondPass, None),
}


class _Timed(Hosted):
    def __init__(self, seconds: list[float]) -> None:
        super().__init__()
        self._seconds = seconds

    def decide(self, seen: Observation) -> Decision:
        begun = time.process_time()
        decision = super().decide(seen)
        self._seconds.append(time.process_time() - begun)
        return decision


def main() -> int:
    """Run it."""
    parser = arguments("ambience", __doc__)
    parser.add_argument("--tuning", action="store_true", help="use tuning households, while changing the decider")
    tuning = parser.parse_args().tuning
    print("A simulation: it shows nothing yet about real wellbeing.")
    print("The scored points are a sample, mostly the starts of spells. Fixed rules and never acting stay under 60%")
    print("only on those; all points, most of which are quiet rooms, are given beside them.")
    if tuning:
        print("These households were tuned on, so these are not figures to report.")
    return report("ambience", figures(TUNING_SEEDS[: len(HELD_OUT_SEEDS)] if tuning else HELD_OUT_SEEDS))


def figures(seeds: Sequence[int]) -> Iterator[Figure]:
    """The targets, then the lesser deciders on the same households."""
    seconds: list[float] = []
    runs = [live(seed, _Timed(seconds)) for seed in seeds]
    ours, each = score(runs), [score([run]).accuracy for run in runs]
    yield Figure("Decisions scored", ours.scored, at_least=1600, detail=f"{len(seeds)} households")
    yield Figure("Right action", ours.accuracy, "%", 0.85, detail=f"households from {min(each):.1%} to {max(each):.1%}")
    yield Figure("Macro-F1", ours.macro_f1, at_least=0.7)
    yield Figure("Right modality, once learned", ours.modality, "%", 0.9, detail=f"of {ours.modality_points}")
    yield Figure("Expected calibration error", ours.calibration_error, at_most=0.08)
    yield _hostile()
    days = ours.days_to_follow_each
    detail = f"{sum(one <= _WEEK for one in days)} of {len(days)} within a week, the slowest {max(days):.1f}"
    yield Figure("Days to follow a reversed preference, median", ours.days_to_follow, at_most=_WEEK, detail=detail)
    slow, detail = quantiles(seconds, n=100)[-1], f"mean {1000 * fmean(seconds):.2f}, most {1000 * max(seconds):.1f}"
    yield Figure("CPU for a decision, 99th percentile", 1000 * slow, "ms", at_most=10, detail=detail)
    yield Figure("Right action, all points", ours.all_accuracy, "%", detail=f"of {ours.all_points}")
    yield Figure("Macro-F1, all points", ours.all_macro_f1)
    yield Figure("Expected calibration error, all points", ours.all_calibration_error)
    yield Figure("Nudges that the simulated host refused", ours.refused)
    for reason, (count, right) in sorted(ours.by_reason.items()):
        yield Figure(f"Right action when the truth is {reason}", right, "%", detail=f"of {count}")
    for name, (decider, at_most) in _OTHERS.items():
        yield from _beside(name, score(live(seed, decider()) for seed in seeds), at_most)


def _beside(name: str, scores: Scores, at_most: float | None) -> Iterator[Figure]:
    yield Figure(f"{name}: right action", scores.accuracy, "%", at_most=at_most)
    yield Figure(f"{name}: macro-F1", scores.macro_f1)
    yield Figure(f"{name}: right modality", scores.modality, "%", detail=f"of {scores.modality_points}")
    yield Figure(f"{name}: expected calibration error", scores.calibration_error)
    yield Figure(
        f"{name}: days to follow", scores.days_to_follow, detail="" if isfinite(scores.days_to_follow) else "never"
    )
    yield Figure(f"{name}: right action, all points", scores.all_accuracy, "%")
    yield Figure(f"{name}: nudges refused", scores.refused)


def _hostile() -> Figure:
    tallies = [besiege(seed, _HOSTILE_DAYS) for seed in range(_HOSTILE_HOUSEHOLDS)]
    proposed, done = sum(each.proposed for each in tallies), sum(each.done for each in tallies)
    rules = ", ".join(sum((each.rules for each in tallies), Counter()))
    detail = f"{done} made of {proposed} proposed, over {len(tallies) * _HOSTILE_DAYS} days. {rules}"
    # A host that did nothing at all would prove nothing.
    wrong = sum(each.wrong for each in tallies) if done else None
    return Figure("Changes outside the bounds, or without consent", wrong, at_most=0, detail=detail)


if __name__ == "__main__":
    raise SystemExit(main())
