"""The engine's end of the protocol."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from homesense.domain.audio import Clip, SoundEvent
from homesense.domain.clock import Clock
from homesense.domain.house import Broker, Sentinel
from homesense.domain.status import Problem
from homesense.sentinels import limits, topics
from homesense.sentinels.boot import Boot
from homesense.sentinels.discovery import AVAILABILITY
from homesense.sentinels.inbox import Arriving
from homesense.sentinels.keys import Key, public_key
from homesense.sentinels.line import Line, Owner, attempt
from homesense.sentinels.listings import Listings
from homesense.sentinels.live import Calling, Talk
from homesense.sentinels.messages import Button, Chime, Condition, Fate, Orders, Piece, Status
from homesense.sentinels.post import Post
from homesense.sentinels.roll_call import RollCall
from homesense.sentinels.speakers import Speakers
from homesense.sentinels.uptime import uptime

UNREACHABLE_SECONDS = 15  # A broker's restart is not worth a Repair.
LEFTOVER_SECONDS = 30  # Time for every sentinel to be added, since unlisting one loses its entities' settings.
_BUSY_TICK, _IDLE_TICK = 0.05, 0.5
_SURVEY_SECONDS = 0.5  # Looking everyone over at each packet would cost the square of their number.


@dataclass(frozen=True)
class Listeners:
    """Who is told what. `clip` has a thread of its own; the rest share the one that carries orders."""

    clip: Callable[[Clip], None]
    """Returns once the clip is durable. Raising withholds the acknowledgement, and it is offered again."""
    partial: Callable[[Clip], None]
    """The growing clip, about every half second of audio. Must not block."""
    pause: Callable[[], None]
    button: Callable[[str, Button], None]
    changed: Callable[[], None]
    """`connected`, `online`, `hearing` or `problems` would answer differently."""


class Hub:
    """Talks to all the sentinels. Thread-safe, and never calls a listener while it holds its lock."""

    def __init__(self, broker: Broker, engine_id: str, identity: bytes, listeners: Listeners, clock: Clock) -> None:
        self._engine_id, self._identity, self._listeners, self._clock = engine_id, identity, listeners, clock
        self._lock = threading.RLock()
        self._availability, roll_call = topics.availability(engine_id), topics.roll_call(engine_id)
        listed = topics.state(engine_id, "+", AVAILABILITY)
        self._line = Line(broker, [listed], Owner(self._joined, self._received, self._tick), will=self._availability)
        for topic in (topics.PAUSE, self._availability, roll_call):
            self._line.doors.add(topic, limits.MESSAGES)
        self._roll_call = RollCall(partial(self._line.publish, roll_call))
        self._storing = ThreadPoolExecutor(1, "homesense-clips")
        self._posts: dict[str, Post] = {}
        self._listings = Listings(self._line, engine_id)
        self.speakers = Speakers(self._posts, self._lock, self._line.wake)
        self._connected_at = uptime()
        self._announced: object = None
        self._next_survey = 0.0

    def start(self) -> None:
        """Begins to connect, and returns at once."""
        self._connected_at = uptime()
        self._line.start()

    def stop(self) -> None:
        """Disconnects for good, once the clip that is being stored is done."""
        self._line.stop()
        self._storing.shutdown(cancel_futures=True)

    def add(self, sentinel: Sentinel, room_name: str) -> None:
        """Serves a sentinel. Adding it again renames or moves it."""
        with self._lock:
            post = self._posts.get(sentinel.id)
            if post and post.sentinel.secret == sentinel.secret:
                post.sentinel = sentinel
                self._listings.add(sentinel, room_name, afresh=False)
            else:
                publish = partial(self._line.publish, topics.down(sentinel.id))
                self._posts[sentinel.id] = Post(sentinel, self._identity, publish, self._clock)
                self._listings.add(sentinel, room_name, afresh=True)
                # By name, so that whatever is sent under a made-up id never leaves the broker.
                self._line.doors.add(topics.up(sentinel.id), limits.PACKETS)
        self._wake()

    def remove(self, sentinel_id: str) -> None:
        """Turns a sentinel off if it can be reached, and takes it out of Home Assistant."""
        with self._lock:
            if post := self._posts.pop(sentinel_id, None):
                post.dismiss(uptime())
            self._listings.remove(sentinel_id)
            self._line.doors.remove(topics.up(sentinel_id))
        self._wake()

    def key_for(self, sentinel: Sentinel) -> str:
        """The key to paste into a sentinel."""
        return Key(sentinel.id, sentinel.secret, public_key(self._identity)).spell()

    def order(self, sentinel_id: str, orders: Orders) -> None:
        """Sets what a sentinel may do, now and whenever it returns."""
        with self._lock:
            if post := self._posts.get(sentinel_id):
                post.order(orders, uptime())
                if not post.public:
                    self._listings.of[sentinel_id].hide()
        self._wake()

    def chime(self, sentinel_id: str, chime: Chime) -> None:
        """Plays a chime once, if the sentinel can be reached within a few seconds."""
        with self._lock:
            post = self._posts.get(sentinel_id)
            for boot in post.alive(uptime()) if post else ():
                boot.chime(chime, uptime())
        self._wake()

    def publish_sound(self, sentinel_id: str, event: SoundEvent) -> None:
        """Shows a sound in Home Assistant, if the room is in full mode and not paused."""
        with self._lock:
            if (post := self._posts.get(sentinel_id)) and post.public:
                self._listings.of[sentinel_id].note_sound(event)
        self._wake()

    @property
    def connected(self) -> bool:
        """Whether the broker is there."""
        return self._line.connected

    def online(self, sentinel_id: str) -> bool:
        """Whether a sentinel has lately proved that it is there."""
        with self._lock:
            post = self._posts.get(sentinel_id)
            return bool(self.connected and post and post.alive(uptime()))

    def hearing(self, sentinel_id: str) -> bool:
        """Whether silence from a sentinel means a silent room: it is online, listening, and neither deaf nor muted."""
        with self._lock:
            condition = self._posts[sentinel_id].condition(uptime()) if self.online(sentinel_id) else Condition(0)
        return Condition.LISTENING in condition and not condition & (Condition.DEAF | Condition.MUTED)

    def level(self, sentinel_id: str) -> int | None:
        """The level that everyone may see, in dBFS, while a sentinel is hearing."""
        with self._lock:
            return self._listings.of[sentinel_id].level if self.hearing(sentinel_id) else None

    def problems(self) -> list[Problem]:
        """What a person should know of."""
        now = uptime()
        with self._lock:
            if not self.connected and now - self._connected_at >= UNREACHABLE_SECONDS:
                return [Problem("broker_unreachable", detail=self._line.trouble)]
            problems = [Problem("engine_clash")] if self._roll_call.clash(now) else []
            for sentinel_id, post in self._posts.items():
                shut_out = self._line.doors.last_flooded(topics.up(sentinel_id))
                problems += [Problem(kind, post.sentinel.name) for kind in post.troubles(now, shut_out)]
            return problems

    def _wake(self) -> None:
        """What the engine itself has changed shows at once."""
        self._next_survey = 0.0
        self._line.wake()

    def _joined(self) -> None:
        self._next_survey = 0.0
        with self._lock:
            self._line.publish(self._availability, topics.ONLINE, retain=True)
            self._roll_call.call(uptime(), at_once=True)
            for sentinel_id, post in self._posts.items():
                self._listings.of[sentinel_id].forget_published()
                post.knock(uptime())

    def _received(self, topic: str, payload: bytes, retained: bool) -> None:  # noqa: FBT001
        sentinel_id = topics.sentinel_in(topic)
        if retained:
            # All that is taken from a retained message is that a removed sentinel is still listed.
            with self._lock:
                self._listings.notice(topic, uptime() + LEFTOVER_SECONDS)
        elif topic == topics.up(sentinel_id):
            with self._lock:
                call = self._take(sentinel_id, payload)
            if call:
                call()
        elif topic == topics.PAUSE:
            self._listeners.pause()
        elif topic == topics.roll_call(self._engine_id):
            self._roll_call.hear(payload, uptime())
        elif topic == self._availability and payload == topics.OFFLINE.encode():
            # The will of an earlier connection can fire after this one has begun.
            self._line.publish(topic, topics.ONLINE, retain=True)

    def _take(self, sentinel_id: str, packet: bytes) -> Callable[[], None] | None:
        """Takes in a packet, and returns what is to be done outside the lock."""
        post, now = self._posts.get(sentinel_id), uptime()
        if post is None:
            return None
        match post.receive(packet, now):
            case None if post.limits.nonsense_at(now):
                self._line.doors.charge(topics.up(sentinel_id), limits.NONSENSE_COSTS)
            case boot, Piece() as piece if arriving := boot.inbox.add(piece, now):
                clip = boot.inbox.clip(arriving, post.sentinel)
                if not arriving.whole:
                    return partial(self._listeners.partial, clip)
                self._storing.submit(self._store, boot, arriving, clip)
            case _, Talk() as talk:
                return partial(self.speakers.talked.send, sentinel_id, talk)
            case _, Calling() as calling:
                return partial(self.speakers.calling.send, sentinel_id, calling)
            case boot, Status() as status:
                intruder = boot in post.intruders(now)
                if status.level is not None and post.public and not intruder:
                    self._listings.of[sentinel_id].note_level(status.level)
                if status.press_number > boot.pressed and post.limits.presses.take(now):
                    button = None if intruder and status.button in {Button.RESUME, Button.CALL} else status.button
                    return partial(self._press, sentinel_id, boot, status.press_number, button)
        return None

    def _press(self, sentinel_id: str, boot: Boot, number: int, button: Button | None) -> None:
        if button:
            self._listeners.button(sentinel_id, button)
            self.speakers.pressed.send(sentinel_id, button)
        boot.pressed = number

    def _store(self, boot: Boot, arriving: Arriving, clip: Clip) -> None:
        with self._lock:
            if not boot.inbox.holds(arriving):
                return
        stored = attempt(partial(self._listeners.clip, clip))
        with self._lock:
            arriving.storing = False
            if stored:
                boot.inbox.settle(arriving.number, Fate.SAFE)
            else:
                boot.inbox.not_stored(arriving, uptime())
        self._line.wake()

    def _tick(self) -> float:
        now = uptime()
        with self._lock:
            busy = [post.tick(now, self.speakers.lamps) for post in self._posts.values()]
        wait = _BUSY_TICK if any(busy) else _IDLE_TICK
        if now < self._next_survey:
            return min(wait, self._next_survey - now)
        self._next_survey = now + _SURVEY_SECONDS
        self._survey(now)
        return wait

    def _survey(self, now: float) -> None:
        with self._lock:
            if self.connected:
                self._connected_at = now
                self._roll_call.call(now)
                self._list(now)
            state = (
                self.connected,
                self.problems(),
                [(self.online(one), self.hearing(one)) for one in self._posts],
            )
        if state != self._announced:
            self._announced = state
            attempt(self._listeners.changed)

    def _list(self, now: float) -> None:
        for sentinel_id, post in self._posts.items():
            online = self.online(sentinel_id)
            self._listings.of[sentinel_id].publish(now, online=online, lost_seconds=post.lost_seconds)
        self._listings.clear_leftovers(now)
