"""Put the watch's pieces of speech together again, so that a sentence is judged whole and not by its first half."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Clip, cut
from homesense.domain.commands import Gist
from homesense.pipeline.watch import Watch

_BREATH_SECONDS = 0.6  # Between two pieces, beyond their margins: a pause of 1.2 s in all.
_MOST_HELD = 32  # Several for each room of a large house.

Glance = Callable[[], Gist]
"""What the small model makes of some speech that it has already encoded."""


@dataclass(eq=False)
class Saying:
    """What one microphone heard between two silences."""

    speech: Clip
    glance: Glance | None = None
    full: bool = False
    """Whether it is long enough to be judged, so that what follows is another."""


class Sayings:
    """Belongs to the watch's thread, though any may read `held`."""

    def __init__(self, watch: Watch, longest_seconds: float) -> None:
        self.held: list[Saying] = []
        self._watch, self._longest = watch, longest_seconds

    def add(self, piece: Clip, glance: Glance | None = None) -> None:
        """Take a piece. It may repeat the end of the one before."""
        before = next((each for each in self.held if not each.full and _leads_to(each.speech, piece)), None)
        speech = _joined(before.speech, piece) if before else piece
        saying = Saying(speech, None if before else glance, full=speech.seconds >= self._longest)
        others = sorted((each for each in self.held if each is not before), key=lambda each: each.speech.end)
        self.held = [*others[1 - _MOST_HELD :], saying]

    def ended(self) -> list[Saying]:
        """Those to which nothing more will be added, newest first."""
        found = [each for each in self.held if each.full or not self._watch.goes_on(each.speech)]
        return sorted(found, key=lambda each: each.speech.end, reverse=True)

    def drop(self, unwanted: Callable[[Saying], bool]) -> None:
        """Let go of some."""
        self.held = [each for each in self.held if not unwanted(each)]


def _leads_to(before: Clip, piece: Clip) -> bool:
    near = (piece.start - before.end).total_seconds() < _BREATH_SECONDS
    return before.source == piece.source and before.end < piece.end and near


def _joined(before: Clip, piece: Clip) -> Clip:
    between = (piece.start - before.end).total_seconds()
    silence = np.zeros(max(0, round(between * SAMPLE_RATE)), np.float32)
    rest = cut(piece.samples, -between, piece.seconds)
    return replace(before, samples=np.concatenate([before.samples, silence, rest]))
