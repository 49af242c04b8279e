"""Who spoke when, by a pyannote.audio pipeline."""

import importlib.util
import warnings
from pathlib import Path
from typing import Any

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.errors import ModelError
from homesense.models.hub import RefusedError, fetch
from homesense.models.runtime import unloadable

_CONFIG = "config.yaml"
_FILES = (_CONFIG, "*pytorch_model.bin", "*.npz")
_PARTS = ("segmentation", "embedding", "plda")
_USUAL_PIPELINE = "pyannote/speaker-diarization-community-1"
_ON_THIS_MACHINE = {
    "pyannote.audio.pipelines.SpeakerDiarization",
    "pyannote.audio.pipelines.speaker_diarization.SpeakerDiarization",
}


class Diariser:
    """A loaded pipeline."""

    def __init__(self, pipeline: Any) -> None:  # noqa: ANN401 - pyannote is optional, so its types are unknown
        self._pipeline = pipeline

    def turns(self, samples: Samples) -> list[tuple[float, float, str]]:
        """Start, end and speaker, in order and never overlapping. A label holds for these samples only."""
        import torch  # noqa: PLC0415 - slow to import

        if not len(samples):
            return []
        with warnings.catch_warnings(action="ignore"):  # Each silent stretch warns of an empty mean.
            output = self._pipeline({"waveform": torch.tensor(samples)[None], "sample_rate": SAMPLE_RATE})
        seconds = len(samples) / SAMPLE_RATE
        tracks = output.exclusive_speaker_diarization.itertracks(yield_label=True)
        # Short audio is padded to the model's window, and turns can run on into the padding.
        turns = [(max(0.0, span.start), min(seconds, span.end), label) for span, _, label in tracks]
        return [(float(start), float(end), str(label)) for start, end, label in turns if end > start]


def load_diariser(name: str, *, token: str | None = None, device: str = "cpu") -> Diariser:
    """The pipeline in a folder, or under a hub name whose terms the token's owner has accepted."""
    if not (importlib.util.find_spec("pyannote") and importlib.util.find_spec("pyannote.audio")):
        raise ModelError(f"{name}: needs pyannote.audio; install it with pip install 'homesense[pyannote]'")
    try:
        config = _local_config(name, token)
        with warnings.catch_warnings(action="ignore"):  # About its audio decoder, which is not used.
            import torch  # noqa: PLC0415 - slow to import
            from pyannote.audio import Pipeline  # noqa: PLC0415 - slow to import

            return Diariser(Pipeline.from_pretrained(config).to(torch.device(device)))
    except RefusedError as error:
        advice = "check that the token's owner has" if token else "give a token whose owner has"
        raise ModelError(f"{error}; it is gated, so {advice} accepted the terms on its page") from error
    except ModelError:
        raise
    except Exception as error:  # pyannote raises many unrelated types.
        raise unloadable(name, error) from error


def _local_config(name: str, token: str | None) -> dict[str, Any]:
    """The pipeline's configuration with every part on disk, or pyannote would ask the hub at each start."""
    import yaml  # type: ignore[import-untyped]  # noqa: PLC0415 - comes with pyannote

    folder = fetch(name, _FILES, token=token)
    if not (folder / _CONFIG).exists():
        raise ModelError(f"{name}: holds no {_CONFIG}")
    config: dict[str, Any] = yaml.safe_load((folder / _CONFIG).read_bytes())
    if config.get("pipeline", {}).get("name") not in _ON_THIS_MACHINE:
        # Some of pyannote's pipelines upload the audio to its cloud service.
        raise ModelError(f"{name}: not a diarisation pipeline that runs on this machine; try {_USUAL_PIPELINE}")
    params = config["pipeline"].setdefault("params", {})
    params |= {part: _located(part, params.get(part), folder, token) for part in _PARTS} | {"legacy": False}
    return config


def _located(part: str, source: str | None, folder: Path, token: str | None) -> dict[str, str]:
    if source is None:
        place = fetch(_USUAL_PIPELINE, (f"{part}/*",), token=token) / part
    elif source.startswith("$model/") or (folder / source).exists():
        place = folder / source.removeprefix("$model/")
    else:
        place = fetch(source, ("pytorch_model.bin|*.npz",), token=token)
    if not place.exists():
        raise ModelError(f"{place}: the pipeline's {part} is missing")
    return {"checkpoint": str(place.absolute())}
