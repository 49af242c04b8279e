"""The two kinds of end that a call has: a sentinel in a room, and a browser."""

import math
import time
from collections.abc import Callable
from datetime import datetime, timedelta

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Clip, Samples, to_pcm
from homesense.domain.house import Mode
from homesense.sentinels.live import Call, Stage, Talk
from homesense.sentinels.outlet import fresh_number
from homesense.sentinels.pieces import PIECE_SECONDS
from homesense.sentinels.speakers import Speakers
from homesense.sentinels.trigger import Trigger

LOST_SECONDS = 2.0
"""An end that says nothing for so long has gone. A sentinel gives up after as long."""
_GLIMPSE_FRAMES = 12

Overhear = Callable[[Clip, bool], None]
"""Takes a clip, and whether it is whole, to be listened to for Kokora and for whose voice it is, and not kept."""


class RoomEnd:
    """A call's stay at one sentinel."""

    def __init__(self, speakers: Speakers, sentinel: str, room: str, mode: Mode | None, since: datetime) -> None:
        self.sentinel, self.room, self.mode, self.since = sentinel, room, mode, since
        self.number = fresh_number()
        self.stage: Stage | None = None
        self.told = self._opened = time.monotonic()
        self._speakers = speakers
        self._sequence = -1
        self._trigger = Trigger()
        self._frames: list[Samples] = []
        self._start, self._clips = since, 0

    @property
    def lost(self) -> bool:
        """Whether it has stopped answering."""
        return time.monotonic() - self.told > LOST_SECONDS

    def ask(self, stage: Stage) -> None:
        """Have it ring, open or end."""
        self._speakers.call(self.sentinel, Call(self.number, stage))

    def send(self, frame: Samples, *, first: bool) -> None:
        """Play a frame. The `first` after a silence leaves a gap in the sequence."""
        elapsed = math.floor((time.monotonic() - self._opened) / PIECE_SECONDS)
        self._sequence = max(self._sequence + 1, elapsed if first else 0)
        self._speakers.talk(self.sentinel, Talk(self.number, self._sequence, up=False, pcm=to_pcm(frame)))

    def listen(self, frame: Samples | None, now: datetime, overhear: Overhear) -> None:
        """Cut its talk into clips, as the sentinel would outside a call. None is a frame that is not to be trusted."""
        for each in self._trigger.end() if frame is None else self._trigger.feed(frame):
            if not self._frames:
                self._start = now - timedelta(seconds=(self._trigger.fed - each.offset) / SAMPLE_RATE)
                self._clips += 1
            self._frames.append(each.samples)
            if each.last or len(self._frames) % _GLIMPSE_FRAMES == 0:
                name = f"call-{self.number}-{self._clips}"
                overhear(Clip(name, self.sentinel, self.room, self._start, np.concatenate(self._frames)), each.last)
            if each.last:
                self._frames = []


class BrowserEnd:
    """Someone at a browser. `play` and `tell` must not block, and any thread may call them."""

    def __init__(self, play: Callable[[bytes], None], tell: Callable[[str], None]) -> None:
        self.tell = tell
        self.told = time.monotonic()
        self._play = play

    @property
    def lost(self) -> bool:
        """Whether its microphone has stopped. There is no listening without it."""
        return time.monotonic() - self.told > 2 * LOST_SECONDS

    def send(self, frame: Samples, *, first: bool) -> None:  # noqa: ARG002 - a browser needs no sequence
        """Play a frame."""
        self._play(to_pcm(frame))
