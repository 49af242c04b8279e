"""The small steps that every voice model takes before and after its network."""

import numpy as np
from numpy.typing import ArrayLike

from homesense.domain.audio import Samples, Vector

_SILENCE = 1e-9


def at_level(samples: Samples, decibels: float) -> Samples:
    """The samples without their offset, at a mean power given against full scale."""
    centred = samples - samples.mean()
    power = float(np.sqrt(np.mean(np.square(centred, dtype=np.float64))))
    return np.asarray(centred * (10 ** (decibels / 20) / max(power, _SILENCE)), np.float32)


def at_least(samples: Samples, length: int) -> Samples:
    """The samples, repeated if they are too few. Padding with zeros would make all short sounds alike."""
    return samples if len(samples) >= length else np.resize(samples, length)


def unit(vector: ArrayLike) -> Vector:
    """The same direction, at length one."""
    flat = np.asarray(vector, np.float32).reshape(-1)
    return flat / max(float(np.linalg.norm(flat)), _SILENCE)
