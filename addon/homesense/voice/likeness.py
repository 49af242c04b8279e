"""Whether something that was heard is a known sound coming out of a speaker, and how much later."""

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.signal import fftconvolve, lfilter

from homesense.domain.audio import SAMPLE_RATE, Samples

_HOP = 160
_RATE = SAMPLE_RATE // _HOP
_WINDOW = np.hanning(512).astype(np.float32)
_BINS = slice(6, 112)  # 190 to 3,500 Hz, which small speakers and doorways pass.
# Chosen on the rooms and voices of `scripts/bench voice --tuning`.
_RANGE = 0.01  # What lies 20 dB under the mean is lost in a room anyway.
_RINGING = 0.85
_SWELL_FRAMES = 25
_SHAPE_BINS, _SHAPE_SHARE = 9, 0.8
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
    these, those = _ripples(heard, in_a_room=True), _ripples(reference, in_a_room=False)
    products = fftconvolve(those, these[::-1], "valid", axes=0).sum(axis=1)
    energies = np.convolve((those**2).sum(axis=1), np.ones(len(these)), "valid")
    scores = products / np.sqrt(energies * (these**2).sum() + 1.0)
    best = int(scores.argmax())
    return float(scores[best]), lags[1] - best / _RATE


def _ripples(samples: Samples, *, in_a_room: bool) -> Samples:
    """How a voice's harmonics swell and fade. That survives a room and a doorway, as the waveform does not."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, len(_WINDOW))[::_HOP]
    power = np.abs(np.fft.rfft(frames * _WINDOW))[:, _BINS] ** 2
    power = power if in_a_room else lfilter([1 - _RINGING], [1, -_RINGING], power, axis=0)
    power = uniform_filter1d(power, 3, axis=0).clip(0)
    noise = np.quantile(power, 0.2, axis=0) if in_a_room else 0
    level = np.log(power + _RANGE * power.mean() + noise + 1e-12)
    level -= uniform_filter1d(level, _SWELL_FRAMES, axis=0)
    return np.asarray(level - _SHAPE_SHARE * uniform_filter1d(level, _SHAPE_BINS, axis=1), np.float32)
