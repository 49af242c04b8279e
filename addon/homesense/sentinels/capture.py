"""A sentinel's microphone: what it hears becomes clips in the ring, unless its own speaker was sounding."""

import math
from collections import deque

from homesense.domain.audio import SAMPLE_RATE, Samples, cut, to_pcm
from homesense.sentinels.pieces import PIECE_SECONDS
from homesense.sentinels.ring import Ring
from homesense.sentinels.trigger import Frame, Trigger

_BREAK_SECONDS = 2.0  # Blocks that lie further apart than any buffer explains are not one sound.
_ECHO_SECONDS = 0.3
_REMEMBERED = 8


class Capture:
    """No I/O, and no lock of its own."""

    def __init__(self, ring_seconds: float) -> None:
        self.trigger, self.ring = Trigger(), Ring(ring_seconds)
        self._heard_until = -math.inf
        self._sounded: deque[tuple[float, float]] = deque(maxlen=_REMEMBERED)

    def hear(self, samples: Samples, end: float) -> None:
        """Takes a block that ended at that uptime."""
        seconds = len(samples) / SAMPLE_RATE
        if not -_BREAK_SECONDS < end - self._heard_until < _BREAK_SECONDS + seconds:
            self.end()
        start, taken = end - seconds, 0.0
        for first, last in self._sounded:
            if first < end and last > start:
                self._feed(cut(samples, taken, first - start), first)
                self.end()
                taken = last - start
        self._feed(cut(samples, taken, seconds), end)

    def sounding(self, now: float) -> None:
        """The speaker begins a frame."""
        first = self._sounded.pop()[0] if self._sounded and now <= self._sounded[-1][1] else now
        self._sounded.append((first, now + PIECE_SECONDS + _ECHO_SECONDS))

    def unmask(self) -> None:
        """Listening begins now, so the chime that said so is no part of what is heard."""
        self._sounded.clear()

    def end(self) -> None:
        """Ends any open clip."""
        self._keep(self.trigger.end())

    def discard(self) -> None:
        """Drops all that has not been sent."""
        self.trigger.end()
        self.trigger.take_level()
        self.ring.clear()

    def _feed(self, samples: Samples, end: float) -> None:
        if len(samples):
            self._heard_until = end
            self._keep(self.trigger.feed(samples))

    def _keep(self, frames: list[Frame]) -> None:
        for frame in frames:
            start = self._heard_until - (self.trigger.fed - frame.offset) / SAMPLE_RATE
            self.ring.add(to_pcm(frame.samples), start, last=frame.last)
