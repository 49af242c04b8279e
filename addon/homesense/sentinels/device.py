"""The sentinel's end of the protocol."""

import math
import threading
from collections import deque
from collections.abc import Callable
from enum import StrEnum
from functools import partial

from homesense.domain.audio import SAMPLE_RATE, Samples, to_pcm
from homesense.domain.house import Broker, Mode
from homesense.sentinels import topics
from homesense.sentinels.keys import Key
from homesense.sentinels.line import Line, Owner, attempt
from homesense.sentinels.messages import Briefing, Button, Chime, Condition, Orders, Receipt, Status
from homesense.sentinels.ring import Ring
from homesense.sentinels.trigger import Frame, Trigger
from homesense.sentinels.uplink import Uplink
from homesense.sentinels.uptime import uptime

RING_SECONDS = 600  # 19 MB, and outlasts a restart of Home Assistant's host.
DEAF_SECONDS = 120  # A live microphone's hiss never stops, but a stream takes a while to reconnect.
_BREAK_SECONDS = 2.0  # Blocks that lie further apart than any buffer explains are not one sound.
_RESUME_SECONDS = 10.0  # A press that arrived later than this could end some other pause.
_BUSY_TICK, _IDLE_TICK = 0.02, 0.25
_MOST_REMEMBERED = 100


class Light(StrEnum):
    """What the room is shown. Whenever audio is captured it is one of the first two, offline or not."""

    LISTENING = "listening"
    SAFETY_ONLY = "safety only"
    PAUSED = "paused"
    OFF = "off"
    WAITING = "waiting"


class Device:
    """One boot of a sentinel. Thread-safe. It captures nothing new until `on_light` and `on_chime` return.

    A `continuous` source should never run dry, and is reported deaf if it does.
    """

    def __init__(
        self,
        broker: Broker,
        key: str,
        *,
        on_chime: Callable[[Chime], None] | None = None,
        on_light: Callable[[Light], None] | None = None,
        continuous: bool = False,
        ring_seconds: float = RING_SECONDS,
    ) -> None:
        parsed = Key.parse(key)
        self.id = parsed.sentinel_id
        self._on_chime, self._on_light, self._continuous = on_chime, on_light, continuous
        self._lock = threading.Condition()
        self._line = Line(broker, [topics.down(self.id)], Owner(self._joined, self._received, self._tick))
        self._uplink = Uplink(parsed, partial(self._line.publish, topics.up(self.id)))
        self._trigger, self._ring = Trigger(), Ring(ring_seconds)
        self._orders: Orders | None = None
        self._allowed = Mode.OFF
        self._light: Light | None = None
        self._ordered_in_session = False
        self._briefing_counter = -1
        self._revision = self._chime_number = self._press_count = 0
        self._presses: deque[tuple[int, Button, float]] = deque()
        self._chimes: deque[Chime] = deque(maxlen=_MOST_REMEMBERED)
        self._heard_until = self._fed_at = -math.inf
        self._level_reported = False

    def start(self) -> None:
        """Begins to look for the engine, and returns at once."""
        self._line.start()

    def stop(self) -> None:
        """Leaves. What was not flushed is lost."""
        self._line.stop(self._leave)

    @property
    def orders(self) -> Orders | None:
        """The engine's last orders, or None before the first."""
        return self._orders

    @property
    def listening(self) -> bool:
        """Whether what it hears may be sent."""
        return self._allowed is not Mode.OFF

    @property
    def chimes(self) -> list[Chime]:
        """The chimes that it has played, oldest first."""
        with self._lock:
            return list(self._chimes)

    @property
    def waiting_seconds(self) -> float:
        """How much audio the engine has yet to make safe."""
        return self._ring.seconds

    @property
    def lost_seconds(self) -> float:
        """How much audio never reached the engine, pauses aside."""
        return self._ring.lost_ms / 1000

    @property
    def trouble(self) -> str | None:
        """Why it is out of touch with the engine, if it is."""
        if not self._line.connected:
            return f"cannot reach the broker ({self._line.trouble or 'connecting'})"
        with self._lock:
            answered = self._uplink.answered(uptime())
        return None if answered else "no answer from the engine (it is away, or does not know this key)"

    def wait_until_listening(self, timeout: float) -> bool:
        """Whether it may send, within so many seconds."""
        with self._lock:
            return self._lock.wait_for(lambda: self.listening, timeout)

    def hear(self, samples: Samples, *, age: float = 0.0) -> None:
        """Takes the microphone's next block, which ended `age` seconds ago."""
        now = uptime()
        end = now - max(age, 0.0)
        with self._lock:
            if not self.listening or not len(samples):
                return
            if not -_BREAK_SECONDS < end - self._heard_until < _BREAK_SECONDS + len(samples) / SAMPLE_RATE:
                self._keep(self._trigger.end())
            self._heard_until, self._fed_at = end, now
            self._keep(self._trigger.feed(samples))
            if not self._level_reported and not self._trigger.flat_seconds:
                self._level_reported = True
                self._uplink.ask()

    def flush(self, timeout: float) -> bool:
        """Ends any open clip. Returns whether, within so many seconds, no audio or press was left waiting."""
        with self._lock:
            self._keep(self._trigger.end())
            return self._lock.wait_for(lambda: not self._ring and not self._presses, timeout)

    def press(self, button: Button) -> None:
        """Presses a button. A pause holds here at once, even with the engine away."""
        with self._lock:
            self._press_count += 1
            self._presses.append((self._press_count, button, uptime()))
            if button is Button.PAUSE:
                self._allowed = Mode.OFF
                self._discard()
            self._uplink.ask(urgent=True)
        self._line.wake()

    def _keep(self, frames: list[Frame]) -> None:
        for frame in frames:
            start = self._heard_until - (self._trigger.fed - frame.offset) / SAMPLE_RATE
            self._ring.add(to_pcm(frame.samples), start, last=frame.last)
        if frames:
            self._line.wake()

    def _discard(self) -> None:
        self._trigger.end()
        self._trigger.take_level()
        self._ring.clear()
        self._lock.notify_all()

    def _joined(self) -> None:
        with self._lock:
            self._ordered_in_session = False
            self._uplink.ask(urgent=True)

    def _received(self, _topic: str, packet: bytes, retained: bool) -> None:  # noqa: FBT001
        if retained:
            return
        chime = None
        with self._lock:
            if self._uplink.welcome(packet):
                self._ordered_in_session, self._briefing_counter = False, -1
                self._ring.new_session()
            match self._uplink.open(packet):
                case counter, Receipt() as receipt:
                    self._ring.acknowledge(receipt, counter)
                case counter, Briefing() as briefing if counter > self._briefing_counter:
                    self._briefing_counter = counter
                    chime = self._obey(briefing)
            self._lock.notify_all()
        if chime:
            self._show()
            self._play(chime)

    def _obey(self, briefing: Briefing) -> Chime | None:
        """Does at once whatever lessens listening. Anything more waits for `_show`."""
        self._uplink.briefed()
        while self._presses and self._presses[0][0] <= briefing.press_number:
            self._presses.popleft()
        self._ordered_in_session = briefing.orders is not None
        if briefing.orders:
            if briefing.revision != self._revision:
                self._revision = briefing.revision
                self._uplink.ask(urgent=True)
                if briefing.discard or briefing.orders.allowed is Mode.OFF:
                    self._allowed = Mode.OFF
                    self._discard()
            self._orders = briefing.orders
            if self._allowed.exceeds(briefing.orders.allowed):
                self._allowed = briefing.orders.allowed
        if briefing.chime_number in {0, self._chime_number}:
            return None
        self._chime_number = briefing.chime_number
        self._uplink.ask(urgent=True)
        return briefing.chime

    def _wanted(self) -> tuple[Mode, Light]:
        if any(button is Button.PAUSE for _, button, _ in self._presses):
            return Mode.OFF, Light.PAUSED
        if self._orders is None or (not self._ordered_in_session and not self.listening):
            return Mode.OFF, Light.PAUSED if self._light is Light.PAUSED else Light.WAITING
        if self._orders.paused:
            return Mode.OFF, Light.PAUSED
        lights = {Mode.OFF: Light.OFF, Mode.SAFETY_ONLY: Light.SAFETY_ONLY, Mode.FULL: Light.LISTENING}
        return self._orders.mode, lights[self._orders.mode]

    def _show(self) -> None:
        with self._lock:
            mode, light = self._wanted()
            raised = mode.exceeds(self._allowed)
        if light is not self._light:
            if self._on_light:
                self._on_light(light)
            self._light = light
        if raised:
            self._play(Chime.RESUMED)
            with self._lock:
                self._allowed, self._fed_at = self._wanted()[0], uptime()
                self._trigger.take_level()  # What was measured under the lower mode stays here.
                self._uplink.ask(urgent=True)
                self._lock.notify_all()

    def _play(self, chime: Chime) -> None:
        if self._on_chime:
            attempt(partial(self._on_chime, chime))  # With a broken speaker the light alone must do.
        with self._lock:
            self._chimes.append(chime)

    def _tick(self) -> float:
        self._show()
        now = uptime()
        with self._lock:
            while self._presses and self._presses[0][1] is Button.RESUME:
                if now - self._presses[0][2] < _RESUME_SECONDS:
                    break
                self._presses.popleft()
                self._lock.notify_all()
            if not self._line.connected:
                # A pause may begin meanwhile, so nothing is sent until the orders are heard afresh.
                self._ordered_in_session = False
                return _IDLE_TICK
            if self._presses and self._uplink.answered(now):
                self._uplink.ask()
            if self._uplink.status_due(now):
                self._uplink.send(self._status(now))
            self._uplink.greet(now)
            if not (self._ring and self._ordered_in_session and self._uplink.answered(now)):
                return _IDLE_TICK
            for piece in self._ring.take(now, self._uplink.allowance(now)):
                self._uplink.send(piece)
            return _BUSY_TICK

    def _status(self, now: float, condition: Condition | None = None) -> Status:
        silent = max(self._trigger.flat_seconds, now - self._fed_at if self._continuous else 0)
        if condition is None:
            condition = Condition(Condition.LISTENING | Condition.DEAF * (silent >= DEAF_SECONDS))
            condition = condition if self.listening else Condition(0)
        level = self._trigger.take_level()
        number, button, _ = self._presses[0] if self._presses else (0, None, 0)
        return Status(
            round(now * 1000),
            condition,
            level if self._allowed is Mode.FULL else None,
            self._ring.lost_ms % 2**32,
            self._revision,
            self._chime_number,
            number,
            button,
        )

    def _leave(self) -> None:
        with self._lock:
            self._allowed = Mode.OFF
            self._uplink.send(self._status(uptime(), Condition.LEAVING))
