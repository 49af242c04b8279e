"""Choose the model that tells voices apart."""

from typing import Protocol

from homesense.domain.audio import Samples, Vector
from homesense.domain.errors import ModelError
from homesense.domain.status import Serving
from homesense.models.ecapa import load_ecapa
from homesense.models.ge2e import Ge2e

FIRST_CHOICE = "speechbrain/spkrec-ecapa-voxceleb"


class VoiceModel(Protocol):
    """Turns speech into a vector that lies close to others of the same voice."""

    name: str
    """Voiceprints are filed under it, and `load_voices(name)` gives this model and no other."""
    floor: float
    """The cosine from which a pooled voice is taken for a voiceprint's, until the household has its own."""
    same: float
    """The cosine from which two stretches of speech are taken for one voice."""

    def embed(self, samples: Samples) -> Vector:
        """The voice in 0.2 s or more of speech at any level, at unit length."""


def load_voices(name: str | None = None, *, threads: int = 0) -> tuple[VoiceModel, Serving]:
    """The named model or an error; with no name, the best that can be had."""
    model: VoiceModel
    if name is None:
        try:
            model = load_ecapa(FIRST_CHOICE, threads=threads, optional=True)
        except ModelError as error:
            return Ge2e(threads=threads), Serving(Ge2e.name, fallback=str(error))
    elif name == Ge2e.name:
        model = Ge2e(threads=threads)
    else:
        model = load_ecapa(name, threads=threads)
    return model, Serving(model.name)
