"""AudioSet taggers in ONNX of YAMNet's class, which take samples or patches of 96 log-mel frames."""

import csv
import math
from pathlib import Path

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples, Sound
from homesense.domain.errors import ModelError
from homesense.models.runtime import open_onnx, unloadable
from homesense.models.sound_labels import worth_telling
from homesense.models.waveform import FRAME, HOP, banded, frames_of, htk_filters, magnitudes, raised

# As YAMNet was trained.
_BANDS, _PATCH_FRAMES, _PATCH_STEP = 64, 96, 48
_FILTERS = htk_filters(_BANDS, 125, 7500)
_TAPER = np.hanning(FRAME + 1)[:-1]
_LOG_OFFSET = 0.001
_PATCH_SAMPLES = (_PATCH_FRAMES - 1) * HOP + FRAME


class Yamnet:
    """The model, with the labels from the CSV or text file beside it."""

    def __init__(self, file: Path, *, threads: int = 0) -> None:
        self._session = open_onnx(file, threads)
        self._input = self._session.get_inputs()[0]
        try:
            probe = self._outputs(np.zeros(SAMPLE_RATE, np.float32))
        except Exception as error:  # onnxruntime's errors share no other base.
            wanted = f"samples or {_PATCH_FRAMES}x{_BANDS} patches, as floats"
            raise ModelError(f"{file}: not a sound model that takes {wanted}") from error
        self._labels = _labels_beside(file, probe.shape[1])
        # Some exports stop before the sigmoid. Most labels of any sound are then negative.
        self._gives_logits = bool(probe.min() < 0)

    def tag(self, samples: Samples) -> tuple[Sound, ...]:
        """The sounds in the samples, best first."""
        # A label's best moment counts, as an average would bury a knock in a long clip.
        scores = self._outputs(samples).max(axis=0)
        return worth_telling(self._labels, (1 + np.tanh(scores / 2)) / 2 if self._gives_logits else scores)

    def _outputs(self, samples: Samples) -> Samples:
        """A row for each patch, and a column for each label."""
        samples = np.pad(raised(samples), (0, max(0, _PATCH_SAMPLES - len(samples))))
        rank = len(self._input.shape)
        if self._input.shape[-1] != _BANDS:
            feeds = [samples.reshape(*[1] * (rank - 1), -1)]
        else:
            mels = np.log(banded(magnitudes(frames_of(samples) * _TAPER), _FILTERS) + _LOG_OFFSET)
            spare = len(mels) - _PATCH_FRAMES
            starts = np.linspace(0, spare, math.ceil(spare / _PATCH_STEP) + 1).astype(int)
            shape = (*[1] * (rank - 2), _PATCH_FRAMES, _BANDS)
            feeds = [mels[start : start + _PATCH_FRAMES].reshape(shape) for start in starts]
        outputs = [self._session.run(None, {self._input.name: feed})[0] for feed in feeds]
        return np.concatenate([output.reshape(-1, output.shape[-1]) for output in outputs])


def _labels_beside(model: Path, count: int) -> list[str]:
    for file in sorted([*model.parent.glob("[!.]*.csv"), *model.parent.glob("[!.]*.txt")]):
        try:
            lines = list(filter(str.strip, file.read_text("utf-8-sig", "replace").splitlines()))
        except OSError as error:
            raise unloadable(file, error) from error
        if lines and "display_name" in lines[0]:
            rows = csv.DictReader(lines, delimiter=max(",;\t", key=lines[0].count))
            lines = [row.get("display_name") or "" for row in rows]
        if len(lines) == count and all(lines):
            return [line.strip() for line in lines]
    raise ModelError(f"{model}: needs its {count} labels beside it, as AudioSet's CSV or a label a line")
