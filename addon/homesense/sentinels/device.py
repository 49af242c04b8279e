"""The sentinel's end of the protocol."""

import math
import threading
from collections import deque
from collections.abc import Callable
from functools import partial

from homesense.domain.audio import Samples, to_pcm
from homesense.domain.house import Broker, Mode
from homesense.sentinels import topics
from homesense.sentinels.capture import Capture
from homesense.sentinels.duty import Duty, Light
from homesense.sentinels.fittings import Fittings, Screen
from homesense.sentinels.keys import Key
from homesense.sentinels.line import Line, Owner, attempt
from homesense.sentinels.live import Call, Hush, Lamps, Notice, Sound, Talk
from homesense.sentinels.messages import Briefing, Button, Chime, Condition, Orders, Receipt, Status
from homesense.sentinels.mouth import Mouth
from homesense.sentinels.uplink import Uplink
from homesense.sentinels.uptime import uptime

RING_SECONDS = 600  # 19 MB, and outlasts a restart of Home Assistant's host.
DEAF_SECONDS = 120  # A live microphone's hiss never stops, but a stream takes a while to reconnect.
_BUSY_TICK, _IDLE_TICK = 0.02, 0.25
_MOST_REMEMBERED = 100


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
        fittings: Fittings | None = None,
    ) -> None:
        parsed, fittings = Key.parse(key), fittings or Fittings()
        self.id = parsed.sentinel_id
        self._on_chime, self._on_light, self._continuous = on_chime, on_light, continuous
        self._lock = threading.Condition()
        self._line = Line(broker, [topics.down(self.id)], Owner(self._joined, self._received, self._tick))
        self._uplink = Uplink(parsed, partial(self._line.publish, topics.up(self.id)), fittings.abilities)
        self._duty, self._capture, self._screen = Duty(), Capture(ring_seconds), Screen(fittings.screen)
        self._ring = self._capture.ring
        self._mouth = fittings.speaker and Mouth(
            fittings.speaker, self._lock, self._uplink.send, self._capture.sounding, full_duplex=fittings.full_duplex
        )
        self._light: Light | None = None
        self._briefing_counter = -1
        self._chimes: deque[Chime] = deque(maxlen=_MOST_REMEMBERED)
        self._fed_at = -math.inf
        self._level_reported = False

    def start(self) -> None:
        """Begins to look for the engine, and returns at once."""
        if self._mouth:
            self._mouth.start()
        self._line.start()

    def stop(self) -> None:
        """Leaves. What was not flushed is lost."""
        self._line.stop(self._leave)
        if self._mouth:
            self._mouth.stop()

    @property
    def orders(self) -> Orders | None:
        """The engine's last orders, or None before the first."""
        return self._duty.orders

    @property
    def listening(self) -> bool:
        """Whether what it hears may be sent."""
        return self._duty.allowed is not Mode.OFF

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
        with self._lock:
            if not self.listening or not len(samples):
                return
            self._fed_at = now
            if self._mouth and self._mouth.handset.open:
                self._capture.end()
                self._mouth.handset.hear(to_pcm(samples))
                return
            self._capture.hear(samples, now - max(age, 0.0))
            if not self._level_reported and not self._capture.trigger.flat_seconds:
                self._level_reported = True
                self._uplink.ask()
            if self._ring:
                self._line.wake()

    def flush(self, timeout: float) -> bool:
        """Ends any open clip. Returns whether, within so many seconds, no audio or press was left waiting."""
        with self._lock:
            self._capture.end()
            self._line.wake()
            return self._lock.wait_for(lambda: not self._ring and not self._duty.presses, timeout)

    def press(self, button: Button) -> None:
        """Presses a button. A pause holds here at once, even with the engine away."""
        with self._lock:
            paused = self._duty.paused
            self._duty.press(button, uptime())
            if button is Button.PAUSE:
                self._capture.discard()
            if self._mouth and button is Button.CALL and self._mouth.handset.open:
                self._mouth.handset.end()
            self._changed(paused=paused)

    def mute(self, *, on: bool) -> None:
        """Moves the mute switch. While it is on, even clips from before wait."""
        with self._lock:
            self._duty.muted = on
            if on:
                self._duty.allowed = Mode.OFF
                self._capture.end()
            self._changed(paused=self._duty.paused)

    def _changed(self, *, paused: bool) -> None:
        """Ends what may no longer go on, and tells the engine. `paused` is how it was before."""
        if self._mouth and not self._duty.may_call:
            self._mouth.handset.end()
        if self._mouth and self._duty.paused and not paused:
            self._mouth.player.cut()
        self._uplink.ask(urgent=True)
        self._lock.notify_all()
        self._line.wake()

    def _joined(self) -> None:
        with self._lock:
            self._duty.ordered_in_session = False
            self._uplink.ask(urgent=True)

    def _received(self, _topic: str, packet: bytes, retained: bool) -> None:  # noqa: FBT001
        if retained:
            return
        chime: Chime | None = None
        shown: Notice | Lamps | None = None
        with self._lock:
            if self._uplink.welcome(packet):
                self._new_session()
            match self._uplink.open(packet):
                case counter, Receipt() as receipt:
                    self._ring.acknowledge(receipt, counter)
                case counter, Briefing() as briefing if counter > self._briefing_counter:
                    self._briefing_counter = counter
                    chime = self._obey(briefing)
                case counter, Sound() | Hush() | Call() | Talk(up=False) as message if self._mouth:
                    self._mouth.take(message, counter, may_call=self._duty.may_call)
                case _, Notice() | Lamps() as showing:
                    shown = showing
            self._lock.notify_all()
        if shown:
            self._screen.take(shown)
        if chime:
            self._show()
            self._play(chime)

    def _new_session(self) -> None:
        self._duty.ordered_in_session, self._briefing_counter = False, -1
        self._ring.new_session()
        if self._mouth:
            self._mouth.player.cut()
            self._mouth.handset.new_session()

    def _obey(self, briefing: Briefing) -> Chime | None:
        """Does at once whatever lessens listening. Anything more waits for `_show`."""
        self._uplink.briefed()
        duty = self._duty
        paused, revision = duty.paused, duty.revision
        if duty.obey(briefing):
            self._capture.discard()
        if duty.revision != revision:
            self._changed(paused=paused)
        if briefing.chime_number in {0, duty.chime_number}:
            return None
        duty.chime_number = briefing.chime_number
        self._uplink.ask(urgent=True)
        return briefing.chime

    def _show(self) -> None:
        with self._lock:
            mode, light = self._duty.wanted(self._light)
            light = Light.CALL if self._mouth and self._mouth.handset.open else light
            raised = mode.exceeds(self._duty.allowed)
        if light is not self._light:
            if self._on_light:
                self._on_light(light)
            self._light = light
        if raised:
            self._play(Chime.RESUMED)
            with self._lock:
                self._duty.allowed, self._fed_at = self._duty.wanted(light)[0], uptime()
                self._capture.trigger.take_level()  # What was measured under the lower mode stays here.
                self._capture.unmask()
                self._uplink.ask(urgent=True)
                self._lock.notify_all()

    def _play(self, chime: Chime) -> None:
        if self._on_chime:
            attempt(partial(self._on_chime, chime))  # With a broken speaker the light alone must do.
        if self._mouth:
            self._mouth.chime(chime)
        with self._lock:
            self._chimes.append(chime)

    def _tick(self) -> float:
        self._show()
        now, duty = uptime(), self._duty
        with self._lock:
            if duty.drop_stale_presses(now):
                self._lock.notify_all()
            if self._mouth:
                self._mouth.tick(now, lit=self._light is Light.CALL)
            speaking = self._light is Light.CALL or (self._mouth and self._mouth.busy)
            idle = _BUSY_TICK if speaking else _IDLE_TICK
            if not self._line.connected:
                # A pause may begin meanwhile, so nothing is sent until the orders are heard afresh.
                duty.ordered_in_session = False
                return idle
            if duty.presses and self._uplink.answered(now):
                self._uplink.ask()
            if self._uplink.status_due(now):
                self._uplink.send(self._status(now))
            self._uplink.greet(now)
            if duty.muted or not (self._ring and duty.ordered_in_session and self._uplink.answered(now)):
                return idle
            for piece in self._ring.take(now, self._uplink.allowance(now)):
                self._uplink.send(piece)
            return _BUSY_TICK

    def _status(self, now: float, condition: Condition | None = None) -> Status:
        duty, trigger = self._duty, self._capture.trigger
        silent = max(trigger.flat_seconds, now - self._fed_at if self._continuous else 0)
        if condition is None:
            condition = Condition(Condition.LISTENING | Condition.DEAF * (silent >= DEAF_SECONDS))
            condition = condition if self.listening else Condition(Condition.MUTED * duty.muted)
        level = trigger.take_level()
        number, button, _ = duty.presses[0] if duty.presses else (0, None, 0)
        level = level if duty.allowed is Mode.FULL else None
        lost = self._ring.lost_ms % 2**32
        return Status(round(now * 1000), condition, level, lost, duty.revision, duty.chime_number, number, button)

    def _leave(self) -> None:
        with self._lock:
            self._duty.allowed = Mode.OFF
            if self._mouth:
                self._mouth.handset.end()
            self._uplink.send(self._status(uptime(), Condition.LEAVING))
