"""Whether an answer is a yes or a no. A wrong "no" calls off help, and a wrong "yes" ticks off a dose."""

import re
import tomllib
from functools import cache
from pathlib import Path

from homesense.hearing.kokora.spelling import plain

_FOLDER = Path(__file__).with_name("yes_no")
_OTHER = "other"
QUESTION_MARKS = ("?", ";", "\u037e")
_STOPS = re.compile(r"[,.!?;]")


def yes_or_no(text: str, language: str | None) -> bool | None:
    """True for a clear yes, False for a clear no, and None for anything else, such as "no, help me".

    "I'm fine" and "not yet" are a no. A call for help with no "yes" is neither, since the question may be any.
    """
    kinds = _kinds(text, language)
    found = set(kinds)
    if "doubts" in found or not kinds:
        return None
    if found & {"no", "well"}:
        # "No" with words that are not known may be "no, my leg won't move", or "no one is here".
        explained = _OTHER not in found or ("well" in found and kinds[0] != _OTHER)
        return False if explained and not found & {"yes", "done", "pleas"} else None
    return True if kinds[0] == "yes" or found <= {"yes", "done"} else None


def is_bare_yes(text: str, language: str) -> bool:
    """Whether a yes is nothing else. "Yes?" answers to a name, and "yes, I forgot" is no "I did"."""
    return not any(mark in text for mark in QUESTION_MARKS) and set(_kinds(text, language)) <= {"yes", "done"}


def pleads(text: str, language: str) -> bool:
    """Whether an answer asks for help."""
    return "pleas" in _kinds(text, language)


def cries(language: str) -> list[str]:
    """The word for "help", which Whisper is told to expect after the name."""
    return list(_book(language)["pleas"][:1])


def _kinds(text: str, language: str | None) -> list[str]:
    """In its own language, or in English if none of it is known there."""
    kinds = _kinds_in(text, language or "en")
    return _kinds_in(text, "en") if set(kinds) <= {_OTHER} else kinds


def _kinds_in(text: str, language: str) -> list[str]:
    """What each phrase of a text is, but for the fillers. The longest phrase wins."""
    phrases, found = _phrases(language), []
    longest = max(map(len, phrases))

    def reach(words: tuple[str, ...]) -> int:
        return next((size for size in range(min(longest, len(words)), 0, -1) if words[:size] in phrases), 1)

    for clause in _STOPS.split(text):
        words = tuple(plain(clause).split())
        while words:
            size = reach(words)
            # "I don't" must not take the start of "don't know" with it.
            if phrases.get(words[:1]) == "fillers" and reach(words[1:]) >= size:
                size = 1
            found.append(phrases.get(words[:size], _OTHER))
            words = words[size:]
    return [kind for kind in found if kind != "fillers"]


@cache
def _phrases(language: str) -> dict[tuple[str, ...], str]:
    return {tuple(plain(phrase).split()): kind for kind, phrases in _book(language).items() for phrase in phrases}


@cache
def _book(language: str) -> dict[str, list[str]]:
    known = {path.stem: path for path in _FOLDER.glob("*.toml")}
    return tomllib.loads(known.get(language, known["en"]).read_text(encoding="utf-8"))
