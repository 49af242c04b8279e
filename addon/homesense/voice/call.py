"""One call, from its first ring to its end."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from homesense.domain.audio import Samples
from homesense.domain.clock import NEVER, Period
from homesense.domain.people import Consent
from homesense.domain.voice import Farewell, LoggedCall
from homesense.sentinels.live import Ability, Stage
from homesense.store import reach
from homesense.voice.bridge import Bridge, End
from homesense.voice.ends import RoomEnd
from homesense.voice.phrasing import wording
from homesense.voice.switchboard import Dialler, Switchboard

RING_SECONDS = 40
LONGEST_SECONDS = 15 * 60
SILENCE_SECONDS = 30
ONE_SIDED_SECONDS = 120  # A caller who never speaks is only listening.
# A sentinel cannot hear "Kokora, answer" while it chimes, so it rings in bursts.
BETWEEN_RINGS_SECONDS = 6.0
_CHIME_SECONDS = 0.1
_NAME_SECONDS = 5
_OPENING_SECONDS = 4
_GLANCE_SECONDS = 0.2
_SURE = 0.75  # Of a room, to open a microphone in it unasked.


class OverError(Exception):
    """Ends a call, from however deep in it."""

    def __init__(self, farewell: Farewell) -> None:
        self.farewell = farewell


class Conversation:
    """Use it on the event loop, but for `bridge` and `rooms`."""

    def __init__(self, board: Switchboard, dialler: Dialler, log: LoggedCall) -> None:
        self.dialler, self.log = dialler, log
        self.bridge: Bridge | None = None
        self.rooms: dict[int, RoomEnd] = {}
        """Every sentinel that has been asked to ring or open, by the call's number there."""
        self.rung: dict[str, str] = {}
        """The sentinel of each room in which the call may be answered."""
        self.wake = asyncio.Event()
        self._board = board
        self._answered: str | None = None
        self._farewell: Farewell | None = None
        self._joined = False
        """Whether the called resident has been placed where the call is. Anyone may have answered it."""

    def answer(self, room: str) -> bool:
        """Whether someone in a room could accept the call, and so did."""
        if self.log.opened or room not in self.rung:
            return False
        self._answered = room
        self.wake.set()
        return True

    def end(self, farewell: Farewell) -> None:
        """End it. Talk stops at once."""
        self._farewell = self._farewell or farewell
        if self.bridge:
            self.bridge.close()
        self.wake.set()

    async def run(self) -> Farewell:
        """See the call through, and say why it ended."""
        farewell = Farewell.LOST
        try:
            await self._note()
            await self._converse(await self._open(await self._ring()))
        except OverError as over:
            farewell = over.farewell
        finally:
            self.end(farewell)
            self._release(self.rooms.values())
            await self._close(farewell)
        return farewell

    async def _ring(self) -> RoomEnd:
        board, began = self._board, time.monotonic()
        text, name = await self._who_is_calling()
        while time.monotonic() - began < RING_SECONDS and self._answered is None:
            self._check()
            rooms, sure = self._where()
            self.rung |= rooms
            ends = [self._enter(sentinel, room, Stage.RINGING) for room, sentinel in rooms.items()]
            bursts = asyncio.create_task(self._bursts(ends, text, name))
            bursts.add_done_callback(lambda _: self.wake.set())
            try:
                await self._until(lambda: bursts.done() or self._answered is not None)  # noqa: B023
                named = bursts.done() and bursts.result() == [True]
            finally:
                bursts.cancel()
            if self._listed() and self.dialler.sure and sure and named and self._answered is None:
                self.log = replace(self.log, dropped_in=True)
                return ends[0]
            self._release(ends)
            await self._until(lambda: self._answered is not None, BETWEEN_RINGS_SECONDS)
        if self._answered is None or not board.directory.admits(self.log.resident, self._answered):
            raise OverError(Farewell.NO_ANSWER)
        return self._enter(self.rung[self._answered], self._answered, Stage.RINGING)

    async def _who_is_calling(self) -> tuple[str, Samples | None]:
        language = self._board.house.settings.languages[0]
        caller, name = self.dialler.name, None
        text = wording("calling", language, name=caller) if caller else wording("someone_calling", language)
        with suppress(TimeoutError):
            name = await asyncio.wait_for(self._board.link.audio(text, None, language), _NAME_SECONDS)
        return text, name

    def _listed(self) -> bool:
        allowed = self._board.directory.reach(self.log.resident).drop_in
        return self.dialler.resident in allowed or self.dialler.login in allowed

    def _where(self) -> tuple[dict[str, str], bool]:
        """The rooms to ring, and whether that is one in which they surely are."""
        board, resident = self._board, self.log.resident
        able = board.mouthpiece.sentinels(Ability.CALLS).items()
        rooms = {room: each for room, each in able if board.directory.admits(resident, room)}
        rooms.pop(self.dialler.room, None)
        if (place := board.locator.place(resident)) and place.room in rooms:
            return {place.room: rooms[place.room]}, place.confidence >= _SURE
        # A room that takes no calls looks the same to the caller as an unknown one.
        return {} if board.directory.quiet(resident) else rooms, False

    async def _bursts(self, ends: list[RoomEnd], text: str, name: Samples | None) -> list[bool]:
        return await asyncio.gather(*(self._burst(end, text, name) for end in ends))

    async def _burst(self, end: RoomEnd, text: str, name: Samples | None) -> bool:
        """Whether a room chimed and said who is calling."""
        self._board.mouthpiece.show(end.room, text, name)
        while end.stage is None and not end.lost:  # noqa: ASYNC110 - it is set on the broker's thread
            await asyncio.sleep(_CHIME_SECONDS / 4)
        await asyncio.sleep(_CHIME_SECONDS if name is not None else 10 * _CHIME_SECONDS)
        if end.stage is not Stage.RINGING or name is None:
            return False
        return await self._board.mouthpiece.play(end.sentinel, name, text)

    async def _open(self, called: RoomEnd) -> Bridge:
        board, dialler = self._board, self.dialler
        self._join(called)
        opened = board.house.clock()
        self.log = replace(self.log, opened=opened)
        board.echoes.note_calls([Period(opened, NEVER)])
        await self._note()  # No microphone opens until the log has it.
        called.since = opened
        called.ask(Stage.OPENING)
        ends: list[End] = [dialler.browser or self._enter(dialler.sentinel, dialler.room, Stage.OPENING), called]
        rooms = [end for end in ends if isinstance(end, RoomEnd)]
        if not await self._opened(rooms):
            raise OverError(Farewell.LOST)
        self.bridge = Bridge(ends, board.echoes, board.overhear, board.house.clock)
        if dialler.browser:
            dialler.browser.told = time.monotonic()
            dialler.browser.tell("open")
        return self.bridge

    async def _converse(self, bridge: Bridge) -> None:
        began = time.monotonic()
        while True:
            await self._rest()
            if time.monotonic() - began > LONGEST_SECONDS:
                raise OverError(Farewell.TIME_LIMIT)
            if self._fallen_silent(bridge):
                raise OverError(Farewell.SILENCE)
            for side, resident in enumerate((self.dialler.resident, self.log.resident)):
                end = bridge.ends[side]
                if end.lost:
                    raise OverError(Farewell.LOST)
                if isinstance(end, RoomEnd):
                    await self._follow(bridge, side, end, resident)

    def _fallen_silent(self, bridge: Bridge) -> bool:
        return min(bridge.silences()) > SILENCE_SECONDS or max(bridge.silences()) > ONE_SIDED_SECONDS

    def _join(self, called: RoomEnd) -> bool:
        place = self._board.locator.place(self.log.resident)
        self._joined |= place is not None and place.room == called.room
        return self._joined

    async def _follow(self, bridge: Bridge, side: int, end: RoomEnd, resident: str | None) -> None:
        if resident is None:
            return
        board, other, called = self._board, bridge.ends[1 - side], side == 1
        # Someone may call from a safety-only room that no call could enter, and is withheld merely by being there.
        admitted = board.directory.admits(resident, end.room)
        if end.stage is Stage.ENDED or (not admitted and (called or board.directory.mode(end.room) is not end.mode)):
            raise OverError(Farewell.HUNG_UP)
        # Otherwise a caller could answer their own call, and have it carried to someone who never accepted it.
        if called and not self._join(end):
            return
        withheld = board.locator.trail(resident).withheld
        # No microphone stays open behind someone who has gone where a call may not. It seems that they hung up.
        if withheld and withheld > end.since and admitted:
            raise OverError(Farewell.HUNG_UP)
        place = board.locator.place(resident)
        if place is None or place.room == end.room or place.at <= end.since or place.confidence < _SURE:
            return
        barred = board.directory.mode(place.room) and not board.directory.admits(resident, place.room)
        if barred or (isinstance(other, RoomEnd) and other.room == place.room):
            raise OverError(Farewell.HUNG_UP)
        if sentinel := board.mouthpiece.sentinels(Ability.CALLS).get(place.room):
            onward = self._enter(sentinel, place.room, Stage.OPENING)
            if await self._opened([onward]):
                bridge.move(side, onward)
            end.since = board.house.clock()
            self._release([end if bridge.ends[side] is onward else onward])

    def _enter(self, sentinel: str, room: str, stage: Stage) -> RoomEnd:
        board = self._board
        end = RoomEnd(board.speakers, sentinel, room, board.directory.mode(room), board.house.clock())
        self.rooms = self.rooms | {end.number: end}
        end.ask(stage)
        return end

    def _release(self, ends: Iterable[RoomEnd]) -> None:
        for end in list(ends):
            end.ask(Stage.ENDED)
            self.rooms = {number: each for number, each in self.rooms.items() if each is not end}

    async def _opened(self, ends: list[RoomEnd]) -> bool:
        await self._until(lambda: all(end.stage in {Stage.OPEN, Stage.ENDED} for end in ends), _OPENING_SECONDS)
        return all(end.stage is Stage.OPEN for end in ends)

    async def _until(self, condition: Callable[[], bool], seconds: float = RING_SECONDS) -> None:
        deadline = time.monotonic() + seconds
        while not condition() and time.monotonic() < deadline:
            await self._rest()

    async def _rest(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.wake.wait(), _GLANCE_SECONDS)
        self.wake.clear()
        self._check()

    def _check(self) -> None:
        if self._board.house.pause.until:
            raise OverError(Farewell.PAUSED)
        if self._farewell or not self._allowed():
            raise OverError(self._farewell or Farewell.HUNG_UP)

    def _allowed(self) -> bool:
        needed = [self.log.resident] if self.dialler.browser else [self.log.resident, self.dialler.resident]
        unlisted = self.log.dropped_in and not self._listed()
        return not unlisted and all(self._board.directory.consents(each, Consent.INTERCOM) for each in needed)

    async def _note(self) -> None:
        await asyncio.to_thread(reach.put_call, self._board.house.store.record, self.log)

    async def _close(self, farewell: Farewell) -> None:
        board, now = self._board, self._board.house.clock()
        self.log = replace(self.log, end=now, ending=farewell)
        if self.log.opened:
            board.echoes.note_calls([period := Period(self.log.opened, now)])
            await asyncio.to_thread(reach.note_unheard, board.house.store.record, period)
        await self._note()
