"""The encoders under the built-in reader: a vector for each turn, read among the turns around it."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from homesense.domain.errors import ModelError
from homesense.models.convert import converted
from homesense.models.hub import fetch, models_folder, writing_in
from homesense.models.runtime import unloadable

_FILES = ("model.safetensors", "config.json", "*token*.json", "vocab.json", "merges.txt", "*.model")
# Both encoders have 512 positions.
_LONGEST_TOKENS = 500
_LONGEST_SENTENCE = 126  # What the multilingual one was trained on.
_SPEAKER_MARKS = (" A:", " B:")


@dataclass(frozen=True)
class Source:
    """The first `layers` of a model on the hub. Its last layers serve its own task, and know less of tone."""

    name: str
    layers: int


@dataclass(eq=False)
class _Vocabulary:
    tokenizer: Any


# The multilingual tokenizer takes more memory than its encoder, so encoders of one model share it while any lives.
_VOCABULARIES: WeakValueDictionary[bytes, _Vocabulary] = WeakValueDictionary()


def _vocabulary(path: Path) -> _Vocabulary:
    from tokenizers import Tokenizer  # noqa: PLC0415 - slow to import

    key = hashlib.sha256(path.read_bytes()).digest()
    if (found := _VOCABULARIES.get(key)) is None:
        found = _Vocabulary(Tokenizer.from_file(str(path)))
        found.tokenizer.no_padding()
        found.tokenizer.no_truncation()
        _VOCABULARIES[key] = found
    return found


class TurnEncoder:
    """A converted encoder with its tokenizer."""

    def __init__(self, folder: Path, threads: int) -> None:
        import ctranslate2  # noqa: PLC0415 - slow to import

        self._vocabulary = _vocabulary(folder / "tokenizer.json")
        self._tokenizer = self._vocabulary.tokenizer
        self._first, self._last = self._tokenizer.encode("").ids
        self._marks = [self.tokens(mark) for mark in _SPEAKER_MARKS]
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=threads)

    def encode(self, texts: Sequence[str], answers: Sequence[bool]) -> NDArray[np.float32]:
        """A row for each of a few turns: the mean state of its tokens. `answers` is where the speaker changes."""
        turns = [self.tokens(f" {text}") or [self._last] for text in texts]
        longest = _fair_share([len(each) for each in turns], _LONGEST_TOKENS - len(turns) * len(self._marks[0]))
        tokens, spans = [self._first], []
        for turn, changes in zip(turns, np.cumsum(answers), strict=True):
            tokens += self._marks[changes % len(self._marks)]
            kept = turn if len(turn) <= longest else turn[: longest // 2] + turn[-(longest // 2) :]
            spans.append(slice(len(tokens), len(tokens) + len(kept)))
            tokens += kept
        states = np.array(self._model.forward_batch([[*tokens, self._last]]).last_hidden_state)[0]
        return np.array([states[span].mean(axis=0) for span in spans], dtype=np.float32)

    def meanings(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text, read alone."""
        vectors = np.array([self.states([text])[0].mean(axis=0) for text in texts], dtype=np.float32)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), dtype=np.float32)

    def states(self, texts: Sequence[str]) -> list[NDArray[np.float32]]:
        """For each text, read alone, a row for each token."""
        batch = [[self._first, *self.tokens(text)[:_LONGEST_SENTENCE], self._last] for text in texts]
        padded = np.array(self._model.forward_batch(batch).last_hidden_state)
        return [rows[: len(tokens)] for rows, tokens in zip(padded, batch, strict=True)]

    def tokens(self, text: str) -> list[int]:
        """The ids of a text's tokens."""
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)


# The reader and triage stand on the same encoders.
_ENCODERS: WeakValueDictionary[tuple[Path, int], TurnEncoder] = WeakValueDictionary()


def load_encoder(source: Source, *, threads: int = 0) -> TurnEncoder:
    """The encoder, fetched and converted on first use. Callers that ask for as many threads share one."""
    try:
        key = (converted(str(_shortened(source)), ["tokenizer.json"]), threads)
        encoder = _ENCODERS[key] = _ENCODERS.get(key) or TurnEncoder(*key)
    except ModelError:
        raise
    except Exception as error:  # The tokenizer raises a bare Exception.
        raise unloadable(source.name, error) from error
    return encoder


def further_layers(source: Source, count: int) -> list[dict[str, NDArray[np.float32]]]:
    """The weights of the model's next `count` layers after those of `source`, by their names within a layer."""
    from safetensors import safe_open  # noqa: PLC0415 - seldom needed

    path = fetch(source.name, _FILES) / _FILES[0]
    marks = [f"encoder.layer.{source.layers + index}." for index in range(count)]
    try:
        with safe_open(path, "numpy") as file:
            keys = file.keys()
            return [{key.partition(mark)[2]: file.get_tensor(key) for key in keys if mark in key} for mark in marks]
    except Exception as error:  # Its errors share no other base.
        raise unloadable(source.name, error) from error


def _fair_share(lengths: Sequence[int], room: int) -> int:
    """The most tokens that a turn may keep, so that all fit. Only the longest lose any, from their middles."""
    for index, length in enumerate(sorted(lengths)):
        if length > (share := room // (len(lengths) - index)):
            return share
        room -= length
    return max(lengths)


def _shortened(source: Source) -> Path:
    """A folder of links to the model's files, whose settings name fewer layers."""
    whole = fetch(source.name, _FILES)
    folder = models_folder() / "shortened" / f"{source.name.replace('/', '--')}-{source.layers}"
    if (folder / _FILES[0]).exists():
        return folder
    with writing_in(folder.parent), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        (draft := Path(scratch) / "model").mkdir()
        for file in whole.iterdir():
            if file.name != "config.json":
                (draft / file.name).symlink_to(file.resolve())
        settings = json.loads((whole / "config.json").read_text("utf-8"))
        (draft / "config.json").write_text(json.dumps({**settings, "num_hidden_layers": source.layers}))
        if not (folder / _FILES[0]).exists():  # Another process may have finished first.
            shutil.rmtree(folder, ignore_errors=True)
            draft.rename(folder)
    return folder
