"""The reader's heads in torch. homesense.reading.network runs the same network with numpy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from homesense.domain.reading import Dimension, IncidentKind
from homesense.reading.corpus import TOP_LEVEL, Labelled
from homesense.reading.network import GARBLED, INCIDENTS, REPAIR, Floats, cues_of
from homesense.reading.phrases import BUCKETS, phrases_in
from homesense.reading.tags import TAGS

OUTPUTS = INCIDENTS.start + len(IncidentKind)
_PHRASE_WIDTH = 16
Parameters = dict[str, Tensor]


@dataclass(frozen=True)
class Example:
    """A dialogue as numbers. A target that was not labelled is NaN."""

    embeddings: Floats
    phrases: list[list[int]]
    cues: Floats
    tags: Floats
    whole: Floats


def example_of(labelled: Labelled, embeddings: Floats, *, garbled: bool = False) -> Example:
    """A labelled dialogue with its turns' vectors."""
    lines = labelled.dialogue.lines
    whole = np.full(OUTPUTS, np.nan, np.float32)
    whole[GARBLED] = garbled
    for index, dimension in enumerate(Dimension):
        if dimension in labelled.levels:
            whole[index * TOP_LEVEL : (index + 1) * TOP_LEVEL] = labelled.levels[dimension] > np.arange(TOP_LEVEL)
    if labelled.repair is not None:
        whole[REPAIR] = labelled.repair
    if labelled.incidents is not None:
        whole[INCIDENTS] = [kind in labelled.incidents for kind in IncidentKind]
    tags = np.full((len(lines), len(TAGS)), np.nan, np.float32)
    if labelled.tags:
        tags[:] = [[tag in turn for tag in TAGS] for turn in labelled.tags]
    return Example(embeddings, [phrases_in(line.text) for line in lines], cues_of(lines), tags, whole)


def new_parameters(inputs: int, width: int, copies: int) -> Parameters:
    """Random heads, for embeddings of `inputs` numbers."""
    shapes = {
        "turn": (inputs, width),
        "worded": (_PHRASE_WIDTH, width),
        "context": (4 * width + 3, width),
        "tags": (width, len(TAGS)),
        "whole": (2 * width + 2 * len(TAGS), OUTPUTS),
    }
    parameters = {"phrases": torch.zeros(BUCKETS, _PHRASE_WIDTH)}
    for name, (rows, columns) in shapes.items():
        parameters[f"{name}.weight"] = (torch.rand(copies, rows, columns) * 2 - 1) / rows**0.5
        # Every output is rare, and starting there saves an epoch.
        parameters[f"{name}.bias"] = torch.full((copies, 1, columns), -2.5 if name in {"tags", "whole"} else 0.0)
    return {name: each.requires_grad_() for name, each in parameters.items()}


def forward(
    parameters: Parameters, batch: Sequence[Example], embeddings: Tensor, dropout: float = 0.0
) -> tuple[Tensor, Tensor]:
    """Logits for the batch's turns, laid end to end, and for its dialogues. Copies are the first axis."""

    def layer(name: str, inputs: Tensor) -> Tensor:
        return inputs @ parameters[f"{name}.weight"] + parameters[f"{name}.bias"]

    def thinned(values: Tensor) -> Tensor:
        return values * (torch.rand_like(values) >= dropout) / (1 - dropout) if dropout else values

    buckets = [turn for each in batch for turn in each.phrases]
    sizes = torch.tensor([len(turn) for turn in buckets])
    worded = functional.embedding_bag(
        torch.tensor([bucket for turn in buckets for bucket in turn]),
        parameters["phrases"],
        sizes.cumsum(0) - sizes,
        mode="sum",
        sparse=True,
        per_sample_weights=thinned(sizes.float().rsqrt().repeat_interleave(sizes)),
    )
    turns = thinned((layer("turn", thinned(embeddings)) + layer("worded", worded)).relu())
    # A dialogue's first turn answers nobody, so rolling never mixes two dialogues.
    cues = torch.from_numpy(np.concatenate([each.cues for each in batch]))
    before, after = turns.roll(1, 1), turns.roll(-1, 1)
    around = [turns, before * cues[:, :1], before * cues[:, 1:2], after * cues[:, :1].roll(-1, 0)]
    mixed = turns + layer("context", torch.cat([*around, cues.expand(len(turns), -1, -1)], 2)).relu()
    tags = layer("tags", mixed)
    lengths = torch.tensor([len(each.cues) for each in batch])
    steps = torch.arange(int(lengths.max()))
    real = (steps < lengths[:, None])[..., None]
    places = ((lengths.cumsum(0) - lengths)[:, None] + steps).clamp(max=len(cues) - 1)
    pooled = []
    for values in (mixed, tags.sigmoid()):
        padded = values.index_select(1, places.flatten()).unflatten(1, places.shape) * real
        pooled += [padded.sum(2) / lengths[:, None], padded.max(2).values]
    return tags, layer("whole", torch.cat(pooled, 2))


def loss_of(logits: Tensor, targets: Floats) -> Tensor:
    """Cross-entropy for each row, over the targets that are known."""
    wanted = torch.from_numpy(targets)
    known = ~wanted.isnan()
    each = functional.binary_cross_entropy_with_logits(logits, wanted.nan_to_num().expand_as(logits), reduction="none")
    return (each * known).sum(2).mean()
