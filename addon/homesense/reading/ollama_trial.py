"""The self-test: in which languages a model tells five plain dialogues apart."""

import tomllib
from functools import cache
from pathlib import Path

from homesense.domain.reading import Dialogue, Dimension, Line
from homesense.llm import BadReplyError
from homesense.reading.languages import language_of
from homesense.reading.ollama import OllamaReader

# What a dialogue plainly shows must be nearer to "present" than to a trace. What it plainly lacks must not be.
_SHOWN = 0.375
_LACKS = {
    "calm": tuple(Dimension),
    "warmth": (Dimension.WITHDRAWAL, Dimension.TENSION),
    "joy": (Dimension.WITHDRAWAL, Dimension.TENSION),
    "withdrawal": (Dimension.JOY,),
    "tension": (Dimension.WARMTH, Dimension.JOY),
}


class Trial:
    """Tests a reader once in each language. The dialogues are made up, so nobody's agreement is needed."""

    def __init__(self, reader: OllamaReader) -> None:
        self.reader = reader
        self._failures: dict[str, str | None] = {}

    def failure(self, language: str | None) -> str | None:
        """Why the reader may not read a language, or None if it may. A ModelError means that Ollama did not answer."""
        if language is None or language not in _dialogues():
            return f"there is no self-test for {self.reader.name} in {language or 'that language'}"
        if language not in self._failures:
            cause = self._first_mistake(language)
            self._failures[language] = cause and f"{self.reader.name} failed its self-test in {language}: {cause}"
        return self._failures[language]

    def _first_mistake(self, language: str) -> str | None:
        for shown, lacks in _LACKS.items():
            lines = (Line("AB"[index % 2], text) for index, text in enumerate(_dialogues()[language][shown]))
            try:
                scores = self.reader.read(Dialogue(shown, tuple(lines), language)).scores
            except BadReplyError as error:
                return str(error)
            if shown != "calm" and (scores[Dimension(shown)] or 0) < _SHOWN:
                return f"it missed plain {shown}"
            if seen := next((each for each in lacks if (scores[each] or 0) >= _SHOWN), None):
                return f"it saw {seen} where there was none"
        return None


def language_in(dialogue: Dialogue) -> str | None:
    """A dialogue's language, guessed if nobody says."""
    return dialogue.language or language_of([line.text for line in dialogue.lines])


@cache
def _dialogues() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
