"""Voiceprints from the recordings in a `voices/` folder."""

from collections.abc import Iterable, Iterator

import numpy as np
from scipy.signal import fftconvolve

from homesense.domain.audio import SAMPLE_RATE, Samples, cut
from homesense.domain.people import Voiceprint
from homesense.hearing.speech import levelled, speech_odds, speech_spans
from homesense.models.voices import VoiceModel

_PIECE_SECONDS = 3.0
_SHORTEST_SECONDS = 0.5
_MOST_PIECES = 60
# An ordinary room, with the echo about as strong as the direct sound.
_REVERBERATION_SECONDS = 0.35
_HISS = 0.01


def voiceprints_from(resident: str, recordings: Iterable[Samples], model: VoiceModel) -> list[Voiceprint]:
    """A voice as recorded, and as a room would make it; or nothing, if there is no speech.

    Samples are often recorded close up, and a model hears the same voice across a room as another.
    """
    pieces = [piece for piece, _ in zip(_pieces(recordings), range(_MOST_PIECES), strict=False)]
    if not pieces:
        return []
    seconds = np.array([len(piece) / SAMPLE_RATE for piece in pieces], np.float32)
    in_rooms = [_in_a_room(piece, seed) for seed, piece in enumerate(pieces)]
    return [
        Voiceprint(resident, model.name, np.array([model.embed(piece) for piece in version]), seconds)
        for version in (pieces, in_rooms)
    ]


def _pieces(recordings: Iterable[Samples]) -> Iterator[Samples]:
    for samples in map(levelled, recordings):
        for start, end in speech_spans(speech_odds(samples)):
            if end - start >= _SHORTEST_SECONDS:
                yield from np.array_split(cut(samples, start, end), max(1, round((end - start) / _PIECE_SECONDS)))


def _in_a_room(samples: Samples, seed: int) -> Samples:
    random = np.random.default_rng(seed)
    time = np.arange(round(_REVERBERATION_SECONDS * SAMPLE_RATE)) / SAMPLE_RATE
    response = random.standard_normal(len(time)) * 10 ** (-3 * time / _REVERBERATION_SECONDS)
    response[0] = np.linalg.norm(response) * random.uniform(0.3, 1.0)
    heard = fftconvolve(samples, response)[: len(samples)]
    return np.asarray(heard + random.standard_normal(len(heard)) * heard.std() * _HISS, np.float32)
