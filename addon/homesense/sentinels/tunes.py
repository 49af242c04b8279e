"""The chimes, as sound."""

from enum import Enum, auto
from functools import cache

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.sentinels.messages import Chime

_NOTE_SECONDS = 0.15
_LOUDNESS = 0.3


class CallChime(Enum):
    """What a sentinel plays of its own accord around a call."""

    RINGING = auto()
    OPENED = auto()
    ENDED = auto()


# In hertz. Falling means that less is heard, and rising that more is.
_PITCHES: dict[Chime | CallChime, tuple[int, ...]] = {
    Chime.PAUSED: (784, 523),
    Chime.FORGOTTEN: (784, 659, 523),
    Chime.CONFIRMED: (880,),
    Chime.RESUMED: (523, 659, 784),
    CallChime.RINGING: (988, 784, 988, 784),
    CallChime.OPENED: (659, 988),
    CallChime.ENDED: (988, 659),
}


@cache
def tune(chime: Chime | CallChime) -> Samples:
    """A chime's samples."""
    time = np.arange(round(SAMPLE_RATE * _NOTE_SECONDS)) / SAMPLE_RATE
    envelope = _LOUDNESS * np.sin(np.pi * np.sqrt(time / _NOTE_SECONDS))
    return np.concatenate([envelope * np.sin(2 * np.pi * pitch * time) for pitch in _PITCHES[chime]], dtype=np.float32)
