"""Voice switching: only one end of a call is carried at a time, so no sound can go round. No I/O and no clock."""

import math
from collections import deque

import numpy as np

from homesense.domain.audio import Samples

ECHO_SECONDS = 0.45
"""For so long after it was last sent talk, what an end hears may be its own speaker."""
# In decibels.
_OVER_NOISE = 10
_UNDER_PEAK = 14  # The far speaker, heard through a door, is fainter than this beside the talker.
_BREAKS_IN = 8
_PEAK_FADES = 1.5  # A second, so that someone who moves away from the microphone is soon carried again.
_WANTED_PEAK, _MOST_GAIN = -18, 12
_QUIETEST = -70
_HOLD_SECONDS = 0.4
_WHOLE_SECONDS = 0.2  # The soft end of a word is carried in full, and the rest of the hold is turned down.
_TURNED_DOWN = 0.1
_NOISE_FRAMES = 100  # Speech dips within 3 s. A howl does not, so it becomes the background and loses the floor.
_ONSET_FRAMES = 2
_MISTAKEN_SECONDS = 0.06  # Sooner than the first frame can come back.


class End:
    """What is known of one end's microphone."""

    def __init__(self) -> None:
        self.spoke = self.played = -math.inf
        self.peak, self.peak_at = -math.inf, 0.0
        self.onset: deque[Samples] = deque(maxlen=_ONSET_FRAMES)
        self.levels: deque[float] = deque(maxlen=_NOISE_FRAMES)
        self.strong, self.level = 0, -math.inf

    def measure(self, frame: Samples, now: float) -> float:
        """Takes a frame, and returns its level."""
        level = self.level = 10 * math.log10(float(frame.var()) + 1e-12)
        self.levels.append(level)
        self.onset.append(frame)
        if level >= max(min(self.levels) + _OVER_NOISE, self.usual(now) - _UNDER_PEAK, _QUIETEST):
            self.strong += 1
        else:
            self.strong = 0
        return level

    def usual(self, now: float) -> float:
        """How loud its talker has lately been."""
        return self.peak - _PEAK_FADES * (now - self.peak_at)


class Floor:
    """Ends are 0 and 1."""

    def __init__(self) -> None:
        self.ends = [End(), End()]
        self.holder: int | None = None
        self._taken = -math.inf

    def move(self, side: int) -> None:
        """An end has a new microphone."""
        before, self.ends[side] = self.ends[side], End()
        self.ends[side].spoke = before.spoke

    def take(self, side: int, frame: Samples, now: float) -> list[Samples]:
        """The frames that the other end should hear, now that this one has come."""
        end, other = self.ends[side], self.ends[1 - side]
        if self.holder is not None and now - self.ends[self.holder].spoke > _HOLD_SECONDS:
            self.holder = None
        level, frames = end.measure(frame, now), [frame]
        if self.holder != side:
            # A talker is heard next door too, and that room may have been a frame quicker.
            mistaken = now - self._taken < _MISTAKEN_SECONDS and level > other.level + _BREAKS_IN
            free = self.holder is None and now - end.played > ECHO_SECONDS
            if end.strong < _ONSET_FRAMES or not (free or (self.holder is not None and mistaken)):
                return []
            self.holder, self._taken, frames = side, now, list(end.onset)
        if end.strong:
            end.spoke = now
            if level > end.usual(now):
                end.peak, end.peak_at = level, now
        other.played = now
        gain = 10 ** (min(_MOST_GAIN, _WANTED_PEAK - end.usual(now)) / 20)
        gain *= 1 if now - end.spoke <= _WHOLE_SECONDS else _TURNED_DOWN
        return [np.clip(each * np.float32(gain), -1, 1) for each in frames]
