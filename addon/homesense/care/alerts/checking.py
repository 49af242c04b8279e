"""Asks "Do you need help?", and decides whose no counts."""

import asyncio
from contextlib import suppress

from homesense.care.alerts.book import Book
from homesense.care.alerts.wording import spoken_in, wording
from homesense.domain.alerts import Alert, Answer
from homesense.domain.care import Cause
from homesense.domain.commands import Address
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.voice.answers import yes_or_no
from homesense.voice.locator import Locator
from homesense.voice.questioner import Questioner, Reply

# Judgements: time for someone who is shaken to begin an answer, and the most that one question may hold up an alert.
ANSWER_SECONDS, LONGEST_SECONDS = 10.0, 25.0


class Checking:
    """Use it on the event loop."""

    def __init__(
        self, house: House, directory: Directory, locator: Locator, questioner: Questioner, book: Book
    ) -> None:
        self._house, self._directory, self._locator = house, directory, locator
        self._questioner, self._book = questioner, book

    async def ask(self, alert: Alert) -> Answer:
        """What comes of asking an alert's room."""
        room = alert.rooms[0]
        # Judged now, since an answer too short to name would itself look like company.
        near = {each for each in alert.residents if self._may_be_in(each, room)}
        alone = {each for each in alert.residents if self._locator.alone(each, room)}
        doubted = False
        for key in ("question", "own_words"):
            reply = await self._put(room, key, spoken_in(alert, self._house.settings))
            agreed = reply.said and yes_or_no(reply.said.text, reply.said.language)
            if agreed:
                return Answer.YES
            if reply.said is None or agreed is None:
                heard = Answer.UNCLEAR if reply.said else Answer.SILENCE
                return Answer.OTHER_VOICE if doubted else heard if reply.asked else Answer.UNASKED
            if _counts(reply.said, self._book.get(alert.id) or alert, near, alone):
                return Answer.NO
            doubted = True
        return Answer.OTHER_VOICE

    def _may_be_in(self, resident: str, room: str) -> bool:
        if place := self._locator.place(resident):
            return place.room == room
        # People fall in bedrooms and bathrooms, where nobody is placed.
        return self._locator.trail(resident).home is not False and not self._directory.admits(resident, room)

    async def _put(self, room: str, key: str, language: str) -> Reply:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_SECONDS):
                text = wording(key, language)
                return await self._questioner.ask(room, text, language=language, seconds=ANSWER_SECONDS, urgent=True)
        return Reply(asked=False)


def _counts(said: Address, alert: Alert, near: set[str], alone: set[str]) -> bool:
    """Whether a no may be that of whoever needs the help."""
    voice = said.speaker or said.likely
    if called := set(alert.speakers) & set(alert.residents):
        return voice in called or (voice is None and bool(called & alone))
    if alert.cause is Cause.SMOKE_ALARM or not near:
        return True
    # An unnamed cry itself looks like company, so only after a crash can that tell against an unnamed no.
    return voice in near if voice else alert.cause is Cause.WORDS or bool(near & alone)
