"""Each language's phrases, read from the data files beside this one."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from homesense.domain.commands import Intent
from homesense.hearing.kokora.spelling import plain

_FOLDER = Path(__file__).with_name("phrases")
LANGUAGES = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))
_ALWAYS = "en"
_CUES = 2


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """What can be said in one language. All but the cues and the spellings are in `plain` form."""

    language: str
    commands: Mapping[str, Intent]
    cues: tuple[str, ...]
    fillers: tuple[str, ...]
    negations: tuple[str, ...]
    before_length: tuple[str, ...]
    conjunctions: tuple[str, ...]
    numbers: Mapping[str, float]
    minutes_in: Mapping[str, float]
    spellings: Mapping[str, str]

    def spell(self, name: str) -> str:
        """The name as this language writes it."""
        return self.spellings.get(plain(name), name)

    def prompt(self, name: str) -> str:
        """What Whisper is told to expect. Only pauses, so that it never suggests erasing or agreeing."""
        return " ".join(f"{self.spell(name)}, {cue}." for cue in self.cues)


def phrasebooks(languages: Sequence[str]) -> list[Phrasebook]:
    """The books for those of a household's languages that have one, and English."""
    return [_read(code) for code in dict.fromkeys([*languages, _ALWAYS]) if code in LANGUAGES]


@cache
def _read(language: str) -> Phrasebook:
    data = tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))
    commands = {Intent(intent): phrases for intent, phrases in data["commands"].items()}
    return Phrasebook(
        language=language,
        commands={plain(phrase): intent for intent, phrases in commands.items() for phrase in phrases},
        cues=tuple(commands[Intent.PAUSE][:_CUES]),
        fillers=_plain(data["fillers"]),
        negations=_plain(data["negations"]),
        before_length=_plain(data["before_length"]),
        conjunctions=_plain(data["and"]),
        numbers=_values(data["numbers"]),
        minutes_in=_values(data["units"]),
        spellings={plain(name): spelling for name, spelling in data.get("spellings", {}).items()},
    )


def _plain(phrases: Iterable[str]) -> tuple[str, ...]:
    return tuple(plain(phrase) for phrase in phrases)


def _values(table: Mapping[str, Sequence[str]]) -> dict[str, float]:
    return {plain(words): float(value) for value, spellings in table.items() for words in spellings}
