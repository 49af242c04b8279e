"""A sentinel's place in the house, and whichever boots hold its key."""

import math
from collections.abc import Callable

from homesense.domain.clock import Clock
from homesense.domain.house import Mode, Sentinel
from homesense.sentinels.boot import Boot
from homesense.sentinels.limits import Limits
from homesense.sentinels.live import Ability, Calling, Lamps, Playing, Talk
from homesense.sentinels.messages import Condition, Message, Orders, Piece, Status, decode
from homesense.sentinels.sealing import HELLO, KNOCK, SEALED, Answer, Opened, answer

_MOST_ANSWERS = 32  # Replayed hellos fill these slots, and nothing else.
_MOST_BOOTS = 4
_KNOCK_SECONDS = 1.0
_OVERLAP_SECONDS = 0.5  # Well over the error in a boot's clock, and less than any reboot takes.


class Post:
    """Shakes hands for one sentinel, and tells a reboot from a second device with the same key."""

    def __init__(self, sentinel: Sentinel, identity: bytes, publish: Callable[[bytes], None], clock: Clock) -> None:
        self.sentinel = sentinel
        self.orders: Orders | None = None
        self.limits = Limits()
        self._identity, self._publish, self._clock = identity, publish, clock
        self._answers: dict[bytes, Answer] = {}
        self._boots: dict[bytes, Boot] = {}
        self._stopped_unseen = False
        self._knocked = -math.inf
        self._lost_before_ms = 0

    @property
    def lost_seconds(self) -> float:
        """How much audio its boots have given up."""
        return (self._lost_before_ms + sum(boot.status.lost_ms for boot in self._boots.values())) / 1000

    def alive(self, now: float) -> list[Boot]:
        """The boots that are there, or may be, eldest first."""
        return [boot for boot in self._boots.values() if boot.alive(now)]

    def intruders(self, now: float) -> list[Boot]:
        """The boots since whose coming an elder has spoken. A rebooted sentinel's old self never does."""
        alive = self.alive(now)
        return [
            boot
            for place, boot in enumerate(alive)
            if any(elder.spoke > boot.met + _OVERLAP_SECONDS for elder in alive[:place])
        ]

    def troubles(self, now: float, shut_out: float) -> list[str]:
        """The kinds of problem that it has. `shut_out` is when the line last turned its packets away."""
        found = {
            "sentinel_clash": bool(self.intruders(now)),
            "sentinel_deaf": Condition.DEAF in self.condition(now),
            "sentinel_flooding": self.limits.flooding(now, shut_out),
            "sentinel_wrong_key": self.limits.wrong_key(now) and not self.alive(now),
        }
        return [kind for kind, there in found.items() if there]

    def in_charge(self, now: float) -> Boot | None:
        """The newest boot that is there by right."""
        intruders = self.intruders(now)
        return next((boot for boot in reversed(self.alive(now)) if boot not in intruders), None)

    def condition(self, now: float) -> Condition:
        """What the boot in charge says of itself."""
        boot = self.in_charge(now)
        return boot.status.condition if boot else Condition(0)

    @property
    def public(self) -> bool:
        """Whether its level and sounds may be published."""
        return self.orders is not None and self.orders.allowed is Mode.FULL

    def order(self, orders: Orders, now: float) -> None:
        """Sets the orders of every boot, present and to come."""
        self.orders = orders
        self._stopped_unseen |= orders.stops and not self._boots
        self._tell(now)

    def dismiss(self, now: float) -> None:
        """Turns it off for good, if it can be reached."""
        self.order(Orders(Mode.OFF), now)
        for boot in self._boots.values():
            boot.outlet.reset()
        self.tick(now)

    def receive(self, packet: bytes, now: float) -> tuple[Boot, Message] | None:
        """Who sent a packet and what it says, if it is authentic, still news and within its limits."""
        if packet.startswith(HELLO):
            self._welcome(packet, now)
            return None
        found = self._open(packet, now) if packet.startswith(SEALED) else None
        message = found and decode(found[1].body)
        if found is None or message is None:
            self.limits.junk.take(now)
            return None
        boot, opened = found
        if isinstance(message, Playing | Calling):
            return (boot, message) if boot.outlet.hear(message, opened.counter, now) else None
        if isinstance(message, Talk):
            return (boot, message) if message.up and boot.may_send and self.limits.talk.take(now) else None
        if not isinstance(message, Status | Piece):
            return None
        boot.note(message.uptime_ms, now)
        if isinstance(message, Status):
            news = boot.report(message, opened.counter)
        else:
            # A piece that is over the limit is sent again, so the sentinel is only slowed.
            news = boot.may_send and self.limits.audio.take(now, boot.inbox.cost(message))
        return (boot, message) if news else None

    def knock(self, now: float) -> None:
        """Asks whoever is there for a status."""
        if now - self._knocked >= _KNOCK_SECONDS:
            self._knocked = now
            self._publish(KNOCK)

    def tick(self, now: float, lamps: Lamps | None = None) -> bool:
        """Sends what is due. Returns whether more will be, soon."""
        self._tell(now)
        if len(self.alive(now)) - len(self.intruders(now)) > 1:
            self.knock(now)
        busy = [boot.tick(now, lamps) for boot in self._boots.values()]
        return any(busy)

    def _tell(self, now: float) -> None:
        intruders = self.intruders(now)
        for boot in self._boots.values():
            # An intruder may stand in some other room, so this room's mode gives it no leave to listen.
            boot.tell(Orders(Mode.OFF) if boot in intruders else self.orders)

    def _welcome(self, hello: bytes, now: float) -> None:
        if not self.limits.hellos.take(now):
            return
        answered = self._answers.pop(hello, None) or answer(
            hello, self.sentinel.id, self.sentinel.secret, self._identity
        )
        if answered:
            self._answers[hello] = answered
            if len(self._answers) > _MOST_ANSWERS:
                del self._answers[next(iter(self._answers))]
            self._publish(answered.welcome)
        else:
            self.limits.note_wrong_hello(now)

    def _open(self, packet: bytes, now: float) -> tuple[Boot, Opened] | None:
        for boot in self._boots.values():
            if opened := boot.session.open(packet):
                return boot, opened
        for answered in self._answers.values():
            if opened := answered.session.open(packet):
                return self._admit(answered, now), opened
        if not self.alive(now):
            self.knock(now)  # The sender may hold a session with an engine that has since restarted.
        return None

    def _admit(self, answered: Answer, now: float) -> Boot:
        self._answers = {hello: other for hello, other in self._answers.items() if other.boot != answered.boot}
        if boot := self._boots.get(answered.boot):
            boot.renew(answered.session)
            return boot
        if len(self._boots) >= _MOST_BOOTS:
            # Those that are gone go first, and then the youngest, so newcomers cannot push out an elder.
            spare = max(self._boots, key=lambda name: (not self._boots[name].alive(now), self._boots[name].met))
            self._boots[spare].outlet.reset()
            self._lost_before_ms += self._boots.pop(spare).status.lost_ms
        boot = self._boots[answered.boot] = Boot(answered.boot, answered.session, self._publish, self._clock, now)
        boot.discard, self._stopped_unseen = self._stopped_unseen, False
        boot.abilities = Ability(answered.abilities)
        boot.tell(self.orders)
        return boot
