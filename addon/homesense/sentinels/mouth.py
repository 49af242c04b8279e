"""A sentinel's speaker: chimes first, then a call or a sound, a frame at a time on a thread of its own."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial

import numpy as np

from homesense.domain.audio import Samples, from_pcm
from homesense.sentinels.handset import Handset
from homesense.sentinels.line import attempt
from homesense.sentinels.live import Call, Hush, Live, Sound, Stage, Talk
from homesense.sentinels.messages import Chime
from homesense.sentinels.pieces import PIECE_SAMPLES, PIECE_SECONDS
from homesense.sentinels.player import Player
from homesense.sentinels.tunes import CallChime, tune
from homesense.sentinels.uptime import uptime

Speaker = Callable[[Samples], None]
"""Takes 30 ms of sound when it is due, and an empty block once it has been quiet for a while."""

_RING_SECONDS = 3.0
_QUIET_SECONDS = 1.0
_LONGEST_CHIME_SECONDS = 5.0  # A speaker that hangs must not keep a sentinel from its orders.
_CATCH_UP_SECONDS = 0.1


class Mouth:
    """All but `start`, `stop` and `chime` is called with `lock` held. `sounding` is told of each frame."""

    def __init__(
        self,
        speaker: Speaker,
        lock: threading.Condition,
        send: Callable[[Live], None],
        sounding: Callable[[float], None],
        *,
        full_duplex: bool,
    ) -> None:
        self.player, self.handset = Player(send), Handset(send, full_duplex=full_duplex)
        self._speaker, self._lock, self._sounding = speaker, lock, sounding
        self._chimes: deque[Samples] = deque()
        self._lit = 0
        """The call for which the light has been set."""
        self._rang_at = -math.inf
        self._work = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._serve, name="homesense-speaker", daemon=True)

    @property
    def busy(self) -> bool:
        """Whether a sound or a call is under way."""
        return bool(self.player.stream or self.handset.call or self._lit)

    def start(self) -> None:
        """Begins to play whatever comes."""
        self._thread.start()

    def stop(self) -> None:
        """Falls silent for good."""
        self._stopping = True
        self._work.set()
        if self._thread.is_alive():
            self._thread.join(_LONGEST_CHIME_SECONDS)

    def chime(self, chime: Chime) -> None:
        """Plays a chime, and returns when it is over."""
        with self._lock:
            self._queue(chime)
            self._lock.wait_for(lambda: not self._chimes, _LONGEST_CHIME_SECONDS)

    def take(self, message: Sound | Hush | Call | Talk, counter: int, *, may_call: bool) -> None:
        """Takes one of the engine's messages."""
        match message:
            case Sound():
                self.player.take(message, uptime(), welcome=not self.handset.open)
            case Hush():
                self.player.hush(message.stream)
            case Call():
                self.handset.take(message, counter, uptime(), welcome=may_call)
                if self.handset.open:
                    self.player.cut()
            case Talk():
                self.handset.hold(message)
        self._work.set()

    def tick(self, now: float, *, lit: bool) -> None:
        """Moves a call on. It opens only once the call's light is `lit`."""
        self.player.tick(now)
        self.handset.tick(now)
        if self._lit and self._lit != self.handset.call:
            self._lit = 0
            self._queue(CallChime.ENDED)
        if self.handset.stage is Stage.RINGING and not self.player.stream and now - self._rang_at >= _RING_SECONDS:
            self._rang_at = now
            self._queue(CallChime.RINGING)
        elif self.handset.stage is Stage.OPENING and lit and not self._lit:
            self._lit = self.handset.call
            self._queue(CallChime.OPENED)
            self.handset.tell()
        elif self.handset.stage is Stage.OPENING and lit and not self._chimes:
            self.handset.connect()

    def _queue(self, chime: Chime | CallChime) -> None:
        samples = tune(chime)
        self._chimes.extend(np.split(samples, len(samples) // PIECE_SAMPLES))
        self._chimes.append(np.zeros(PIECE_SAMPLES, np.float32))  # Once this is taken, the rest has been played.
        self._work.set()

    def _frame(self) -> Samples | None:
        now = uptime()
        if self._chimes:
            self.player.wait(now)
            self._lock.notify_all()
            return self._chimes.popleft()
        pcm = self.handset.frame() if self.handset.open else self.player.frame(now)
        return None if pcm is None else from_pcm(pcm.ljust(2 * PIECE_SAMPLES, b"\0"))

    def _serve(self) -> None:
        due, sounded = 0.0, False
        while not self._stopping:
            self._work.clear()
            with self._lock:
                if (frame := self._frame()) is not None:
                    self._sounding(uptime())
            if frame is not None:
                now = time.monotonic()
                due, sounded = (due if now - due < _CATCH_UP_SECONDS else now) + PIECE_SECONDS, True
                attempt(partial(self._speaker, frame))  # With a broken speaker the light alone must do.
                time.sleep(max(0.0, due - time.monotonic()))
                continue
            due = 0.0
            if not self._work.wait(_QUIET_SECONDS if sounded else None) or self._stopping:
                sounded = False
                attempt(partial(self._speaker, np.zeros(0, np.float32)))
