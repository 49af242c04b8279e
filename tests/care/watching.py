"""The signs that an engine makes, and alarms to play to it."""

import numpy as np

from homesense.app.keeping_watch import KeepingWatch
from homesense.domain.audio import SAMPLE_RATE
from tests.app.callers import login

T3 = ((0.5, 0.5), (0.5, 0.5), (0.5, 1.5))
T4 = ((0.1, 0.1), (0.1, 0.1), (0.1, 0.1), (0.1, 5.0))


def watch_of(engine):
    parts = (getattr(each.problems, "__self__", None) for each in engine.features)
    return next(each for each in parts if isinstance(each, KeepingWatch))


def signs_of(engine):
    """A list that gets each sign, which nothing else then does."""
    signs = []
    watch_of(engine)._care.signs._listeners[:] = [signs.append]  # noqa: SLF001
    return signs


def agree_to_care(api, name, *, given=True):
    api.ask(login(name), "PATCH", "residents/me", {"consents": {"care": given}})


def beeping(pattern, rounds, hertz=3150, level=0.3):
    """Each pair of a pattern is seconds on and seconds off."""
    on = np.concatenate(
        [np.repeat([1, 0], [round(seconds * SAMPLE_RATE) for seconds in pair]) for pair in pattern * rounds]
    )
    return (level * on * np.sin(2 * np.pi * hertz * np.arange(len(on)) / SAMPLE_RATE)).astype(np.float32)
