"""The engine's dealings with one boot's speaker and screen. No I/O."""

import math
import secrets
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

from homesense.sentinels.live import Call, Calling, Live, Notice, Playing, Stage, shortened
from homesense.sentinels.sounding import Ending, Sounding

_REPEAT_SECONDS = 0.25
_NOTICE_TIMES = 3
_END_TIMES = 8  # By then a sentinel that hears none of them has hung up by itself.
_LARGEST = 2**32 - 1


@dataclass
class _Repeated:
    message: Live
    times: float
    sent_at: float = -math.inf


class Outlet:
    """What one boot has been asked to play, show and ring."""

    def __init__(self, send: Callable[[Live], None]) -> None:
        self._send = send
        self._sounds: dict[int, Sounding] = {}
        self._repeated: dict[int | None, _Repeated] = {}
        """Each call by its number, and the notice under None."""
        self._calling_counter = -1

    def play(self, pcm: bytes, now: float, *, urgent: bool = False) -> Future[Ending]:
        """Begins a sound. An `urgent` one cuts the others short."""
        for other in self._sounds.values() if urgent else ():
            other.interrupt()
        sound = Sounding(fresh_number(), pcm, now)
        self._sounds[sound.stream] = sound
        return sound.ending

    def show(self, text: str, seconds: int) -> None:
        """Puts a notice on the screen, in place of any other."""
        self._repeated[None] = _Repeated(Notice(fresh_number(), seconds, shortened(text)), _NOTICE_TIMES)

    def call(self, wish: Call) -> None:
        """Asks for a call to ring, open or end."""
        self._repeated[wish.call] = _Repeated(wish, _END_TIMES if wish.stage is Stage.ENDED else math.inf)

    def hear(self, message: Playing | Calling, counter: int, now: float) -> bool:
        """Takes in the sentinel's answer, and returns whether it was news of a call."""
        if isinstance(message, Playing):
            if sound := self._sounds.get(message.stream):
                sound.hear(message, counter, now)
            return False
        if message.call not in self._repeated or (message.stage and counter < self._calling_counter):
            return False
        self._calling_counter = counter
        if message.stage is Stage.ENDED:
            del self._repeated[message.call]
        return True

    def reset(self) -> None:
        """The session is over, and its sounds and calls with it."""
        for sound in self._sounds.values():
            sound.end()
        self._sounds, self._repeated, self._calling_counter = {}, {}, -1

    def tick(self, now: float) -> bool:
        """Sends what is due. Returns whether more will be, soon."""
        for each in self._repeated.values():
            if now - each.sent_at >= _REPEAT_SECONDS:
                each.sent_at, each.times = now, each.times - 1
                self._send(each.message)
        self._repeated = {key: each for key, each in self._repeated.items() if each.times}
        for sound in self._sounds.values():
            for message in () if sound.over else sound.due(now):
                self._send(message)
        self._sounds = {stream: sound for stream, sound in self._sounds.items() if not sound.over}
        return bool(self._sounds or self._repeated)


def fresh_number() -> int:
    """Random and not 0, so that a restarted engine does not repeat a number that a sentinel has already seen."""
    return 1 + secrets.randbelow(_LARGEST)
