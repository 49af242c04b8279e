"""Questions put to Kokora aloud. Anyone in the room may hear the answer, so it is always the household's."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import datetime, timedelta

from homesense.app.feature import Core
from homesense.app.lanes import survive
from homesense.ask.answers import Verdict
from homesense.ask.desk import Desk, Request
from homesense.ask.lexicon import LANGUAGES, lexicon_for
from homesense.ask.plan import LONGEST_QUESTION, Context
from homesense.ask.planner import UNPLANNED
from homesense.ask.spelling import tokens_in
from homesense.ask.telling import wording_in
from homesense.domain.commands import Address
from homesense.pipeline.attending import Hearer
from homesense.sentinels.live import Ability
from homesense.voice.mouthpiece import Mouthpiece

_LOOK_SECONDS = 1
_FOLLOW_UP = timedelta(minutes=2)
# A voice that is no resident's may be a guest's, or a television's.
_MOST_FOR_STRANGERS, _STRANGERS_WAIT = 3, timedelta(minutes=10)
_QUESTION_MARKS = ("?", ";", "\u037e")


class Aloud:
    """Hears on the watch's thread, and answers on the event loop, one question at a time in each room."""

    def __init__(self, core: Core, desk: Desk, mouthpiece: Mouthpiece) -> None:
        self._core, self._mouthpiece = core, mouthpiece
        self._desk = replace(desk, second=None)  # A guest has not agreed to Ollama.
        self._loop: asyncio.AbstractEventLoop | None = None
        self._answering: dict[str, asyncio.Task[None]] = {}
        self._earlier: dict[str, tuple[datetime, Context | None]] = {}
        self._strangers: deque[datetime] = deque(maxlen=_MOST_FOR_STRANGERS)
        self._can_answer = False
        core.pipeline.attending.hearers.append(Hearer(lambda: self._can_answer, self._take))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Answer what is asked."""
        self._loop = asyncio.get_running_loop()
        looking = asyncio.create_task(self._look_for_speakers())
        try:
            yield
        finally:
            self._loop, tasks = None, [looking, *self._answering.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _look_for_speakers(self) -> None:
        """Not when it is wanted, since that is under the lock of the recent sound, and this takes the hub's."""
        speakers = self._core.hub.speakers
        while True:
            self._can_answer = bool(speakers.able(Ability.PLAYS) or speakers.able(Ability.SCREEN))
            await asyncio.sleep(_LOOK_SECONDS)

    def _take(self, address: Address) -> bool:
        if (loop := self._loop) is None or not _is_question(address):
            return False
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(self._begin, address)
        return True

    def _begin(self, address: Address) -> None:
        room = address.speech.room
        busy = (room in self._answering and not self._answering[room].done()) or self._loop is None
        if not (busy or self._core.pipeline.echoes.in_call(address.speech)):
            self._answering[room] = task = asyncio.create_task(self._answer(address))
            task.add_done_callback(lambda _: task.cancelled() or survive(task.result))

    async def _answer(self, address: Address) -> None:
        house, room, now = self._core.house, address.speech.room, address.speech.end
        asked, context = self._earlier.pop(room, (now, None))
        request = Request(address.text, None, address.language, context=context if now - asked < _FOLLOW_UP else None)
        answer = await asyncio.to_thread(self._desk.ask, request)
        self._earlier[room] = (asked if answer.verdict is Verdict.REFUSED else now, answer.context)
        text = answer.text
        if answer.verdict is Verdict.REFUSED:
            # Only a resident who plainly asked is told no.
            if not (address.likely and address.text.endswith(_QUESTION_MARKS)):
                return
            # The asker's own word would go to text-to-speech, which may be a cloud service.
            say, reason = wording_in(answer.language), "no_plan" if answer.reason in UNPLANNED else answer.reason
            text = f"{say(f'refused.{reason}')} {say('refused.instead', questions=answer.suggestions[0])}"
        elif not address.likely:
            if len(self._strangers) == _MOST_FOR_STRANGERS and now - self._strangers[0] < _STRANGERS_WAIT:
                return
            self._strangers.append(now)
        if not house.gate.shut:
            await self._mouthpiece.reply(replace(address, language=answer.language), text, personal=False)


def _is_question(address: Address) -> bool:
    if address.language not in LANGUAGES or len(address.text) > LONGEST_QUESTION:
        return False
    words = [each.word for each in tokens_in(address.text, {})]
    return bool(words) and (address.text.endswith(_QUESTION_MARKS) or words[0] in lexicon_for(address.language).asking)
