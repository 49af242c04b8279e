"""The real speech and noise that the voice model's parts are fitted on. `scripts/bench hearing` uses other speakers."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from homesense.domain.audio import SAMPLE_RATE, Samples, cut
from homesense.hearing.decode import decode
from homesense.hearing.speech import levelled, speech_odds, speech_spans

STRANGERS_USED = 30
"""The first of LibriSpeech's `strangers`, by name. The benchmark takes the rest."""
_LEAST_SECONDS = 4
_WASHING_UP_SECONDS = 47


def read_audio(path: Path) -> Samples:
    """A whole file, as 16 kHz mono."""
    return np.concatenate(list(decode(path)))


def washing_up(audio: Path) -> Samples:
    """The first half of the recording. The benchmark reports on the second."""
    return cut(read_audio(audio / "kitchen-noise" / "doing_the_dishes.flac"), 0, _WASHING_UP_SECONDS)


def speakers(audio: Path) -> Iterator[Samples]:
    """Each speaker's speech, without its pauses."""
    recordings = [read_audio(path) for path in sorted(audio.glob("librispeech/strangers/*.flac"))[:STRANGERS_USED]]
    for samples in [*recordings, *_meetings(audio / "ami-excerpts")]:
        parts = [cut(samples, *span) for span in speech_spans(speech_odds(levelled(samples)))]
        if sum(map(len, parts)) >= _LEAST_SECONDS * SAMPLE_RATE:
            yield np.concatenate(parts)


def _meetings(folder: Path) -> list[Samples]:
    """Each speaker's speech in AMI's training excerpts, where nobody else talks."""
    talking: dict[str, dict[str, NDArray[np.bool_]]] = defaultdict(dict)
    audio = {path.stem: read_audio(path) for path in folder.glob("trn*.flac")}
    for line in (folder / "debug.train.rttm").read_text("utf-8").splitlines():
        _, file, _, start, seconds, _, _, speaker, *_ = line.split()
        mask = talking[file].setdefault(speaker, np.zeros(len(audio[file]), bool))
        mask[round(float(start) * SAMPLE_RATE) : round((float(start) + float(seconds)) * SAMPLE_RATE)] = True
    alone = defaultdict(list)
    for file, masks in talking.items():
        for speaker, mask in masks.items():
            alone[speaker].append(audio[file][mask & (np.sum(list(masks.values()), axis=0) == 1)])
    return [np.concatenate(parts) for parts in alone.values()]
