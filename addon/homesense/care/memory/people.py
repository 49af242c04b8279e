"""Who "my husband" is. Memories mostly name people, and questions mostly do not.

What is worked out here only steers a search. It is never kept, and never said.
"""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from homesense.ask.spelling import fold, name_of
from homesense.care.memory.phrasebook import LANGUAGES, language_of

_RESIDENT = ""
_SPOUSE = "spouse"
_MOST_NAMED = 3  # More names than this say less than the word that they replace.
_NAME = r"[A-Z\u0386-\u03ab][^\W\dA-Z_]+"
_SOUNDED_V = re.compile("(?<=[\u03b1\u03b5])\u03c5")  # The upsilon of Pavlos and Evanthia.
_PART = re.compile(r"(?<!\?P)<(\w+)>")


@dataclass(frozen=True)
class _Role:
    """The ways to a relative, such as a spouse's parent, and their sex if the word tells it."""

    ways: tuple[tuple[str, ...], ...]
    sex: str


def with_names(question: str, memories: Sequence[str], profile: Sequence[str], resident: str) -> str:
    """A question with its relatives named as the memories name them. `profile` is what carers wrote, by sentence."""
    language = language_of(question)
    if not _patterns(language, "asked")[0].search(question):
        return question
    family, told = _Family(memories, profile, resident), "\n".join(memories)
    written = Counter(each for each in re.findall(_NAME, told) if language_of(each) == language)
    spelt = {_person(each): each for each, _ in reversed(written.most_common())}

    def named(asked: re.Match[str]) -> str:
        names = [spelt[each] for each in family.who(_roles()[fold(asked["role"])]) if each in spelt][:_MOST_NAMED]
        # A mother has a name too, but is seldom called by it.
        usual = sum(written[each] for each in names) > told.lower().count(asked[0].lower())
        return str(_book(language)["either"]).join(names) if usual else asked[0]

    return _patterns(language, "asked")[0].sub(named, question)


class _Family:
    """Who is what to whom, by how often it was said."""

    def __init__(self, memories: Sequence[str], profile: Sequence[str], resident: str) -> None:
        self._texts = [*memories, *profile]
        self._ties: defaultdict[tuple[str, tuple[str, ...]], Counter[str]] = defaultdict(Counter)
        self._sexes: dict[str, str] = {}
        themselves = _person(resident)
        for key, texts in (("told", memories), ("written", profile)):
            for owner, role, name in _stated(texts, ("told", key)):
                own = _RESIDENT if owner == themselves else owner
                if name == themselves:
                    continue
                self._ties[own, role.ways[0]][name] += 1
                if role.ways[0] == (_SPOUSE,) and own:
                    self._ties[name, (_SPOUSE,)][own] += 1
                if role.sex:
                    self._sexes[name] = role.sex

    def who(self, role: _Role) -> list[str]:
        found = (each for way in role.ways for each in self._reached(_RESIDENT, way))
        return [each for each in dict.fromkeys(found) if not role.sex or self._sex(each) in {role.sex, ""}]

    def _reached(self, start: str, way: tuple[str, ...]) -> Iterator[str]:
        """A grandchild may have been called that, or a child's child."""
        for steps in range(len(way), 0, -1):
            # A wedding has many guests, but the spouse is the one who comes up most.
            for each, _ in self._ties[start, way[:steps]].most_common(1 if way[:steps] == (_SPOUSE,) else None):
                yield from self._reached(each, way[steps:]) if way[steps:] else [each]

    def _sex(self, person: str) -> str:
        votes = self._pronouns[person]
        return self._sexes.get(person) or max(votes, key=votes.__getitem__, default="")

    @cached_property
    def _pronouns(self) -> defaultdict[str, Counter[str]]:
        votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for text in self._texts:
            for pattern in _patterns(language_of(text), "sexed"):
                if found := pattern.match(text):
                    votes[_person(found["name"])][found.lastgroup or ""] += 1
        return votes


def _stated(texts: Sequence[str], keys: Sequence[str]) -> Iterator[tuple[str, _Role, str]]:
    """Whose relative each named person is said to be, and what."""
    for text in texts:
        language = language_of(text)
        if not _patterns(language, "telling")[0].search(text):
            continue
        for pattern in (each for key in dict.fromkeys(keys) for each in _patterns(language, key)):
            for found in map(re.Match.groupdict, pattern.finditer(text)):
                owner = _person(found["owner"]) if found.get("owner") else _RESIDENT
                yield owner, _roles()[fold(found.get("role") or _SPOUSE)], _person(found["name"])


def _person(name: str) -> str:
    """The same for "Foteini" and "Φωτεινή"."""
    return re.sub(r"(.)\1", r"\1", name_of(_SOUNDED_V.sub("v", fold(name))))


@cache
def _roles() -> dict[str, _Role]:
    return {
        fold(word): _Role(tuple(tuple(way.split()) for way in ways.split(", ")), "" if sex == "any" else sex)
        for language in LANGUAGES
        for ways, sexes in _book(language)["roles"].items()
        for sex, words in sexes.items()
        for word in words.split(", ")
    }


@cache
def _patterns(language: str, key: str) -> list[re.Pattern[str]]:
    book = _book(language)
    words = [word for sexes in book["roles"].values() for each in sexes.values() for word in each.split(", ")]
    roles = "|".join(sorted(words, key=len, reverse=True))
    parts = {"role": rf"(?i:{roles})(?![\w-])", "name": rf"\b(?!(?:{book['no_name']})\b){_NAME}\b", **book["parts"]}
    return [re.compile(_PART.sub(lambda part: f"(?:{parts[part[1]]})", each)) for each in book[key]]


@cache
def _book(language: str) -> dict[str, Any]:
    return dict(tomllib.loads((Path(__file__).with_name("phrases") / "people.toml").read_text("utf-8"))[language])
