"""The rounds: perceive, decide, check, act."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homesense.ambience.acting import Acting
from homesense.ambience.adviser import Adviser
from homesense.ambience.bounds import Refusal, gate
from homesense.ambience.choices import Choices
from homesense.ambience.company import Company, Door
from homesense.ambience.journal import Journal
from homesense.ambience.perceiving import Perceiving
from homesense.ambience.wearables import worn
from homesense.domain.ambience import ROUND, Scene
from homesense.domain.clock import Period
from homesense.domain.decisions import Action, Decision, Proposal
from homesense.domain.nudging import SENSORS, Entry, Grounds, Licence
from homesense.domain.people import Consent
from homesense.domain.settings import OllamaChoice
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.store import ambience
from homesense.voice.link import Link
from homesense.voice.locator import Locator

_BETWEEN_LOOKS = timedelta(seconds=30)
_SHOWN_AGE_SECONDS = 3600


@dataclass(frozen=True)
class Round:
    """What last came of a room, for those of its `people` who have agreed. It is kept in memory only."""

    at: datetime
    people: tuple[str, ...]
    held: Refusal | None = None
    action: Action | None = None
    grounds: Grounds | None = None


class Host:
    """Use it on the event loop."""

    def __init__(
        self,
        house: House,
        directory: Directory,
        locator: Locator,
        link: Link,
        perceiving: Perceiving,
        ollama: OllamaChoice | None,
    ) -> None:
        self.house, self._directory, self._perceiving = house, directory, perceiving
        self.choices, self.journal = Choices(house, directory), Journal(house)
        self._adviser = Adviser(house, self.journal, ollama)
        self._door = Door(house, directory, locator)
        self.acting = Acting(house, directory, self.choices, self._door, self.journal, link)
        self.rounds: dict[str, Round] = {}
        self.in_emergency: Callable[[], bool] = lambda: False
        self._round: int | None = None
        self._looked = house.clock()

    async def step(self) -> list[Scene]:
        """Do what is due, and give the scenes of a new round. Rounds keep to the clock, whatever has been said."""
        now, acting = self.house.clock(), self.acting
        rooms = [room for room in self.choices.setups if self.choices.licence(room) is not Licence.OFF]
        if self.in_emergency():  # Music would drown a call for help, and whoever comes needs the light.
            rooms = []
            acting.end_all()
        for room, each in self.rounds.copy().items():
            if room not in rooms or not all(self._directory.consents(who, Consent.AMBIENCE) for who in each.people):
                self.rounds.pop(room, None)
        for room in rooms:
            self._door.notice(room)
        async with acting.turn:
            await acting.tidy()
            waited = abs(now - self._looked) >= _BETWEEN_LOOKS
            if self.choices.setups and (acting.owed or (acting.standing and waited)):
                self._looked = now
                await acting.look()
            number, last = int(now.timestamp() // ROUND.total_seconds()), self._round
            self._round = number
            if last in {None, number}:
                return []
            await asyncio.to_thread(self.journal.review)
            await asyncio.to_thread(self.choices.refresh)
            return await self._perceive(rooms) if rooms else []

    def forget(self, period: Period) -> None:
        """Erase what was made of some time, and drop any round that is under way. Not on the loop."""
        self.rounds = {}
        self._perceiving.forget()
        self.journal.forget(period)

    def forget_rounds(self, resident: str) -> None:
        """Show nothing more of the last round in which someone was. Any thread may call it."""
        self.rounds = {room: each for room, each in self.rounds.copy().items() if resident not in each.people}

    async def settle(self, scene: Scene) -> None:
        """Decide about a scene, and do what passes the bounds."""
        room, acting = scene.room, self.acting
        proposal = await self._adviser.propose(scene) if self.choices.of(room).ollama and scene.available else None
        decided = await asyncio.to_thread(self._decide, scene, proposal)
        if decided is None:
            return
        decision, grounds = decided
        outcome = Round(scene.at, grounds.people, None, decision.action, grounds)
        if decision.action is Action.INTERVENE:
            async with acting.turn:
                outcome = replace(outcome, held=await self._intervene(scene, decision, grounds))
        if begun := self.rounds.get(room):
            self.rounds[room] = replace(outcome, held=begun.held or outcome.held)

    async def _perceive(self, rooms: list[str]) -> list[Scene]:
        acting = self.acting
        companies, wearables = await asyncio.to_thread(self._count, rooms)
        now = self.house.clock()
        self.rounds = {room: _begun(now, each) for room, each in companies.items()}
        seen = await acting.look(rooms, wearables)
        # What is set by hand while someone who has not agreed is there teaches nothing.
        by_hand, acting.by_hand = acting.by_hand, {}
        scenes = []
        for room in (room for room, each in companies.items() if each.agreed):
            held: Refusal | None = Refusal.NO_DEVICE
            if seen and room in seen.rooms:
                suggesting = self.choices.of(room).mode is Licence.SUGGEST
                situation = await asyncio.to_thread(acting.situation, room, seen, suggesting=suggesting)
                if not situation.allowed or not Company(situation.people, situation.others).agreed:
                    continue
                scenes.append(
                    await asyncio.to_thread(self._perceiving.scene, room, situation, seen, by_hand.get(room, ()))
                )
                held = Refusal.QUIET_HOURS if situation.quiet else None
            if room in self.rounds:
                self.rounds[room] = replace(self.rounds[room], held=held)
        return scenes

    def _count(self, rooms: list[str]) -> tuple[dict[str, Company], set[str]]:
        companies = {room: self._door.company(room) for room in rooms}
        people = {who for each in companies.values() if each.agreed for who in each.people}
        return companies, {entity for who in people for entity in worn(self.house.store.record, who).values()}

    def _decide(self, scene: Scene, proposal: Proposal | None) -> tuple[Decision, Grounds] | None:
        record = self.house.store.record
        with record.held():
            # While a model was thinking, the house may have been paused, or told to forget.
            if self.house.gate.shut or scene.room not in self.rounds:
                return None
            if (decision := self.journal.decide(scene, proposal)) is None:
                return None
            people = tuple(each.id for each in scene.people)
            wearers = {each.resident for each in ambience.claims(record)}
        wearing = tuple(each for each in people if each in wearers)
        return decision, Grounds(people, wearing, decision.trace, decision.confidence)

    async def _intervene(self, scene: Scene, decision: Decision, grounds: Grounds) -> Refusal | None:
        room, acting = scene.room, self.acting
        if (seen := await acting.look([room])) is None:
            return Refusal.NO_DEVICE
        suggesting = self.choices.of(room).mode is not Licence.ACT
        situation = await asyncio.to_thread(acting.situation, room, seen, suggesting=suggesting)
        commands = gate(decision, scene, situation) if room in self.rounds else Refusal.STALE
        if isinstance(commands, Refusal):
            return commands
        assert decision.nudge
        measures = {name: getattr(scene, name) for name in SENSORS}
        conditions = {
            name: round(each.value, 1) if each and each.age < _SHOWN_AGE_SECONDS else None
            for name, each in measures.items()
        }
        done = None if suggesting else situation.now
        entry = Entry(secrets.token_hex(8), room, decision.nudge, scene.at, conditions, grounds, suggesting, done)
        return None if await acting.make(entry, commands) else Refusal.NO_DEVICE


def _begun(now: datetime, company: Company) -> Round:
    people = tuple(who for who, agreed in company.people.items() if agreed)
    return Round(now, people, None if company.agreed else Refusal.NO_CONSENT)
