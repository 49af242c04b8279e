"""The house has one call at a time, so that "busy" says nothing of any room."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from homesense.domain.audio import from_pcm
from homesense.domain.house import Mode
from homesense.domain.people import Consent
from homesense.domain.signal import Signal
from homesense.domain.voice import Farewell, LoggedCall, Reason, RefusedError
from homesense.sentinels.live import Ability, Calling, Stage, Talk
from homesense.sentinels.messages import Button
from homesense.voice.call import Conversation
from homesense.voice.drop_in import DropIn, Visit
from homesense.voice.switchboard import Dialler, Switchboard


class Intercom:
    """Use it on the event loop, but for `nudge`."""

    def __init__(self, board: Switchboard) -> None:
        self.ended: Signal[[]] = Signal()
        self.call: Conversation | None = None
        self._board = board
        self._task: asyncio.Task[Farewell] | None = None
        board.speakers.calling.connect(self._calling)
        board.speakers.talked.connect(self._talked)
        board.speakers.pressed.connect(self._pressed)
        for signal in (board.locator.changed, board.house.pause.changed):
            signal.connect(self.nudge)

    @property
    def busy(self) -> bool:
        """Whether a call is ringing or open."""
        return self.call is not None

    def dial(self, dialler: Dialler, resident: str) -> tuple[Conversation, asyncio.Task[Farewell]]:
        """Begin a call, or raise `RefusedError`. A refusal never depends on where the resident is."""
        board = self._board
        people = [resident] if dialler.browser else [resident, dialler.resident]
        able = board.mouthpiece.sentinels(Ability.CALLS)
        elsewhere = [room for room in able if room != dialler.room and board.directory.admits(resident, room)]
        for refused, reason in (
            (not all(board.directory.consents(each, Consent.INTERCOM) for each in people), Reason.NO_CONSENT),
            (board.house.pause.until is not None, Reason.PAUSED),
            (not elsewhere or not (dialler.browser or dialler.room in able), Reason.NO_SPEAKER),
            (self.busy, Reason.BUSY),
        ):
            if refused:
                raise RefusedError(reason)
        return self._begin(Conversation(board, dialler, self._log(dialler, resident)))

    async def drop_in(self, dialler: Dialler, visit: Visit) -> tuple[Conversation, asyncio.Task[Farewell]]:
        """Begin a carer's call to an emergency, in place of any ordinary call, or raise `RefusedError`."""
        board = self._board
        sentinel = board.mouthpiece.sentinels(Ability.CALLS).get(visit.room)
        if board.house.pause.until is not None:
            raise RefusedError(Reason.PAUSED)
        if sentinel is None or board.directory.mode(visit.room) is Mode.OFF:
            raise RefusedError(Reason.NO_SPEAKER)
        while self.call:
            if isinstance(self.call, DropIn):
                raise RefusedError(Reason.BUSY)
            await self.end(Farewell.INTERRUPTED)
        return self._begin(DropIn(board, dialler, self._log(dialler, ""), visit, sentinel))

    def hang_up(self, room: str) -> bool:
        """Whether someone in a room could end or turn down the call, and so did."""
        call = self.call
        if call is None:
            return False
        open_in = {end.room for end in call.rooms.values()}
        if room not in (open_in if call.log.opened else {call.dialler.room, *call.rung}):
            return False
        call.end(Farewell.HUNG_UP if call.log.opened or room == call.dialler.room else Farewell.NO_ANSWER)
        return True

    async def end(self, farewell: Farewell) -> None:
        """End any call, and return once it is over."""
        if self.call and self._task:
            self.call.end(farewell)
            await asyncio.wait([self._task])

    def nudge(self) -> None:
        """Have the call look about it."""
        if call := self.call:
            self._soon(call.wake.set)

    def _log(self, dialler: Dialler, resident: str) -> LoggedCall:
        name, browser = None if dialler.resident else dialler.name, dialler.browser is not None
        return LoggedCall(secrets.token_hex(8), resident, dialler.resident, name, browser, self._board.house.clock())

    def _begin(self, call: Conversation) -> tuple[Conversation, asyncio.Task[Farewell]]:
        self.call, self._task = call, asyncio.create_task(call.run())
        self._task.add_done_callback(self._over)
        return call, self._task

    def _over(self, _: object) -> None:
        self.call = self._task = None
        self.ended.send()

    def _soon(self, work: Callable[[], object]) -> None:
        if task := self._task:
            with suppress(RuntimeError):  # The loop has closed.
                task.get_loop().call_soon_threadsafe(work)

    def _calling(self, sentinel: str, calling: Calling) -> None:
        end = call.rooms.get(calling.call) if (call := self.call) else None
        if end and end.sentinel == sentinel and end.stage is not Stage.ENDED:
            changed, end.stage, end.told = end.stage is not calling.stage, calling.stage, time.monotonic()
            if changed:
                self.nudge()

    def _talked(self, sentinel: str, talk: Talk) -> None:
        call = self.call
        if call and call.bridge and (end := call.rooms.get(talk.call)) and end.sentinel == sentinel:
            call.bridge.carry(end, from_pcm(talk.pcm))

    def _pressed(self, sentinel: str, button: Button) -> None:
        room = self._board.speakers.able(Ability(0)).get(sentinel)
        if button is Button.CALL and room:
            self._soon(partial(self._press, room))

    def _press(self, room: str) -> None:
        if self.call and not self.call.answer(room):
            self.hang_up(room)
