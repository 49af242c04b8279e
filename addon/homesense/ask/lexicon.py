"""From words to tags. The words themselves are data, in phrases/."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import dropwhile, product
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from homesense.ask.spelling import fold, root_of, slip_cost, sound_of, stems_in

_FOLDER = Path(__file__).with_name("phrases")
LANGUAGES = tuple(sorted((path.stem for path in _FOLDER.glob("*.toml")), key=lambda each: each != "en"))
UNKNOWN = "unknown"
_LONGEST_ENDING = 7
_SHORTEST_STEM = 4
_MOST_GUESSES = 5
_A_LETTER = 0.05  # Nothing checks a stem's ending, so the longer it is the less a match says.
_ENGLISH_ENDING = re.compile(r"(?:[lt]|i?at|i[sz]|[ei])?(?:e?[sd]?|ing|y|ers?|ments?|ions?|ive|al)")
_FIGURES = {
    "num": re.compile(r"\d+"),
    "ord": re.compile(r"(\d+)(?:st|nd|rd|th|ησ|η)"),
    "clock": re.compile(r"\d+:\d+"),
    "date": re.compile(r"\d+([-/.]\d+)+"),
    "dash": re.compile("-"),
}


@dataclass(frozen=True)
class Tag:
    """What a word or phrase means, and the position of its first word."""

    name: str
    value: Any = field(default=None, repr=False)
    at: int = 0


Meaning = tuple[tuple[str, str | None], ...]


@dataclass
class _Node:
    meaning: Meaning | None = None
    after: dict[str, "_Node"] = field(default_factory=dict)


class Lexicon:
    """One language's words. In a phrase, `a|b` are alternatives, `stem*` takes any ending, and `word?` is optional."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self.spelling: dict[str, str] = table["spelling"]
        self.leads, self.joins = (frozenset(fold(table[key]).split()) for key in ("leads", "joins"))
        self.auxiliaries, self.asking = (frozenset(fold(table[key]).split()) for key in ("auxiliaries", "asking"))
        self.slight = frozenset(stems_in(table["slight"]))
        self.trailing = [tuple(phrase.split()) for phrase in fold(table["trailing"]).split(",")]
        self._courtesies = frozenset(fold(table["openings"]["courtesies"]).split())
        self._openings = {
            words: kind
            for kind, phrases in table["openings"].items()
            if kind != "courtesies"
            for phrase in phrases.split(",")
            for words in _spelt_out(phrase)
        }
        self._pairs = [words for phrase in table["pairs"].split(",") for words in _spelt_out(phrase)]
        self._root = _Node()
        self._weights: dict[str, float] = {}
        self._add("", table["idle"].split())
        for meaning, phrases in table["means"].items():
            self._add(meaning, phrases.split(","))
        for name, series in table["series"].items():
            number = 0
            for entry in series.split(","):
                given, _, words = entry.strip().rpartition("=")
                number = int(given or number + 1)
                self._add(f"{name}:{number}", [words])
        self._words = [each for each in self._weights if not each.endswith("*")]
        self._stems = [each[:-1] for each in self._weights if each.endswith("*")]
        self._roots = {root_of(each): each for each in sorted(self._words, key=len, reverse=True)}
        self._sounds = {
            sound_of(each): each
            for each in sorted(self._words, key=self._weights.__getitem__, reverse=True)
            if not each.isascii()
        }

    def knows(self, word: str) -> bool:
        """Whether a word is part of any phrase, or is a figure."""
        return bool(self._forms(word)) or any(form.fullmatch(word) for form in _FIGURES.values())

    def doubts(self, word: str) -> bool:
        """Whether a word is known only by beginning like one that means nothing alone."""
        return word not in self._weights and self.tags([word])[0].name == UNKNOWN if self.tags([word]) else False

    def expected(self, before: str, word: str, after: str) -> list[str]:
        """The words that are usual between two others, and that a word is one slip from."""
        usual = [two for one, two in self._pairs if one == before] + [one for one, two in self._pairs if two == after]
        return [] if word in usual else [each for each in usual if OSA.distance(word, each) == 1]

    def tags(self, words: Sequence[str]) -> list[Tag]:
        """The tags of the longest phrases, from the left. A word that starts with @ is a tag already."""
        found, at = [], 0
        while at < len(words):
            length, meaning = max(self._matches(self._root, words, at, 0), key=lambda each: each[0], default=(1, None))
            if meaning is None:
                found.append(_alone(words[at], at))
            else:
                found += [Tag(name, int(value) if _is_number(name, value) else value, at) for name, value in meaning]  # type: ignore[arg-type]
            at += length
        return found

    def opening(self, words: Sequence[str]) -> str:
        """What kind of sentence begins with some words, or "" for a question about the past."""
        rest = tuple(dropwhile(self._courtesies.__contains__, words))
        return next((self._openings[rest[:end]] for end in range(len(rest), 0, -1) if rest[:end] in self._openings), "")

    def is_phrase(self, words: Sequence[str]) -> bool:
        """Whether some words are one phrase."""
        return any(length == len(words) for length, _ in self._matches(self._root, words, 0, 0))

    def guesses(self, word: str) -> list[tuple[float, str]]:
        """The known words that a word may be a slip for, each after its cost, likeliest first."""
        costs = {}
        for meant, _, _ in process.extract(word, self._words, scorer=OSA.distance, score_cutoff=2, limit=None):
            if cost := slip_cost(word, meant):
                costs[meant] = cost + self._weights[meant]
        for meant, cost in self._mended_stems(word):
            costs.setdefault(meant, cost)
        if len(root := root_of(word)) >= _SHORTEST_STEM and root in self._roots:  # Another form of a known word.
            costs.setdefault(self._roots[root], 1.5)
        if not word.isascii() and (alike := self._sounds.get(sound_of(word))):
            costs[alike] = 0.8
        for at in range(len(word) - 1):  # Two letters swapped, of which one may be the ending's.
            swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
            if word.isascii() and f"{swapped[: at + 1]}*" in self._weights and len(word) - at <= _SHORTEST_STEM:
                costs.setdefault(swapped, 1.2)
        costs.pop(word, None)
        for cut in range(2, len(word) - 1):  # A missed space.
            if word[:cut] in self._weights and word[cut:] in self._weights and len(word) > _SHORTEST_STEM + 1:
                costs[f"{word[:cut]} {word[cut:]}"] = 2.5
        return sorted((cost, meant) for meant, cost in costs.items())[:_MOST_GUESSES]

    def _mended_stems(self, word: str) -> Iterator[tuple[str, float]]:
        for stem in self._stems:
            for length in (len(stem), len(stem) - 1, len(stem) + 1) if len(stem) >= _SHORTEST_STEM else ():
                if OSA.distance(word[:length], stem, score_cutoff=1) == 1 and length <= len(word):
                    meant = stem + word[length:]
                    if word.isascii() and not _ENGLISH_ENDING.fullmatch(word[length:]):
                        continue  # Or "holiday" would be a slip for a form of "howl".
                    if len(word) >= _SHORTEST_STEM and (cost := slip_cost(word, meant)) and self.knows(meant):
                        yield meant, cost + self._weights[f"{stem}*"] + _A_LETTER * (1 + len(word) - length)

    def _add(self, meaning: str, phrases: Iterable[str]) -> None:
        tags = tuple((each.partition(":")[0], each.partition(":")[2] or None) for each in meaning.split())
        for phrase in phrases:
            for words in _spelt_out(phrase):
                node = self._root
                for word in words:
                    node = node.after.setdefault(word, _Node())
                    # Between equally likely slips, losing a word that narrows is the worse mistake.
                    weight = (
                        0.35 if meaning.startswith(("refuse", "not", "pronoun", UNKNOWN)) else 0 if meaning else 0.05
                    )
                    weight += 0.3 * (len(words) > 1)
                    self._weights[word] = min(weight, self._weights.get(word, weight))
                node.meaning = tags

    def _forms(self, word: str) -> list[str]:
        stems = (f"{word[:length]}*" for length in range(len(word), max(len(word) - _LONGEST_ENDING, 2) - 1, -1))
        return [each for each in (word, *stems) if each in self._weights]

    def _matches(self, node: _Node, words: Sequence[str], at: int, length: int) -> Iterator[tuple[int, Meaning]]:
        if length and node.meaning is not None:
            yield length, node.meaning
        for form in self._forms(words[at + length]) if at + length < len(words) else ():
            if form in node.after:
                yield from self._matches(node.after[form], words, at, length + 1)


def _spelt_out(phrase: str) -> list[tuple[str, ...]]:
    places = [[*word.rstrip("?").split("|"), *[""] * word.endswith("?")] for word in fold(phrase).split()]
    return [tuple(filter(None, words)) for words in product(*places)]


def _is_number(name: str, value: str | None) -> bool:
    return value is not None and name != "weekdays" and value.lstrip("-").isdigit()


def _alone(word: str, at: int) -> Tag:
    if word.startswith("@"):
        name, _, value = word[1:].partition(":")
        return Tag(name, value, at)
    for name, form in _FIGURES.items():
        if match := form.fullmatch(word):
            return Tag(name, int(match[match.lastindex or 0]) if name in {"num", "ord"} else word, at)
    return Tag(UNKNOWN, word, at)


@cache
def lexicon_for(language: str) -> Lexicon:
    """The lexicon of one of `LANGUAGES`."""
    return Lexicon(tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8")))
