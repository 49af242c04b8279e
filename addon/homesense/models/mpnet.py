"""The English encoder that memories are found by."""

import logging
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from homesense.domain.errors import ModelError
from homesense.models.convert import run_converter
from homesense.models.hub import fetch, models_folder, writing_in
from homesense.models.runtime import unloadable
from homesense.models.sentences import TurnEncoder

_LOGGER = logging.getLogger(__name__)
MPNET = "sentence-transformers/all-mpnet-base-v2"
_FILES = ("model.safetensors", "config.json", "tokenizer.json")
_LONGEST_TOKENS = 126  # What it was trained on.
_FIRST_POSITION = 2  # MPNet counts on from its padding's id.


class MpnetEncoder(TurnEncoder):
    """Only its `meanings` can be used."""

    def meanings(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text, read alone."""
        rows = []
        for text in texts:
            tokens = [self._first, *self.tokens(text)[:_LONGEST_TOKENS], self._last]
            positions = list(range(_FIRST_POSITION, _FIRST_POSITION + len(tokens)))
            states = self._model.forward_batch([tokens], token_type_ids=[positions]).last_hidden_state
            rows.append(np.array(states)[0].mean(axis=0))
        vectors = np.array(rows, dtype=np.float32)
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), dtype=np.float32)


def load_mpnet(name: str = MPNET) -> TurnEncoder:
    """The encoder of a hub name or a folder, fetched and converted on first use."""
    try:
        return MpnetEncoder(_converted(name), 1)
    except ModelError:
        raise
    except Exception as error:  # The tokenizer raises a bare Exception.
        raise unloadable(name, error) from error


def _converted(name: str) -> Path:
    target = models_folder() / "converted" / name.replace("/", "--")
    if (target / "model.bin").exists():
        return target
    source = fetch(name, _FILES)
    _LOGGER.info("Converting %s; this happens once", name)
    with writing_in(target.parent), tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / "model"
        run_converter(name, "homesense.models.mpnet_export", [str(source), str(draft)])
        if not (target / "model.bin").exists():  # Another process may have finished first.
            shutil.rmtree(target, ignore_errors=True)
            draft.rename(target)
    return target
