"""Speaker encoders in ONNX that take Kaldi's filter banks, such as WeSpeaker's ResNets and CAM++."""

from pathlib import Path

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples, Vector
from homesense.domain.errors import ModelError
from homesense.models.runtime import open_onnx
from homesense.models.waveform import (
    FRAME,
    at_least,
    at_level,
    banded,
    frames_of,
    htk_filters,
    magnitudes,
    unit,
)

_BANDS = 80
_FILTERS = htk_filters(_BANDS, 20, SAMPLE_RATE / 2)
_TAPER = np.hanning(FRAME) ** 0.85  # Kaldi's "povey" window.
_PRE_EMPHASIS = 0.97
_DECIBELS = 64.0  # Kaldi counts in 16-bit steps, where this is 26 dB below full scale.
_SHORTEST = SAMPLE_RATE // 2


class WeSpeaker:
    """A network from (batch, frames, 80) to (batch, voice)."""

    # Set with CAM++ on synthetic voices in simulated rooms and on real meetings.
    floor = 0.80
    same = 0.82

    def __init__(self, name: str, file: Path, *, threads: int = 0) -> None:
        self.name = name
        self._session = open_onnx(file, threads)
        self._input = self._session.get_inputs()[0].name
        try:
            self.embed(np.zeros(SAMPLE_RATE, np.float32))
        except Exception as error:  # onnxruntime's errors share no other base.
            raise ModelError(f"{file}: not a voice model that takes any number of {_BANDS}-band frames") from error

    def embed(self, samples: Samples) -> Vector:
        """The voice in the samples, at unit length."""
        banks = filter_banks(at_level(at_least(samples, _SHORTEST), _DECIBELS))
        return unit(self._session.run(None, {self._input: (banks - banks.mean(axis=0))[None]})[0])


def filter_banks(samples: Samples) -> Samples:
    """What Kaldi's `compute-fbank-feats` gives, without dither."""
    frames = frames_of(samples)
    frames = frames - frames.mean(axis=1, keepdims=True)
    sharpened = frames - _PRE_EMPHASIS * np.concatenate([frames[:, :1], frames[:, :-1]], axis=1)
    energies = banded(magnitudes(sharpened * _TAPER) ** 2, _FILTERS)
    return np.log(np.maximum(energies, np.finfo(np.float32).eps))
