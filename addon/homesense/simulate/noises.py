"""Synthetic household noises, at their usual level beside a line from `speak`."""

import numpy as np
from numpy.typing import NDArray
from scipy.signal import butter, sosfilt

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.simulate.voices import SPEECH_RMS

_Wave = NDArray[np.float64]
_BEAT_SECONDS = 0.3
_CHORDS = (
    (0, 4, 7),
    (-3, 0, 4),
    (-7, -3, 0),
    (-5, -1, 2),
)  # C, A minor, F and G, in semitones from middle C.
_MIDDLE_C_HZ = 261.63


def fan(seconds: float, seed: int = 0) -> Samples:
    """Rushing air that throbs with the blades."""
    time = _time(seconds)
    return _level(_band(len(time), 60, 1200, seed) * (1 + 0.15 * np.sin(2 * np.pi * 23 * time)), -10)


def hum(seconds: float, seed: int = 0) -> Samples:
    """A refrigerator: the mains and its harmonics."""
    time = _time(seconds)
    phases = np.random.default_rng(seed).uniform(0, 2 * np.pi, 8)
    harmonics = [np.sin(2 * np.pi * 50 * n * time + phase) / n for n, phase in enumerate(phases, start=1)]
    return _level(np.sum(harmonics, axis=0), -12)


def tap(seconds: float, seed: int = 0) -> Samples:
    """Running water: a bright hiss with bubbles in it."""
    length = len(_time(seconds))
    random = np.random.default_rng(seed)
    water = _band(length, 900, 7000, seed)
    brief = _time(0.03)
    for start in random.integers(0, max(1, length), round(60 * seconds)):
        bubble = np.sin(2 * np.pi * random.uniform(500, 2500) * brief * (1 + 8 * brief)) * np.exp(-150 * brief)
        water[start : start + len(brief)] += random.uniform(0.5, 3) * bubble[: length - start]
    return _level(water, -6)


def beeps(seconds: float, seed: int = 0) -> Samples:
    """A microwave that has finished."""
    time = _time(seconds)
    pitch = np.random.default_rng(seed).uniform(1800, 3200)
    gate = np.clip(20 * np.sin(2 * np.pi * 1.25 * time), 0, 1)
    return _level(np.sin(2 * np.pi * pitch * time) * gate, -4)


def music(seconds: float, seed: int = 0) -> Samples:
    """A plucked tune over four chords."""
    random = np.random.default_rng(seed)
    tune = np.zeros(len(_time(seconds)))
    for beat, start in enumerate(range(0, len(tune), round(_BEAT_SECONDS * SAMPLE_RATE))):
        chord = _CHORDS[beat // 8 % len(_CHORDS)]
        notes = _pluck(int(random.choice(chord)) + 12)
        if beat % 2 == 0:
            notes += 0.5 * np.sum([_pluck(note - 12) for note in chord], axis=0)
        tune[start : start + len(notes)] += notes[: len(tune) - start]
    return _level(tune, -3)


def _pluck(semitones: int) -> _Wave:
    time = _time(3 * _BEAT_SECONDS)
    pitch = _MIDDLE_C_HZ * 2 ** (semitones / 12)
    partials = [np.sin(2 * np.pi * pitch * n * time) * np.exp(-5 * n * time) / n for n in range(1, 6)]
    return np.asarray(np.sum(partials, axis=0))


def _time(seconds: float) -> _Wave:
    return np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE


def _band(length: int, low: float, high: float, seed: int) -> _Wave:
    white = np.random.default_rng(seed).standard_normal(length)
    return np.asarray(sosfilt(butter(2, (low, high), "bandpass", fs=SAMPLE_RATE, output="sos"), white))


def _level(wave: _Wave, against_speech_db: float) -> Samples:
    scale: float = SPEECH_RMS * 10 ** (against_speech_db / 20) / max(float(wave.std()), 1e-9)
    return (wave * scale).astype(np.float32)
