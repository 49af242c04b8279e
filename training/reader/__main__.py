"""Train the built-in reader and write its weights."""

import argparse
import zlib
from pathlib import Path

import numpy as np
import torch

from homesense.models.sentences import load_encoder
from homesense.reading.builtin import WEIGHTS_FILE
from homesense.reading.corpus import parse_corpus
from homesense.reading.phrases import tidy
from training.reader.calibration import calibrate
from training.reader.fitting import Recipe, fit, predict, without_laughter
from training.reader.heads import OUTPUTS, example_of

_FOLDS = 5


def main() -> None:
    """Cross-validate for the calibration, then fit on everything."""
    parser = argparse.ArgumentParser(prog="python -m training.reader", description=__doc__)
    parser.add_argument("--name", default="builtin-1")
    options = parser.parse_args()
    torch.set_num_threads(1)
    files = sorted(Path(__file__).with_name("corpus").glob("*.txt"))
    corpus = [each for file in files for each in parse_corpus(file.read_text("utf-8"), file.name)]
    encoder = load_encoder(threads=1)
    texts = [tidy(line.text) for each in corpus for line in each.dialogue.lines]
    embeddings = encoder.encode(texts)
    spread = embeddings.std()
    parts = np.split(embeddings / spread, np.cumsum([len(each.dialogue.lines) for each in corpus])[:-1])
    examples = [example_of(each, each.dialogue.lines, part) for each, part in zip(corpus, parts, strict=True)]
    folds = np.array([zlib.crc32((each.pair or each.dialogue.id).encode()) % _FOLDS for each in corpus])
    chances = np.zeros((len(corpus), OUTPUTS), np.float32)
    for fold in range(_FOLDS):
        fitted = fit([[examples[index]] for index in np.flatnonzero(folds != fold)], Recipe())
        unseen = [without_laughter(examples[index]) for index in np.flatnonzero(folds == fold)]
        chances[folds == fold] = predict(fitted, unseen)
    fitted = fit([[each] for each in examples], Recipe())
    weights = {name: each.detach().numpy() for name, each in fitted.items()}
    weights["turn.weight"] /= spread
    weights = {name: each.astype(np.float16) for name, each in weights.items()}
    np.savez_compressed(
        WEIGHTS_FILE, allow_pickle=False, name=options.name, **weights, **calibrate(corpus, chances)
    )


if __name__ == "__main__":
    main()
