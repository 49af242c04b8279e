"""The GE2E speaker encoder, from the weights inside the Resemblyzer package, without torch."""

import importlib.util
import logging
import math
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from homesense.domain.audio import SAMPLE_RATE, Samples, Vector
from homesense.domain.errors import ModelError
from homesense.models.hub import models_folder
from homesense.models.runtime import open_onnx
from homesense.models.waveform import at_least, at_level, unit

_LOGGER = logging.getLogger(__name__)
# As in Resemblyzer, which the weights were trained with.
_FRAME, _HOP, _BANDS = 400, 160, 40
_WINDOW_FRAMES, _WINDOW_STEP = 160, 77
_DECIBELS = -30.0


class Ge2e:
    """A three-layer LSTM over 1.6 s windows."""

    name = "ge2e"
    # Rejected 95% of strangers among ten real voices, in 2-3 s pieces played into rooms.
    floor = 0.81
    same = 0.72

    def __init__(self, *, threads: int = 0) -> None:
        self._session = open_onnx(_exported(), threads)
        self._filters = _mel_filters()
        self._taper = np.hanning(_FRAME + 1)[:-1].astype(np.float32)

    def embed(self, samples: Samples) -> Vector:
        """The voice in the samples, at unit length."""
        samples = at_level(at_least(samples, (_WINDOW_FRAMES - 1) * _HOP), _DECIBELS)
        frames = sliding_window_view(np.pad(samples, _FRAME // 2), _FRAME)[::_HOP]
        # Not `@`: for so small a product, the threads of BLAS burn more than they save.
        mels = np.einsum("tf,bf->tb", np.abs(np.fft.rfft(frames * self._taper)) ** 2, self._filters)
        # The windows are spread to end with the sound, where Resemblyzer pads the last with zeros.
        spare = len(mels) - _WINDOW_FRAMES
        starts = np.linspace(0, spare, math.floor(spare / _WINDOW_STEP + 0.75) + 1).round().astype(int)
        windows = np.stack([mels[start : start + _WINDOW_FRAMES] for start in starts], axis=1)
        voices = self._session.run(None, {"mels": windows.astype(np.float32)})[0][0]
        return unit(np.mean([unit(voice) for voice in voices], axis=0))


def _mel_filters() -> Samples:
    """Slaney's filters, which are librosa's default: linear below 1 kHz, and of equal area."""
    knee, step = 15, math.log(6.4) / 27
    mels = np.linspace(0, knee + math.log(SAMPLE_RATE / 2 / 1000) / step, _BANDS + 2)
    edges = 1000 * np.where(mels < knee, mels / knee, np.exp(step * (mels - knee)))
    hertz = np.fft.rfftfreq(_FRAME, 1 / SAMPLE_RATE)
    triangles = [edges[band : band + 3] for band in range(_BANDS)]
    return np.array([np.interp(hertz, at, [0, 2 / (at[2] - at[0]), 0]) for at in triangles], np.float32)


def _exported() -> Path:
    target = models_folder() / "converted" / "ge2e.onnx"
    if target.exists():
        return target
    # Importing the package would bring in torch and librosa.
    package = importlib.util.find_spec("resemblyzer")
    if package is None or package.origin is None:
        raise ModelError("ge2e: its weights come with the resemblyzer package, which is not installed")
    weights = Path(package.origin).with_name("pretrained.pt")
    _LOGGER.info("Converting the voice model; this happens once")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch) / target.name
            command = [sys.executable, "-m", "homesense.models.ge2e_export", str(weights), str(draft)]
            done = subprocess.run(command, capture_output=True, text=True, check=False)  # noqa: S603 - our own
            if done.returncode:
                cause = done.stderr.strip().rpartition("\n")[2] or f"it ended with {done.returncode}"
                raise ModelError(f"ge2e: cannot be converted: {cause}")
            draft.replace(target)
    except OSError as error:
        advice = "set HOMESENSE_MODELS to a writable folder"
        raise ModelError(f"{target.parent}: {error.strerror}; {advice}") from error
    return target
