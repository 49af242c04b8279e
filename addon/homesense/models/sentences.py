"""The sentence encoder under the built-in reader: one vector for each turn, in any of 50 languages."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from homesense.models.convert import converted
from homesense.models.runtime import unloadable

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# The length that the encoder was trained on.
LONGEST_TOKENS = 128
# Small batches of like lengths waste little on padding, and bound the memory of a long talk.
_BATCH = 8


class SentenceEncoder:
    """A converted encoder with its tokenizer."""

    def __init__(self, folder: Path, threads: int) -> None:
        import ctranslate2  # noqa: PLC0415 - slow to import
        from tokenizers import Tokenizer  # noqa: PLC0415

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST_TOKENS)
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=threads)

    def encode(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A row for each text: the mean of its tokens' last states."""
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        order = sorted(range(len(tokens)), key=lambda index: len(tokens[index]))
        rows = {}
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            states = np.array(self._model.forward_batch([tokens[index] for index in batch]).last_hidden_state)
            for index, state in zip(batch, states, strict=True):
                rows[index] = state[: len(tokens[index])].mean(axis=0)
        return np.array([rows[index] for index in range(len(tokens))], dtype=np.float32)


def load_encoder(name: str = ENCODER, *, threads: int = 0) -> SentenceEncoder:
    """The encoder given as a hub name or a folder, fetched and converted on first use."""
    folder = converted(name, ["tokenizer.json"])
    try:
        return SentenceEncoder(folder, threads)
    except Exception as error:  # The tokenizer raises a bare Exception.
        raise unloadable(name, error) from error
