"""Comparing voices fairly, whatever the amount of speech behind each.

A short stretch gives a noisy vector, which is far from everything, its own speaker included. So a cosine is
divided by what two samples of one voice, of those lengths, would reach. One threshold then serves all lengths.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from homesense.domain.audio import Vector
from homesense.domain.people import Voiceprint

# Two pieces of one voice, d seconds each, had a cosine near (d + 0.6) / (d + 1.55), for GE2E and CAM++ alike,
# on synthetic and real voices in simulated rooms and on real meetings.
_HEAD_START_SECONDS = 0.6
_NOISE_SECONDS = 0.95
_SPREAD = 0.075
SOLID_SECONDS = 1.0
"""Shorter speech is too noisy to found a group, and joins one afterwards."""
A_VOICE_SECONDS = 4.0
"""Less than this could be someone's odd sentence as well as someone else."""
# The clarity of speech in quiet simulated rooms lay above the first, and with washing-up about the second.
_CLEAR_DB, _MURKY_DB = 46.0, 32.0


@dataclass(frozen=True, eq=False)
class Voice:
    """Speech pooled from one or more stretches."""

    total: Vector = field(repr=False)
    weight: float
    seconds: float
    murk: float = 0.0
    """From 0 in quiet to 1 in loud noise, which pooling does not average away."""

    @classmethod
    def of(cls, vector: Vector, seconds: float, clarity: float = _CLEAR_DB) -> "Voice":
        """The voice in one stretch."""
        weight = (seconds + _HEAD_START_SECONDS) / _NOISE_SECONDS
        murk = min(1.0, max(0.0, (_CLEAR_DB - clarity) / (_CLEAR_DB - _MURKY_DB)))
        return cls(vector * np.float32(weight), weight, seconds, murk)

    @classmethod
    def enrolled(cls, voiceprint: Voiceprint) -> "Voice":
        """The voice in a voiceprint."""
        return pooled(map(cls.of, voiceprint.vectors, voiceprint.seconds.tolist()))

    @property
    def reliability(self) -> float:
        """The share of the pooled vector that is the voice, and not noise."""
        return self.weight / (1 + self.weight)

    def likeness(self, other: "Voice") -> float:
        """About 1 for the same voice, and lower for another."""
        cosine = float(self.total @ other.total / (np.linalg.norm(self.total) * np.linalg.norm(other.total) + 1e-9))
        return cosine / math.sqrt(self.reliability * other.reliability)

    def doubt(self, other: "Voice") -> float:
        """The standard deviation of `likeness`."""
        return _SPREAD * math.sqrt(1 / (self.reliability * other.reliability) - 1)


def pooled(voices: Iterable[Voice]) -> Voice:
    """Several samples of one voice as one."""
    parts = list(voices)
    total, weight = np.sum([part.total for part in parts], axis=0), sum(part.weight for part in parts)
    murk = sum(part.murk * part.weight for part in parts) / weight
    return Voice(total, weight, sum(part.seconds for part in parts), murk)


def group(voices: Sequence[Voice], same: float) -> list[list[int]]:
    """The positions of the solid voices that are one speaker's, joining the surest pair first."""
    groups = {index: [index] for index, voice in enumerate(voices) if voice.seconds >= SOLID_SECONDS}
    pools = dict(enumerate(voices))
    sureness = np.full((len(voices), len(voices)), -np.inf)

    def compare(index: int, others: Iterable[int]) -> None:
        for other in others:
            likeness, doubt = pools[index].likeness(pools[other]), pools[index].doubt(pools[other])
            sureness[index, other] = sureness[other, index] = likeness - doubt if likeness >= same else -np.inf

    for index in groups:
        compare(index, (other for other in groups if other < index))
    while len(groups) > 1 and sureness.max() > -np.inf:
        kept, gone = sorted(map(int, np.unravel_index(sureness.argmax(), sureness.shape)))
        groups[kept] += groups.pop(gone)
        pools[kept] = pooled([pools[kept], pools.pop(gone)])
        sureness[gone, :] = sureness[:, gone] = -np.inf
        compare(kept, (other for other in groups if other != kept))
    return [sorted(members) for members in groups.values()]


def tell_apart(voices: Sequence[Voice], same: float) -> list[list[int]]:
    """The positions of all the voices by speaker, in order of appearance, when nobody is enrolled."""
    pools = [pooled(voices[each] for each in members) for members in group(voices, same)]
    speakers: list[Voice] = []
    for pool in sorted(pools or voices[:1], key=lambda each: -each.seconds):
        odd_sentence = pool.seconds < A_VOICE_SECONDS and any(
            pool.likeness(each) >= same - pool.doubt(each) for each in speakers
        )
        if not odd_sentence:
            speakers.append(pool)
    found: dict[Voice, list[int]] = {}
    for index, voice in enumerate(voices):
        found.setdefault(max(speakers, key=voice.likeness), []).append(index)
    return list(found.values())
