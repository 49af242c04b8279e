"""The encoders that memories are found by. Each is loaded when it is needed, and let go when it is not."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from homesense.ask.meanings import SOURCE, Meanings
from homesense.models.mpnet import MPNET, load_mpnet
from homesense.models.sentences import Source, load_encoder

_E5 = Source("intfloat/e5-small-v2", 12)
_BYTE = 127
# Loading takes a second or so. Any longer is a download, as after a backup is restored, and no reply waits for that.
_PATIENCE_SECONDS = 5

Vectors = NDArray[np.float32]


@dataclass(frozen=True)
class Encoder:
    """A model, with what it expects before a question and before a memory."""

    name: str
    meanings: Meanings
    asking: str = ""
    telling: str = ""

    def kept(self, text: str) -> bytes | None:
        """A memory's vector as it is stored, or None if there is no model."""
        if (vectors := self.meanings.vectors([self.telling + text])) is None:
            return None
        # Only a vector's direction counts, so it is scaled to fill its bytes.
        return bytes((vectors * _BYTE / np.abs(vectors).max()).round().astype(np.int8).tobytes())

    def asked(self, text: str) -> Vectors | None:
        """A question's vector, or None if there is no model just now."""
        made: list[Vectors | None] = []
        thread = threading.Thread(
            target=lambda: made.append(self.meanings.vectors([self.asking + text])),
            name="homesense-recall",
            daemon=True,
        )
        thread.start()
        thread.join(_PATIENCE_SECONDS)
        return None if not made or made[0] is None else made[0][0]


@dataclass(frozen=True)
class Encoders:
    """In tuning, the two English ones together did better than either, and far better than the multilingual one."""

    english: Sequence[Encoder]
    multilingual: Encoder

    @property
    def all(self) -> list[Encoder]:
        """Every one."""
        return [*self.english, self.multilingual]


def encoders() -> Encoders:
    """The encoders, none of them loaded."""
    e5 = Encoder(_E5.name, Meanings(lambda: load_encoder(_E5, threads=1)), "query: ", "passage: ")
    return Encoders([Encoder(MPNET, Meanings(load_mpnet)), e5], Encoder(SOURCE.name, Meanings()))


def unpacked(stored: Sequence[bytes]) -> Vectors:
    """Stored vectors, as a unit row each."""
    return unit(np.frombuffer(b"".join(stored), np.int8).reshape(len(stored), -1).astype(np.float32))


def unit(rows: Vectors) -> Vectors:
    """Each row, at a length of one."""
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-6), dtype=np.float32)
