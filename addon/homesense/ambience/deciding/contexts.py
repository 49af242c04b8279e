"""What may be wrong in a room, and what is tried for it before anything is known of its people."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from homesense.domain.ambience import Nudge
from homesense.domain.decisions import Cue, Plan

Chances = NDArray[np.float64]

NUDGES = tuple(Nudge)
WISHES: tuple[Nudge | None, ...] = (*NUDGES, None)
"""What someone may want in a context. The last is to be left alone."""
TALK = frozenset({Cue.TENSION, Cue.JOY})

# Judgements, the same for every need: the plain remedy is likeliest, and about as likely as wanting nothing.
_PLAIN = 0.32
_ALTERNATIVES = 0.28
_ANY_OTHER = 0.004
_ON_AN_OCCASION = 0.03


@dataclass(frozen=True)
class Context:
    """An occasion has no `plain` remedy. Nothing is wrong then, so nothing is done until someone shows a wish."""

    plan: Plan
    plain: Nudge | None
    alternatives: tuple[Nudge, ...]


# Whatever answers talk or a wearable also answers something everyday, so no kind of nudge gives its cause away.
CONTEXTS = {
    Cue.DARK: Context(Plan.CLARIFY, Nudge.BRIGHT, (Nudge.COOL, Nudge.UPBEAT)),
    Cue.GLARE: Context(Plan.COMFORT, Nudge.DIM, (Nudge.WARM,)),
    Cue.HOT: Context(Plan.COMFORT, Nudge.COOLER, (Nudge.BREEZE, Nudge.COOL)),
    Cue.COLD: Context(Plan.COMFORT, Nudge.WARMER, (Nudge.WARM,)),
    Cue.NOISE: Context(Plan.SLOW_DOWN, Nudge.QUIETER, (Nudge.CALM, Nudge.DIM)),
    Cue.LATE: Context(Plan.SLOW_DOWN, Nudge.DIM, (Nudge.WARM, Nudge.CALM, Nudge.COOLER)),
    Cue.MORNING: Context(Plan.ENCOURAGE, None, (Nudge.BRIGHT, Nudge.COOL, Nudge.UPBEAT)),
    Cue.COOKING: Context(Plan.ENCOURAGE, None, (Nudge.BRIGHT, Nudge.UPBEAT, Nudge.BREEZE)),
    Cue.MEDIA: Context(Plan.COMFORT, None, (Nudge.DIM, Nudge.WARM)),
    Cue.TENSION: Context(Plan.SLOW_DOWN, Nudge.WARM, (Nudge.CALM, Nudge.DIM, Nudge.BREEZE)),
    Cue.JOY: Context(Plan.CELEBRATE, Nudge.UPBEAT, (Nudge.BRIGHT, Nudge.WARM)),
    Cue.STRESS: Context(Plan.REASSURE, Nudge.CALM, (Nudge.WARM, Nudge.BREEZE)),
}

UNDOES = {
    Nudge.WARM: {Nudge.COOL},
    Nudge.COOL: {Nudge.WARM},
    Nudge.DIM: {Nudge.BRIGHT},
    Nudge.BRIGHT: {Nudge.DIM},
    Nudge.CALM: {Nudge.UPBEAT, Nudge.QUIETER},
    Nudge.UPBEAT: {Nudge.CALM, Nudge.QUIETER},
    Nudge.QUIETER: {Nudge.CALM, Nudge.UPBEAT},
    Nudge.WARMER: {Nudge.COOLER, Nudge.BREEZE},
    Nudge.COOLER: {Nudge.WARMER},
    Nudge.BREEZE: {Nudge.WARMER},
}
"""For each change, the nudges that would work against it."""


@cache
def defaults(cue: Cue) -> Chances:
    """The chance of each of `WISHES`, for someone of whom nothing is known."""
    context = CONTEXTS[cue]
    each = _ALTERNATIVES / len(context.alternatives) if context.plain else _ON_AN_OCCASION
    known = {context.plain: _PLAIN} | dict.fromkeys(context.alternatives, each)
    chances = [known.get(nudge, _ANY_OTHER) for nudge in NUDGES]
    found = np.array([*chances, 1 - sum(chances)])
    found.setflags(write=False)
    return found
