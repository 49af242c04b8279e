"""Run an encoder over dialogues. That is most of the cost of training, so vectors can be kept between runs."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from homesense.domain.reading import Line
from homesense.models.sentences import Source, load_encoder
from homesense.reading.network import Floats, embed
from homesense.reading.phrases import tidy


class Vectors:
    """One encoder's vectors, kept in a folder."""

    def __init__(self, source: Source, cache: Path) -> None:
        self._encoder = load_encoder(source, threads=1)
        self._folder = cache / f"{source.name.replace('/', '--')}-{source.layers}"
        self._folder.mkdir(parents=True, exist_ok=True)

    def of(self, lines: Sequence[Line]) -> Floats:
        """A row for each line."""
        key = hashlib.sha256(repr([(line.speaker, line.text) for line in lines]).encode()).hexdigest()
        if not (path := self._folder / f"{key[:32]}.npy").exists():
            np.save(path, embed(self._encoder, [replace(line, text=tidy(line.text)) for line in lines]))
        return np.asarray(np.load(path))
