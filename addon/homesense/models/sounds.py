"""Choose the model that names sounds, if there is one to be had."""

from pathlib import Path
from typing import Protocol

from homesense.domain.audio import Samples, Sound
from homesense.domain.errors import ModelError
from homesense.domain.status import Serving
from homesense.models.hub import fetch
from homesense.models.runtime import onnx_in
from homesense.models.spectrogram_transformer import SpectrogramTransformer
from homesense.models.yamnet import Yamnet

FIRST_CHOICE = "MIT/ast-finetuned-audioset-10-10-0.4593"
OFF = "off"
_AST_CONFIG = "preprocessor_config.json"
_FILES = ("model.safetensors|*.onnx", "config.json", _AST_CONFIG, "*.data", "*.onnx_data", "*.csv", "*.txt")


class SoundModel(Protocol):
    """Names the sounds in a clip with AudioSet's labels."""

    def tag(self, samples: Samples) -> tuple[Sound, ...]:
        """The top three, best first, and then any weaker sound that is a household event."""


def load_sounds(name: str | None = None, *, threads: int = 0, device: str = "cpu") -> tuple[SoundModel | None, Serving]:
    """The model with a hub name, folder or ONNX file, or an error. With no name, the first choice or none."""
    if name == OFF:
        return None, Serving(None)
    if name is not None:
        return _load(name, threads, device, optional=False), Serving(name)
    try:
        return _load(FIRST_CHOICE, threads, device, optional=True), Serving(FIRST_CHOICE)
    except ModelError as error:
        return None, Serving(None, fallback=str(error))


def _load(name: str, threads: int, device: str, *, optional: bool) -> SoundModel:
    local = Path(name).expanduser()
    place = local if local.is_file() else fetch(name, _FILES, optional=optional)
    if (place / _AST_CONFIG).exists():
        return SpectrogramTransformer(name, place, threads=threads, device=device)
    if file := onnx_in(place):
        return Yamnet(file, threads=threads)
    raise ModelError(f"{name}: holds neither an AST model nor an ONNX one")
