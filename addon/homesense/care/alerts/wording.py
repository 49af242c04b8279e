"""What a room is asked and told, read from the data files beside this one."""

import tomllib
from functools import cache
from pathlib import Path

from homesense.domain.alerts import Alert
from homesense.domain.settings import Settings

_FOLDER = Path(__file__).with_name("phrases")
FIXED = ("question", "own_words", "declined", "called", "unreached", "someone_coming", "called_off", "anyone")
"""The sentences that name nothing, and so can be kept ready as sound."""


def spoken_in(alert: Alert, settings: Settings) -> str:
    """The language to speak: that of the cry, or else the household's first, or else English."""
    known = (each for each in (alert.language, *settings.languages) if each in settings.languages and speaks(each))
    return next(filter(None, known), "en")


def speaks(language: str | None) -> bool:
    """Whether there are phrases in a language."""
    return language in _books()


def wording(key: str, language: str, **values: str) -> str:
    """A sentence."""
    return _books()[language][key].format(**values)


@cache
def _books() -> dict[str, dict[str, str]]:
    return {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in _FOLDER.glob("*.toml")}
