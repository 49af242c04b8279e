"""Fit the matrix that makes GE2E less sensitive to rooms, noise and what is being said.

    python -m training.voices.train --data FOLDER

It is within-speaker covariance normalisation: directions in which one speaker's vectors vary are scaled down.
The speakers are real, and none of them is used by `scripts/bench hearing`.
"""

import argparse
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from homesense.domain.audio import SAMPLE_RATE, Samples, cut
from homesense.models.ge2e import STEADYING, Ge2e
from homesense.simulate.rooms import LEAD_IN_SECONDS, ROOMS, House, Say
from homesense.simulate.voices import SPEECH_RMS
from training.voices import recordings

_HOUSES = range(200, 208)
_SPEEDS = (0.88, 1.0, 1.14)  # Each is in effect another speaker.
_PIECES = 20
_PIECE_SECONDS = (0.8, 3.5)
_SHRINKAGE = 1.0  # In mean variances. Chosen on synthetic voices, which are not trained on.

Vectors = NDArray[np.float32]


def main() -> None:
    """Fit the matrix, and write it where the engine loads it from."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the public data sets")
    matrix = fit(speakers_in_rooms(parser.parse_args().data / "audio"))
    np.savez_compressed(STEADYING, matrix=matrix.astype(np.float16))


def fit(speakers: list[Vectors]) -> Vectors:
    """The matrix that whitens each speaker's scatter. Centring the vectors as well did worse."""
    variances, axes = np.linalg.eigh(np.cov(np.concatenate([each - each.mean(axis=0) for each in speakers]).T))
    scales = (variances / variances.mean() + _SHRINKAGE) ** -0.5
    return np.asarray((axes * scales) @ axes.T, np.float32)


def speakers_in_rooms(audio: Path) -> list[Vectors]:
    """For each speaker, GE2E's own vectors for pieces of their speech in many rooms, some dry and some noisy."""
    model, houses, random = Ge2e(threads=1), [House(seed) for seed in _HOUSES], np.random.default_rng(0)
    noise = recordings.washing_up(audio)

    def heard(speech: Samples) -> Samples:
        seconds = random.uniform(*_PIECE_SECONDS)
        start = random.uniform(0, len(speech) / SAMPLE_RATE - seconds)
        piece, room, kind = cut(speech, start, start + seconds), str(random.choice(ROOMS)), random.integers(6)
        if not kind:
            return piece
        says = [Say(room, piece * SPEECH_RMS / speech.std(), spot=int(random.integers(100)))]
        if kind % 2:
            level = SPEECH_RMS * 10 ** (random.uniform(-20, -6) / 20) / float(noise.std())
            says.append(Say(room, np.roll(noise, random.integers(len(noise)))[: len(piece)] * level))
        return cut(houses[random.integers(len(houses))].record(says, seconds)[room], LEAD_IN_SECONDS, 99)

    versions = (
        soxr.resample(each, SAMPLE_RATE * speed, SAMPLE_RATE)
        for each in recordings.speakers(audio)
        for speed in _SPEEDS
    )
    return [np.array([model.embed_plainly(heard(speech)) for _ in range(_PIECES)]) for speech in versions]


if __name__ == "__main__":
    main()
