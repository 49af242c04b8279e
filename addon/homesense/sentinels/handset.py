"""A sentinel's end of a call. No I/O."""

from collections import deque
from collections.abc import Callable

from homesense.sentinels.live import Call, Calling, Stage, Talk
from homesense.sentinels.pieces import PIECE_BYTES

_ABANDONED_SECONDS = 2.0
_HEAD_START = 2
_MOST_WAITING = 5
_REMEMBERED = 32


class Handset:
    """One call at a time. The device moves it from opening to open, once the light is on and the chime is over."""

    def __init__(self, send: Callable[[Calling | Talk], None], *, full_duplex: bool) -> None:
        self.stage = Stage.ENDED
        self.call = 0
        self._send, self._full_duplex = send, full_duplex
        self._ended: deque[int] = deque(maxlen=_REMEMBERED)
        self._counter = -1
        self._asked_at = 0.0
        self._unsent, self._sequence = b"", 0
        self._waiting: dict[int, bytes] = {}
        self._next, self._playing = 0, False

    @property
    def open(self) -> bool:
        """Whether the call has the microphone and the speaker."""
        return self.stage >= Stage.OPENING

    def take(self, wish: Call, counter: int, now: float, *, welcome: bool) -> None:
        """Takes what the engine wants. A call that is not `welcome` is refused."""
        if counter < self._counter:
            return
        self._counter = counter
        if wish.call != self.call and (self.call or wish.call in self._ended or not welcome or not wish.stage):
            if wish.call not in self._ended:
                self._ended.append(wish.call)
            self._send(Calling(wish.call, Stage.ENDED))
        elif wish.stage is Stage.ENDED:
            self.end()
        else:
            self.call, self.stage, self._asked_at = wish.call, max(self.stage, wish.stage), now
            if wish.stage is Stage.RINGING or self.stage is Stage.OPEN:  # Opening is told once the light is on.
                self.tell()

    def tell(self) -> None:
        """Tells the engine how the call stands."""
        self._send(Calling(self.call, self.stage))

    def connect(self) -> None:
        """Lets talk flow."""
        self.stage, self._unsent, self._sequence, self._next = Stage.OPEN, b"", 0, 0
        self.tell()

    def end(self) -> None:
        """Ends the call, if there is one."""
        if self.call:
            self.stage = Stage.ENDED
            self.tell()
            self._ended.append(self.call)
            self.call, self._unsent, self._waiting, self._playing = 0, b"", {}, False

    def new_session(self) -> None:
        """No call outlasts its session."""
        self.end()
        self._counter = -1

    def tick(self, now: float) -> None:
        """Ends a call that the engine no longer asks for."""
        if now - self._asked_at > _ABANDONED_SECONDS:
            self.end()

    def hear(self, pcm: bytes) -> None:
        """Sends what the microphone heard."""
        if self.stage is not Stage.OPEN:
            return
        audio = self._unsent + pcm
        whole = len(audio) - len(audio) % PIECE_BYTES
        for at in range(0, whole, PIECE_BYTES):
            if self._full_duplex or not self._playing:
                self._send(Talk(self.call, self._sequence, up=True, pcm=audio[at : at + PIECE_BYTES]))
            self._sequence += 1
        self._unsent = audio[whole:]

    def hold(self, talk: Talk) -> None:
        """Takes a frame for the speaker."""
        if self.stage is Stage.OPEN and talk.call == self.call and talk.sequence >= self._next:
            self._waiting[talk.sequence] = talk.pcm
            if len(self._waiting) > _MOST_WAITING:
                self._waiting = dict(sorted(self._waiting.items())[-_HEAD_START - 1 :])
                self._next = min(self._waiting)

    def frame(self) -> bytes | None:
        """What the speaker plays next, if anything."""
        if len(self._waiting) < (1 if self._playing else _HEAD_START):
            self._playing = False
            return None
        if not self._playing or min(self._waiting) - self._next > _MOST_WAITING:
            self._next = min(self._waiting)
        self._playing, self._next = True, self._next + 1
        return self._waiting.pop(self._next - 1, bytes(PIECE_BYTES))
