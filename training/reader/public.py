"""The public data sets. Each is cut in two: one half to train and tune on, and one to report on."""

import ast
import csv
import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from pathlib import Path

import numpy as np

from homesense.domain.reading import Dialogue, Dimension, Line
from homesense.reading.corpus import TOP_LEVEL, Labelled

_YOU = re.compile(r"\byour?\b", re.IGNORECASE)


class Half(IntEnum):
    """A side of every public set."""

    TUNING = 0
    REPORTING = 1


def half_of(key: str) -> Half:
    """The side that a line, or a dialogue's id, is on."""
    return Half(zlib.crc32(key.encode()) >> 8 & 1)


def rows_in(path: Path, separator: str = "\t") -> list[list[str]]:
    """The fields of each line."""
    return [line.split(separator) for line in path.read_text("utf-8").split("\n") if line.strip()]


def respaced(text: str) -> str:
    """Text that was split into tokens, as a person would write it."""
    return re.sub(r" (?=[,.!?;:])| (['\u2019]) ", lambda match: "'" if match[1] else "", text).strip()


def taking_turns(identity: str, texts: Iterable[str], language: str = "en") -> Dialogue:
    """Lines as a dialogue between two people."""
    return Dialogue(identity, tuple(Line("AB"[index % 2], text) for index, text in enumerate(texts)), language)


def conflicts(folder: Path) -> Iterator[Labelled]:
    """PersonaConflicts in stretches, with tension from how problematic people rated each turn."""
    ratings, talks = defaultdict(list), {}
    with (folder / "personaconflicts" / "mturk_aggregate.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            texts = tuple(re.findall(r"^\([^)]*\): *(.+)", row["transformed_conversation"], re.MULTILINE))
            if len(rated := ast.literal_eval(row["turn_problematic_avg"])) == len(texts):
                ratings[texts[0]].append(rated)
                talks[texts[0]] = texts
    for key, texts in talks.items():
        if half_of(key) is Half.TUNING:
            means = np.mean(ratings[key], axis=0)
            for start in range(0, len(texts) - 3, 5):
                # The ratings run from 1 to 4, and a stretch's mean seldom passes 3.
                level = min(TOP_LEVEL, int((means[start : start + 5].mean() - 1) / 0.4))
                dialogue = taking_turns(f"conflicts-{zlib.crc32(key.encode())}", texts[start : start + 5])
                yield Labelled(dialogue, {Dimension.TENSION: level})


def calm_talk(folder: Path, count: int, chance: random.Random) -> Iterator[Labelled]:
    """Lines that people found neutral, strung together: ordinary talk, on other subjects than the corpus's."""
    labels = (folder / "goemotions" / "labels.txt").read_text("utf-8").split()
    calm = {str(labels.index(name)) for name in ("approval", "realization", "curiosity")}
    comments = [text for text, label, _ in rows_in(folder / "goemotions" / "train.tsv") if label in calm]
    subtitles = [row[1] for row in rows_in(folder / "xed" / "neu_en.txt")]
    for name, texts in (("goemotions", comments), ("xed", subtitles)):
        usable = [text for text in texts if half_of(text) is Half.TUNING and "[" not in text]
        for number in range(count // 2):
            dialogue = taking_turns(f"{name}-{number}", chance.sample(usable, chance.randint(3, 7)))
            yield Labelled(dialogue, dict.fromkeys(Dimension, 0), repair=False, incidents=frozenset())


def heated_and_glad_talk(folder: Path, count: int, chance: random.Random) -> Iterator[Labelled]:
    """Subtitles with feeling among neutral ones, so that their style alone does not come to mean calm.

    Anger counts only when it is aimed at "you", and joy only when both speakers show it.
    """
    rows = [row for row in rows_in(folder / "xed" / "en-annotated.tsv") if half_of(row[0]) is Half.TUNING]
    angry = [respaced(text) for text, felt in rows if felt.strip() in {"1", "1, 3", "3, 1"} and _YOU.search(text)]
    glad = [respaced(text) for text, felt in rows if felt.strip() == "5" and "!" in text]
    neutral = [row[1] for row in rows_in(folder / "xed" / "neu_en.txt") if half_of(row[1]) is Half.TUNING]
    for number in range(count):
        heated, felt = number % 2, chance.randint(2, 4)
        texts = chance.sample(neutral, chance.randint(1, 4))
        place = chance.randint(0, len(texts))
        texts[place:place] = chance.sample(angry if heated else glad, felt)
        level = 3 if 3 * felt >= 2 * len(texts) else 2
        levels = {Dimension.TENSION: level * heated, Dimension.JOY: level * (1 - heated)}
        yield Labelled(taking_turns(f"feeling-{number}", texts), levels, repair=False)
