"""Carries out what residents ask of the intercom aloud."""

import asyncio
import secrets
from datetime import datetime, timedelta

import numpy as np

from homesense.domain.commands import Address
from homesense.domain.people import Consent
from homesense.domain.voice import Announcement, Fallback, Farewell, Recipient, RefusedError
from homesense.hearing.kokora import opens_with
from homesense.hearing.speech import levelled
from homesense.sentinels.hub import Hub
from homesense.sentinels.live import Ability
from homesense.sentinels.messages import Chime
from homesense.voice.announcer import Announcer
from homesense.voice.intercom import Intercom
from homesense.voice.phrasing import Request, Wish, is_question, request_in, wording
from homesense.voice.switchboard import Dialler, Switchboard

_MESSAGE_LASTS = timedelta(hours=1)
_QUESTION_LASTS = timedelta(seconds=30)
_TIME_TO_REPLY = timedelta(minutes=5)
_FADE = 320


class Requests:
    """`understand` and `question_in` are for any thread, and the rest for the event loop."""

    def __init__(self, board: Switchboard, announcer: Announcer, intercom: Intercom, hub: Hub) -> None:
        self._board, self._announcer, self._intercom, self._hub = board, announcer, intercom, hub
        self._last_from: dict[str, tuple[str, datetime]] = {}
        announcer.delivered.connect(self._delivered)

    def names(self) -> dict[str, str]:
        """Each resident's name, by id."""
        return {each.id: each.name for each in self._board.directory.residents.values()}

    def understand(self, address: Address) -> Request | None:
        """What some speech asks of the intercom, if anything."""
        return request_in(address.text, self.names(), (address.language, *self._board.house.settings.languages))

    def question_in(self, text: str) -> Request | None:
        """What a sentence such as "Ben, did you…" asks of someone, if the household has such questions carried."""
        directory = self._board.directory
        opening = opens_with(text, self.names()) if directory.manners.carry_questions else None
        if opening and is_question(opening[1], self._board.house.settings.languages):
            return Request(Wish.TELL, opening[0], text) if directory.consents(opening[0], Consent.INTERCOM) else None
        return None

    async def carry_out(self, request: Request | None, address: Address) -> None:
        """Do what was asked, or say why not."""
        if request is None:
            if address.likely:
                await self._say("not_understood", address)
        elif request.wish is Wish.HANG_UP:  # Anyone in the room could press the button, too.
            self._intercom.hang_up(address.speech.room)
        elif request.wish is Wish.ACCEPT:
            if call := self._intercom.call:
                call.answer(address.speech.room)
        else:
            await self._reach(request, address)

    async def _reach(self, request: Request, address: Address) -> None:
        if (speaker := address.likely) is None:
            await self._say("unknown_voice", address)
        elif not self._board.directory.consents(speaker, Consent.INTERCOM):
            await self._say("no_consent", address)
        elif self._board.echoes.in_call(address.speech):  # Nothing of a call is kept, not even a message.
            await self._say("busy", address)
        elif request.wish is Wish.CALL and request.resident:
            await self._call(request.resident, speaker, address)
        else:
            await self._tell(request, speaker, address)

    async def _tell(self, request: Request, speaker: str, address: Address) -> None:
        board = self._board
        sender, until = self._last_from.get(speaker, (None, address.speech.start))
        resident = request.resident or (sender if address.speech.start < until else None)
        if resident is None:
            await self._say("no_message", address)
            return
        by_phone = board.locator.trail(resident).home is False and board.directory.reach(speaker).cloud_phone
        fallback = Fallback.PHONE if by_phone else Fallback.WAIT
        if refused := await self._send(resident, request.message, address, _MESSAGE_LASTS, fallback):
            await self._say(refused, address)

    async def carry(self, request: Request, address: Address) -> None:
        """Play a question to the one it is put to, if they are known to be elsewhere."""
        board, room = self._board, address.speech.room
        place = board.locator.place(request.resident or "")
        if not board.directory.consents(address.likely, Consent.INTERCOM) or request.resident == address.likely:
            return
        if request.resident and place and place.room != room:
            await self._send(request.resident, request.message, address, _QUESTION_LASTS, Fallback.WAIT)

    async def _send(
        self, resident: str, text: str, address: Address, lasts: timedelta, fallback: Fallback
    ) -> str | None:
        """Sends the speaker's own voice, and returns why not if that is refused."""
        speech, recipient = address.speech, Recipient("resident", resident)
        announcement = Announcement(
            secrets.token_hex(8),
            speech.end,
            self._board.house.clock() + lasts,
            text=text,
            language=address.language,
            sender=address.likely,
            spoken_in=speech.room,
            if_unknown=fallback,
        )
        if reason := self._announcer.refusal(announcement, recipient):
            return reason
        self._hub.chime(speech.source, Chime.CONFIRMED)  # The same wherever they are, and before it plays.
        ramp = np.minimum(np.arange(len(speech.samples), dtype=np.float32) / _FADE, 1)
        sound = levelled(speech.samples) * ramp * ramp[::-1]
        result = (await self._announcer.announce(announcement, [recipient], sound))[recipient]
        return "busy" if result.outcome == "failed" else None

    async def _call(self, resident: str, speaker: str, address: Address) -> None:
        names, speech = self.names(), address.speech
        sentinel = self._board.mouthpiece.sentinels(Ability.CALLS).get(speech.room, speech.source)
        if resident == speaker:
            await self._say("not_understood", address)
            return
        try:
            _, call = self._intercom.dial(
                Dialler(names[speaker], speaker, sentinel=sentinel, room=speech.room, sure=bool(address.speaker)),
                resident,
            )
        except RefusedError as error:
            await self._say(error.reason, address)
            return
        self._hub.chime(sentinel, Chime.CONFIRMED)
        if await asyncio.shield(call) is Farewell.NO_ANSWER:
            await self._say("no_answer", address, name=names[resident])

    async def _say(self, key: str, address: Address, **values: str) -> None:
        await self._board.mouthpiece.reply(address, wording(key, address.language, **values), personal=False)

    def _delivered(self, announcement: Announcement, recipient: Recipient) -> None:
        if recipient.kind == "resident" and announcement.sender not in {None, recipient.id}:
            self._last_from[recipient.id] = announcement.sender or "", self._board.house.clock() + _TIME_TO_REPLY
