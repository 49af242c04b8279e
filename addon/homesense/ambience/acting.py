"""Carrying nudges out and ending them. What stands is known in memory only, so a restart puts everything back."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from homesense.ambience import looking
from homesense.ambience.bounds import SUGGESTION_LASTS, Refusal, Situation, permit
from homesense.ambience.choices import Choices
from homesense.ambience.company import Door
from homesense.ambience.devices import Command
from homesense.ambience.journal import Journal
from homesense.ambience.looking import Look
from homesense.domain.ambience import HandChange, Nudge
from homesense.domain.errors import ConflictError
from homesense.domain.nudging import Entry, Licence
from homesense.domain.people import Consent
from homesense.domain.preferences import Verdict
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.store import nudges
from homesense.voice.link import Link

# The same for every nudge, or its length would tell of its cause.
STANDS = timedelta(hours=1)
_A_LONG_DAY = timedelta(hours=26)
_MOST_HAND_CHANGES = 20


@dataclass(frozen=True)
class Open:
    """A nudge that stands or is on offer, and the mode under which it began."""

    room: str
    nudge: Nudge
    people: frozenset[str]
    since: datetime
    mode: Licence


class Acting:
    """Use it on the event loop. Other threads may read `standing` and `offered`."""

    def __init__(
        self, house: House, directory: Directory, choices: Choices, door: Door, journal: Journal, link: Link
    ) -> None:
        self.standing: dict[str, Open] = {}
        self.offered: dict[str, Open] = {}
        self.by_hand: dict[str, list[HandChange]] = {}
        """For each room, since its last round."""
        self.turn = asyncio.Lock()
        """Held from a look until what came of it is done, since a look puts back whatever it does not list."""
        self._house, self._directory, self._choices = house, directory, choices
        self._door, self._journal, self._link = door, journal, link
        self._told: set[str] | None = None

    @property
    def owed(self) -> bool:
        """Whether Home Assistant may be holding something that has ended."""
        return self._told != set(self.standing)

    def doubt(self) -> None:
        """Home Assistant has come or gone, so what it holds is not known."""
        self._told = None

    def end_all(self) -> None:
        """Everything is to be put back."""
        self.standing, self.offered, self.by_hand, self._told = {}, {}, {}, None

    def end_since(self, instant: datetime) -> None:
        """End what may have come of something that is to be forgotten."""
        for nudge, each in [*self.standing.items(), *self.offered.items()]:
            if each.since >= instant:
                self.end(nudge)

    async def tidy(self) -> None:
        """End what has had its time, or has lost its room's leave or its people's."""
        for nudge, each in [*self.standing.items(), *self.offered.items()]:
            company = await asyncio.to_thread(self._door.company, each.room)
            age = abs(self._house.clock() - each.since)
            if (
                age >= (STANDS if nudge in self.standing else SUGGESTION_LASTS)
                or self._choices.licence(each.room).rank < each.mode.rank
                or not all(company.people.values())
                or (each.nudge in {Nudge.CALM, Nudge.UPBEAT} and self._quiet(each.room, each.people))
                or self._door.left(each.room, each.people)
                or not each.people <= {one.id for one in self._directory.consenting(Consent.AMBIENCE)}
            ):
                self.end(nudge)

    def end(self, nudge: str) -> None:
        """Have a nudge put back at the next look, or withdraw a suggestion."""
        self.standing.pop(nudge, None)
        self.offered.pop(nudge, None)

    async def look(self, rooms: Collection[str] = (), wearables: Collection[str] = ()) -> Look | None:
        """See how some rooms stand, and what has become of the nudges."""
        keep, setups = set(self.standing), {room: self._choices.of(room) for room in rooms}
        seen = await looking.look(self._link, self._house.clock, setups, keep, wearables)
        # An older integration never answers, and one that is out of touch puts things back by itself.
        self._told = keep
        if seen is None:
            return None
        for room, sight in seen.rooms.items():
            self.by_hand[room] = [*self.by_hand.get(room, ()), *sight.by_hand][-_MOST_HAND_CHANGES:]
        undone = keep & set(seen.undone)
        for nudge in undone | (keep - set(seen.standing)):
            self.end(nudge)
        for nudge in undone:
            await asyncio.to_thread(self._journal.answer, nudge, Verdict.UNDONE, None)
        return seen

    def situation(self, room: str, seen: Look, *, suggesting: bool = False) -> Situation:
        """How a room stands. Suggestions are as few as changes may be. It reads the record, so not on the loop."""
        house, setup, company = self._house, self._choices.of(room), self._door.company(room)
        now = house.clock().astimezone(house.settings.zone)
        return Situation(
            now,
            self._choices.licence(room) is not Licence.OFF,
            company.people,
            seen.rooms[room].devices if room in seen.rooms else (),
            company.others,
            self._quiet(room, company.people),
            nudges.changes(house.store.record, room, now - _A_LONG_DAY, suggestions=suggesting),
            setup.daily_limit,
            setup.sounds,
        )

    async def make(self, entry: Entry, commands: Sequence[Command]) -> bool:
        """Suggest a nudge or carry it out. It is written down first, so that no crash lifts the daily limit."""
        record = self._house.store.record
        await asyncio.to_thread(nudges.add, record, entry)
        if entry.suggested:
            others = {nudge: each for nudge, each in self.offered.items() if each.room != entry.room}
            self.offered = others | {entry.id: self._open(entry)}
        elif not await self._carry_out(entry, commands):
            await asyncio.to_thread(nudges.delete, record, entry.id)
            return False
        await asyncio.to_thread(self._journal.made, entry.id)
        return True

    async def take(self, entry: Entry, resident: str) -> None:
        """Carry out a suggestion, if it still passes the bounds."""
        record = self._house.store.record
        async with self.turn:
            if entry.id not in self.offered or entry.grounds is None:
                raise ConflictError(Refusal.STALE)
            if (seen := await self.look([entry.room])) is None:
                raise ConflictError(Refusal.NO_DEVICE)
            situation = await asyncio.to_thread(self.situation, entry.room, seen)
            commands = permit(entry.nudge, entry.grounds.people, entry.at, SUGGESTION_LASTS, situation)
            if isinstance(commands, Refusal):
                raise ConflictError(commands)
            await asyncio.to_thread(nudges.put_done, record, entry.id, situation.now)
            if not await self._carry_out(entry, commands):
                await asyncio.to_thread(nudges.put_done, record, entry.id, None)
                raise ConflictError(Refusal.NO_DEVICE)
            self.offered.pop(entry.id, None)
        await asyncio.to_thread(self._journal.answer, entry.id, Verdict.TAKEN, resident)

    async def _carry_out(self, entry: Entry, commands: Sequence[Command]) -> bool:
        opened = self._open(entry)
        done = await looking.act(self._link, entry.room, entry.id, commands)
        if done:
            self.standing[entry.id] = opened
        self._told = None  # With no answer, it may have been done all the same.
        return done

    def _quiet(self, room: str, people: Collection[str]) -> bool:
        hours, now = self._choices.of(room).quiet_hours, self._house.clock().astimezone(self._house.settings.zone)
        return bool(hours and hours.hold(now.time())) or any(map(self._directory.quiet, people))

    def _open(self, entry: Entry) -> Open:
        assert entry.grounds
        mode = Licence.SUGGEST if entry.suggested else Licence.ACT
        return Open(entry.room, entry.nudge, frozenset(entry.grounds.people), self._house.clock(), mode)
