"""Ask a room something, and hear the answer without the name."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from homesense.domain.audio import Samples
from homesense.domain.commands import Address
from homesense.domain.house import Mode
from homesense.voice.awaiting import Awaiting, Rank, Wait
from homesense.voice.ready import Ready
from homesense.voice.switchboard import Switchboard

_SPEECH_SECONDS = 15  # For text-to-speech on a small box.
_URGENT_SPEECH_SECONDS = 3
_OUTPUT_SECONDS = 15
_LONGEST_ANSWER_SECONDS = 30  # Beyond the time to begin: 20 s of speech, and writing it down.
_LOOK_SECONDS = 0.1


@dataclass(frozen=True)
class Reply:
    """Whether a question was said to its end, and what was said back. Silence is None."""

    asked: bool
    said: Address | None = None


class Questioner:
    """Use it on the event loop, but for `keep_ready` and `heard_since`. Cancelling cuts a question short."""

    def __init__(self, board: Switchboard, awaiting: Awaiting, ready: Ready, under_way: Callable[[Wait], bool]) -> None:
        """`under_way` says whether sound that may answer a wait has yet to be made out."""
        self._board, self._awaiting, self._ready, self._under_way = board, awaiting, ready, under_way
        self._turns: defaultdict[tuple[str, bool], asyncio.Lock] = defaultdict(asyncio.Lock)
        for signal in (board.house.pause.changed, board.directory.changed):
            signal.connect(lambda: awaiting.close_all(lambda wait: not self._hears(wait.room, wait.rank)))

    def keep_ready(self, text: str, language: str | None) -> None:
        """Keep a fixed, impersonal sentence on disk as sound, so that it is said at once, without Home Assistant."""
        self._ready.want(text, language)

    def heard_since(self, room: str, instant: datetime) -> bool:
        """Whether words, and no mere groan, were heard in a room after an instant. Only while anyone is in care."""
        return self._awaiting.spoke_since(room, instant)

    async def ask(
        self,
        room: str,
        text: str,
        *,
        language: str | None,
        seconds: float,
        personal_to: str | None = None,
        urgent: bool = False,
    ) -> Reply:
        """Say something, and wait `seconds` for an answer to begin. With no seconds, it is only said.

        A room has one question at a time. An `urgent` one is for safety: it cuts short whatever is being said or
        waited for there, and is also asked in a pause that keeps safety. One that is `personal_to` a resident is
        spoken only if they let text-to-speech have their words. Any goes on the room's screen.
        """
        rank = Rank.SAFETY if urgent else Rank.QUESTION
        async with self._turns[room, urgent]:
            if urgent:
                self._awaiting.close_all(lambda wait: wait.room == room)
            if not await self._say(room, text, language, personal_to, rank):
                return Reply(asked=False)
            return Reply(asked=True, said=await self._answer(room, rank, language, seconds) if seconds > 0 else None)

    async def listen(self, room: str, seconds: float) -> Address | None:
        """The next thing that is said in a room, if it begins within some seconds and answers no question.

        What opens with the name goes to the hearers first, and comes here only if none of them takes it.
        """
        return await self._answer(room, Rank.TALK, None, seconds)

    def _hears(self, room: str, rank: Rank) -> bool:
        gate = self._board.house.gate
        shut = gate.deaf if rank is Rank.SAFETY else gate.shut
        return self._board.directory.mode(room) not in {None, Mode.OFF} and not shut

    async def _say(self, room: str, text: str, language: str | None, personal_to: str | None, rank: Rank) -> bool:
        board, urgent, personal = self._board, rank is Rank.SAFETY, personal_to is not None
        if room not in board.directory.rooms:  # A new room sends no signal. No other waits for the record.
            await asyncio.to_thread(board.directory.refresh)
        if not self._hears(room, rank):
            return False
        sentinel = board.mouthpiece.sentinels().get(room)
        # Any other output tells Home Assistant where someone is, which only an alert does anyway.
        output = board.link.outputs.get(room) if urgent and not personal else None
        allowed = not personal or board.directory.reach(personal_to).cloud_speech
        sound = await self._sound(text, language, urgent=urgent) if allowed and (sentinel or output) else None
        if not urgent:
            async with self._turns[room, True]:  # Safety goes first.
                if not self._hears(room, rank):
                    return False
        board.mouthpiece.show(room, text, sound, lingers=not personal or sound is None)
        if sentinel:
            return sound is not None and await board.mouthpiece.play(sentinel, sound, text, urgent=urgent)
        if output:
            with suppress(TimeoutError):
                async with asyncio.timeout(_OUTPUT_SECONDS):
                    return await board.mouthpiece.play_on(output, sound, text, None, language)
        return False

    async def _sound(self, text: str, language: str | None, *, urgent: bool) -> Samples | None:
        if (sound := self._ready.sound(text, language)) is not None:
            return sound
        with suppress(TimeoutError):
            async with asyncio.timeout(_URGENT_SPEECH_SECONDS if urgent else _SPEECH_SECONDS):
                return await self._board.link.audio(text, None, language)
        return None

    async def _answer(self, room: str, rank: Rank, language: str | None, seconds: float) -> Address | None:
        if not self._hears(room, rank):
            return None
        loop, clock = asyncio.get_running_loop(), self._board.house.clock
        answer: asyncio.Future[Address | None] = loop.create_future()

        def give(address: Address | None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(answer.set_result, address)

        self._awaiting.open(wait := Wait(room, rank, clock(), language, give))
        try:
            await asyncio.wait([answer], timeout=seconds)
            wait.until, latest = clock(), loop.time() + _LONGEST_ANSWER_SECONDS
            while not answer.done() and self._under_way(wait) and loop.time() < latest:
                await asyncio.wait([answer], timeout=_LOOK_SECONDS)
        finally:
            self._awaiting.close(wait)
        return await asyncio.shield(answer)
