"""The trained heads, run with numpy. training/reader/heads.py is the same network in torch.

Each turn becomes a short vector, is mixed with its neighbours, and gets its tags. A stretch of turns is
then pooled for the dimensions, repair and incidents. Several copies of the heads vote, along the first axis.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from homesense.domain.reading import Dimension, Line
from homesense.reading.corpus import TOP_LEVEL
from homesense.reading.phrases import phrases_in, spells_laughter

Floats = NDArray[np.float32]
Weights = Mapping[str, Floats]
LEVEL_OUTPUTS = len(Dimension) * TOP_LEVEL


@dataclass(frozen=True)
class Impression:
    """The network's raw view of a stretch of turns. All are from 0 to 1, in the order of their enums."""

    tags: Floats
    scores: Floats
    repair: float
    incidents: Floats


def cues_of(lines: Sequence[Line]) -> Floats:
    """For each turn: it answers someone else, it goes on from the same speaker, and there is laughter.

    Only sameness of speakers is used, so names cannot matter. An unnamed voice most often answers.
    """
    same = [False, *(one.speaker is not None and one.speaker == two.speaker for one, two in pairwise(lines))]
    rows = [
        (index > 0 and not same[index], same[index], line.laughter or spells_laughter(line.text))
        for index, line in enumerate(lines)
    ]
    return np.array(rows, dtype=np.float32)


def turn_vectors(weights: Weights, embeddings: Floats, texts: Sequence[str]) -> Floats:
    """Each turn on its own, as (copies, turns, width)."""
    buckets = [phrases_in(text) for text in texts]
    table = weights["phrases"]
    worded = np.array([table[each].sum(axis=0, dtype=np.float32) / len(each) ** 0.5 for each in buckets])
    return _relu(_layer(weights, "turn", embeddings) + _layer(weights, "worded", worded))


def impression_of(weights: Weights, turns: Floats, cues: Floats) -> Impression:
    """Read one stretch of `turn_vectors`."""
    blank = np.zeros_like(turns[:, :1])
    before = np.concatenate([blank, turns[:, :-1]], axis=1)
    after = np.concatenate([turns[:, 1:], blank], axis=1)
    answered = np.concatenate([cues[1:, :1], np.zeros((1, 1), np.float32)])
    around = [turns, before * cues[:, :1], before * cues[:, 1:2], after * answered]
    around.append(np.broadcast_to(cues, (len(turns), *cues.shape)))
    mixed = turns + _relu(_layer(weights, "context", np.concatenate(around, axis=2)))
    tags = _sigmoid(_layer(weights, "tags", mixed))
    pooled = [mixed.mean(axis=1), mixed.max(axis=1), tags.mean(axis=1), tags.max(axis=1)]
    whole = _sigmoid(_layer(weights, "whole", np.concatenate(pooled, axis=1)[:, None])).mean(axis=0)[0]
    # A dimension has one output for each "at least this level", so their mean is the expected score.
    scores = whole[:LEVEL_OUTPUTS].reshape(len(Dimension), TOP_LEVEL).mean(axis=1)
    return Impression(tags.mean(axis=0), scores, float(whole[LEVEL_OUTPUTS]), whole[LEVEL_OUTPUTS + 1 :])


def _layer(weights: Weights, name: str, inputs: Floats) -> Floats:
    return inputs @ weights[f"{name}.weight"] + weights[f"{name}.bias"]


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0)


def _sigmoid(values: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(values / 2)).astype(np.float32)
