"""The sentinels' speakers and screens, as the engine uses them."""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future

from homesense.domain.audio import Samples, to_pcm
from homesense.domain.errors import InputError
from homesense.domain.signal import Signal
from homesense.sentinels.boot import Boot
from homesense.sentinels.live import MOST_SOUND_PIECES, Ability, Call, Calling, Lamps, Talk
from homesense.sentinels.messages import Button, Condition
from homesense.sentinels.pieces import PIECE_SAMPLES
from homesense.sentinels.post import Post
from homesense.sentinels.sounding import Ending
from homesense.sentinels.uptime import uptime


class Speakers:
    """Thread-safe. A sentinel is sent only what it is able to use. The signals share the thread that carries orders."""

    def __init__(self, posts: Mapping[str, Post], lock: "threading.RLock", wake: Callable[[], None]) -> None:
        self.calling: Signal[[str, Calling]] = Signal()
        self.talked: Signal[[str, Talk]] = Signal()
        self.pressed: Signal[[str, Button]] = Signal()
        self.lamps: Lamps | None = None
        """What screens show. They get it with their next briefing."""
        self._posts, self._lock, self._wake = posts, lock, wake

    def able(self, ability: Ability) -> dict[str, str]:
        """The room of each sentinel that is there and can do something. One that is muted takes no calls."""
        with self._lock:
            return {
                sentinel: post.sentinel.room
                for sentinel, post in self._posts.items()
                if (boot := self._boot(sentinel, ability))
                and not (Ability.CALLS in ability and Condition.MUTED in boot.status.condition)
            }

    def room_of(self, sentinel: str) -> str | None:
        """Where a sentinel is. It answers from memory."""
        with self._lock:
            return post.sentinel.room if (post := self._posts.get(sentinel)) else None

    def play(self, sentinel: str, samples: Samples, *, urgent: bool = False) -> Future[Ending]:
        """Plays a sound, and an `urgent` one in place of any other. Cancelling the future cuts it short."""
        if len(samples) > MOST_SOUND_PIECES * PIECE_SAMPLES:
            raise InputError("A sentinel plays two minutes at most")
        pcm = to_pcm(samples)
        with self._lock:
            boot = self._boot(sentinel, Ability.PLAYS)
            ending: Future[Ending] = boot.outlet.play(pcm, uptime(), urgent=urgent) if boot else Future()
        if boot is None:
            ending.set_result(Ending.UNHEARD)
        self._wake()
        return ending

    def show(self, sentinel: str, text: str, seconds: int) -> None:
        """Puts text on a screen for a while. No text clears it."""
        with self._lock:
            if boot := self._boot(sentinel, Ability.SCREEN):
                boot.outlet.show(text, seconds)
        self._wake()

    def call(self, sentinel: str, wish: Call) -> None:
        """Has a call ring, open or end. `calling` tells how it goes, for as long as the sentinel is there."""
        with self._lock:
            if boot := self._boot(sentinel, Ability.CALLS):
                boot.outlet.call(wish)
        self._wake()

    def talk(self, sentinel: str, talk: Talk) -> None:
        """Sends one frame of a call, at once."""
        with self._lock:
            if boot := self._boot(sentinel, Ability.CALLS):
                boot.send(talk)

    def _boot(self, sentinel: str, ability: Ability) -> Boot | None:
        boot = self._posts[sentinel].in_charge(uptime()) if sentinel in self._posts else None
        return boot if boot and ability in boot.abilities else None
