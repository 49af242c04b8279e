"""Make any reader's reading consistent with its dialogue and with itself."""

from collections.abc import Set as AbstractSet
from dataclasses import replace

from homesense.domain.reading import Dialogue, Dimension, Reading
from homesense.reading.tags import SHOWN_BY, Tag

# A type that was seen is at least a trace of its dimension.
TYPE_FLOOR = 0.25


def validated(reading: Reading, dialogue: Dialogue) -> Reading:
    """Drop absent speakers and turns, call unknown types "other", and let types set floors."""
    known = {tag.value for tag in Tag}
    types = tuple(dict.fromkeys(each if each in known else Tag.OTHER.value for each in reading.types))
    present = {line.speaker for line in dialogue.lines}
    positions = range(len(dialogue.lines))
    scores = dict(reading.scores)
    for dimension, score in reading.scores.items():
        if score is not None:
            floor = TYPE_FLOOR if any(tag in types for tag in SHOWN_BY[dimension]) else 0.0
            scores[dimension] = round(min(max(score, floor), 1.0), 2)
    incidents = [
        replace(
            each,
            people=tuple(who for who in each.people if who in present),
            turns=tuple(turn for turn in each.turns if turn in positions),
        )
        for each in reading.incidents
    ]
    return replace(
        reading,
        scores=scores,
        types=types,
        incidents=tuple(each for each in incidents if each.people and each.turns),
        complaints=tuple(each for each in reading.complaints if each.turn in positions),
        evidence={
            dimension: tuple(turn for turn in turns if turn in positions)
            for dimension, turns in reading.evidence.items()
            if scores.get(dimension)
        },
    )


def within(reading: Reading, judged: AbstractSet[Dimension]) -> Reading:
    """Only the `judged` dimensions. Types, repair and incidents rest on all four, so they need all four."""
    if judged == set(Dimension):
        return reading
    scores = {dimension: score if dimension in judged else None for dimension, score in reading.scores.items()}
    return Reading(reading.reader, scores, evidence=reading.evidence)
