"""Train the triage classifier and write its weights."""

import argparse
import random
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from homesense.care.triage.classifier import WEIGHTS_FOLDER
from homesense.care.triage.network import STACKS, Floats, softmax
from training.triage import corpus, examples, lettering, tuning
from training.triage.corpus import Line
from training.triage.noise import Noise

_EPOCHS = {"english": 4, "multilingual": 6}
_COMMENTS, _ALARMING_COMMENTS = 1500, 1200
_SUBTITLES = {"en": 1200, "el": 600, "de": 600, "es": 600, "fr": 600}
_PUBLIC_EXAMPLES = 1800
_PUBLIC_SHARE = 0.35  # Of the public lines, in each epoch.


def main() -> None:
    """Train each voter in turn."""
    parser = argparse.ArgumentParser(prog="python -m training.triage", description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with text/goemotions and text/xed")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FOLDER, help="where the weights go")
    parser.add_argument("--trial", action="store_true", help="leave a tenth of the corpus aside")
    parser.add_argument("--only", nargs="*", choices=list(STACKS), default=list(STACKS), help="the encoders to train")
    args = parser.parse_args()
    torch.set_num_threads(1)
    chance = random.Random(0)  # noqa: S311 - no secret
    own = [line for line in corpus.own_lines() if not (args.trial and corpus.is_aside(line))]
    public = _public_lines(args.data / "text", own, chance)
    noise = Noise([*own, *public], own)
    variants = [(line, noise.misheard(line, chance), noise.among_talk(line, chance)) for line in own]
    _save(args.out / "spelling.npz", _spelling([*(line for each in variants for line in each), *public]))
    remembered = [*own, *chance.sample([line for line in public if line.levels == {0}], _PUBLIC_EXAMPLES)]
    _save(args.out / "examples.npz", examples.fit(remembered))
    for name in args.only:
        mine = [each for each in variants if name != "english" or each[0].language == "en"]
        others = [line for line in public if name != "english" or line.language == "en"]
        # A line comes in a different form each time round, and clean every other time.
        epochs = [
            [each[(0, 1, 0, 2)[(epoch + index) % 4]] for index, each in enumerate(mine)]
            + chance.sample(others, int(_PUBLIC_SHARE * len(others)))
            for epoch in range(_EPOCHS[name])
        ]
        states = tuning.states_of(STACKS[name], [line.text for lines in epochs for line in lines])
        print(f"{len(states)} texts encoded after {time.process_time():.0f} CPU s", flush=True)
        _save(args.out / f"{name}.npz", tuning.fit(STACKS[name], epochs, states))


def _public_lines(folder: Path, own: Sequence[Line], chance: random.Random) -> list[Line]:
    """Lines at random, and the comments that look most like emergencies to a model that knows only the corpus."""
    comments = corpus.comments(folder)
    weight, bias = lettering.fit(lettering.features_of([line.text for line in own]), [min(each.levels) for each in own])
    alarm = softmax(lettering.features_of([line.text for line in comments]) @ weight + bias)[:, -1]
    alarming = [Line(comments[at].text, "en", frozenset({0, 1, 2})) for at in np.argsort(-alarm)[:_ALARMING_COMMENTS]]
    spoken = [line for each, count in _SUBTITLES.items() for line in corpus.subtitles(folder, each, count, chance)]
    return [*alarming, *chance.sample(comments, _COMMENTS), *spoken]


def _spelling(lines: Sequence[Line]) -> dict[str, Floats]:
    features = lettering.features_of([line.text for line in lines])
    levels = lettering.fit(features, [min(line.levels) for line in lines])
    english = lettering.fit(features, [line.language == "en" for line in lines])
    return {"weight": np.hstack([levels[0], english[0]]), "bias": np.hstack([levels[1], english[1]])}


def _save(path: Path, weights: Mapping[str, Floats]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(path, allow_pickle=False, **{name: each.astype(np.float16) for name, each in weights.items()})
    print(f"{path} written after {time.process_time():.0f} CPU s", flush=True)


if __name__ == "__main__":
    main()
