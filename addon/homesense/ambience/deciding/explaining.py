"""A ruling as people see it: its plan, the evidence that bears on it, its policy, and a calibrated confidence."""

import json
from functools import cache
from importlib.resources import files
from math import exp, log

from homesense.ambience.deciding.contexts import CONTEXTS
from homesense.ambience.deciding.passes import Ruling
from homesense.domain.decisions import Action, Cue, Decision, Evidence, Policy, Trace

_NEVER_SURER = 0.99
_UNCHANGED = (1.0, 0.0)
_SIGNS = {Policy.SET_BY_HAND: Cue.BY_HAND, Policy.POOR_EVIDENCE: Cue.MISSING}
_FROM_WISHES = frozenset({Policy.PREFERRED, Policy.UNWELCOME, Policy.WISHES_DIFFER})


def explain(ruling: Ruling, *, by_model: bool = False) -> Decision:
    """The plan follows from the need, so that a language model cannot put a motive in the trace."""
    context = ruling.need.spell.cue if ruling.need else None
    trace = Trace(ruling.policy, CONTEXTS[context].plan if context else None, _evidence(ruling), context, by_model)
    # Only a language model holds back from a likely need, so no line was fitted for that.
    held_back = ruling.action is Action.WAIT and ruling.policy is Policy.UNSURE
    slope, shift = _UNCHANGED if held_back else _calibration().get(ruling.policy, _UNCHANGED)
    confidence = 1 / (1 + exp(-slope * log_odds(ruling.chance) - shift))
    return Decision(ruling.action, min(confidence, _NEVER_SURER), trace, ruling.nudge)


def log_odds(chance: float) -> float:
    """What calibration draws a line through."""
    chance = min(max(chance, 1 - _NEVER_SURER), _NEVER_SURER)
    return log(chance / (1 - chance))


def _evidence(ruling: Ruling) -> tuple[Evidence, ...]:
    found = [Evidence(_SIGNS[ruling.policy])] if ruling.policy in _SIGNS else []
    if need := ruling.need:
        found.append(Evidence(need.spell.cue, need.spell.whose))
        if ruling.policy in _FROM_WISHES:
            # Telling a housemate that their own wish counted would tell them of the wearer's stress.
            told = need.spell.whose or need.favourites
            wishes = {who: wish for who, wish in need.favourites.items() if who in told}
            found += [Evidence(Cue.LIKED if wish else Cue.DISLIKED, (who,)) for who, wish in wishes.items()]
    return tuple(found)


@cache
def _calibration() -> dict[Policy, tuple[float, float]]:
    """A slope and a shift for each policy. benchmarks/ambience_calibration.py fits them, on tuning households alone."""
    fitted = json.loads(files(__package__).joinpath("calibration.json").read_text(encoding="utf-8"))
    return {Policy(policy): (slope, shift) for policy, (slope, shift) in fitted.items()}
