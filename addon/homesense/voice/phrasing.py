"""What can be asked of the intercom and what it answers, read from the data files beside this one."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

from homesense.hearing.kokora import whose_name
from homesense.hearing.kokora.phrasebook import phrasebooks
from homesense.hearing.kokora.spelling import plain

_FOLDER = Path(__file__).with_name("phrases")
_WORD = re.compile(r"[^\W_]+")
_MOST_NAME_WORDS = 3
_MOST_NAMES = 8


class Wish(StrEnum):
    """What is asked for. Where two fit, the earlier is meant."""

    ACCEPT = "accept"
    HANG_UP = "hang_up"
    CALL = "call"
    TELL = "tell"
    REPLY = "reply"


@dataclass(frozen=True)
class Request:
    """A wish, with the resident that it names and the words that it carries, if it has them."""

    wish: Wish
    resident: str | None = None
    message: str = field(default="", repr=False)


def wording(key: str, language: str | None, **values: str) -> str:
    """Something that HomeSense says, in English if it lacks the language."""
    return str(_book(phrasebooks([language or "en"])[0].language)["wording"][key]).format(**values)


def cues(language: str, names: Sequence[str]) -> list[str]:
    """What Whisper is told to expect: each request once, and each name at least once."""
    phrases = _book(language)["cues"]
    named = [each for each in phrases if "{name}" in each]
    turns = range(max(len(names), len(named))) if names else ()
    spelled = [named[turn % len(named)].format(name=names[turn % len(names)]) for turn in turns]
    return spelled[:_MOST_NAMES] + [each for each in phrases if each not in named]


def request_in(text: str, names: Mapping[str, str], languages: Sequence[str]) -> Request | None:
    """What the words after Kokora's name ask for. `names` are the residents', by id."""
    text = unicodedata.normalize("NFC", text)
    books = phrasebooks(languages)
    fillers = [filler.split() for book in books for filler in book.fillers]
    words = list(_WORD.finditer(text))
    spoken = [plain(word[0]) for word in words]
    while filler := next((each for each in fillers if spoken[: len(each)] == each), None):
        words, spoken = words[len(filler) :], spoken[len(filler) :]
    for wish in Wish:
        for phrase in (each for book in books for each in _book(book.language)["requests"][wish]):
            for resident, rest in _readings(phrase.split(), spoken, names):
                if "{message}" in phrase and rest:
                    return Request(wish, resident, text[words[-len(rest)].start() :].strip())
                if "{message}" not in phrase and (not rest or rest in fillers):
                    return Request(wish, resident)
    return None


def is_question(text: str, languages: Sequence[str]) -> bool:
    """Whether the words after someone's name are put to them, as in "Ben, did you", and not about them."""
    spoken = plain(text).split()
    openings = (each for book in phrasebooks(languages) for each in _book(book.language)["questions"])
    return any(True for opening in openings for _ in _readings(opening.split(), spoken, {}))


def _readings(
    phrase: Sequence[str], spoken: list[str], names: Mapping[str, str], resident: str | None = None
) -> Iterator[tuple[str | None, list[str]]]:
    """Each way in which some words begin with a phrase: the resident that it names, and the words left over."""
    if not phrase or phrase[0] == "{message}":
        yield resident, spoken
    elif phrase[0] == "{name}":
        runs = [(whose_name(" ".join(spoken[:size]), names), size) for size in range(1, _MOST_NAME_WORDS + 1)]
        found = [(match[1], size, match[0]) for match, size in runs if match and size <= len(spoken)]
        if found:
            _, size, named = max(found)
            yield from _readings(phrase[1:], spoken[size:], names, named)
    else:
        if spoken and spoken[0] in [plain(word) for word in phrase[0].strip("[]").split("|")]:
            yield from _readings(phrase[1:], spoken[1:], names, resident)
        if phrase[0].startswith("["):
            yield from _readings(phrase[1:], spoken, names, resident)


@cache
def _book(language: str) -> dict[str, Any]:
    path = _FOLDER / f"{language}.toml"
    return tomllib.loads((path if path.exists() else _FOLDER / "en.toml").read_text(encoding="utf-8"))
