"""The small steps that audio models take before and after their networks."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from homesense.domain.audio import SAMPLE_RATE, Samples, Vector

FRAME, HOP = 400, 160
"""Every model here looks at 25 ms of sound, every 10 ms."""
_SILENCE = 1e-9
_FFT = 512
_USUAL_PEAK = 0.5
_MOST_GAIN = 10.0


def at_level(samples: Samples, decibels: float) -> Samples:
    """The samples without their offset, at a mean power given against full scale."""
    centred = samples - samples.mean()
    power = float(np.sqrt(np.mean(np.square(centred, dtype=np.float64))))
    return np.asarray(centred * (10 ** (decibels / 20) / max(power, _SILENCE)), np.float32)


def raised(samples: Samples) -> Samples:
    """Quiet sound brought toward the level of AudioSet's videos, though not so far that hiss becomes rain."""
    peak = float(np.abs(samples).max(initial=_SILENCE))
    return samples * np.float32(min(max(_USUAL_PEAK / peak, 1), _MOST_GAIN))


def at_least(samples: Samples, length: int) -> Samples:
    """The samples, repeated if they are too few. Padding with zeros would make all short sounds alike."""
    return samples if len(samples) >= length else np.resize(samples, length)


def unit(vector: ArrayLike) -> Vector:
    """The same direction, at length one."""
    flat = np.asarray(vector, np.float32).reshape(-1)
    return flat / max(float(np.linalg.norm(flat)), _SILENCE)


def frames_of(samples: Samples) -> Samples:
    """A row for each frame."""
    return sliding_window_view(samples, FRAME)[::HOP]


def magnitudes(frames: ArrayLike) -> Samples:
    """Each frame's spectrum, in the bins that `htk_filters` expects."""
    return np.abs(np.fft.rfft(np.asarray(frames, np.float32), _FFT)).astype(np.float32)


def htk_filters(bands: int, lowest: float, highest: float) -> Samples:
    """Triangles on the mel scale as Kaldi and TensorFlow draw them, a row for each band."""
    bins = np.log1p(np.fft.rfftfreq(_FFT, 1 / SAMPLE_RATE) / 700)
    edges = np.linspace(np.log1p(lowest / 700), np.log1p(highest / 700), bands + 2)
    return np.array([np.interp(bins, edges[band : band + 3], [0, 1, 0]) for band in range(bands)], np.float32)


def banded(spectra: ArrayLike, filters: Samples) -> Samples:
    """Each frame's energy in each filter."""
    # Not `@`: for so small a product, the threads of BLAS burn more than they save.
    return np.asarray(np.einsum("tf,bf->tb", np.asarray(spectra, np.float32), filters))
