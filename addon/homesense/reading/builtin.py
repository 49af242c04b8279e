"""The built-in reader: a multilingual sentence encoder under small heads that ship with the engine."""

import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from homesense.domain.errors import ModelError
from homesense.domain.reading import Dialogue, Dimension, Reading
from homesense.models.sentences import SentenceEncoder, load_encoder
from homesense.reading.legibility import is_enough, is_legible
from homesense.reading.network import Weights, cues_of, impression_of, turn_vectors
from homesense.reading.phrases import tidy
from homesense.reading.validation import validated
from homesense.reading.verdict import Stretch, stretches_of, verdict

WEIGHTS_FILE = Path(__file__).with_name("builtin.npz")


class BuiltinReader:
    """Reads a dialogue on the CPU. `name` names the weights, so that older readings can be told apart."""

    def __init__(self, name: str, encoder: SentenceEncoder, weights: Weights) -> None:
        self.name = name
        self._encoder = encoder
        self._weights = weights

    def read(self, dialogue: Dialogue) -> Reading:
        """Scores are None where there is too little to go on."""
        tidied = [replace(line, text=tidy(line.text)) for line in dialogue.lines]
        positions = [index for index, line in enumerate(tidied) if is_legible(line.text)]
        lines = [tidied[index] for index in positions]
        if not is_enough(lines, len(tidied)):
            return Reading(self.name, dict.fromkeys(Dimension))
        texts = [line.text for line in lines]
        turns = turn_vectors(self._weights, self._encoder.encode(texts), texts)
        stretches = [
            Stretch(part.start, impression_of(self._weights, turns[:, part], cues_of(lines[part])))
            for part in stretches_of(len(lines))
        ]
        return validated(_placed(verdict(self.name, self._weights, lines, stretches), positions), dialogue)


def load_reader(*, threads: int = 0, weights_file: Path = WEIGHTS_FILE) -> BuiltinReader:
    """The reader with its shipped weights. The encoder is fetched and converted on first use."""
    try:
        with np.load(weights_file, allow_pickle=False) as saved:
            name = str(saved["name"])
            weights = {key: saved[key].astype(np.float32) for key in saved.files if key != "name"}
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
        raise ModelError(f"{weights_file}: the reader's weights cannot be loaded; install again") from error
    return BuiltinReader(name, load_encoder(threads=threads), weights)


def _placed(reading: Reading, positions: list[int]) -> Reading:
    """Count turns as the dialogue does, with its illegible lines."""
    return replace(
        reading,
        incidents=tuple(
            replace(each, turns=tuple(positions[turn] for turn in each.turns)) for each in reading.incidents
        ),
        complaints=tuple(replace(each, turn=positions[each.turn]) for each in reading.complaints),
        evidence={key: tuple(positions[turn] for turn in turns) for key, turns in reading.evidence.items()},
    )
