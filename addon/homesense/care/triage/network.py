"""The layers that sit on an encoder, run with numpy. training/triage/tuning.py is the same network in torch.

The reader's encoders stop short of their last layers. Triage goes on through those layers, changed by small trained
low-rank matrices, so it needs no encoder of its own and ships only the changes.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from homesense.models.sentences import Source

Floats = NDArray[np.float32]
Weights = Mapping[str, Floats]
Layers = list[dict[str, Floats]]
ATTENTION_HEADS = 12  # In both encoders.
NORM_FLOOR = 1e-5
QUERY, KEY, VALUE = (f"attention.self.{name}" for name in ("query", "key", "value"))
MIXED, WIDE, NARROW = "attention.output.dense", "intermediate.dense", "output.dense"
MIXED_NORM, NARROW_NORM = "attention.output.LayerNorm", "output.LayerNorm"
_SHARPNESS = 2.5  # Development sentences did about as well from 2 to 5.
ADAPTED = (QUERY, KEY, VALUE, MIXED, WIDE, NARROW)


@dataclass(frozen=True)
class Stack:
    """An encoder, and how many of its model's further layers are used."""

    source: Source
    layers: int


STACKS = {
    "english": Stack(Source("FacebookAI/roberta-base", 8), 3),
    "multilingual": Stack(Source("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 9), 3),
}


def adapt(layers: Layers, changes: Weights) -> None:
    """Add the trained changes to pretrained layers."""
    for index, layer in enumerate(layers):
        for name in ADAPTED:
            layer[f"{name}.weight"] += changes[f"{index}.{name}.up"] @ changes[f"{index}.{name}.down"]


def pooled(layers: Layers, states: Floats) -> Floats:
    """The mean of the tokens' states after the layers."""
    for layer in layers:
        states = _normal(layer, MIXED_NORM, states + _dense(layer, MIXED, _attended(layer, states)))
        states = _normal(layer, NARROW_NORM, states + _dense(layer, NARROW, _gelu(_dense(layer, WIDE, states))))
    return np.asarray(states.mean(axis=0))


def likeness(meanings: Floats, others: Floats) -> Floats:
    """How near unit vectors are, as 1 for the same meaning and little for an unrelated one."""
    return np.asarray(np.exp(_SHARPNESS * (meanings @ others.T - 1)))


def softmax(values: Floats) -> Floats:
    """Shares that add up to one along the last axis."""
    powers = np.exp(values - values.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))


def _attended(layer: Weights, states: Floats) -> Floats:
    query, key, value = (
        _dense(layer, name, states).reshape(len(states), ATTENTION_HEADS, -1).swapaxes(0, 1)
        for name in (QUERY, KEY, VALUE)
    )
    attention = softmax(query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5)
    return (attention @ value).swapaxes(0, 1).reshape(states.shape)


def _dense(layer: Weights, name: str, inputs: Floats) -> Floats:
    return inputs @ layer[f"{name}.weight"].T + layer[f"{name}.bias"]


def _normal(layer: Weights, name: str, inputs: Floats) -> Floats:
    standard = (inputs - inputs.mean(axis=1, keepdims=True)) / np.sqrt(inputs.var(axis=1, keepdims=True) + NORM_FLOOR)
    return np.asarray(standard * layer[f"{name}.weight"] + layer[f"{name}.bias"])


def _gelu(values: Floats) -> Floats:
    """The usual approximation, as numpy has no error function."""
    return np.asarray(0.5 * values * (1 + np.tanh(0.7978846 * values * (1 + 0.044715 * values * values))), np.float32)
