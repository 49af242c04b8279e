"""One language's patterns and wording, read from the data files beside this one, and a sentence to match them to."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from homesense.ask.spelling import fold, stems_in
from homesense.hearing.kokora.lengths import any_of, minutes_in
from homesense.hearing.kokora.phrasebook import phrasebooks

SPOKEN = ("en", "el")
"""The languages that reminders are understood and spoken in."""
_FOLDER = Path(__file__).with_name("phrases")
_OTHER_PATTERN = re.compile(r"(?<!\?P)<([a-z_]+)>")
_BREAKS = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])|(?<=\d)(?=[ap]\.?m\b)", re.IGNORECASE)
_EDGES = re.compile(r"^\W+|[^\w%]+$")
_DOTS = re.compile(r"(?<!\d)\.")


def _bare(text: str) -> str:
    return _DOTS.sub("", fold(text))


class Language:
    """Get one from `language`."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.data = data = tomllib.loads((_FOLDER / f"{code}.toml").read_text(encoding="utf-8"))
        self._book = phrasebooks([code])[0]
        whole = {word: int(value) for word, value in self._book.numbers.items() if value % 1 == 0}
        whole = {word: value for word, value in whole.items() if " " not in word and word not in {"a", "an"}}
        self._numbers = whole | {fold(word): value for word, value in data.get("numbers", {}).items()}
        self.parts = {fold(word): part for part, words in data.get("parts", {}).items() for word in words}
        self.weekdays = [fold(each) for each in data.get("weekdays", ())]
        self._forms = {fold(form): fold(word) for form, word in data.get("forms", {}).items()}
        self._sources = data["patterns"] | {
            "number": any_of(whole),
            "part": any_of(self.parts),
            "day": any_of(self.weekdays),
        }
        self._patterns: dict[str, list[re.Pattern[str]]] = {}

    def patterns(self, name: str) -> list[re.Pattern[str]]:
        """The expressions under a name, which match only whole words."""
        if name not in self._patterns:
            found = self._sources.get(name, [])
            sources = [found] if isinstance(found, str) else found
            self._patterns[name] = [re.compile(rf"(?<!\S)(?:{self._spelled(each)})(?!\S)") for each in sources]
        return self._patterns[name]

    def has(self, name: str, text: str) -> bool:
        """Whether a pattern fits anywhere in a text."""
        return Sentence(text, self).find(name) is not None

    def number(self, words: str) -> int:
        """The value of some digits, or of number words such as "twenty five"."""
        return sum(int(each) if each.isdecimal() else self._numbers[each] for each in words.split())

    def minutes(self, words: str) -> int | None:
        """The length of time that some words are, if they are one."""
        return minutes_in(words, self._book) or (
            round(self._book.minutes_in[words]) if words in self._book.minutes_in else None
        )

    def stems(self, text: str, *ignoring: str) -> list[str]:
        """The words that say what a text is about, in a form that every tense shares."""
        sentence = Sentence(text, self)
        for name in (*ignoring, "noise"):
            while sentence.take(name):
                pass
        stems = (stems_in(self._forms.get(word, word)) for word in sentence.bare.split())
        return [stem.rstrip("εe") for each in stems for stem in each]

    def swapped(self, text: str, table: str = "swaps") -> str:
        """A text with one of the tables of replacements applied."""
        for pattern, replacement in self.data[table]:
            text = re.sub(pattern, replacement, text)
        return text

    def say(self, key: str, **values: object) -> str:
        """Something that HomeSense says."""
        return str(self.data["wording"][key]).format(**values)

    def _spelled(self, source: str) -> str:
        source = re.sub(r"[^\x00-\x7f]", lambda letter: fold(letter[0]), source)
        return _OTHER_PATTERN.sub(lambda other: f"(?:{self._spelled(self._sources[other[1]])})", source)


@cache
def language(code: str) -> Language:
    """A language, or English if there is no file for it."""
    return Language(code if code in {each.stem for each in _FOLDER.iterdir()} else "en")


def spoken(code: str) -> Language:
    """The language in which a reminder is spoken."""
    return language(code if code in SPOKEN else "en")


class Sentence:
    """Words from which phrases are taken one by one, until only what they are about is left."""

    def __init__(self, text: str, tongue: Language) -> None:
        words = (_EDGES.sub("", each) for each in _BREAKS.sub(" ", unicodedata.normalize("NFC", text)).split())
        self._words = [each for each in words if _bare(each) and " " not in _bare(each)]
        self.language = tongue

    @property
    def text(self) -> str:
        """What is left, as it was written."""
        return " ".join(self._words)

    @property
    def bare(self) -> str:
        """What is left, as patterns see it."""
        return " ".join(map(_bare, self._words))

    def matches(self, name: str) -> Iterator[re.Match[str]]:
        """Every place where a pattern fits, even those that overlap."""
        bare = self.bare
        for pattern in self.language.patterns(name):
            yield from (found for word in re.finditer(r"\S+", bare) if (found := pattern.match(bare, word.start())))

    def find(self, name: str) -> re.Match[str] | None:
        """The first place where a pattern fits."""
        return next(self.matches(name), None)

    def opens(self, name: str) -> re.Match[str] | None:
        """A pattern's fit to the first words."""
        return next((found for each in self.language.patterns(name) if (found := each.match(self.bare))), None)

    def whole(self, name: str) -> re.Match[str] | None:
        """A pattern's fit to all of the words."""
        return next((found for each in self.language.patterns(name) if (found := each.fullmatch(self.bare))), None)

    def take(self, name: str) -> re.Match[str] | None:
        """Find a pattern, and remove its words."""
        if found := self.find(name):
            self.remove(found)
        return found

    def remove(self, found: re.Match[str]) -> None:
        """Remove the words of a match that was just made."""
        first = found.string.count(" ", 0, found.start())
        del self._words[first : first + len(found[0].split())]

    def trim(self, *names: str) -> "Sentence":
        """Remove some patterns from the start, and fillers from both ends."""
        while found := next(filter(None, map(self.opens, (*names, "filler"))), None) or next(
            (each for each in self.matches("filler") if each.end() == len(each.string)), None
        ):
            self.remove(found)
        return self
