from pathlib import Path

import numpy as np
import pytest
import torch

from homesense.reading.network import INCIDENTS, impression_of
from training.reader.heads import example_of, forward, new_parameters
from training.reader.lessons import corpus_in, folds_of


@pytest.fixture(scope="module")
def corpus():
    return corpus_in(Path(__file__).parents[2] / "training" / "reader" / "corpus")


def test_pairs_stay_in_one_fold(corpus):
    folds = dict(zip((each.dialogue.id for each in corpus), folds_of(corpus), strict=True))
    assert len(folds) == len(corpus) >= 1500
    assert all(folds[each.dialogue.id] == folds[each.pair] for each in corpus if each.pair)


def test_the_network_that_runs_is_the_one_that_is_trained(corpus):
    torch.manual_seed(0)
    parameters = {name: each.detach() + 0.1 * torch.randn_like(each) for name, each in new_parameters(12, 8, 2).items()}
    weights = {**{name: each.numpy() for name, each in parameters.items()}, "centre": 0, "spread": 1}
    chosen, noise = corpus[::60], np.random.default_rng(0)
    batch = [example_of(each, noise.standard_normal((len(each.tags), 12), np.float32)) for each in chosen]
    _, whole = forward(parameters, batch, torch.from_numpy(np.concatenate([each.embeddings for each in batch])))
    for labelled, example, chances in zip(chosen, batch, whole.sigmoid().mean(0).numpy(), strict=True):
        impression = impression_of(weights, labelled.dialogue.lines, example.embeddings)
        assert impression.incidents == pytest.approx(chances[INCIDENTS], abs=1e-5)
