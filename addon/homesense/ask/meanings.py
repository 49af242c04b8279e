"""Topics and embeddings: made from words, kept beside them, and made again by nobody once they have gone."""

import math
import threading
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from homesense.ask.spelling import accentings, stems_in
from homesense.domain.errors import ModelError
from homesense.models.sentences import Source, TurnEncoder, load_encoder
from homesense.store import subjects
from homesense.store.database import Database

# The reader's encoders stop at the layers that know tone. Meaning needs the last ones too.
SOURCE = Source("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 12)
_IDLE_SECONDS = 240
_RETRY_SECONDS = 3600
_BYTE = 127


@dataclass(frozen=True)
class Subject:
    """What one exchange was about: a line of stems for each turn, and a row of `vectors` unless there is no model."""

    topics: str
    vectors: bytes | None

    def without(self, positions: Collection[int]) -> "Subject":
        """The same, with some turns left blank."""
        lines = self.topics.split("\n")
        topics = "\n".join("  " if at in positions else line for at, line in enumerate(lines))
        if self.vectors is None:
            return Subject(topics, None)
        rows = np.frombuffer(self.vectors, np.int8).reshape(len(lines), -1).copy()
        rows[[at for at in positions if at < len(lines)]] = 0
        return Subject(topics, rows.tobytes())


class Meanings:
    """Holds the encoder only while it is in use. `failure` is why there is none, if it could not be loaded."""

    def __init__(self, load: Callable[[], TurnEncoder] = lambda: load_encoder(SOURCE, threads=1)) -> None:
        self.model = SOURCE.name
        self.failure: str | None = None
        self._load = load
        self._encoder: TurnEncoder | None = None
        self._used = 0.0
        self._lock = threading.Lock()

    def vectors(self, texts: Sequence[str]) -> NDArray[np.float32] | None:
        """A unit vector for each text, or None if there is no model."""
        return encoder.meanings(texts) if (encoder := self._loaded()) else None

    def wanted(self, subject: str) -> NDArray[np.float32] | None:
        """A subject's vector. The encoder makes little of Greek without its accents, so they are put back."""
        if (encoder := self._loaded()) is None:
            return None

        def rarity(word: str) -> float:  # The vocabulary is in order of frequency.
            return sum(math.log(token + 1) for token in encoder.tokens(word))

        return self.vectors([" ".join(min(accentings(word), key=rarity) for word in subject.split())])

    def _loaded(self) -> TurnEncoder | None:
        with self._lock:
            if self.failure and time.monotonic() - self._used < _RETRY_SECONDS:
                return None
            self._used = time.monotonic()
            try:
                encoder = self._encoder = self._encoder or self._load()
            except ModelError as error:
                self.failure = str(error)
                return None
            self.failure = None
        return encoder

    def rest(self) -> None:
        """Give the encoder's memory back if nothing has needed it lately."""
        with self._lock:
            if time.monotonic() - self._used > _IDLE_SECONDS:
                self._encoder = None

    def index(self, words: Database, exchange: str, *, embed: bool) -> Subject:
        """Work out and keep what an exchange was about."""
        texts = [each or "" for each in subjects.texts(words, exchange)]
        topics = "\n".join(f" {' '.join(stems_in(each))} " for each in texts)
        vectors = self.vectors(texts) if embed and texts else None
        # Only a vector's direction counts, so each is scaled to fill its bytes.
        scaled = None if vectors is None else vectors * _BYTE / np.abs(vectors).max(axis=1, keepdims=True)
        packed = None if scaled is None else scaled.round().astype(np.int8).tobytes()
        subjects.put(words, exchange, topics, (packed and self.model) or None, packed)
        return Subject(topics, packed)

    def index_next(self, words: Database) -> bool:
        """Embed one exchange that lacks it. False if none does, or there is no model."""
        return any(self.index(words, each, embed=True).vectors for each in subjects.lacking(words, self.model, 1))
