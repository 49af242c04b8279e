"""What a sentinel may do, going by its orders, its buttons and its mute switch. No I/O."""

from collections import deque
from enum import StrEnum

from homesense.domain.house import Mode
from homesense.sentinels.messages import Briefing, Button, Orders

_STALE_SECONDS = 10.0  # A press that arrived later than this could end some other pause, or answer some other call.
_GO_STALE = frozenset({Button.RESUME, Button.CALL})


class Light(StrEnum):
    """What the room is shown. Whenever audio is captured it is one of the first four, offline or not."""

    LISTENING = "listening"
    SAFETY_ONLY = "safety only"
    PAUSED_FOR_SAFETY = "paused, but for safety"
    CALL = "call"
    PAUSED = "paused"
    OFF = "off"
    MUTED = "muted"
    WAITING = "waiting"


_LIGHTS = {Mode.OFF: Light.OFF, Mode.SAFETY_ONLY: Light.SAFETY_ONLY, Mode.FULL: Light.LISTENING}


class Duty:
    """Lowers `allowed` at once. Only the device raises it, after the light and the chime."""

    def __init__(self) -> None:
        self.orders: Orders | None = None
        self.allowed = Mode.OFF
        self.muted = False
        self.ordered_in_session = False
        self.revision = self.chime_number = self._press_count = 0
        self.presses: deque[tuple[int, Button, float]] = deque()

    @property
    def paused(self) -> bool:
        """Whether the house is paused, or a press has asked for that."""
        return self._pause_pressed or (self.orders is not None and self.orders.paused)

    @property
    def may_call(self) -> bool:
        """Whether a call may ring or stay open."""
        return self.ordered_in_session and self.allowed is not Mode.OFF and not self.paused

    def press(self, button: Button, now: float) -> None:
        """Queues a press."""
        self._press_count += 1
        self.presses.append((self._press_count, button, now))
        if button is Button.PAUSE:
            self.allowed = Mode.OFF

    def drop_stale_presses(self, now: float) -> bool:
        """Whether a press of resume or call had waited too long."""
        count = len(self.presses)
        while self.presses and self.presses[0][1] in _GO_STALE and now - self.presses[0][2] >= _STALE_SECONDS:
            self.presses.popleft()
        return len(self.presses) < count

    def obey(self, briefing: Briefing) -> bool:
        """Takes a briefing's orders, and returns whether what was captured must be dropped."""
        while self.presses and self.presses[0][0] <= briefing.press_number:
            self.presses.popleft()
        self.ordered_in_session = briefing.orders is not None
        if (orders := briefing.orders) is None:
            return False
        new, self.revision, self.orders = briefing.revision != self.revision, briefing.revision, orders
        if new and briefing.discard:
            self.allowed = Mode.OFF
        elif self.allowed.exceeds(orders.allowed):
            self.allowed = orders.allowed
        return new and (briefing.discard or orders.stops)

    def wanted(self, shown: Light | None) -> tuple[Mode, Light]:
        """How much should be heard, and the light that says so."""
        if self.muted:
            return Mode.OFF, Light.MUTED
        if self._pause_pressed:
            return Mode.OFF, Light.PAUSED
        if self.orders is None or (not self.ordered_in_session and self.allowed is Mode.OFF):
            return Mode.OFF, Light.PAUSED if shown is Light.PAUSED else Light.WAITING
        if self.orders.paused:
            return self.orders.allowed, Light.PAUSED if self.orders.allowed is Mode.OFF else Light.PAUSED_FOR_SAFETY
        return self.orders.mode, _LIGHTS[self.orders.mode]

    @property
    def _pause_pressed(self) -> bool:
        return any(button is Button.PAUSE for _, button, _ in self.presses)
