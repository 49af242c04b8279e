"""Train the built-in reader, print its cross-validated figures, and write its weights."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from homesense.reading.builtin import SOURCES, WEIGHTS_FOLDER
from homesense.reading.network import Floats
from training.reader.fitting import Recipe
from training.reader.lessons import corpus_in, corpus_lessons, public_lessons
from training.reader.schooling import cross_validate, fitted, study_for
from training.reader.vectors import Vectors


def main() -> None:
    """Train each model in turn."""
    parser = argparse.ArgumentParser(prog="python -m training.reader", description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with text/goemotions, personaconflicts and xed")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the encoders' vectors between runs")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FOLDER, help="by default, the shipped weights")
    parser.add_argument("--only", choices=SOURCES, help="train one model")
    options = parser.parse_args()
    # With more threads, sums come in another order and the weights differ from run to run.
    torch.set_num_threads(1)
    try:
        public = [*public_lessons(options.data / "text")]
    except OSError as error:
        parser.error(f"{error.filename}: {error.strerror}")
    lessons = [*corpus_lessons(corpus_in(Path(__file__).with_name("corpus"))), *public]
    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name in [options.only] if options.only else SOURCES:
            print(f"Training the {name} model", flush=True)
            studies = study_for(name, lessons, Vectors(SOURCES[name], options.cache or Path(scratch)))
            calibration = cross_validate(name, studies, Recipe())
            weights = {key: _smallest(each) for key, each in (fitted(studies, Recipe()) | calibration).items()}
            np.savez_compressed(options.out / f"{name}.npz", allow_pickle=False, **weights)


def _smallest(values: Floats) -> NDArray[np.floating]:
    half = values.astype(np.float16)
    return half if np.array_equal(half, values) else values


if __name__ == "__main__":
    main()
