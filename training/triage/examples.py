"""Kernel ridge regression on the multilingual encoder's own meanings, which line up across languages."""

from collections.abc import Sequence

import numpy as np
from scipy.linalg import solve

from homesense.care.triage.network import STACKS, Floats, likeness
from homesense.domain.care import Level
from homesense.models.sentences import Source
from training.triage.corpus import Line
from training.triage.tuning import encoded

_RIDGE = 0.15
_TO_LOGITS = 7  # Brings its scores to the spread of the other voters'.
_BYTE = 127


def fit(lines: Sequence[Line]) -> dict[str, Floats]:
    """Each line's meaning in whole bytes, and what nearness to it adds to each level."""
    stack = STACKS["multilingual"]
    whole = Source(stack.source.name, stack.source.layers + stack.layers)
    found = {text: rows.mean(axis=0) for text, rows in encoded(whole, [line.text for line in lines])}
    meanings = np.array([found[line.text] for line in lines])
    meanings = (meanings * _BYTE / np.abs(meanings).max(axis=1, keepdims=True)).round()
    units = np.asarray(meanings / np.linalg.norm(meanings, axis=1, keepdims=True), np.float32)
    near = likeness(units, units)
    near[np.diag_indices_from(near)] += _RIDGE
    levels = _TO_LOGITS * np.eye(len(Level), dtype=np.float32)
    bias = levels[Level.ORDINARY]
    weight = solve(near, levels[[min(line.levels) for line in lines]] - bias, assume_a="pos", overwrite_a=True)
    return {"meanings": meanings, "weight": weight, "bias": bias}
