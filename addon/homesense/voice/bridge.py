"""Carries talk between a call's two ends, on whichever thread it arrives. Nothing here waits, or touches a disk."""

import threading
import time

from homesense.domain.audio import Samples
from homesense.domain.clock import Clock
from homesense.voice.echoes import Echoes, Playback
from homesense.voice.ends import BrowserEnd, Overhear, RoomEnd
from homesense.voice.floor import ECHO_SECONDS, Floor

_NEW_SPURT_SECONDS = 0.15
_LONGEST_SPURT = 1000

End = RoomEnd | BrowserEnd


class Bridge:
    """End 0 is the caller's, and end 1 the called resident's. Thread-safe."""

    def __init__(self, ends: list[End], echoes: Echoes, overhear: Overhear, clock: Clock) -> None:
        self.ends = ends
        self._echoes, self._overhear, self._clock = echoes, overhear, clock
        self._lock = threading.Lock()
        self._floor = Floor()
        self._began = self._carried = time.monotonic()
        self._spurt: tuple[int, Playback] | None = None
        self._open = True

    def silences(self) -> list[float]:
        """For how many seconds each end has not spoken."""
        return [time.monotonic() - max(end.spoke, self._began) for end in self._floor.ends]

    def move(self, side: int, end: RoomEnd) -> None:
        """Put another end in one's place."""
        with self._lock:
            self.ends[side] = end
            self._floor.move(side)
            self._end_spurt()

    def carry(self, end: End, frame: Samples) -> None:
        """Take a frame from one end's microphone."""
        now = time.monotonic()
        with self._lock:
            if not self._open or end not in self.ends:
                return
            side = self.ends.index(end)
            if now - self._carried > _NEW_SPURT_SECONDS:
                self._end_spurt()
            for each in self._floor.take(side, frame, now):
                self._send(side, each)
                self._carried = now
            echoing = now - self._floor.ends[side].played < ECHO_SECONDS
        if isinstance(end, RoomEnd):
            end.listen(None if echoing else frame, self._clock(), self._overhear)

    def close(self) -> None:
        """Carry no more."""
        with self._lock:
            self._open = False
            self._end_spurt()

    def _send(self, side: int, frame: Samples) -> None:
        first = self._spurt is None or self._spurt[0] != side
        if self._spurt is None or first or len(self._spurt[1].parts) >= _LONGEST_SPURT:
            self._end_spurt()
            playback = Playback(self._clock(), [], relayed=isinstance(self.ends[side], RoomEnd))
            self._spurt = side, playback
            if isinstance(self.ends[1 - side], RoomEnd):
                self._echoes.begin(playback)
        self._spurt[1].parts.append(frame)
        self.ends[1 - side].send(frame, first=first)

    def _end_spurt(self) -> None:
        if self._spurt:
            self._echoes.finish(self._spurt[1])
            self._spurt = None
