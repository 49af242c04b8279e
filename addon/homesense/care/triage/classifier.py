"""The trained classifier: four voters, which go wrong in different places."""

import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from homesense.care.triage.network import STACKS, Floats, Layers, Weights, adapt, likeness, pooled
from homesense.care.triage.spelling import buckets_in
from homesense.care.triage.words import words_in
from homesense.domain.errors import ModelError
from homesense.models.sentences import TurnEncoder, further_layers, load_encoder

WEIGHTS_FOLDER = Path(__file__).parent
# Each voter's share, chosen on development sentences.
_VOTES_IN_ENGLISH = {"english": 0.4, "multilingual": 0.15, "examples": 0.25, "spelling": 0.2}
_VOTES_OTHERWISE = {"multilingual": 0.25, "examples": 0.5, "spelling": 0.25}


@dataclass(frozen=True)
class Adapted:
    """An encoder, with the changed layers and the head that stand on it."""

    encoder: TurnEncoder
    layers: Layers
    head: Weights

    def states(self, text: str) -> Floats:
        """What the encoder makes of each token."""
        return self.encoder.states([prepared(text)])[0]

    def scores(self, states: Floats) -> Floats:
        """A logit for each level."""
        return self.head["weight"] @ pooled(self.layers, states) + self.head["bias"]


@dataclass(frozen=True)
class Examples:
    """The meanings of labelled sentences, with the unchanged multilingual layers that give a meaning."""

    layers: Layers
    weights: Weights

    def scores(self, states: Floats) -> Floats:
        """A logit for each level. What is like no example is ordinary."""
        meaning = pooled(self.layers, states)
        near = likeness(self.weights["meanings"], meaning / np.linalg.norm(meaning))
        return near @ self.weights["weight"] + self.weights["bias"]


@dataclass(frozen=True)
class Classifier:
    """Scores a sentence or two. It keeps nothing between calls."""

    adapted: Mapping[str, Adapted]
    examples: Examples
    spelling: Weights

    def scores(self, text: str) -> Floats:
        """A logit for each level, for a text with at least one word."""
        buckets = buckets_in(text)
        spelt = self.spelling["weight"][buckets].sum(axis=0) / len(buckets) ** 0.5 + self.spelling["bias"]
        english, multilingual = self.adapted["english"], self.adapted["multilingual"]
        states = multilingual.states(text)
        votes = {
            "spelling": spelt[:-1],
            "multilingual": multilingual.scores(states),
            "examples": self.examples.scores(states),
        }
        # The spelling model's last output says whether the text is English.
        if is_english := spelt[-1] > 0:
            votes["english"] = english.scores(english.states(text))
        shares = _VOTES_IN_ENGLISH if is_english else _VOTES_OTHERWISE
        return np.asarray(sum(share * votes[name] for name, share in shares.items()), np.float32)


def prepared(text: str) -> str:
    """What an encoder is given. Capitals and punctuation are the recogniser's guesses, so they are left out."""
    return " " + " ".join(word.capitalize() if word.partition("'")[0] == "i" else word for word in words_in(text))


def load_classifier(*, threads: int = 0, folder: Path = WEIGHTS_FOLDER) -> Classifier:
    """The classifier. Its encoders are the reader's, fetched and converted on first use."""
    weights = {name: _weights(folder / f"{name}.npz") for name in ("spelling", "examples", *STACKS)}
    adapted = {}
    for name, stack in STACKS.items():
        encoder, layers = load_encoder(stack.source, threads=threads), further_layers(stack.source, stack.layers)
        adapt(layers, weights[name])
        adapted[name] = Adapted(encoder, layers, {part: weights[name][f"head.{part}"] for part in ("weight", "bias")})
    meanings = weights["examples"]["meanings"]  # They are shipped as whole bytes.
    meanings /= np.linalg.norm(meanings, axis=1, keepdims=True)
    stack = STACKS["multilingual"]
    examples = Examples(further_layers(stack.source, stack.layers), weights["examples"])
    return Classifier(adapted, examples, weights["spelling"])


def _weights(path: Path) -> Weights:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
            return {key: saved[key].astype(np.float32) for key in saved.files}
    except (OSError, ValueError, EOFError, zipfile.BadZipFile) as error:
        raise ModelError(f"{path}: the triage weights cannot be loaded; install HomeSense again") from error
