"""A language's patterns and wording, read from the data files beside this one."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from homesense.report.words import Wording

LANGUAGES = ("en", "el")
_PART = re.compile(r"(?<!\?P)<(\w+)>")
_SAME = str.maketrans({"\u2019": "'", "\u03c2": "\u03c3"})


@dataclass(frozen=True)
class Text:
    """Some words as they were written, and letter for letter as patterns see them."""

    written: str = field(repr=False)
    plain: str = field(repr=False)

    def part(self, start: int, end: int | None = None) -> "Text":
        """Some of it, without spaces at its ends."""
        return Text(self.written[start:end].strip(), self.plain[start:end].strip())


def text_of(words: str) -> Text:
    """Words made ready for patterns."""
    written = " ".join(unicodedata.normalize("NFC", words).split())
    return Text(written, "".join(unicodedata.normalize("NFD", each.lower())[0] for each in written).translate(_SAME))


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """One language."""

    patterns: Mapping[str, list[re.Pattern[str]]]
    days: Mapping[str, Any]
    things: Mapping[str, Any]
    say: Wording

    def __getitem__(self, name: str) -> re.Pattern[str]:
        return self.patterns[name][0]

    def fits(self, name: str, text: Text) -> list[re.Match[str]]:
        """How each of the patterns under a name fits the whole of a text."""
        return [found for each in self.patterns[name] if (found := each.fullmatch(text.plain))]


@cache
def phrasebook(language: str) -> Phrasebook:
    """The phrasebook of a language, or the English one."""
    name = language if language in LANGUAGES else "en"
    data = tomllib.loads((Path(__file__).with_name("phrases") / f"{name}.toml").read_text("utf-8"))

    def whole(pattern: str) -> str:
        return _PART.sub(lambda part: f"(?:{whole(data['parts'][part[1]])})", pattern)

    patterns = {
        key: [re.compile(whole(each)) for each in ([given] if isinstance(given, str) else given)]
        for key, given in data["patterns"].items()
    }
    return Phrasebook(patterns, data["days"], data["things"], Wording(data["wording"]))


def language_of(text: str) -> str:
    """The language of something that was typed, by its alphabet."""
    return "el" if re.search("[\u0370-\u03ff]", text) else "en"
