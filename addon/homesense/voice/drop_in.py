"""A carer's call to the room of an emergency. Nobody need answer it, and it stays in that room."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from homesense.domain.errors import StoreError
from homesense.domain.voice import Farewell, LoggedCall
from homesense.sentinels.live import Stage
from homesense.store import reach
from homesense.voice import call
from homesense.voice.bridge import Bridge
from homesense.voice.call import Conversation, OverError
from homesense.voice.ends import RoomEnd
from homesense.voice.switchboard import Dialler, Switchboard


@dataclass(frozen=True)
class Visit:
    """Where a carer drops in, and in whose logs that goes."""

    room: str
    residents: tuple[str, ...]
    allowed: Callable[[], bool]
    """Asked throughout the call."""
    opening: Callable[[], object]
    """Notes it with the alert, which needs no disk."""


class DropIn(Conversation):
    """Use it on the event loop."""

    def __init__(self, board: Switchboard, dialler: Dialler, log: LoggedCall, visit: Visit, sentinel: str) -> None:
        super().__init__(board, dialler, replace(log, dropped_in=True))
        self._visit, self._sentinel = visit, sentinel

    async def _ring(self) -> RoomEnd:
        text, name = await self._who_is_calling()
        self._check()
        self.rung = {self._visit.room: self._sentinel}
        end = self._enter(self._sentinel, self._visit.room, Stage.RINGING)
        burst = asyncio.create_task(self._burst(end, text, name))
        burst.add_done_callback(lambda _: self.wake.set())
        try:
            # It opens even if the name could not be said: the chime and the light are the sentinel's own.
            await self._until(lambda: burst.done() or self._answered is not None)
        finally:
            burst.cancel()
        self._visit.opening()
        return end

    def _allowed(self) -> bool:
        return self._visit.allowed()

    def _fallen_silent(self, bridge: Bridge) -> bool:
        """Someone who has fallen may be unable to speak, so only the carer must."""
        return bridge.silences()[0] > call.ONE_SIDED_SECONDS

    async def _follow(self, bridge: Bridge, side: int, end: RoomEnd, resident: str | None) -> None:  # noqa: ARG002
        if end.stage is Stage.ENDED:
            raise OverError(Farewell.HUNG_UP)

    async def _note(self) -> None:
        with suppress(StoreError):
            for place, resident in enumerate(self._visit.residents):
                log = replace(self.log, id=f"{self.log.id}-{place}", resident=resident)
                await asyncio.to_thread(reach.put_call, self._board.house.store.record, log)

    async def _close(self, farewell: Farewell) -> None:
        with suppress(StoreError):
            await super()._close(farewell)
