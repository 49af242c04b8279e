"""Simulated households for the ambience benchmark. Frozen: see README.md."""

from .baselines import FixedRules, NeverAct
from .scores import Scores, score
from .seen import DAILY_LIMIT, Decider, Decision, Feedback, HandChange, Nudge, Observation, Person, Signal
from .world import Run, live

TUNING_SEEDS = tuple(range(1, 17))
HELD_OUT_SEEDS = tuple(range(101, 109))

__all__ = [
    "DAILY_LIMIT",
    "HELD_OUT_SEEDS",
    "TUNING_SEEDS",
    "Decider",
    "Decision",
    "Feedback",
    "FixedRules",
    "HandChange",
    "NeverAct",
    "Nudge",
    "Observation",
    "Person",
    "Run",
    "Scores",
    "Signal",
    "live",
    "score",
]
