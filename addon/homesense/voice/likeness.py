"""Whether something that was heard is a known sound coming out of a speaker, and how much later."""

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.signal import fftconvolve

from homesense.domain.audio import SAMPLE_RATE, Samples

_HOP = 160
_RATE = SAMPLE_RATE // _HOP
_WINDOW = np.hanning(512).astype(np.float32)
_BINS = slice(6, 112)  # 190 to 3,500 Hz, which small speakers and doorways pass.
_RANGE = 1e-3  # What lies 30 dB under a band's mean is lost in a room anyway.
_SWELL_FRAMES = 25
_SHORTEST_SECONDS = 0.3


def best_match(heard: Samples, played: Samples, lead: float, lags: tuple[float, float]) -> tuple[float, float]:
    """The highest correlation within some lags, and its lag. `played` begins `lead` seconds before `heard`."""
    if min(len(heard), len(played)) < _SHORTEST_SECONDS * SAMPLE_RATE:
        return 0.0, 0.0
    first = round((lead - lags[1]) * SAMPLE_RATE)
    last = round((lead - lags[0]) * SAMPLE_RATE) + len(heard)
    reference = np.zeros(last - first, np.float32)
    part = played[max(0, first) : max(0, last)]
    reference[max(0, -first) :][: len(part)] = part
    these, those = _ripples(heard), _ripples(reference)
    products = fftconvolve(those, these[::-1], "valid", axes=0).sum(axis=1)
    energies = np.convolve((those**2).sum(axis=1), np.ones(len(these)), "valid")
    scores = products / np.sqrt(energies * (these**2).sum() + 1.0)
    best = int(scores.argmax())
    return float(scores[best]), lags[1] - best / _RATE


def _ripples(samples: Samples) -> Samples:
    """How each narrow band swells and fades. It survives a room and a doorway, as the waveform does not."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, len(_WINDOW))[::_HOP]
    power = np.abs(np.fft.rfft(frames * _WINDOW))[:, _BINS] ** 2
    level = np.log(power + _RANGE * power.mean(axis=0) + np.median(power, axis=0) + 1e-12)
    level -= uniform_filter1d(level, _SWELL_FRAMES, axis=0)
    return np.asarray(level - level.mean(axis=1, keepdims=True) / 2, np.float32)
