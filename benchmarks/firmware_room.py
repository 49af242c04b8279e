"""The core and the engine's own end of the protocol, joined by a simulated network on a simulated clock."""

import heapq
import random
from collections.abc import Callable
from itertools import count

import numpy as np

from benchmarks.firmware_core import Core
from homesense.domain.audio import SAMPLE_RATE
from homesense.domain.clock import utc_now
from homesense.domain.house import Mode, Sentinel
from homesense.sentinels.keys import Key, public_key
from homesense.sentinels.messages import Fate, Orders, Piece, Status
from homesense.sentinels.post import Post

STEP_MS = 20
STEP_BYTES = 2 * SAMPLE_RATE * STEP_MS // 1000
FULL = Orders(Mode.FULL)
_IDENTITY = bytes(range(32))
_SENTINEL = Sentinel("0123456789ab", "Kitchen sentinel", "kitchen", bytes(range(32, 64)))
_KEY = Key(_SENTINEL.id, _SENTINEL.secret, public_key(_IDENTITY)).spell()
_LATE_MS = (40, 300)
_LONGEST_WITHOUT_AUDIO = 62  # A hello. The shortest packet with a frame in it is 999 bytes.
_PATIENCE_MS = 60_000


class Room:
    """`trouble` is the chance that a packet is lost, and also that it is repeated, and also that it comes late."""

    def __init__(self, *, ring_ms: int | None = None, abilities: int = 0, trouble: float = 0, seed: int = 0) -> None:
        self.now = 0
        self.trouble = trouble
        self.clips: list[bytes] = []
        self.clip_starts: list[int] = []
        """On this room's clock, in milliseconds."""
        self.audio_packets = 0
        self.post = Post(_SENTINEL, _IDENTITY, lambda packet: self._carry(packet, self._to_sentinel), utc_now)
        self.post.order(FULL, 0)
        self._ring_ms, self._abilities, self._flash = ring_ms, abilities, bytearray()
        self._chance, self._order = random.Random(seed), count()  # noqa: S311 - a simulation
        self._under_way: list[tuple[int, int, Callable[[bytes], None], bytes]] = []
        self._echo = b""
        self.reboot()

    def reboot(self) -> None:
        """Cuts the power, and starts again with the broker out of reach."""
        self.core = Core(_KEY, self._publish, self._flash, self._abilities, self._ring_ms)
        self._booted_at = self.now
        self.connect(up=False)

    def connect(self, *, up: bool = True) -> None:
        """Makes or breaks the connection. Whatever was under way is lost."""
        self._up = up
        self._under_way.clear()
        self.core.call("connected", up)

    def order(self, orders: Orders) -> None:
        """Gives the engine new orders."""
        self.post.order(orders, self.now / 1000)

    def begin(self) -> None:
        """Connects, and waits until it listens."""
        self.connect()
        self._wait(lambda: self.core.call("wants_microphone"))

    def end(self) -> None:
        """Waits until nothing is left to send, and the engine has heard of any loss."""
        self.core.call("flush")
        self._wait(lambda: not self.core.health.waiting_ms)
        self._wait(lambda: round(self.post.lost_seconds * 1000) >= self.core.health.lost_ms)

    def hear(self, pcm: bytes) -> None:
        """Lets time pass while the microphone hears this, and the room's own speaker."""
        for at in range(0, len(pcm), STEP_BYTES):
            self._step(pcm[at : at + STEP_BYTES])

    def _wait(self, condition: Callable[[], object]) -> None:
        deadline = self.now + _PATIENCE_MS
        while not condition() and self.now < deadline:
            self._step(b"")

    def _step(self, pcm: bytes) -> None:
        self.now += STEP_MS
        self.core.call("tick", self.now - self._booted_at)
        while self._under_way and self._under_way[0][0] <= self.now:
            _, _, deliver, packet = heapq.heappop(self._under_way)
            deliver(packet)
        if self._abilities:
            self._echo += self.core.speak()
        if self._echo:
            echo, self._echo = self._echo[: len(pcm)].ljust(len(pcm), b"\0"), self._echo[STEP_BYTES:]
            pcm = (np.frombuffer(pcm, "<i2") + np.frombuffer(echo, "<i2")).tobytes()
        self.core.hear(pcm)
        if self.now % (3 * STEP_MS) == 0:  # No oftener than the engine's own thread does.
            self.post.tick(self.now / 1000)

    def _publish(self, packet: bytes) -> None:
        self.audio_packets += len(packet) > _LONGEST_WITHOUT_AUDIO
        self._carry(packet, self._to_engine)

    def _carry(self, packet: bytes, deliver: Callable[[bytes], None]) -> None:
        if not self._up or self._chance.random() < self.trouble:
            return
        for _ in range(1 + (self._chance.random() < self.trouble)):
            delay = self._chance.randint(*_LATE_MS) if self._chance.random() < self.trouble else STEP_MS
            heapq.heappush(self._under_way, (self.now + delay, next(self._order), deliver, packet))

    def _to_sentinel(self, packet: bytes) -> None:
        self.core.receive(packet)

    def _to_engine(self, packet: bytes) -> None:
        match self.post.receive(packet, self.now / 1000):
            case boot, Piece() as piece if (clip := boot.inbox.add(piece, self.now / 1000)) and clip.whole:
                self.clips.append(bytes(clip.pcm))
                self.clip_starts.append(self._booted_at + clip.start_ms)
                boot.inbox.settle(clip.number, Fate.SAFE)
            case boot, Status() as status if status.press_number > boot.pressed:
                self.order(Orders(Mode.FULL, paused=True))  # Pause is the only button that is pressed here.
                boot.pressed = status.press_number
