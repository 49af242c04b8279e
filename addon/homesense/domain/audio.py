"""Audio as the engine sees it: 16 kHz mono floats between -1 and 1."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000
LONGEST_CLIP_SECONDS = 30  # Whisper's window.
_FULL_SCALE = 32_768

Samples = NDArray[np.float32]
Vector = NDArray[np.float32]
Span = tuple[float, float]
"""Start and end, in seconds from the start of some samples."""


@dataclass(frozen=True, eq=False)
class Clip:
    """One unbroken piece of sound from one microphone. The same clip always has the same id."""

    id: str
    source: str
    """The sentinel's id, or the file's name."""
    room: str
    start: datetime
    samples: Samples = field(repr=False)

    @property
    def seconds(self) -> float:
        """How long it lasts."""
        return len(self.samples) / SAMPLE_RATE

    @property
    def end(self) -> datetime:
        """When it ends."""
        return self.at(self.seconds)

    def at(self, offset: float) -> datetime:
        """The instant that is `offset` seconds into the clip."""
        return self.start + timedelta(seconds=offset)


@dataclass(frozen=True)
class Sound:
    """An AudioSet label and its score from 0 to 1."""

    label: str
    score: float


class SoundEvent(StrEnum):
    """The sounds that may be published. Shouting is left out, since it would be a live tension signal."""

    SPEECH = "speech"
    LAUGHTER = "laughter"
    CRYING = "crying"
    WATER = "water"
    COOKING = "cooking"
    DOOR = "door"
    ALARM = "alarm"
    GLASS = "glass"
    DOG = "dog"
    TELEVISION = "television"


def cut(samples: Samples, start: float, end: float) -> Samples:
    """The samples between two offsets in seconds, as far as there are any."""
    return samples[max(0, round(start * SAMPLE_RATE)) : max(0, round(end * SAMPLE_RATE))]


def from_pcm(pcm: bytes) -> Samples:
    """Samples from little-endian 16-bit PCM."""
    return np.asarray(np.frombuffer(pcm, "<i2") / _FULL_SCALE, np.float32)


def to_pcm(samples: Samples) -> bytes:
    """Little-endian 16-bit PCM from samples."""
    steps = np.clip(np.rint(samples * _FULL_SCALE), -_FULL_SCALE, _FULL_SCALE - 1)
    return bytes(steps.astype("<i2").tobytes())
