"""A sentinel's end of a sound: hold its pieces, play them in order, and say how far it has got. No I/O."""

from collections import deque
from collections.abc import Callable

from homesense.sentinels.live import SOUND_WINDOW, Playing, Progress, Sound
from homesense.sentinels.pieces import PIECE_BYTES

_HEAD_START = 4
_REPORT_PIECES = 4
_REPORT_SECONDS = 0.1
_STARVED_SECONDS = 2.0
_REMEMBERED = 4


class Player:
    """Plays one sound at a time."""

    def __init__(self, send: Callable[[Playing], None]) -> None:
        self.stream = 0
        """The sound under way, or 0."""
        self._send = send
        self._held: dict[int, Sound] = {}
        self._ended: deque[Playing] = deque(maxlen=_REMEMBERED)
        self._next = self._reported = 0
        self._reported_at = self._moved_at = 0.0

    def take(self, piece: Sound, now: float, *, welcome: bool) -> None:
        """Takes a piece. A sound that is not `welcome` is refused."""
        if piece.stream != self.stream and (self.stream or not welcome or self._ending(piece.stream)):
            self.hush(piece.stream)
            return
        first = not self.stream
        if first:
            self.stream, self._next, self._moved_at = piece.stream, 0, now
        if 0 <= piece.index - self._next < SOUND_WINDOW:
            self._held[piece.index] = piece
        if first:
            self._report(now)

    def hush(self, stream: int) -> None:
        """Ends a sound, even one that has not begun."""
        if stream == self.stream:
            self.cut()
            return
        if (ending := self._ending(stream)) is None:
            self._ended.append(ending := Playing(stream, Progress.CUT_SHORT))
        self._send(ending)

    def cut(self) -> None:
        """Ends the sound that is under way, if there is one."""
        if self.stream:
            self._end(Progress.CUT_SHORT)

    def wait(self, now: float) -> None:
        """A chime has the speaker, so the delay is not the sound's fault."""
        self._moved_at = now

    def frame(self, now: float) -> bytes | None:
        """What the speaker plays next, if anything."""
        if not self.stream or (not self._next and not self._may_begin()):
            return None
        piece = self._held.pop(self._next, None)
        if piece is None:
            return bytes(PIECE_BYTES)
        self._next, self._moved_at = self._next + 1, now
        if piece.last:
            self._end(Progress.PLAYED)
        elif self._next - self._reported >= _REPORT_PIECES:
            self._report(now)
        return piece.pcm

    def tick(self, now: float) -> None:
        """Does what time calls for."""
        if self.stream and now - self._moved_at > _STARVED_SECONDS:
            self.cut()
        elif self.stream and now - self._reported_at >= _REPORT_SECONDS:
            self._report(now)

    def _may_begin(self) -> bool:
        for index in range(_HEAD_START):
            if index not in self._held or self._held[index].last:
                return index in self._held
        return True

    def _ending(self, stream: int) -> Playing | None:
        return next((each for each in self._ended if each.stream == stream), None)

    def _report(self, now: float) -> None:
        self._reported, self._reported_at = self._next, now
        held = sum(1 << index - self._next for index in self._held)
        self._send(Playing(self.stream, Progress.UNDER_WAY, self._next, held))

    def _end(self, progress: Progress) -> None:
        self._ended.append(Playing(self.stream, progress, self._next))
        self.stream, self._held = 0, {}
        self._send(self._ended[-1])
