"""The engine's end of a sound: send its pieces as the sentinel has room for them. No I/O."""

import math
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from enum import Enum, auto

from homesense.sentinels.live import SOUND_WINDOW, Hush, Playing, Progress, Sound
from homesense.sentinels.pieces import PIECE_BYTES

_BURST = 8
_BURST_SECONDS = 0.02
_RESEND_SECONDS = 0.3
_OVERTAKEN_SECONDS = 0.1
_STUCK_SECONDS = 5.0  # Longer than a chime, and than a sentinel waits for a missing piece.
_HUSH_SECONDS = 2.0  # By then a sentinel that hears nothing has stopped by itself.


class Ending(Enum):
    """How a sound ended."""

    PLAYED = auto()
    CUT_SHORT = auto()
    UNHEARD = auto()
    """As far as is known, none of it reached the speaker."""


class Sounding:
    """One sound on its way. Cancelling `ending` hushes it."""

    def __init__(self, stream: int, pcm: bytes, now: float) -> None:
        self.stream = stream
        self.ending: Future[Ending] = Future()
        self.over = False
        self._pcm, self._count = pcm, max(1, math.ceil(len(pcm) / PIECE_BYTES))
        self._state = Playing(stream, Progress.UNDER_WAY)
        self._counter = -1
        self._sent: dict[int, float] = {}
        self._moved_at = self._told_at = now
        self._burst_at = -math.inf
        self._interrupted = False

    def interrupt(self) -> None:
        """Hushes it for the sake of another sound."""
        self._interrupted = True
        with suppress(InvalidStateError):
            self.ending.set_result(Ending.CUT_SHORT)

    def hear(self, playing: Playing, counter: int, now: float) -> None:
        """Takes the sentinel's word of how far it has got."""
        if playing.progress is Progress.UNDER_WAY and counter < self._counter:
            return
        if playing.next > self._state.next:
            self._moved_at = now
        self._state, self._counter, self._told_at = playing, counter, now
        if playing.progress is not Progress.UNDER_WAY:
            self.end()

    def end(self) -> None:
        """Settles it as it stands."""
        self.over = True
        unfinished = Ending.CUT_SHORT if self._state.next else Ending.UNHEARD
        with suppress(InvalidStateError):
            self.ending.set_result(Ending.PLAYED if self._state.progress is Progress.PLAYED else unfinished)

    def due(self, now: float) -> list[Sound | Hush]:
        """What to send now."""
        hushed = self._interrupted or self.ending.cancelled()
        if now - self._moved_at > (_HUSH_SECONDS if hushed else _STUCK_SECONDS):
            self.end()
            return [Hush(self.stream)]
        if now - self._burst_at < (_OVERTAKEN_SECONDS if hushed else _BURST_SECONDS):
            return []
        if hushed:
            self._burst_at = now
            return [Hush(self.stream)]
        first = self._state.next
        wanted = [index for index in range(first, min(first + SOUND_WINDOW, self._count)) if self._lacks(index, now)]
        if not wanted and now - max(self._told_at, self._burst_at) > _RESEND_SECONDS:
            wanted = [min(first, self._count - 1)]  # The word that it ended may be what was lost.
        for index in wanted[:_BURST]:
            self._sent[index] = self._burst_at = now
        return [self._piece(index) for index in wanted[:_BURST]]

    def _lacks(self, index: int, now: float) -> bool:
        held = self._state.held >> index - self._state.next
        wait = _OVERTAKEN_SECONDS if held else _RESEND_SECONDS
        return not held & 1 and now - self._sent.get(index, -math.inf) >= wait

    def _piece(self, index: int) -> Sound:
        pcm = self._pcm[index * PIECE_BYTES : (index + 1) * PIECE_BYTES]
        return Sound(self.stream, index, index == self._count - 1, pcm)
