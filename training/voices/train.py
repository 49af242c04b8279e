"""Fit the matrix that makes GE2E less sensitive to rooms, noise and what is being said.

    python -m training.voices.train --data FOLDER

It is within-speaker covariance normalisation: directions in which one speaker's vectors vary are scaled down.
The speakers are real, and none of them is used by `scripts/bench hearing`.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from homesense.domain.audio import SAMPLE_RATE, Samples, cut
from homesense.hearing.decode import decode
from homesense.hearing.speech import levelled, speech_odds, speech_spans
from homesense.models.ge2e import STEADYING, Ge2e
from homesense.simulate.rooms import LEAD_IN_SECONDS, ROOMS, House, Say
from homesense.simulate.voices import SPEECH_RMS

STRANGERS_USED = 30
"""The first of LibriSpeech's `strangers`, by name. The benchmark takes the rest."""
_HOUSES = range(200, 208)
_SPEEDS = (0.88, 1.0, 1.14)  # Each is in effect another speaker.
_PIECES = 20
_PIECE_SECONDS = (0.8, 3.5)
_LEAST_SECONDS = 4
_WASHING_UP_SECONDS = 47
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
    noise = cut(_read(audio / "kitchen-noise" / "doing_the_dishes.flac"), 0, _WASHING_UP_SECONDS)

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

    versions = (soxr.resample(each, SAMPLE_RATE * speed, SAMPLE_RATE) for each in _speakers(audio) for speed in _SPEEDS)
    return [np.array([model.embed_plainly(heard(speech)) for _ in range(_PIECES)]) for speech in versions]


def _speakers(audio: Path) -> Iterator[Samples]:
    recordings = [_read(path) for path in sorted(audio.glob("librispeech/strangers/*.flac"))[:STRANGERS_USED]]
    for samples in [*recordings, *_meetings(audio / "ami-excerpts")]:
        parts = [cut(samples, *span) for span in speech_spans(speech_odds(levelled(samples)))]
        if sum(map(len, parts)) >= _LEAST_SECONDS * SAMPLE_RATE:
            yield np.concatenate(parts)


def _meetings(folder: Path) -> list[Samples]:
    """Each speaker's speech in AMI's training excerpts, where nobody else talks."""
    talking: dict[str, dict[str, NDArray[np.bool_]]] = defaultdict(dict)
    audio = {path.stem: _read(path) for path in folder.glob("trn*.flac")}
    for line in (folder / "debug.train.rttm").read_text("utf-8").splitlines():
        _, file, _, start, seconds, _, _, speaker, *_ = line.split()
        mask = talking[file].setdefault(speaker, np.zeros(len(audio[file]), bool))
        mask[round(float(start) * SAMPLE_RATE) : round((float(start) + float(seconds)) * SAMPLE_RATE)] = True
    alone = defaultdict(list)
    for file, masks in talking.items():
        for speaker, mask in masks.items():
            alone[speaker].append(audio[file][mask & (np.sum(list(masks.values()), axis=0) == 1)])
    return [np.concatenate(parts) for parts in alone.values()]


def _read(path: Path) -> Samples:
    return np.concatenate(list(decode(path)))


if __name__ == "__main__":
    main()
