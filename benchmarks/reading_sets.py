"""The public sets that the reader is scored on, as labelled dialogues."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from homesense.domain.reading import Dialogue, Dimension, Line
from homesense.reading.corpus import TOP_LEVEL, Labelled
from homesense.reading.labels import labelled_in
from training.reader.public import Half, half_of, respaced, rows_in, taking_turns

_CALM_TURNS = 10
_DAILY_EMOTIONS = {Dimension.TENSION: {"1", "2"}, Dimension.JOY: {"4"}}
_SUBTITLE_EMOTIONS = {Dimension.TENSION: {"1", "3"}, Dimension.JOY: {"5"}}
_FEWEST_TURNS = 4
_LINES_OF_AN_EMOTION = 120


def meld(folder: Path, half: Half) -> list[Labelled]:
    """Scenes of a sitcom. Anger at anyone is labelled tension, and anyone's happiness joy."""
    scenes = labelled_in(folder / "proxy" / "meld-dev.jsonl")
    return [
        replace(each, dialogue=replace(each.dialogue, language="en"))
        for each in scenes
        if half_of(each.dialogue.id) is half
    ]


def switchboard(folder: Path, half: Half) -> list[Dialogue]:
    """Real, calm telephone talk, ten turns at a time. The halves are the file's, so calls stay whole."""
    rows = rows_in(folder / "switchboard" / "val_set.txt", "|")
    rows = rows[len(rows) // 2 :] if half is Half.REPORTING else rows[: len(rows) // 2]
    turns = [Line(who, " ".join(row[1] for row in said)) for who, said in groupby(rows, lambda row: row[0])]
    starts = range(0, len(turns) - _CALM_TURNS + 1, _CALM_TURNS)
    return [Dialogue(str(start), tuple(turns[start : start + _CALM_TURNS]), "en") for start in starts]


def daily(folder: Path, half: Half, language: str) -> Iterator[Labelled]:
    """XDailyDialog, whose files hold the same dialogues, line for line."""
    for number, (text, *_, emotions) in enumerate(rows_in(folder / "xdailydialog" / f"{language}_dev_human.txt")):
        texts = [respaced(each) for each in text.split("__eou__") if each.strip()]
        felt = [{each} for each in emotions.split()]
        if half_of(f"daily-{number}") is half and len(felt) >= _FEWEST_TURNS:
            levels = {dimension: _level(felt, wanted) for dimension, wanted in _DAILY_EMOTIONS.items()}
            yield Labelled(taking_turns(str(number), texts, language), levels)


def subtitles(folder: Path, half: Half, language: str) -> Iterator[Labelled]:
    """XED has single lines. Four of one emotion are strung together, as the reader needs a dialogue."""
    name = "en-annotated.tsv" if language == "en" else f"{language}-projections.tsv"
    rows = [row for row in rows_in(folder / "xed" / name) if half_of(row[0]) is half]
    for emotion in "12345678":
        texts = [respaced(row[0]) for row in rows if row[-1].strip() == emotion]
        levels = {dimension: 2 * (emotion in wanted) for dimension, wanted in _SUBTITLE_EMOTIONS.items()}
        for start in range(0, min(len(texts) - 3, _LINES_OF_AN_EMOTION), _FEWEST_TURNS):
            yield Labelled(taking_turns(emotion, texts[start : start + _FEWEST_TURNS], language), levels)


def _level(felt: Sequence[set[str]], wanted: set[str]) -> int:
    """The rule that MELD's dialogues were labelled by."""
    return min(TOP_LEVEL, math.ceil(5 * sum(bool(each & wanted) for each in felt) / len(felt)))
