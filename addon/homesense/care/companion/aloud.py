"""A talk by voice, in one room and with one voice."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from datetime import timedelta

from homesense.care.companion.phrasing import LANGUAGES, Request, Wish, request_in, spoken_in, wording
from homesense.care.companion.planning import POLICIES
from homesense.care.companion.replying import CannotTalkError, Companion
from homesense.care.companion.sentences import with_quick_start
from homesense.care.companion.talks import Talk
from homesense.domain.audio import Samples
from homesense.domain.care import Grade
from homesense.domain.clock import Period
from homesense.domain.commands import Address
from homesense.domain.companion import LONGEST_SAID, Aim
from homesense.voice.echoes import Echoes
from homesense.voice.link import Link
from homesense.voice.mouthpiece import Mouthpiece
from homesense.voice.questioner import Questioner

SILENCE_SECONDS = 30  # An older speaker may think for a long while.
_SAY_MORE_SECONDS = 15
_MOST_TURNS = 200
_MOMENT = timedelta(seconds=1)


@dataclass(frozen=True)
class Voice:
    """What a talk hears and speaks through."""

    questioner: Questioner
    mouthpiece: Mouthpiece
    link: Link
    echoes: Echoes


class _CutShortError(Exception):
    """Nothing more can be said in the room."""


class Aloud:
    """Use it on the event loop."""

    def __init__(self, companion: Companion, voice: Voice, grade: Callable[[str], Awaitable[Grade]]) -> None:
        self._companion, self._voice, self._grade = companion, voice, grade
        self._talks, self._house = companion.talks, companion.house
        self._rooms: set[str] = set()

    async def carry_out(self, request: Request, address: Address) -> None:
        """Do what was asked with Kokora's name. For a talk, this lasts as long as it does."""
        room, address = address.speech.room, replace(address, language=spoken_in(address.language))
        if room in self._rooms or self._in_call():
            return
        self._rooms.add(room)
        try:
            if (speaker := await self._speaker(request, address)) is None:
                return
            if request.wish is Wish.DELETE:
                await asyncio.to_thread(self._talks.delete, speaker, None)
                await self._tell(address, wording("deleted", address.language))
                return
            talk = Talk(speaker, room, address.language, self._house.clock(), task=asyncio.current_task())
            await self._hold(talk, request, address)
        finally:
            self._rooms.discard(room)

    async def _speaker(self, request: Request, address: Address) -> str | None:
        """Two words seldom make sure of a voice, so whoever is likely is asked for more."""
        if address.speaker is None and address.likely and request.wish is not Wish.DELETE:
            text, room = wording("say_more", address.language), address.speech.room
            more = await self._voice.questioner.ask(room, text, language=address.language, seconds=_SAY_MORE_SECONDS)
            if more.said is None or more.said.speaker == address.likely:
                return more.said.speaker if more.said else None
        if address.speaker is None:
            await self._tell(address, wording("unknown_voice", address.language))
        return address.speaker

    async def _hold(self, talk: Talk, request: Request, address: Address) -> None:
        companion, warming = self._companion, None
        self._talks.begin(talk)
        try:
            known = await companion.known_names(await companion.admit(talk))
            with companion.first_at_ollama():
                warming = asyncio.create_task(companion.warm_up(talk))
                await self._greet(talk, request)
                for _ in range(_MOST_TURNS):
                    if not await self._turn(talk, known):
                        break
            await self._say(talk, companion.says("goodbye", talk))
        except CannotTalkError as error:
            await self._tell(replace(address, language=talk.language), str(error))
        except _CutShortError:
            pass
        finally:
            if warming:
                warming.cancel()
            self._talks.end(lambda each: each is talk)

    async def _greet(self, talk: Talk, request: Request) -> None:
        persona = await self._companion.persona_named(talk.resident, request.name) if request.name else None
        if request.name and persona is None:
            await self._say(talk, self._companion.says("no_persona", talk))
        talk.persona = persona
        await self._say(talk, self._companion.says("hello", talk))

    async def _turn(self, talk: Talk, known: frozenset[str]) -> bool:
        """Hear and answer one thing. False if the talk is over."""
        if (heard := await self._next(talk, known)) is None:
            return False
        talk.language = heard.language if heard.language in LANGUAGES else talk.language
        request, sure = request_in(heard.text, known), heard.speaker == talk.resident
        if request and request.wish is Wish.DELETE and sure:
            await asyncio.to_thread(self._talks.delete, talk.resident, None)
            await self._say(talk, self._companion.says("deleted", talk))
        elif request and request.wish is Wish.DELETE:
            await self._say(talk, self._companion.says("unknown_voice", talk))
        elif request:
            await self._greet(talk, request)
        else:
            grading = asyncio.ensure_future(self._grade(heard.text))
            text = heard.text[:LONGEST_SAID]
            await self._speak(talk, self._companion.reply(talk, text, heard.speech.start, grading, sure=sure))
        return True

    async def _next(self, talk: Talk, known: frozenset[str]) -> Address | None:
        """What the resident says next. Other voices do not put off the end."""
        assert talk.room
        loop, asked_again = asyncio.get_running_loop(), False
        until = loop.time() + SILENCE_SECONDS
        while (left := until - loop.time()) > 0 and (heard := await self._voice.questioner.listen(talk.room, left)):
            if self._in_call():
                raise _CutShortError
            if (request := request_in(heard.text, known)) and request.wish is Wish.GOODBYE:
                break
            if talk.resident == (heard.speaker or heard.likely):
                return heard
            if heard.likely is None and heard.speaker is None and not asked_again:
                await self._say(talk, self._companion.says("say_more", talk))
                asked_again, until = True, max(until, loop.time() + _SAY_MORE_SECONDS)
        return None

    async def _speak(self, talk: Talk, reply: AsyncGenerator[tuple[str, Aim], None]) -> None:
        """Play each sentence while the next is generated and turned into sound."""
        ready: asyncio.Queue[tuple[str, Samples | None, float] | None] = asyncio.Queue()

        async def prepare() -> None:
            try:
                async with aclosing(reply):
                    gap = 0.0
                    async for sentence, aim in reply:
                        for part in [sentence] if gap else with_quick_start(sentence):
                            ready.put_nowait((part, await self._sound(talk, part), gap))
                        gap = POLICIES[aim].gap
            finally:
                ready.put_nowait(None)

        preparing = asyncio.create_task(prepare())
        try:
            while (found := await ready.get()) is not None:
                text, sound, gap = found
                await asyncio.sleep(gap)
                await self._play(talk, text, sound)
            await preparing
        finally:
            preparing.cancel()
            await asyncio.gather(preparing, return_exceptions=True)

    async def _say(self, talk: Talk, text: str) -> None:
        await self._play(talk, text, await self._sound(talk, text))

    async def _sound(self, talk: Talk, text: str) -> Samples | None:
        link, voice = self._voice.link, talk.persona.voice if talk.persona else None
        if not self._companion.directory.reach(talk.resident).cloud_speech:
            return None
        sound = await link.audio(text, None, talk.language, voice)
        # Text-to-speech may lack that voice, or lack it in this language.
        return await link.audio(text, None, talk.language) if sound is None and voice else sound

    async def _play(self, talk: Talk, text: str, sound: Samples | None) -> None:
        assert talk.room
        mouthpiece = self._voice.mouthpiece
        if self._in_call():
            raise _CutShortError
        mouthpiece.show(talk.room, text, sound, lingers=sound is None)
        sentinel = mouthpiece.sentinels().get(talk.room)
        if sound is None or sentinel is None or not await mouthpiece.play(sentinel, sound, text):
            raise _CutShortError

    async def _tell(self, address: Address, text: str) -> None:
        await self._voice.mouthpiece.reply(address, text, personal=False)

    def _in_call(self) -> bool:
        now = self._house.clock()
        return self._voice.echoes.in_call(Period(now, now + _MOMENT))
