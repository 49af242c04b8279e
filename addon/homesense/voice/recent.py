"""The last moments that each sentinel heard, in memory only."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Clip, cut
from homesense.domain.clock import Clock, Period, gap

_KEPT = timedelta(seconds=45)  # Older sound says little of where someone is, and is too late to answer.
_STALLED = timedelta(seconds=2)


@dataclass(frozen=True, eq=False)
class Latest:
    """A clip as far as it has arrived."""

    clip: Clip
    whole: bool
    updated: datetime

    def ended(self, now: datetime) -> bool:
        """Whether no more of it is to be expected."""
        return self.whole or now - self.updated > _STALLED


class Recent:
    """Thread-safe. `fresh` is set whenever there is more."""

    def __init__(self, clock: Clock) -> None:
        self.fresh = threading.Event()
        self.wanted: list[Callable[[], bool]] = []
        """Nothing is held unless one of these says so."""
        self._clock = clock
        self._lock = threading.Lock()
        self._clips: dict[str, Latest] = {}

    def note(self, clip: Clip, *, whole: bool) -> None:
        """Take a clip, or more of one."""
        now = self._clock()
        with self._lock:
            before = self._clips.get(clip.id)
            if now - clip.end < _KEPT and not (before and before.whole) and any(each() for each in self.wanted):
                self._clips[clip.id] = Latest(clip, whole, now)
                self.fresh.set()

    def clips(self) -> list[Latest]:
        """All that is held. Asking is what drops the old."""
        now = self._clock()
        with self._lock:
            self._clips = {name: each for name, each in self._clips.items() if now - each.clip.end < _KEPT}
            return list(self._clips.values())

    def heard_by(self, source: str, period: Period) -> Clip | None:
        """What one sentinel heard of a period, as one clip with silence between its parts."""
        parts = [each.clip for each in self.clips() if each.clip.source == source and gap(each.clip, period) < 0]
        if not parts:
            return None
        start = max(period.start, min(each.start for each in parts))
        end = min(period.end, max(each.end for each in parts))
        samples = np.zeros(round((end - start).total_seconds() * SAMPLE_RATE), np.float32)
        for part in parts:
            offset = (part.start - start).total_seconds()
            at = max(0, round(offset * SAMPLE_RATE))
            audio = cut(part.samples, -offset, part.seconds)[: max(0, len(samples) - at)]
            samples[at : at + len(audio)] = audio
        return replace(parts[0], start=start, samples=samples)

    def clear(self) -> None:
        """Drop it all."""
        with self._lock:
            self._clips = {}
