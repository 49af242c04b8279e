"""Grading by phrases. Each language has a file of patterns in `phrases/`, and all are tried on every text.

| List | Holds |
|---|---|
| `cry`, `padding` | A text made only of these, with at least one cry, is a call for help |
| `call` | A call for help wherever it stands |
| `emergency` | Level 3, said outright |
| `danger` | Level 3, but only a sign of one, so never plain |
| `concern`, `symptom`, `low` | Levels 2, 2 and 1 |
| `idiom` | Words that are taken out first |
| `denial` | Cancels a phrase that follows closely |
| `distance` | Marks a sentence as an old story, a fiction, a supposition or a joke |
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from homesense.care.triage.words import folded, sentences_in, unaccented
from homesense.domain.care import Level

Phrases = Mapping[str, re.Pattern[str]]
_FOLDER = Path(__file__).parent / "phrases"
_LEVELS = {"emergency": Level(3), "danger": Level(3), "concern": Level(2), "symptom": Level(2), "low": Level(1)}
# "I don't have any chest pain" needs three. With more, "I don't know why my chest hurts" would be a denial.
_DENIAL_WORDS = 3
_CLAUSE_END = re.compile("[.,:\u2013\u2014\u2026]")


@dataclass(frozen=True)
class Finding:
    """What the phrases say of a text. A `cry` is a call for help that nothing may overrule.

    `outright` is an emergency named in so many words. `distant` is a text whose every sentence is a story or the like.
    """

    level: Level
    cry: bool
    outright: bool
    symptom: bool
    distant: bool


def finding_in(text: str) -> Finding:
    """The highest level that any sentence reaches in any language."""
    whole, sentences = folded(text), sentences_in(text)
    found = {name for phrases in _languages() for each in sentences for name in _lists_met(phrases, each)}
    cry = any(_is_cry(phrases, whole) or phrases["call"].search(whole) for phrases in _languages())
    level = Level(3) if cry else max((_LEVELS[name] for name in found), default=Level(0))
    distant = all(any(phrases["distance"].search(folded(each)) for phrases in _languages()) for each in sentences)
    return Finding(level, cry, cry or "emergency" in found, "symptom" in found, distant)


def _is_cry(phrases: Phrases, words: str) -> bool:
    rest, cries = phrases["cry"].subn("", words)
    return cries > 0 and not phrases["padding"].sub("", rest).strip()


def _lists_met(phrases: Phrases, sentence: str) -> Iterator[str]:
    whole = folded(sentence)
    if _is_cry(phrases, whole):
        yield "emergency"
    if phrases["distance"].search(whole):
        return
    # A denial ends with its clause: "No, I can't breathe".
    for clause in _CLAUSE_END.split(sentence):
        words = phrases["idiom"].sub("_", folded(clause))
        for name in _LEVELS:
            if any(not _is_denied(phrases, match) for match in phrases[name].finditer(words)):
                yield name


def _is_denied(phrases: Phrases, match: re.Match[str]) -> bool:
    before = match.string[: match.start()].rsplit(maxsplit=_DENIAL_WORDS)[-_DENIAL_WORDS:]
    return phrases["denial"].search(" ".join(before)) is not None


@cache
def _languages() -> tuple[Phrases, ...]:
    files = (tomllib.loads(path.read_text("utf-8")) for path in sorted(_FOLDER.glob("*.toml")))
    return tuple(
        {name: re.compile(rf"\b(?:{unaccented('|'.join(patterns))})\b") for name, patterns in lists.items()}
        for lists in files
    )
