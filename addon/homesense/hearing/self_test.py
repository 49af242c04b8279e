"""Run each model once, since a GPU may load one and then fail on the first clip; and time what a day would take."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.errors import ModelError
from homesense.hearing.ears import Ears
from homesense.models.runtime import cause_of

# A usual day: 3,500 clips, 1,400 with speech, and 700 turns once the copies are gone.
_CLIPS, _SPOKEN_CLIPS, _TURNS = 3500, 1400, 700
_TURNS_A_WINDOW = 1.5
# The watch for Kokora takes about a quarter of a second for a spoken clip, or this share of a window of `small`.
_WATCH_SHARE = 0.15
_SECONDS = 4

Timer = Callable[[], float]


@dataclass(frozen=True)
class Pace:
    """Seconds for one window of words, one voice, and one clip's sounds."""

    words: float
    voice: float
    sounds: float

    @property
    def hours_for_speech(self) -> float:
        """An estimate for a usual day."""
        windows = _TURNS / _TURNS_A_WINDOW + _SPOKEN_CLIPS * _WATCH_SHARE
        return (windows * self.words + _TURNS * self.voice) / 3600

    @property
    def hours_for_sounds(self) -> float:
        """An estimate for a usual day, in which copies are not tagged."""
        return (_CLIPS - _SPOKEN_CLIPS + _TURNS) * self.sounds / 3600


def self_test(ears: Ears, timer: Timer = time.perf_counter) -> Pace:
    """How long each model took. Raises ModelError if one fails or gives nonsense."""
    return Pace(time_words(ears, timer), time_voice(ears, timer), time_sounds(ears, timer))


def time_words(ears: Ears, timer: Timer = time.perf_counter) -> float:
    """The same for Whisper alone."""
    return _timed("words", ears.transcriber.rehearse, timer)


def time_voice(ears: Ears, timer: Timer = time.perf_counter) -> float:
    """The same for the voice model alone."""

    def voice(samples: Samples) -> None:
        if not np.isfinite(ears.voices.embed(samples)).all():
            raise ValueError("it gives no numbers")

    return _timed("voices", voice, timer)


def time_sounds(ears: Ears, timer: Timer = time.perf_counter) -> float:
    """The same for the tagger alone."""
    return _timed("sounds", ears.sounds.tag, timer) if ears.sounds else 0.0


def _timed(job: str, run: Callable[[Samples], object], timer: Timer) -> float:
    noise = np.random.default_rng(0).normal(0, 0.05, _SECONDS * SAMPLE_RATE).astype(np.float32)
    began = timer()
    try:
        run(noise)
    except Exception as error:
        raise ModelError(f"the model for {job} failed its self-test: {cause_of(error)}") from error
    return timer() - began
