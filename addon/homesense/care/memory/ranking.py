"""Put memories in order of how much they bear on a text."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from homesense.ask.spelling import stems_in
from homesense.care.memory.encoders import Vectors, unit
from homesense.domain.memory import Memory

# What all of one person's memories have in common is taken out, but a handful say little of what that is.
_FEW = 10
_SAME_MEANING = 0.8  # The closest two of the benchmark's 1,000 different memories are less alike than this.
_SAME_WORDS = 0.8


@dataclass(frozen=True)
class Ranked:
    """A memory, and its vector if it was ranked by one."""

    memory: Memory
    model: str = ""
    vector: Vectors | None = field(default=None, repr=False, compare=False)


def by_meaning(memories: Sequence[Memory], views: Mapping[str, tuple[Vectors, Vectors]]) -> list[Ranked]:
    """The closest first. For each model, `views` has the text's vector and a row for each memory."""
    total, centred = np.zeros(len(memories)), {}
    for model, (asked, rows) in views.items():
        centre = rows.sum(axis=0) / (len(rows) + _FEW)
        centred[model] = unit(rows - centre)
        scores = centred[model] @ (asked - centre)
        total += scores / (scores.std() or 1)
    first = next(iter(views))
    return [Ranked(memories[at], first, centred[first][at]) for at in np.argsort(-total, kind="stable")]


def by_words(memories: Sequence[Memory], text: str) -> list[Ranked]:
    """Those that share a word with a text, with the rarest shared words first."""
    wanted = set(stems_in(text))
    shared = [wanted.intersection(stems_in(each.text)) for each in memories]
    counts = Counter(stem for each in shared for stem in each)
    scores = [sum(math.log(1 + len(memories) / counts[stem]) for stem in each) for each in shared]
    return [Ranked(memories[at]) for at in sorted(range(len(memories)), key=lambda at: -scores[at]) if scores[at]]


def distinct(ranked: Iterable[Ranked], most: int) -> list[Memory]:
    """The first few, leaving out any that says what an earlier one does."""
    chosen: list[Ranked] = []
    for each in ranked:
        if len(chosen) >= most:
            break
        if not any(_is_same(each, other) for other in chosen):
            chosen.append(each)
    return [each.memory for each in chosen]


def _is_same(one: Ranked, other: Ranked) -> bool:
    if one.vector is not None and other.vector is not None and one.model == other.model:
        return bool(one.vector @ other.vector >= _SAME_MEANING)
    words, others = set(stems_in(one.memory.text)), set(stems_in(other.memory.text))
    return len(words & others) >= _SAME_WORDS * len(words | others)
