"""The settings that nudges hold, which are put back whatever becomes of the engine."""

import asyncio
from collections.abc import Callable, Collection, Coroutine, Sequence
from dataclasses import asdict, dataclass, field
import time
from typing import Final

from homeassistant.components.media_player import MediaPlayerState
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers.storage import Store

from ..const import DOMAIN
from ..state import Json
from . import dials
from .turning import Turner, path

FADE_SECONDS = 20.0
# A device may go on reporting its way there for a while after a fade.
SETTLE_SECONDS = 10.0
# The engine ends a nudge within an hour. This is for when it does not.
LEASE_SECONDS = 65 * 60.0
RETRY_SECONDS = 60.0
MOST_TRIES: Final = 5
# A thermostat that is polled through a cloud may take many minutes to show what it was told.
MOST_WAITS: Final = 15
OWED_SECONDS: Final = 7 * 86_400


@dataclass(eq=False)
class Hold:
    """One dial that a nudge has turned from `start` to `value`. While it is `moving`, it may be anywhere between."""

    nudge: str
    room: str
    entity: str
    dial: str
    start: float
    value: float
    media: Json | None = None
    """What the nudge is playing, until that has stopped."""
    programme: list[object] | None = None
    """What the player said of that when it began."""
    since: float = field(default_factory=time.time)
    moving: bool = True
    due: bool = False

    def explains(self, value: float) -> bool:
        """Whether a dial's being there is our own doing."""
        ends = (self.start, self.value) if self.moving else (self.value,)
        slack = dials.DIALS[self.dial].slack
        return min(ends) - slack <= value <= max(ends) + slack


def _near(hold: Hold, one: float, other: float) -> bool:
    return abs(one - other) <= dials.DIALS[hold.dial].slack / 2


class Holds:
    """Each hold is on disk before its dial is turned. Those found there at the start are all due."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.all: list[Hold] = []
        self.turner = Turner(hass)
        self.loaded = asyncio.Event()
        self._hass = hass
        self._store = Store[list[Json]](hass, 1, f"{DOMAIN}.ambience", atomic_writes=True)
        self._tasks: dict[Hold, asyncio.Task[None]] = {}
        self._returning: set[Hold] = set()

    async def load(self) -> None:
        """Take up what was left, and begin to put it back."""
        self.all = [Hold(**each) for each in await self._store.async_load() or ()]
        self.loaded.set()
        self.end(lambda _: True)

    def on(self, entity: str, dial: str | None = None) -> list[Hold]:
        """The holds on an entity or on one of its dials, oldest first."""
        return [each for each in self.all if each.entity == entity and dial in (None, each.dial)]

    async def begin(self, holds: Sequence[Hold]) -> bool:
        """Begin to turn some dials. False if no device took its first call."""
        self.all += holds
        try:
            await self._store.async_save(self._listed())
            return any(await asyncio.gather(*map(self._begin, holds)))
        finally:
            # A call that failed or was cut short may have reached the device all the same.
            self.end(lambda each: each in holds and each not in self._tasks)

    @callback
    def end(self, which: Callable[[Hold], bool]) -> None:
        """Put some back."""
        for hold in filter(which, self.all):
            hold.due = True
        self.put_back_due()

    @callback
    def let_go(self, holds: Collection[Hold]) -> None:
        """Leave some dials wherever they are."""
        for hold in holds:
            self._halt(hold)
        if holds:
            self.all = [each for each in self.all if each not in holds]
            self.save()

    @callback
    def save(self) -> None:
        """Write the holds down."""
        self._store.async_delay_save(self._listed)

    @callback
    def put_back_due(self) -> None:
        """Put back what is due, if its device can take it. The rest waits until it can."""
        self.let_go([each for each in self.all if each.due and abs(time.time() - each.since) > OWED_SECONDS])
        for hold in list(self.all):
            if not hold.due or hold in self._returning:
                continue
            stack, state = self.on(hold.entity, hold.dial), self._hass.states.get(hold.entity)
            if hold is not stack[-1]:
                self._hand_over(hold, stack[stack.index(hold) + 1])
            elif state and (hold.dial in dials.read(self._hass, state) or (hold.media and dials.in_use(state))):
                self._start(hold, self._put_back)
                self._returning.add(hold)
            else:
                self._halt(hold)

    def _hand_over(self, hold: Hold, newer: Hold) -> None:
        """The newer nudge on a dial will go back all the way. It ends now if it only quietened our own sound."""
        newer.start = hold.start
        if hold.media:
            newer.media, newer.programme, newer.due = hold.media, hold.programme, True
        if newer.due:
            self._halt(newer)
        self.let_go([hold])

    async def _begin(self, hold: Hold) -> bool:
        if (state := self._hass.states.get(hold.entity)) is None or hold.due or hold not in self.all:
            return False
        first, *rest = path(state, hold.start, hold.value)
        taken = await self.turner.turn(hold.entity, hold.dial, first, FADE_SECONDS)
        if taken and hold.media and not hold.due:
            taken = await self.turner.play(state, hold.media)
        if taken and not hold.due and hold in self.all:
            self._start(hold, lambda each: self._stand(each, rest))
        return taken

    async def _stand(self, hold: Hold, rest: Sequence[float]) -> None:
        await self._fade(hold, rest)
        if not hold.media:
            await self._until_moved(hold, hold.start)
        if (value := self._value(hold)) is not None:
            hold.value, hold.moving = value, False
            self.save()
        # A device that has not moved has ignored us, or was put back at once at the wall.
        if hold.media or not _near(hold, hold.value, hold.start):
            await asyncio.sleep(LEASE_SECONDS)
        self.end(lambda each: each is hold)

    async def _put_back(self, hold: Hold) -> None:
        for _ in range(MOST_TRIES):
            if await self._try_to_put_back(hold):
                self.let_go([hold])
                return
            if self._value(hold) is None and not hold.media:
                break
            await asyncio.sleep(RETRY_SECONDS)
        self._halt(hold)

    async def _try_to_put_back(self, hold: Hold) -> bool:
        if (state := self._hass.states.get(hold.entity)) is None or not dials.available(state):
            return False
        if hold.media and state.state in (MediaPlayerState.PLAYING, MediaPlayerState.BUFFERING):
            if hold.programme not in (None, dials.programme(state, hold.media)):
                return True  # Someone is playing something of their own.
            if not await self.turner.stop(state):
                return False
        hold.media = None
        return (value := self._value(hold)) is not None and await self._turn_back(hold, state, value)

    async def _turn_back(self, hold: Hold, state: State, value: float) -> bool:
        if not hold.explains(value):
            return True
        if _near(hold, value, hold.start):
            if hold.moving:  # It may have moved, and not said so yet.
                await self.turner.turn(hold.entity, hold.dial, hold.start, FADE_SECONDS)
            return True
        hold.moving = True
        await self._store.async_save(self._listed())
        first, *rest = path(self._hass.states.get(hold.entity) or state, value, hold.start)
        if done := await self.turner.turn(hold.entity, hold.dial, first, FADE_SECONDS) and await self._fade(hold, rest):
            await self._until_moved(hold, value)
        return done

    async def _until_moved(self, hold: Hold, origin: float) -> None:
        """A late report must not pass for a person's change."""
        for _ in range(MOST_WAITS):
            if (value := self._value(hold)) is None or not _near(hold, value, origin):
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def _fade(self, hold: Hold, rest: Sequence[float]) -> bool:
        for value in rest:
            await asyncio.sleep(FADE_SECONDS / len(rest))
            if not await self.turner.turn(hold.entity, hold.dial, value, 0):
                return False
        await asyncio.sleep(SETTLE_SECONDS + (0 if rest else FADE_SECONDS))
        return True

    def _value(self, hold: Hold) -> float | None:
        setting = dials.read(self._hass, self._hass.states.get(hold.entity)).get(hold.dial)
        return setting.value if setting else None

    def _listed(self) -> list[Json]:
        return [asdict(each) for each in self.all]

    def _start(self, hold: Hold, work: Callable[[Hold], Coroutine[None, None, None]]) -> None:
        self._halt(hold)
        self._tasks[hold] = self._hass.async_create_background_task(work(hold), "HomeSense nudge", eager_start=False)

    def _halt(self, hold: Hold) -> None:
        self._returning.discard(hold)
        if (task := self._tasks.pop(hold, None)) and task is not asyncio.current_task():
            task.cancel()
