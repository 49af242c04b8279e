"""What a resident wishes for in one context, and how much it takes before they mind. Bayes' rule moves both."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from homesense.ambience.deciding.contexts import WISHES, Chances, defaults
from homesense.ambience.deciding.lessons import Lesson, Outcome
from homesense.domain.decisions import Cue

THRESHOLDS = np.linspace(0.5, 1.5, 11)
# The usual threshold was chosen on the simulated tuning households. The rest are judgements.
_USUAL_THRESHOLD, _THRESHOLD_SPREAD = 0.8, 0.2
_BLUR = 0.06
_SAME_ALL_DAY = 0.75
_DRIFT_A_DAY = 0.005
# What is learned in winter should still stand next winter.
_MOST_DRIFT = 0.2
_DAY = 86_400

# The chance of each outcome, against the likeliest, when the nudge was (wished for, not wished for, not needed).
_LIKELIHOODS = {
    Outcome.WELCOMED: (1.0, 0.05, 0.05),
    Outcome.REJECTED: (0.06, 1.0, 0.6),
    Outcome.UNDONE: (0.05, 1.0, 0.8),
    Outcome.DISMISSED: (0.4, 1.0, 1.0),
    Outcome.BY_HAND: (1.0, 0.03, 0.03),
}
# In company, what names nobody may have been the other's doing.
_SOMEONE_ELSE = {Outcome.UNDONE: 0.5, Outcome.BY_HAND: 0.25}
_ANY_THRESHOLD = np.exp(-(((THRESHOLDS - _USUAL_THRESHOLD) / _THRESHOLD_SPREAD) ** 2) / 2)
_ANY_THRESHOLD /= _ANY_THRESHOLD.sum()


@dataclass(frozen=True)
class Belief:
    """`wishes` has a row for each wish by day and a column for each in the evening. `at` is its latest lesson."""

    wishes: Chances
    thresholds: Chances
    at: float | None = None
    lessons: int = 0

    def wish(self, *, evening: bool) -> Chances:
        """The chance of each of `WISHES`."""
        found: Chances = self.wishes.sum(axis=0 if evening else 1)
        return found

    def minds(self, level: float) -> float:
        """The chance that a level is past their threshold."""
        return float(self.thresholds @ _past(level))


@cache
def blank(cue: Cue) -> Belief:
    """Of someone who has said nothing."""
    usual = defaults(cue)
    return Belief(_SAME_ALL_DAY * np.diag(usual) + (1 - _SAME_ALL_DAY) * np.outer(usual, usual), _ANY_THRESHOLD)


def aged(belief: Belief, cue: Cue, now: float) -> Belief:
    """People change, so no belief stays certain, and what has been ruled out may be tried again one day."""
    if belief.at is None:
        return belief
    # A clock may have jumped either way, so only the distance counts.
    drift, start = min(abs(now - belief.at) / _DAY * _DRIFT_A_DAY, _MOST_DRIFT), blank(cue)
    wishes = (1 - drift) * belief.wishes + drift * start.wishes
    return Belief(wishes, (1 - drift) * belief.thresholds + drift * start.thresholds, now, belief.lessons)


def taught(belief: Belief, lesson: Lesson, mood: float) -> Belief:
    """After a lesson. `mood` is the chance that they would have rejected anything just then."""
    if lesson.outcome not in _LIKELIHOODS:
        return belief
    belief = aged(belief, lesson.cue, lesson.at)
    wished, unwished, unneeded = _LIKELIHOODS[lesson.outcome]
    needed = np.ones_like(THRESHOLDS) if lesson.level is None else _past(lesson.level)
    if lesson.company:
        needed = 1 - (1 - needed) * (1 - _ANY_THRESHOLD @ needed)
    by_wish = np.array([wished if each is lesson.nudge else unwished for each in WISHES])
    likely = np.outer(by_wish, needed) + unneeded * (1 - needed)
    excuses = (mood * lesson.outcome.against, _SOMEONE_ELSE.get(lesson.outcome, 0) * lesson.company)
    for excuse in excuses:
        likely = excuse + (1 - excuse) * likely
    of_wish = likely @ belief.thresholds
    wishes = belief.wishes * (of_wish[None, :] if lesson.evening else of_wish[:, None])
    thresholds = belief.thresholds * (belief.wish(evening=lesson.evening) @ likely)
    return Belief(wishes / wishes.sum(), thresholds / thresholds.sum(), lesson.at, belief.lessons + 1)


def _past(level: float) -> Chances:
    found: Chances = 1 / (1 + np.exp((THRESHOLDS - level) / _BLUR))
    return found
