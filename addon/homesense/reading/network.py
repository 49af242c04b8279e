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
from homesense.models.sentences import TurnEncoder
from homesense.reading.corpus import TOP_LEVEL
from homesense.reading.laughter import laughs
from homesense.reading.phrases import phrases_in

Floats = NDArray[np.float32]
Weights = Mapping[str, Floats]
# The outputs for a stretch: each dimension's levels, then these.
LEVEL_OUTPUTS = len(Dimension) * TOP_LEVEL
REPAIR, GARBLED, INCIDENTS = LEVEL_OUTPUTS, LEVEL_OUTPUTS + 1, slice(LEVEL_OUTPUTS + 2, None)


@dataclass(frozen=True)
class Impression:
    """The network's raw view of a stretch of turns. All are from 0 to 1, in the order of their enums."""

    tags: Floats
    scores: Floats
    repair: float
    garbled: float
    incidents: Floats


def cues_of(lines: Sequence[Line]) -> Floats:
    """For each turn: it answers someone else, it goes on from the same speaker, and there is laughter.

    Only sameness of speakers is used, so names cannot matter. An unnamed voice most often answers.
    """
    same = [False, *(one.speaker is not None and one.speaker == two.speaker for one, two in pairwise(lines))]
    rows = [(index > 0 and not same[index], same[index], laughs(line)) for index, line in enumerate(lines)]
    return np.array(rows, dtype=np.float32)


def embed(encoder: TurnEncoder, lines: Sequence[Line]) -> Floats:
    """The encoder's vector for each turn of a stretch."""
    return encoder.encode([line.text for line in lines], [bool(answers) for answers, *_ in cues_of(lines)])


def impression_of(weights: Weights, lines: Sequence[Line], embeddings: Floats) -> Impression:
    """Read one stretch of turns."""
    cues = cues_of(lines)
    buckets = [phrases_in(line.text) for line in lines]
    worded = np.array([weights["phrases"][each].sum(axis=0) / len(each) ** 0.5 for each in buckets])
    standard = (embeddings - weights["centre"]) / weights["spread"]
    turns = _relu(_layer(weights, "turn", standard) + _layer(weights, "worded", worded))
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
    return Impression(tags.mean(axis=0), scores, float(whole[REPAIR]), float(whole[GARBLED]), whole[INCIDENTS])


def _layer(weights: Weights, name: str, inputs: Floats) -> Floats:
    return inputs @ weights[f"{name}.weight"] + weights[f"{name}.bias"]


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0)


def _sigmoid(values: Floats) -> Floats:
    return (0.5 + 0.5 * np.tanh(values / 2)).astype(np.float32)
