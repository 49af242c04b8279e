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
# Retellings scored 0.78 or more. Of the benchmark's half a million pairs of different memories, one scores over this.
_SAME_MEANING = 0.77
_SAME_WORDS = 0.8


@dataclass(frozen=True)
class Ranked:
    """A memory, and its vector if it was ranked by one."""

    memory: Memory
    model: str = ""
    vector: Vectors | None = field(default=None, repr=False, compare=False)


def by_meaning(memories: Sequence[Memory], views: Mapping[str, tuple[Vectors, Vectors]]) -> list[Ranked]:
    """The closest first. For each model, `views` has the text's vector and a row for each memory."""
    total = np.zeros(len(memories))
    for asked, rows in views.values():
        centre = np.asarray(rows.sum(axis=0) / (len(rows) + _FEW), np.float32)
        scores = unit(rows - centre) @ (asked - centre)
        total += scores / (scores.std() or 1)
    first = next(iter(views))
    return [Ranked(memories[at], first, views[first][1][at]) for at in np.argsort(-total, kind="stable").tolist()]


def by_words(memories: Sequence[Memory], text: str) -> list[Ranked]:
    """Those that share a word with a text, with the rarest shared words first."""
    wanted = set(stems_in(text))
    shared = [wanted.intersection(stems_in(each.text)) for each in memories]
    counts = Counter(stem for each in shared for stem in each)
    scores = [sum(math.log(1 + len(memories) / counts[stem]) for stem in each) for each in shared]
    return [Ranked(memories[at]) for at in sorted(range(len(memories)), key=lambda at: -scores[at]) if scores[at]]


def distinct(ranked: Iterable[Ranked], most: int) -> list[Memory]:
    """The first few, with only the later of two that say the same: it may correct the other."""
    chosen: list[Ranked] = []
    for each in ranked:
        at = next((at for at, other in enumerate(chosen) if _is_same(each, other)), None)
        if at is None and len(chosen) >= most:
            break
        if at is None:
            chosen.append(each)
        elif each.memory.at > chosen[at].memory.at:
            chosen[at] = each
    return [each.memory for each in chosen]


def _is_same(one: Ranked, other: Ranked) -> bool:
    if one.vector is not None and other.vector is not None and one.model == other.model:
        return bool(one.vector @ other.vector >= _SAME_MEANING)
    words, others = set(stems_in(one.memory.text)), set(stems_in(other.memory.text))
    return len(words & others) >= _SAME_WORDS * len(words | others)
