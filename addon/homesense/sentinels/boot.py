"""The engine's dealings with one boot of a sentinel. They outlast any one session."""

import math
from collections import deque
from collections.abc import Callable

from homesense.domain.clock import Clock
from homesense.domain.house import Mode
from homesense.sentinels.inbox import Inbox
from homesense.sentinels.live import Ability, Lamps
from homesense.sentinels.messages import Briefing, Chime, Condition, Message, Orders, Status, encode
from homesense.sentinels.outlet import Outlet, fresh_number
from homesense.sentinels.sealing import Session
from homesense.sentinels.uptime import FarClock

OFFLINE_SECONDS = 20  # Four heartbeats.
_RESEND_SECONDS = 0.25
_CHIME_SECONDS = 10  # Any later and nobody would know what it was for.
_MOST_CHIMES = 8
_LARGEST = 2**32 - 1


class Boot:
    """What has been heard from a running sentinel, and what it has yet to confirm."""

    def __init__(
        self, name: bytes, session: Session, publish: Callable[[bytes], None], clock: Clock, now: float
    ) -> None:
        self.session = session
        self.met = self.heard = now
        self.spoke = -math.inf
        """When its newest packet was sealed, however long that took to arrive."""
        self.status = Status(0, Condition(0))
        self.pressed = 0
        self.abilities = Ability(0)
        self.outlet = Outlet(self.send)
        self.discard = False
        """Whether it has yet to confirm dropping what it captured before a pause."""
        self._far_clock = FarClock()
        self.inbox = Inbox(name, self._far_clock, clock)
        self._publish, self._clock = publish, clock
        self._orders: Orders | None = None
        self._revision = fresh_number()
        self._chimes: deque[tuple[int, Chime, float]] = deque(maxlen=_MOST_CHIMES)
        self._status_counter = -1
        self._briefed = -math.inf
        self._owed = False

    def alive(self, now: float) -> bool:
        """Whether it is still there."""
        return now - self.heard < OFFLINE_SECONDS and Condition.LEAVING not in self.status.condition

    @property
    def may_send(self) -> bool:
        """Whether its audio is taken."""
        return self._orders is not None and self._orders.allowed is not Mode.OFF and not self.discard

    def renew(self, session: Session) -> None:
        """Moves to a new session."""
        self.session, self._status_counter = session, -1
        self.outlet.reset()

    def note(self, uptime_ms: int, now: float) -> None:
        """Takes in that a message was sealed at that uptime of its own."""
        self._far_clock.note(uptime_ms, now)
        self.heard, self.spoke = now, max(self.spoke, self._far_clock.ours(uptime_ms))

    def report(self, status: Status, counter: int) -> bool:
        """Takes in a status, and returns whether it was the newest."""
        if counter < self._status_counter:
            return False
        self.status, self._status_counter, self._owed = status, counter, True
        if status.revision == self._revision:
            self.discard = False
        if self._chimes and self._chimes[0][0] == status.chime_number:
            self._chimes.popleft()
        return True

    def tell(self, orders: Orders | None) -> None:
        """Sets its orders."""
        if orders == self._orders:
            return
        self._orders, self._revision, self._owed = orders, fresh_number(), True
        if orders and orders.stops:
            self.discard = True
            self.inbox.clear()

    def chime(self, chime: Chime, now: float) -> None:
        """Queues a chime."""
        self._chimes.append((fresh_number(), chime, now))
        self._owed = True

    def tick(self, now: float, lamps: Lamps | None) -> bool:
        """Sends what is due. Returns whether more will be, soon."""
        while self._chimes and now - self._chimes[0][2] > _CHIME_SECONDS:
            self._chimes.popleft()
        receipts = self.inbox.receipts(now)
        if not self.alive(now):
            self.outlet.reset()
            return False
        unconfirmed = bool(self._chimes or (self._orders and self.status.revision != self._revision))
        if self._owed or (unconfirmed and now - self._briefed >= _RESEND_SECONDS):
            self._owed, self._briefed = False, now
            self.send(self._briefing())
            if lamps and Ability.SCREEN in self.abilities:
                self.send(lamps)
        for receipt in receipts:
            self.send(receipt)
        return self.outlet.tick(now) or unconfirmed or bool(self.inbox)

    def _briefing(self) -> Briefing:
        until = self._orders.until if self._orders else None
        left = min(max(0, math.ceil((until - self._clock()).total_seconds())), _LARGEST) if until else 0
        number, chime, _ = self._chimes[0] if self._chimes else (0, None, 0)
        # Discard has a sentinel chime before it listens again, which would belie a pause that keeps safety.
        discard = self.discard and not (self._orders and self._orders.paused and self._orders.keeps_safety)
        return Briefing(self._revision, self._orders, discard, left, self.pressed, number, chime)

    def send(self, message: Message) -> None:
        """Seals and sends."""
        self._publish(self.session.seal(encode(message)))
