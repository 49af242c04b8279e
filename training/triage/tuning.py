"""Train low-rank changes to an encoder's last layers. homesense/care/triage/network.py runs the result."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import torch
from torch.nn import functional

from homesense.care.triage import network
from homesense.care.triage.classifier import prepared
from homesense.care.triage.network import Floats, Stack
from homesense.domain.care import Level
from homesense.models.sentences import Source, further_layers, load_encoder
from training.triage.corpus import Line

_RANK = 16
_BATCH = 32
_RATE, _DECAY, _WARM_UP = 2e-3, 0.05, 0.08
_DROPOUT, _SMOOTHING = 0.1, 0.03
_SORTED_TOGETHER = 40 * _BATCH


class Network:
    """The pretrained layers, which stay as they are, and what is learnt on top."""

    def __init__(self, stack: Stack) -> None:
        layers = further_layers(stack.source, stack.layers)
        self._layers = [{name: torch.tensor(each).bfloat16() for name, each in layer.items()} for layer in layers]
        width = len(layers[0][f"{network.NARROW}.bias"])
        self.learnt = {"head.weight": torch.zeros(len(Level), width), "head.bias": torch.zeros(len(Level))}
        for index, layer in enumerate(layers):
            for name in network.ADAPTED:
                outputs, inputs = layer[f"{name}.weight"].shape
                self.learnt[f"{index}.{name}.down"] = torch.randn(_RANK, inputs) / math.sqrt(3 * inputs)
                self.learnt[f"{index}.{name}.up"] = torch.zeros(outputs, _RANK)
        for each in self.learnt.values():
            each.requires_grad_()

    def scores(self, batch: Sequence[torch.Tensor], dropout: float = 0) -> torch.Tensor:
        """A row of logits for each text's token states."""
        states = torch.nn.utils.rnn.pad_sequence(list(batch), batch_first=True).float()
        lengths = torch.tensor([len(each) for each in batch])[:, None]
        present = torch.arange(states.shape[1]) < lengths
        for index in range(len(self._layers)):
            query, key, value = (
                self._dense(index, name, states).unflatten(2, (network.ATTENTION_HEADS, -1)).transpose(1, 2).float()
                for name in (network.QUERY, network.KEY, network.VALUE)
            )
            attended = functional.scaled_dot_product_attention(query, key, value, present[:, None, None])
            mixed = self._dense(index, network.MIXED, attended.transpose(1, 2).flatten(2))
            states = self._normal(index, network.MIXED_NORM, states + functional.dropout(mixed, dropout))
            wide = functional.gelu(self._dense(index, network.WIDE, states))
            narrow = self._dense(index, network.NARROW, wide)
            states = self._normal(index, network.NARROW_NORM, states + functional.dropout(narrow, dropout))
        mean = functional.dropout((states * present[..., None]).sum(1) / lengths, dropout)
        return functional.linear(mean, self.learnt["head.weight"], self.learnt["head.bias"])

    def _dense(self, index: int, name: str, inputs: torch.Tensor) -> torch.Tensor:
        inputs, layer = inputs.bfloat16(), self._layers[index]
        down, up = (self.learnt[f"{index}.{name}.{part}"].bfloat16() for part in ("down", "up"))
        change = functional.linear(functional.linear(inputs, down), up)
        return functional.linear(inputs, layer[f"{name}.weight"], layer[f"{name}.bias"]) + change

    def _normal(self, index: int, name: str, inputs: torch.Tensor) -> torch.Tensor:
        weight, bias = (self._layers[index][f"{name}.{part}"].float() for part in ("weight", "bias"))
        return functional.layer_norm(inputs, weight.shape, weight, bias, network.NORM_FLOOR)


def encoded(source: Source, texts: Sequence[str]) -> Iterator[tuple[str, Floats]]:
    """Each distinct text with its token states, from the same 8-bit encoder that the engine runs."""
    encoder, ordered = load_encoder(source, threads=1), sorted(dict.fromkeys(texts), key=len)
    for start in range(0, len(ordered), _BATCH):
        batch = ordered[start : start + _BATCH]
        yield from zip(batch, encoder.states([prepared(each) for each in batch]), strict=True)


def states_of(stack: Stack, texts: Sequence[str]) -> dict[str, torch.Tensor]:
    """What the trained layers are given, worked out once."""
    return {text: torch.tensor(rows).half() for text, rows in encoded(stack.source, texts)}


def fit(stack: Stack, epochs: Sequence[Sequence[Line]], states: Mapping[str, torch.Tensor]) -> dict[str, Floats]:
    """The changes and the head, after one pass over each list of lines."""
    torch.manual_seed(0)
    chance, model = random.Random(0), Network(stack)  # noqa: S311 - no secret
    batches = [batch for lines in epochs for batch in _batches(lines, states, chance)]
    optimiser = torch.optim.AdamW(model.learnt.values(), _RATE, weight_decay=_DECAY, fused=True)
    for step, batch in enumerate(batches, 1):
        done = step / len(batches)
        optimiser.param_groups[0]["lr"] = _RATE * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        logs = model.scores([states[line.text] for line in batch], _DROPOUT).log_softmax(1)
        right = torch.tensor([[level in line.levels for level in Level] for line in batch])
        loss = -logs.masked_fill(~right, -math.inf).logsumexp(1).mean() - _SMOOTHING * logs.mean()
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.learnt.values(), 1)
        optimiser.step()
    return {name: np.array(each.detach().numpy()) for name, each in model.learnt.items()}


def _batches(lines: Sequence[Line], states: Mapping[str, torch.Tensor], chance: random.Random) -> list[list[Line]]:
    """Lines of about one length go together, so that little is padding."""
    shuffled, batches = chance.sample(lines, len(lines)), []
    for start in range(0, len(shuffled), _SORTED_TOGETHER):
        part = sorted(shuffled[start : start + _SORTED_TOGETHER], key=lambda line: len(states[line.text]))
        batches += [part[at : at + _BATCH] for at in range(0, len(part), _BATCH)]
    return chance.sample(batches, len(batches))
