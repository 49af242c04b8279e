"""A line's subscriptions. Each has a limit of its own, so that a flood on one topic crowds out no other.

Merely dropping a flood would still cost reading it, with everyone else's packets waiting behind. So its door is shut,
and it is peeked at over a connection of its own until it is over.
"""

import math
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from paho.mqtt.client import Client, MQTTMessage, topic_matches_sub
from paho.mqtt.enums import MQTTErrorCode

from homesense.domain.allowance import Allowance, Rate
from homesense.domain.clock import uptime
from homesense.sentinels.sealing import LONGEST_PACKET

_MOST_WAITING = 256  # Twice what a sentinel has on its way. What is dropped is sent again.
_SHUT_SECONDS, _PEEK_SECONDS, _ANSWER_SECONDS = 1.0, 0.25, 10.0
_CHANCE = 5  # So many may fall into one peek at any rate.


@dataclass
class Door:
    """One subscription, and how many of its messages wait to be dealt with."""

    name: str
    rate: Rate
    allowance: Allowance
    waiting: int = 0
    shut: bool = False
    flooded: float = -math.inf


class Doors:
    """Thread-safe. `dial` gives a new connection to the same broker."""

    def __init__(self, client: Client, dial: Callable[[], Client], take: Callable[[Door, MQTTMessage], None]) -> None:
        self._client, self._dial, self._take = client, dial, take
        self._lock = threading.Lock()
        self._doors: dict[str, Door] = {}
        self._closed = threading.Event()

    def add(self, subscription: str, rate: Rate) -> None:
        """Subscribes, now and at each connection."""
        with self._lock:
            door = self._doors.setdefault(subscription, Door(subscription, rate, Allowance(rate)))
        if not door.shut:
            self._client.subscribe(subscription)

    def remove(self, subscription: str) -> None:
        """Unsubscribes."""
        with self._lock:
            self._doors.pop(subscription, None)
        self._client.unsubscribe(subscription)

    def open_all(self) -> None:
        """Subscribes on a new connection."""
        with self._lock:
            subscriptions = [(door.name, 0) for door in self._doors.values() if not door.shut]
        if subscriptions:
            self._client.subscribe(subscriptions)

    def close(self) -> None:
        """Peeks no more."""
        self._closed.set()

    def admit(self, message: MQTTMessage) -> None:
        """Has a message taken, if it is within the limits. It waits at its door until `done`."""
        topic = message.topic
        with self._lock:
            wildcards = (door for name, door in self._doors.items() if "+" in name and topic_matches_sub(name, topic))
            door = self._doors.get(topic) or next(wildcards, None)
        if door and self.charge(door.name, _weight(message)):
            self._let_in(door, message)

    def charge(self, subscription: str, amount: float) -> bool:
        """Takes from a door's allowance. Returns whether it is still open."""
        with self._lock:
            if (door := self._doors.get(subscription)) is None or door.shut:
                return False
            if door.allowance.take(now := uptime(), amount):
                return True
            door.shut, door.flooded = True, now
        self._client.unsubscribe(subscription)
        threading.Thread(target=self._wait_out, args=(door,), name="homesense-flood", daemon=True).start()
        return False

    def done(self, door: Door) -> None:
        """A message waits no longer."""
        with self._lock:
            door.waiting -= 1

    def last_flooded(self, subscription: str) -> float:
        """When a subscription last brought too much."""
        door = self._doors.get(subscription)
        return door.flooded if door else -math.inf

    def _let_in(self, door: Door, message: MQTTMessage) -> None:
        with self._lock:
            if door.waiting >= _MOST_WAITING:
                return
            door.waiting += 1
        self._take(door, message)

    def _wait_out(self, door: Door) -> None:
        while not self._closed.wait(_SHUT_SECONDS) and self._doors.get(door.name) is door:
            with suppress(OSError):  # The broker is away.
                if self._is_over(door):
                    door.shut = False
                    self._client.subscribe(door.name)
                    return

    def _is_over(self, door: Door) -> bool:
        """The broker answers in order, so this counts what a moment brought, however slowly that is read."""
        client, weight, answered = self._dial(), 0, threading.Event()

        def count(message: MQTTMessage) -> None:
            nonlocal weight
            weight += _weight(message)
            self._let_in(door, message)  # A press is repeated, so it may get through.

        client.on_message = lambda _client, _data, message: count(message)
        client.on_unsubscribe = lambda *_: answered.set()
        try:
            began = uptime()
            client.subscribe(door.name)
            self._closed.wait(_PEEK_SECONDS)
            client.unsubscribe(door.name)
            most = door.rate.a_second * (uptime() - began) + _CHANCE
            while not answered.is_set() and weight <= most and uptime() - began < _ANSWER_SECONDS:
                if client.loop(_PEEK_SECONDS) != MQTTErrorCode.MQTT_ERR_SUCCESS:
                    break
        finally:
            client.disconnect()
        if weight > most:
            door.flooded = uptime()
        return answered.is_set()


def _weight(message: MQTTMessage) -> int:
    return 1 + len(message.payload) // (LONGEST_PACKET + 1)
