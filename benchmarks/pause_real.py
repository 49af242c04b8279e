"""The pause benchmark's real recordings: talk and noises that must not pause, and people saying a name."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from homesense.domain.audio import LONGEST_CLIP_SECONDS, SAMPLE_RATE, Samples, cut
from homesense.hearing.speech import levelled, speech_odds, speech_spans
from homesense.simulate.voices import SPEECH_RMS, speak
from training.voices.recordings import read_audio

WAKE_WORDS = "wake-words"
_NOT_SOUNDS = "rir"
# What was used in tuning. It is reported apart from the rest.
_TUNED_ON = (
    "test-other/367/*",
    "test-other/1688/*-000[01].*",
    "dev00.*",
    "dev01.*",
    "trn00.*",
    "kitchen-noise/*",
)
_WAKE_WORDS_TUNED_ON = 5
_MARGIN_SECONDS = 0.1


def recordings(audio: Path, *, tuned_on: bool) -> list[Path]:
    """Every file of speech or noise."""
    return [path for path in _sound_files(audio) if path.parent.name != _NOT_SOUNDS and _was_tuned_on(path) == tuned_on]


def pieces_of(path: Path) -> Iterator[Samples]:
    """A whole recording as it is, in the longest clips that a sentinel sends."""
    samples = read_audio(path)
    for start in range(0, len(samples), LONGEST_CLIP_SECONDS * SAMPLE_RATE):
        yield samples[start : start + LONGEST_CLIP_SECONDS * SAMPLE_RATE]


def at_speech_level(samples: Samples) -> Samples:
    """As loud as a synthetic line."""
    return np.asarray(samples * SPEECH_RMS / max(float(samples.std()), 1e-9), dtype=np.float32)


def wake_word_then_stop(path: Path, voice: str) -> Samples:
    """A real person's word with a synthetic "stop" after it, as they said none themselves."""
    samples = read_audio(path)
    if spans := speech_spans(speech_odds(levelled(samples))):
        samples = cut(samples, spans[0][0] - _MARGIN_SECONDS, spans[-1][1] + _MARGIN_SECONDS)
    return np.concatenate([at_speech_level(samples), speak("Stop.", voice)])


def _was_tuned_on(path: Path) -> bool:
    if path.parent.parent.name == WAKE_WORDS:
        return path in _sound_files(path.parent)[:_WAKE_WORDS_TUNED_ON]
    return any(path.match(pattern) for pattern in _TUNED_ON)


def _sound_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in {".flac", ".wav"})
