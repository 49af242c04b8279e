"""Choose the model that tells voices apart."""

import hashlib
import re
from pathlib import Path
from typing import Protocol

from homesense.domain.audio import Samples, Vector
from homesense.domain.errors import ModelError
from homesense.domain.status import Serving
from homesense.models.ecapa import RECIPE, WEIGHTS, Ecapa
from homesense.models.ge2e import Ge2e
from homesense.models.hub import fetch
from homesense.models.runtime import onnx_in
from homesense.models.wespeaker import WeSpeaker

FIRST_CHOICE = "speechbrain/spkrec-ecapa-voxceleb"
_FILES = (f"{WEIGHTS}|*.onnx", RECIPE)
_FINGERPRINT = re.compile(r"@[0-9a-f]{12}$")


class VoiceModel(Protocol):
    """Turns speech into a vector that lies close to others of the same voice."""

    name: str
    """Voiceprints are filed under it, and `load_voices(name)` gives this model and no other."""
    floor: float
    """The least likeness (see `hearing.voices`) at which a voice is taken for a voiceprint's."""
    same: float
    """The likeness from which two stretches of speech in one sitting are taken for one voice."""

    def embed(self, samples: Samples) -> Vector:
        """The voice in 0.2 s or more of speech at any level, at unit length."""


def load_voices(name: str | None = None, *, threads: int = 0, device: str = "cpu") -> tuple[VoiceModel, Serving]:
    """The model with a name, hub name, folder or ONNX file, or an error. With no name, the best to be had."""
    try:
        model = _load(FIRST_CHOICE if name is None else name, threads, device, optional=name is None)
    except ModelError as error:
        if name is not None:
            raise
        return Ge2e(threads=threads), Serving(Ge2e.name, fallback=str(error))
    return model, Serving(model.name)


def _load(name: str, threads: int, device: str, *, optional: bool) -> VoiceModel:
    if name == Ge2e.name:
        return Ge2e(threads=threads)
    given = _FINGERPRINT.sub("", name)
    local = Path(given).expanduser()
    place = local if local.is_file() else fetch(given, _FILES, optional=optional)
    weights = place / WEIGHTS if (place / WEIGHTS).exists() else onnx_in(place)
    if weights is None:
        raise ModelError(f"{given}: holds no {WEIGHTS} or ONNX model")
    # A path says nothing of what lies there, and other weights would make every voiceprint wrong.
    own = f"{local.resolve()}@{_fingerprint(weights)}" if local.exists() else given
    if given != name and not own.endswith(name.removeprefix(given)):
        raise ModelError(f"{given}: no longer holds the model that the voices were enrolled with")
    if weights.name == WEIGHTS:
        return Ecapa(own, weights.parent, threads=threads, device=device)
    return WeSpeaker(own, weights, threads=threads)


def _fingerprint(weights: Path) -> str:
    try:
        with weights.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:12]
    except OSError as error:
        raise ModelError(f"{weights}: cannot be read: {error.strerror}") from error
