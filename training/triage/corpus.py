"""The sentences to learn from: the project's own corpus, and ordinary lines from public sets."""

import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from homesense.care.triage.rules import finding_in
from homesense.care.triage.words import words_in

FOLDER = Path(__file__).parent / "corpus"
_CALM = {"neutral", "approval", "realization", "curiosity", "amusement", "admiration", "joy", "annoyance", "surprise"}
_CALM_SUBTITLES = {"2", "5", "8"}  # Anticipation, joy and trust.
_LONGEST_WORDS = 24
_ASIDE_ONE_IN = 10


@dataclass(frozen=True)
class Line:
    """Some words, with the levels that are right for them."""

    text: str
    language: str
    levels: frozenset[int]


def own_lines() -> list[Line]:
    """The model-labelled corpus."""
    lines, level = [], 0
    for path in sorted(FOLDER.glob("*.txt")):
        for text in path.read_text("utf-8").splitlines():
            if text.startswith("== "):
                level = int(text.split()[1])
            elif text:
                lines.append(Line(text, path.name[:2], frozenset({level})))
    return lines


def is_aside(line: Line) -> bool:
    """Whether a line is among the tenth that a trial does not learn from."""
    return zlib.crc32(line.text.encode()) % _ASIDE_ONE_IN == 0


def comments(folder: Path) -> list[Line]:
    """GoEmotions' training part. None is an emergency in the house, and the calm ones are ordinary."""
    names = (folder / "goemotions" / "labels.txt").read_text("utf-8").split()
    lines = []
    for text, labels, *_ in _rows(folder / "goemotions" / "train.tsv"):
        if "[" not in text and 0 < len(words_in(text)) <= _LONGEST_WORDS:
            calm = all(names[int(each)] in _CALM for each in labels.split(","))
            lines.append(Line(text, "en", frozenset({0} if calm else {0, 1, 2})))
    return lines


def subtitles(folder: Path, language: str, count: int, chance: random.Random) -> list[Line]:
    """XED's calm lines. Films are full of emergencies, so those that the rules notice are left out."""
    if language == "en":
        texts = [row[1] for row in _rows(folder / "xed" / "neu_en.txt")]
    else:
        rows = _rows(folder / "xed" / f"{language}-projections.tsv")
        texts = [row[0] for row in rows if set(row[1].replace(" ", "").split(",")) <= _CALM_SUBTITLES]
    drawn = chance.sample(texts, min(count, len(texts)))
    usable = (text for text in drawn if 0 < len(words_in(text)) <= _LONGEST_WORDS and not finding_in(text).level)
    return [Line(text, language, frozenset({0})) for text in usable]


def _rows(path: Path) -> Iterator[list[str]]:
    return (line.split("\t") for line in path.read_text("utf-8").split("\n") if "\t" in line)
