"""A talk in Assist, one message at a time."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass, field
from datetime import timedelta

from homesense.care.companion.phrasing import Wish, request_in, wording
from homesense.care.companion.replying import CannotTalkError, Companion
from homesense.care.companion.talks import Talk
from homesense.domain.care import Grade, Level
from homesense.domain.people import Consent

QUIET = timedelta(minutes=5)
"""After this, Assist forgets a chat, and the talk is over."""
Send = Callable[[str], Awaitable[None]]


@dataclass(frozen=True)
class Message:
    """Something said in Assist. `resident` is whoever is signed in, and `room` is a satellite's."""

    text: str = field(repr=False)
    language: str
    resident: str | None
    room: str | None


class Typed:
    """Use it on the event loop."""

    def __init__(self, companion: Companion, grade: Callable[[Message], Awaitable[Grade]]) -> None:
        self._companion, self._talks, self._grade = companion, companion.talks, grade

    def tidy(self) -> None:
        """End the talks that have gone quiet."""
        now = self._companion.house.clock()
        self._talks.end(lambda talk: talk.room is None and abs(now - talk.last) > QUIET)

    async def answer(self, message: Message, send: Send) -> bool:
        """Send each sentence of the answer, and say whether the talk goes on."""
        house, directory, language = self._companion.house, self._companion.directory, message.language
        # First, and whatever else is missing, since a call for help needs no model and no further agreement.
        cared_for = directory.consenting(Consent.CARE)
        grading = asyncio.ensure_future(self._grade(message))
        if (await grading).level is Level.EMERGENCY:
            concerned = [each for each in cared_for if each.id == message.resident] or cared_for
            await send(
                wording("urgent" if any(each.circle.alerted for each in concerned) else "urgent_alone", language)
            )
            return False
        if message.resident is None:
            await send(wording("nobody", language, name=house.settings.name))
            return False
        self.tidy()
        talk = self._talks.under_way.get(message.resident)
        if talk is None or talk.room is not None:
            talk = Talk(message.resident, None, language, house.clock())
        elif talk.task:
            talk.task.cancel()  # They have not waited for the last reply.
        talk.language, talk.last = language, house.clock()
        talk.task = task = asyncio.create_task(self._turn(talk, message.text, grading, send))
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
        if task.cancelled():
            await send(wording("stopped", language))
        elif not task.result():
            self._talks.end(lambda each: each is talk)
        return self._talks.under_way.get(talk.resident) is talk

    async def _turn(self, talk: Talk, text: str, grading: Awaitable[Grade], send: Send) -> bool:
        companion = self._companion
        try:
            known = await companion.known_names(await companion.admit(talk))
            if self._talks.under_way.get(talk.resident) is not talk:
                self._talks.begin(talk)
            if (request := request_in(text, known)) is None:
                with companion.first_at_ollama():
                    async with aclosing(companion.reply(talk, text, talk.last, grading)) as reply:
                        async for sentence, _ in reply:
                            await send(sentence)
            elif request.wish is Wish.GOODBYE:
                await send(companion.says("goodbye", talk))
                return False
            elif request.wish is Wish.DELETE:
                await asyncio.to_thread(self._talks.delete, talk.resident, None)
                await send(companion.says("deleted", talk))
            else:
                talk.persona = await companion.persona_named(talk.resident, request.name) if request.name else None
                if request.name and talk.persona is None:
                    await send(companion.says("no_persona", talk))
                await send(companion.says("hello", talk))
        except CannotTalkError as error:
            await send(str(error))
            return False
        return True
