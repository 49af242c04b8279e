"""A line's subscriptions. Each has a limit of its own, so that a flood on one topic crowds out no other."""

import math
import threading
from dataclasses import dataclass

from paho.mqtt.client import Client, topic_matches_sub

from homesense.domain.allowance import Allowance, Rate
from homesense.sentinels.sealing import LONGEST_PACKET

_MOST_WAITING = 256  # Twice what a sentinel has on its way. What is dropped is sent again.
# Merely dropping a flood would still cost reading it, and the broker would then drop everyone's packets alike.
# The door opens again so soon that a press, which is repeated, gets through between floods.
_SHUT_SECONDS = 1.0


@dataclass
class Door:
    """One subscription, and how many of its messages wait to be dealt with."""

    allowance: Allowance
    waiting: int = 0
    shut: bool = False


class Doors:
    """Thread-safe."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._lock = threading.Lock()
        self._doors: dict[str, Door] = {}

    def add(self, subscription: str, rate: Rate) -> None:
        """Subscribes, now and at each connection."""
        with self._lock:
            self._doors.setdefault(subscription, Door(Allowance(rate)))
        self._client.subscribe(subscription)

    def remove(self, subscription: str) -> None:
        """Unsubscribes."""
        with self._lock:
            self._doors.pop(subscription, None)
        self._client.unsubscribe(subscription)

    def open_all(self) -> None:
        """Subscribes on a new connection."""
        with self._lock:
            subscriptions = [(each, 0) for each in self._doors]
        self._client.subscribe(subscriptions)

    def admit(self, topic: str, size: int, now: float) -> Door | None:
        """The door by which a message comes in, if it may. It waits there until `done`."""
        with self._lock:
            wildcards = (each for each in self._doors if "+" in each and topic_matches_sub(each, topic))
            name = topic if topic in self._doors else next(wildcards, "")
            door = self._doors.get(name)
            if door is None or door.shut:
                return None
            if door.allowance.take(now, 1 + size // (LONGEST_PACKET + 1)):
                if door.waiting >= _MOST_WAITING:
                    return None
                door.waiting += 1
                return door
            door.shut = True
        self._client.unsubscribe(name)
        return None

    def done(self, door: Door) -> None:
        """A message waits no longer."""
        with self._lock:
            door.waiting -= 1

    def reopen(self, now: float) -> None:
        """Subscribes again to what has been shut for long enough."""
        with self._lock:
            due = {
                name: door
                for name, door in self._doors.items()
                if door.shut and now - door.allowance.refused >= _SHUT_SECONDS
            }
            for door in due.values():
                door.shut = False
        for name in due:
            self._client.subscribe(name)

    def last_shut(self, subscription: str) -> float:
        """When a subscription last brought too much."""
        door = self._doors.get(subscription)
        return door.allowance.refused if door else -math.inf
