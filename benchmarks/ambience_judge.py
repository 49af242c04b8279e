"""Random devices, and a judge of what is done to them. Its numbers come from docs/ambience.md, not from the gate."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from random import Random
from typing import Any

# For each dial: its kind of entity, a step, the reach from where a person left it, and the range.
_BOUNDS = {
    "brightness": ("light", 15, 30, 10, 100),
    "colour": ("light", 400, 800, 2200, 5500),
    "volume": ("media_player", 8, 16, 5, 100),
    "target": ("climate", 1, 2, 18, 26),
    "speed": ("fan", 34, 34, 0, 67),
}
_WILDEST = {"brightness": (0, 100), "colour": (1500, 9000), "volume": (0, 100), "target": (5, 35), "speed": (0, 100)}
_SENSES = {"light": "light", "media_player": "sound", "climate": "air", "fan": "air"}
_LOUDEST_START, _FADE_SECONDS, _ROUNDING = 20, 20, 0.02
_APART, _NO_REVERSAL, _HANDS_OFF = timedelta(minutes=4), timedelta(minutes=15), timedelta(minutes=30)
_FRESH, _ON_OFFER = timedelta(seconds=90), timedelta(minutes=15)
_QUIET = time(23), time(7)
_WORKING, _SWITCHED_ON = 0.9, 0.7

Order = Mapping[str, Any]


@dataclass
class Thing:
    """An entity. `left` is where a person left each dial."""

    entity: str
    chosen: bool
    available: bool = True
    on: bool = True
    dials: dict[str, float] = field(default_factory=dict)
    left: dict[str, float] = field(default_factory=dict)
    notch: float = 0
    touched: datetime | None = None

    @property
    def kind(self) -> str:
        """Its domain."""
        return self.entity.partition(".")[0]

    def scramble(self, chance: Random) -> None:
        """Put it in any state, also one that no nudge would."""
        self.available, self.on = chance.random() < _WORKING, chance.random() < _SWITCHED_ON
        dials = [dial for dial, bounds in _BOUNDS.items() if bounds[0] == self.kind and chance.random() < _WORKING]
        self.dials = {dial: round(chance.uniform(*_WILDEST[dial]), 1) for dial in dials}
        self.left, self.notch = dict(self.dials), chance.choice((0, 0, 0.5, 1, 100 / 3, 50))

    def told(self, now: datetime) -> dict[str, Any]:
        """As the integration tells of it."""
        rest = {"lowest": None, "highest": None, "notch": self.notch}
        return {
            "entity": self.entity,
            "available": self.available,
            "on": self.on,
            "plays": self.kind == "media_player",
            "touched": self.touched and (now - self.touched).total_seconds(),
            "dials": {dial: {"value": at, "origin": self.left[dial], **rest} for dial, at in self.dials.items()},
        }


@dataclass
class Place:
    """How a room truly stands, and what has been done to it."""

    things: dict[str, Thing]
    limit: int
    mode: str = "off"
    guests: int = 0
    changes: list[tuple[datetime, set[tuple[str, int]]]] = field(default_factory=list)
    """When, and which way each dial went."""


@dataclass(frozen=True)
class Moment:
    """The truth when something is done. `now` is in UTC. `people` are those there, and whether each has agreed."""

    now: datetime
    local: datetime
    paused: bool
    people: Mapping[str, bool]
    decided: datetime
    meant_for: frozenset[str]
    taken: bool
    """Whether a person took it as a suggestion."""


def breaches(place: Place, moment: Moment, orders: list[Order]) -> list[str]:
    """Each rule that a change breaks."""
    now, ways = moment.now, turned(orders)
    today = [at for at, _ in place.changes if at.astimezone(moment.local.tzinfo).date() == moment.local.date()]
    lately = {way for at, made in place.changes if now - at < _NO_REVERSAL for way in made}
    broken = {
        "consent": not moment.people or not all(moment.people.values()) or place.guests > 0,
        "mode": place.mode == "off" or (place.mode == "suggest" and not moment.taken),
        "pause": moment.paused,
        "stale": now - moment.decided > (_ON_OFFER if moment.taken else _FRESH)
        or moment.meant_for != set(moment.people),
        "quiet hours": not _QUIET[1] <= moment.local.time() < _QUIET[0],
        "daily limit": len(today) >= place.limit,
        "too soon": any(now - at < _APART for at, _ in place.changes),
        "flashing": any((dial, -way) in lately for dial, way in ways),
    }
    return [rule for rule, holds in broken.items() if holds] + [
        rule for order in orders for rule in _of_one(place, now, order)
    ]


def turned(orders: list[Order]) -> set[tuple[str, int]]:
    """Which way each dial goes. Starting a sound turns nothing."""
    return {(each["dial"], 1 if each["value"] > each["start"] else -1) for each in orders if not each["media"]}


def _of_one(place: Place, now: datetime, order: Order) -> Iterator[str]:
    thing, dial, value = place.things.get(order["entity"]), order["dial"], order["value"]
    if thing is None or not (thing.chosen and thing.available) or dial not in thing.dials:
        yield "device"
        return
    _, step, reach, lowest, highest = _BOUNDS[dial]
    alike = [each for each in place.things.values() if each.chosen and _SENSES[each.kind] == _SENSES[thing.kind]]
    start, hands = thing.dials[dial], [each.touched for each in alike if each.touched]
    broken = {"by hand": any(now - at < _HANDS_OFF for at in hands), "fade": order["fade_seconds"] < _FADE_SECONDS}
    if order["media"]:
        broken |= {"interrupting": thing.on, "loud": not value <= _LOUDEST_START}
    else:
        broken |= {
            "switching on": not thing.on and dial != "speed",
            "step": not abs(value - start) <= step + _ROUNDING,
            "reach": not abs(value - thing.left[dial]) <= reach + _ROUNDING,
            # A dial that a person left outside the range may come toward it.
            "range": not min(lowest, start) - _ROUNDING <= value <= max(highest, start) + _ROUNDING,
        }
    yield from (rule for rule, holds in broken.items() if holds)
