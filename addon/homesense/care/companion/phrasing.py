"""What the companion understands and says by itself, read from the data files beside this one."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

from homesense.ask.spelling import fold, name_of

LANGUAGES = ("en", "el")
"""It talks only in a language in which its sentences can be checked."""
_WORD = re.compile(r"[^\W_]+")
_PART = re.compile(r"\{([a-z]+)\}")
_IN_FULL = [
    (re.compile(short, re.IGNORECASE), full)
    for short, full in (
        (r"\bcan't", "cannot"),
        (r"\bwon't", "will not"),
        (r"\blet's", "let us"),
        (r"\b(it|that|who|what|there|he|she|name)'s", r"\1 is"),
        (r"n't\b", " not"),
        (r"'m\b", " am"),
        (r"'re\b", " are"),
        (r"'ll\b", " will"),
        (r"'ve\b", " have"),
        (r"'d\b", " would"),
        (r"'s\b", " xs"),
    )
]


class Wish(StrEnum):
    """What is asked for. Where two fit, the earlier is meant."""

    TALK = "talk"
    TALK_TO = "talk_to"
    GOODBYE = "goodbye"
    DELETE = "delete"


@dataclass(frozen=True)
class Request:
    """A wish, and the name that it holds."""

    wish: Wish
    name: str | None = field(default=None, repr=False)


def spoken_in(language: str | None) -> str:
    """The companion's language for a tag such as el-GR."""
    return code if (code := (language or "").partition("-")[0].lower()) in LANGUAGES else LANGUAGES[0]


def wording(key: str, language: str, **values: str) -> str:
    """Something that the companion says by itself."""
    return str(_book(spoken_in(language))["wording"][key]).format(**values)


def cues(language: str) -> list[str]:
    """What Whisper is told to expect."""
    return list(_book(language)["cues"]) if language in LANGUAGES else []


def words_in(text: str) -> list[str]:
    """A text's words as they are written, but with contractions in full."""
    text = unicodedata.normalize("NFC", text).replace("\u2019", "'")
    for short, full in _IN_FULL:
        text = short.sub(full, text)
    return _WORD.findall(text)


def names_in(texts: Iterable[str]) -> set[str]:
    """The words that have a capital, as `name_of` has them. That errs toward too many."""
    return {
        name_of(fold(word)) for text in texts for word in words_in(text) if word[0].isupper() and not is_plain(word)
    }


def is_plain(word: str) -> bool:
    """Whether a word is too common to tell one subject from another."""
    return fold(word) in listed("plain_words")


@cache
def listed(key: str) -> frozenset[str]:
    """The words of a list, in every language."""
    return frozenset(word for each in LANGUAGES for word in _WORD.findall(fold(_book(each)[key])))


def holds(key: str, text: str, known: Collection[str] = (), ours: Collection[str] = ()) -> bool:
    """Whether a text has one of some patterns, in any language. `ours` are names that stand for nobody else."""
    return any(pattern.search(form) for form in _forms(text, known, ours) for pattern in _patterns(key))


def request_in(text: str, known: Collection[str] = ()) -> Request | None:
    """What a whole text asks for."""
    for wish in Wish:
        for form in _forms(text, known, ()):
            for pattern in _requests(wish):
                if match := pattern.fullmatch(form):
                    return Request(wish, match.groupdict().get("name"))
    return None


def _forms(text: str, known: Collection[str], ours: Collection[str]) -> tuple[str, str]:
    """With and without stand-ins for names, since a name can be a word too, as Will is."""
    words = words_in(text)

    def stand_in(at: int, word: str) -> str:
        if (name := name_of(fold(word))) in known:
            return "xknown"
        return "xother" if at and word[0].isupper() and not word.isupper() and name not in ours else fold(word)

    return fold(" ".join(words)), " ".join(stand_in(at, word) for at, word in enumerate(words))


@cache
def _patterns(key: str) -> list[re.Pattern[str]]:
    return [
        re.compile(rf"\b(?:{_filled(each, language)})\b")
        for language in LANGUAGES
        for each in _book(language)["patterns"][key]
    ]


@cache
def _requests(wish: Wish) -> list[re.Pattern[str]]:
    return [
        re.compile(f"(?:{filler} ){{0,4}}(?:{_filled(each, language)})(?: {filler}){{0,4}}")
        for language in LANGUAGES
        for filler in [fold(_book(language)["fillers"])]
        for each in _book(language)["requests"][wish]
    ]


def _filled(pattern: str, language: str) -> str:
    return fold(_PART.sub(lambda part: _book(language)["parts"][part[1]], pattern)).replace("(?p<", "(?P<")


@cache
def _book(language: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).with_name("phrases") / f"{language}.toml").read_text(encoding="utf-8"))
