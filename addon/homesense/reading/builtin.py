"""The built-in reader: a pretrained encoder under small heads that ship with the engine.

English has an encoder of its own, which reads it clearly better than the multilingual one does.
"""

import zipfile
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from homesense.domain.errors import ModelError
from homesense.domain.reading import Dialogue, Dimension, Line, Reading
from homesense.models.sentences import Source, TurnEncoder, load_encoder
from homesense.reading.languages import ENGLISH, JUDGED, language_of
from homesense.reading.laughter import laughs
from homesense.reading.legibility import is_enough, is_legible
from homesense.reading.network import Weights, embed, impression_of
from homesense.reading.phrases import tidy
from homesense.reading.validation import validated, within
from homesense.reading.verdict import Stretch, stretches_of, verdict

# Raise the number with every change of weights, so that older readings can be told apart and redone.
NAME = "builtin-2"
WEIGHTS_FOLDER = Path(__file__).parent
SOURCES = {
    "english": Source("FacebookAI/roberta-base", 8),
    "multilingual": Source("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 9),
}
_GARBLED = 0.5


@dataclass(frozen=True)
class Model:
    """An encoder with the heads that were trained on it."""

    encoder: TurnEncoder
    weights: Weights


class BuiltinReader:
    """Reads a dialogue on the CPU. `models` has one for each language that it reads."""

    name: str = NAME

    def __init__(self, models: Mapping[str, Model]) -> None:
        self._models = models

    def read(self, dialogue: Dialogue) -> Reading:
        """A score is None where there is too little to go on, or the language is beyond this reader."""
        tidied = [replace(line, text=tidy(line.text)) for line in dialogue.lines]
        positions = [index for index, line in enumerate(tidied) if is_legible(line.text)]
        lines = _with_stray_laughter(tidied, positions)
        language = dialogue.language or language_of([line.text for line in lines])
        if language is None or language not in self._models or not is_enough(lines, len(tidied)):
            return Reading(self.name, dict.fromkeys(Dimension))
        model = self._models[language]
        stretches = [
            Stretch(part.start, impression_of(model.weights, lines[part], embed(model.encoder, lines[part])))
            for part in stretches_of(len(lines))
        ]
        clear = [each for each in stretches if each.impression.garbled < _GARBLED]
        if 2 * len(clear) < len(stretches):
            return Reading(self.name, dict.fromkeys(Dimension))
        reading = _placed(verdict(self.name, model.weights, lines, clear), positions)
        return validated(within(reading, JUDGED[language]), dialogue)


def load_reader(
    *, threads: int = 0, languages: Collection[str] = tuple(JUDGED), folder: Path = WEIGHTS_FOLDER
) -> BuiltinReader:
    """The reader, with only the encoders that `languages` need. They are fetched and converted on first use."""
    needed = {language: model_for(language) for language in languages if language in JUDGED}
    weights = {name: _weights(folder / f"{name}.npz") for name in sorted(set(needed.values()))}
    models = {name: Model(load_encoder(SOURCES[name], threads=threads), weights[name]) for name in weights}
    return BuiltinReader({language: models[name] for language, name in needed.items()})


def model_for(language: str | None) -> str:
    """The key in `SOURCES` of the model that reads a language."""
    return "english" if language == ENGLISH else "multilingual"


def _weights(path: Path) -> Weights:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
            return {key: saved[key].astype(np.float32) for key in saved.files}
    except (OSError, ValueError, EOFError, zipfile.BadZipFile) as error:
        raise ModelError(f"{path}: the reader's weights cannot be loaded; install HomeSense again") from error


def _with_stray_laughter(lines: Sequence[Line], positions: Sequence[int]) -> list[Line]:
    """The lines at `positions`. A laugh with no words belongs to the turn that it follows."""
    return [
        replace(
            lines[start],
            laughter=any(map(laughs, lines[start:end])),
        )
        for start, end in pairwise([*positions, len(lines)])
    ]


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
