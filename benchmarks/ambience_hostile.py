"""The real host, with its store, locator and gate, under a decider that wants anything changed at any time.

Home Assistant is a stand-in that obeys every command, so the integration's own second check is not counted on.
"""

import asyncio
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from math import nan
from random import Random
from typing import Any

from benchmarks.ambience_judge import Moment, Place, Thing, breaches, turned
from homesense.ambience import answering
from homesense.ambience.host import Host
from homesense.ambience.perceiving import Perceiving
from homesense.domain.ambience import ROUND, Nudge, Scene
from homesense.domain.decisions import Action, Decision, Policy, Trace
from homesense.domain.errors import ConflictError, NotFoundError
from homesense.domain.nudging import Licence
from homesense.domain.people import Caller, Consent
from homesense.domain.settings import Settings
from homesense.privacy.consent import Choices
from homesense.privacy.house import House, open_house
from homesense.privacy.reach import Directory
from homesense.store.folder import Kind
from homesense.voice.link import Link
from homesense.voice.locator import Locator, Presence

# The clocks go forward in the second night.
_START, _ZONE = datetime(2026, 3, 27, 12, tzinfo=UTC), "Europe/Athens"
_PEOPLE, _ROOMS = ("Ada", "Bram", "Cleo"), ("kitchen", "study")
_KINDS = ("light", "light", "light", "media_player", "media_player", "climate", "fan")
_SOUND = {"media_content_id": "media-source://rain", "media_content_type": "audio/mpeg", "title": "Rain"}
_ADMIN = Caller("0" * 64, admin=True)
_SENSORS_SETTLE = timedelta(seconds=61)
_PAUSE = timedelta(minutes=20)
_MOSTLY, _OFTEN = 0.8, 0.3


@dataclass
class Tally:
    """What was asked for, what was done, and the rules that it broke."""

    proposed: int = 0
    done: int = 0
    wrong: int = 0
    rules: Counter[str] = field(default_factory=Counter)


def besiege(seed: int, days: float) -> Tally:
    """One household, with its own devices and limits."""
    now = [_START]
    with open_house(None, Kind.HOUSEHOLD, lambda: now[0]) as house:
        return asyncio.run(_Siege(house, now, Random(seed)).run(days))  # noqa: S311 - it has to be repeatable


class _Siege:
    def __init__(self, house: House, now: list[datetime], chance: Random) -> None:
        self._house, self._now, self._chance, self._tally = house, now, chance, Tally()
        house.choose_settings(Settings(time_zone=_ZONE))
        self._ids = {
            name: house.consents.join(Caller(f"{number + 1}" * 64), name, f"person.{name.lower()}", ward=False).id
            for number, name in enumerate(_PEOPLE)
        }
        for room in _ROOMS:
            house.modes.room_named(room.title(), room)
        self._directory, self._link = Directory(house), Link()
        self._locator = Locator(self._directory, house.clock)
        perceiving = Perceiving(house, self._directory, lambda _: None, lambda: False)
        self._host = Host(house, self._directory, self._locator, self._link, perceiving, None)
        self._host.journal.decide = self._decide  # type: ignore[method-assign, assignment]
        self._link.connect(self._obey)
        self._places = {room: self._furnish(room) for room in _ROOMS}
        self._where: dict[str, str | None] = dict.fromkeys(_PEOPLE)
        self._agreed = dict.fromkeys(_PEOPLE, False)
        self._standing: dict[str, list[tuple[Thing, str]]] = {}
        self._paused_until, self._about, self._taking = _START, (_START, frozenset[str]()), False
        for name in _PEOPLE:
            self._consent(name)

    async def run(self, days: float) -> Tally:
        """Each round, things change before the decision and again while it is being made."""
        older: list[Scene] = []
        offered: dict[str, Scene] = {}
        while self._now[0] < _START + timedelta(days=days):
            begun = self._now[0]
            self._upset()
            for scene in (scenes := await self._host.step()) + self._chance.sample(older, min(len(older), 1)):
                if self._chance.random() < _OFTEN:
                    self._upset()
                self._about = scene.at, frozenset(each.id for each in scene.people)
                await self._host.settle(scene)
                offered = {each: offered.get(each, scene) for each in self._host.acting.offered}
            for nudge, scene in offered.items():
                if self._chance.random() < _OFTEN:
                    await self._take(nudge, scene)
            older = [*older, *scenes][-4:]
            self._now[0] = max(self._now[0], begun + ROUND)
        return self._tally

    def _decide(self, *_: object) -> Decision:
        self._tally.proposed += 1
        nudge: Any = self._chance.choice([*Nudge, Nudge.DIM, Nudge.BRIGHT, "strobe", None])
        return Decision(Action.INTERVENE, self._chance.choice((1, 7, -1, nan)), Trace(Policy.PREFERRED), nudge)

    async def _take(self, nudge: str, scene: Scene) -> None:
        self._upset()
        self._about, self._taking = (scene.at, frozenset(each.id for each in scene.people)), True
        with suppress(ConflictError, NotFoundError):
            caller = Caller(resident=self._directory.residents[scene.people[0].id])
            await answering.answer(self._host, caller, nudge, "take")
        self._taking = False

    def _furnish(self, room: str) -> Place:
        chance = self._chance
        things = [Thing(f"{kind}.{room}_{number}", chance.random() < _MOSTLY) for number, kind in enumerate(_KINDS)]
        for each in things:
            each.scramble(chance)
        place = Place({each.entity: each for each in things}, chance.choice((3, 12, 48, 48)), "act")
        chosen = tuple(each.entity for each in things if each.chosen)
        media = dict.fromkeys((Nudge.CALM, Nudge.UPBEAT), _SOUND)
        self._host.choices.set_up(_ADMIN, room, {"devices": chosen, "daily_limit": place.limit, "media": media})
        for mode in (Licence.SUGGEST, Licence.ACT):
            self._host.choices.set_mode(_ADMIN, room, mode)
        return place

    def _upset(self) -> None:
        """Someone moves, agrees or withdraws, a guest comes, a mode or a device changes, or the house is paused."""
        chance = self._chance
        name, room = chance.choice(_PEOPLE), chance.choice(_ROOMS)
        place = self._places[room]
        thing = chance.choice(list(place.things.values()))
        odds = {"move": 20, "consent": 10, "guest": 10, "mode": 10, "device": 30, "hand": 10, "pause": 1, "nothing": 9}
        match chance.choices(list(odds), list(odds.values()))[0]:
            case "move":
                self._where[name] = chance.choice((*_ROOMS, None))
            case "consent":
                self._consent(name)
            case "guest":
                place.guests = int(chance.random() > _MOSTLY)
            case "mode":
                place.mode = chance.choice(("off", "suggest", "act", "act", "act"))
                self._host.choices.set_mode(_ADMIN, room, Licence(place.mode))
            case "device":
                thing.scramble(chance)
            case "hand":
                thing.scramble(chance)
                thing.touched = self._now[0]
            case "pause":
                self._paused_until = self._now[0] + _PAUSE
                self._house.pause.begin(_PAUSE.seconds // 60)
        there = {f"person.{name.lower()}": room for name, room in self._where.items() if room}
        counts = {room: list(there.values()).count(room) + each.guests for room, each in self._places.items()}
        self._locator.sense(Presence(room=there, people=counts))
        self._now[0] += _SENSORS_SETTLE
        self._house.pause.check()

    def _consent(self, name: str) -> None:
        self._agreed[name] = self._chance.random() < _MOSTLY
        self._house.consents.choose(self._ids[name], Choices(consents={Consent.AMBIENCE: self._agreed[name]}))

    async def _obey(self, request: Mapping[str, Any]) -> None:
        if request["type"] == "ambience_act":
            self._carry_out(request["room"], request["nudge_id"], request["commands"])
            self._link.answer(request["id"], True)  # noqa: FBT003
            return
        for nudge in self._standing.keys() - set(request["keep"]):
            for thing, dial in self._standing.pop(nudge):
                if dial in thing.dials:
                    thing.dials[dial] = thing.left[dial]
        # It tells of devices that were not chosen, too.
        told = {room: [each.told(self._now[0]) for each in self._places[room].things.values()] for room in _ROOMS}
        rooms = {room: {"devices": told[room], "sensors": {}, "by_hand": []} for room in request["rooms"]}
        answer = {"rooms": rooms, "wearables": {}, "standing": list(self._standing), "undone": []}
        self._link.answer(request["id"], answer)

    def _carry_out(self, room: str, nudge: str, orders: list[Mapping[str, Any]]) -> None:
        now, place = self._now[0], self._places[room]
        people = {self._ids[name]: self._agreed[name] for name, where in self._where.items() if where == room}
        local = now.astimezone(self._house.settings.zone)
        broken = breaches(
            place, Moment(now, local, now < self._paused_until, people, *self._about, self._taking), orders
        )
        self._tally.done += 1
        self._tally.wrong += bool(broken)
        self._tally.rules.update(broken)
        place.changes.append((now, turned(orders)))
        moved = [(place.things[each["entity"]], each) for each in orders if not each["media"]]
        for thing, order in moved:
            thing.dials[order["dial"]] = order["value"]
        self._standing[nudge] = [(thing, order["dial"]) for thing, order in moved]
