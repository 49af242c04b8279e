"""Fit the heads to examples."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch

from homesense.reading.network import Floats
from training.reader.heads import Example, forward, loss_of, new_parameters


@dataclass(frozen=True)
class Recipe:
    """How the heads are fitted. The best of a few that were cross-validated on the corpus."""

    width: int = 48
    copies: int = 3
    epochs: int = 22
    batch: int = 48
    rate: float = 2.5e-3
    phrase_rate: float = 1e-2
    decay: float = 0.1
    dropout: float = 0.3
    tag_weight: float = 2.0
    # A sound tagger misses most laughs beside speech, and typed text has none.
    laughter_heard: float = 0.35


def fit(dialogues: Sequence[Sequence[Example]], recipe: Recipe, seed: int = 0) -> dict[str, Floats]:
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
    # Half precision halves the file. Rounding here lets cross-validation see what will be shipped.
    return {name: np.asarray(each.detach().half().float()) for name, each in parameters.items()}


def _overheard(example: Example, recipe: Recipe, chance: random.Random) -> Example:
    if chance.random() < recipe.laughter_heard:
        return example
    return replace(example, cues=example.cues * np.array([1, 1, 0], np.float32))


def _embeddings(examples: Sequence[Example]) -> torch.Tensor:
    return torch.from_numpy(np.concatenate([each.embeddings for each in examples]))
