"""Fit the heads to examples."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch

from homesense.reading.network import Floats
from training.reader.heads import Example, Parameters, forward, loss_of, new_parameters


@dataclass(frozen=True)
class Recipe:
    """How the heads are fitted."""

    width: int = 64
    copies: int = 1
    epochs: int = 14
    batch: int = 32
    rate: float = 4e-3
    phrase_rate: float = 1e-2
    decay: float = 0.1
    dropout: float = 0.25
    tag_weight: float = 2.0
    # A sound tagger misses most laughs beside speech, and typed text has none.
    laughter_heard: float = 0.35


def fit(dialogues: Sequence[Sequence[Example]], recipe: Recipe, seed: int = 0) -> Parameters:
    """Each of `dialogues` is one dialogue's versions, of which an epoch sees one."""
    torch.manual_seed(seed)
    chance = random.Random(seed)  # noqa: S311 - no secret
    parameters = new_parameters(dialogues[0][0].embeddings.shape[1], recipe.width, recipe.copies)
    dense = [each for name, each in parameters.items() if name != "phrases"]
    optimisers = {
        torch.optim.AdamW(dense, weight_decay=recipe.decay, fused=True): recipe.rate,
        torch.optim.SparseAdam([parameters["phrases"]]): recipe.phrase_rate,
    }
    for epoch in range(recipe.epochs):
        examples = [_overheard(chance.choice(each), recipe, chance) for each in dialogues]
        chance.shuffle(examples)
        for start in range(0, len(examples), recipe.batch):
            batch = examples[start : start + recipe.batch]
            tags, whole = forward(parameters, batch, _embeddings(batch), recipe.dropout)
            loss = loss_of(whole, np.stack([each.whole for each in batch]))
            loss += recipe.tag_weight * loss_of(tags, np.concatenate([each.tags for each in batch]))
            loss.backward()
            for optimiser, rate in optimisers.items():
                optimiser.param_groups[0]["lr"] = rate * (1 - (epoch + start / len(examples)) / recipe.epochs)
                optimiser.step()
                optimiser.zero_grad()
    return parameters


def predict(parameters: Parameters, examples: Sequence[Example]) -> Floats:
    """The copies' mean chance for each output of each dialogue."""
    with torch.no_grad():
        return np.asarray(forward(parameters, examples, _embeddings(examples))[1].sigmoid().mean(0))


def without_laughter(example: Example) -> Example:
    """The example as words alone."""
    return replace(example, cues=example.cues * np.array([1, 1, 0], np.float32))


def _overheard(example: Example, recipe: Recipe, chance: random.Random) -> Example:
    return example if chance.random() < recipe.laughter_heard else without_laughter(example)


def _embeddings(examples: Sequence[Example]) -> torch.Tensor:
    return torch.from_numpy(np.concatenate([each.embeddings for each in examples]))
