"""The GE2E speaker encoder, from the weights inside the Resemblyzer package, without torch."""

import importlib.util
import logging
import math
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples, Vector
from homesense.domain.errors import ModelError
from homesense.models import hush
from homesense.models.convert import run_converter
from homesense.models.hub import models_folder, writing_in
from homesense.models.runtime import open_onnx
from homesense.models.waveform import FRAME, HOP, at_least, at_level, banded, frames_of, unit

_LOGGER = logging.getLogger(__name__)
# As in Resemblyzer, which the weights were trained with.
_BANDS = 40
WINDOW_FRAMES, _WINDOW_STEP = 160, 77
_DECIBELS = -30.0
_TAPER = np.hanning(FRAME + 1)[:-1].astype(np.float32)
STEADYING = Path(__file__).with_name("ge2e_steadying.npz")


class Ge2e:
    """A three-layer LSTM over 1.6 s windows, after `hush` and before a matrix that scales down what rooms change."""

    name = "ge2e"
    # Set on synthetic voices in simulated rooms, pooled over three lines. Enrolled in that room, 19 in 20
    # residents were above 0.95, and 19 in 20 other voices below 0.94; loud noise costs a resident about 0.02.
    floor = 0.93
    same = 0.95

    def __init__(self, *, threads: int = 0) -> None:
        self._session = open_onnx(_exported(), threads)
        with np.load(STEADYING) as saved:
            self._steadying = saved["matrix"].astype(np.float32)
        self._hush = hush.load_weights()

    def embed(self, samples: Samples) -> Vector:
        """The voice in the samples, at unit length."""
        return unit(self._embed(hush.hushed(mels_of(samples), self._hush)) @ self._steadying)

    def embed_plainly(self, samples: Samples) -> Vector:
        """The vector that Resemblyzer would give."""
        return self._embed(mels_of(samples))

    def _embed(self, mels: Samples) -> Vector:
        # The windows are spread to end with the sound, where Resemblyzer pads the last with zeros.
        spare = len(mels) - WINDOW_FRAMES
        starts = np.linspace(0, spare, math.floor(spare / _WINDOW_STEP + 0.75) + 1).round().astype(int)
        windows = np.stack([mels[start : start + WINDOW_FRAMES] for start in starts], axis=1)
        voices = self._session.run(None, {"mels": windows.astype(np.float32)})[0][0]
        return unit(np.mean([unit(voice) for voice in voices], axis=0))


def mels_of(samples: Samples) -> Samples:
    """What the network takes: power in frames and bands, at a standard level and for one window at least."""
    samples = at_level(at_least(samples, (WINDOW_FRAMES - 1) * HOP), _DECIBELS)
    frames = frames_of(np.pad(samples, FRAME // 2))
    return banded(np.abs(np.fft.rfft(frames * _TAPER)) ** 2, _mel_filters())


def weights_file() -> Path:
    """Resemblyzer's checkpoint. Importing the package would bring in torch and librosa."""
    package = importlib.util.find_spec("resemblyzer")
    if package is None or package.origin is None:
        raise ModelError("ge2e: its weights come with the resemblyzer package, which is not installed")
    return Path(package.origin).with_name("pretrained.pt")


@cache
def _mel_filters() -> Samples:
    """Slaney's filters, which are librosa's default: linear below 1 kHz, and of equal area."""
    knee, step = 15, math.log(6.4) / 27
    mels = np.linspace(0, knee + math.log(SAMPLE_RATE / 2 / 1000) / step, _BANDS + 2)
    edges = 1000 * np.where(mels < knee, mels / knee, np.exp(step * (mels - knee)))
    hertz = np.fft.rfftfreq(FRAME, 1 / SAMPLE_RATE)
    triangles = [edges[band : band + 3] for band in range(_BANDS)]
    return np.array([np.interp(hertz, at, [0, 2 / (at[2] - at[0]), 0]) for at in triangles], np.float32)


def _exported() -> Path:
    target = models_folder() / "converted" / "ge2e.onnx"
    if target.exists():
        return target
    weights = weights_file()
    _LOGGER.info("Converting the voice model; this happens once")
    with writing_in(target.parent), tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / target.name
        run_converter("ge2e", "homesense.models.ge2e_export", [str(weights), str(draft)])
        draft.replace(target)
    return target
