"""Grade what is said to the companion. Speech makes its own signs as it is heard, but typed words must be given one."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from homesense.care.companion.typed import Message
from homesense.care.triage import Triage
from homesense.domain.care import Cause, Grade, Level, Sign
from homesense.domain.people import Consent
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.voice.locator import Locator

ASSIST = "Assist"
"""Stands for the sentinel of typed words, and for their room if that is not known."""
_PATIENCE_SECONDS = 5
_MOMENT = timedelta(milliseconds=1)


@dataclass(frozen=True)
class Grading:
    """`triage` gives the grader that hears the house. It may have to load it first, and may fail."""

    house: House
    directory: Directory
    locator: Locator
    triage: Callable[[], Triage]
    send: Callable[[Sign], object]

    def grade(self, text: str) -> Grade:
        """What some words amount to. It blocks."""
        by_rules = Triage().grade(text)
        if not by_rules.plain and self.directory.consenting(Consent.CARE):
            with suppress(Exception):  # The safety ears report a classifier that will not load.
                return self.triage().grade(text)
        return by_rules

    async def promptly(self, text: str) -> Grade:
        """The same, but by the rules alone if the classifier is still loading."""
        try:
            return await asyncio.wait_for(asyncio.to_thread(self.grade, text), _PATIENCE_SECONDS)
        except TimeoutError:
            return Triage().grade(text)

    async def typed(self, message: Message) -> Grade:
        """Grade typed words. An emergency counts from anyone, and anything less only from someone in care."""
        grade, now = await self.promptly(message.text), self.house.clock()
        speaker = message.resident if self.directory.consents(message.resident, Consent.CARE) else None
        paused = self.house.pause.until is not None
        emergency = grade.level is Level.EMERGENCY and bool(self.directory.consenting(Consent.CARE))
        if emergency or (speaker and not paused):
            place = self.locator.place(speaker) if speaker else None
            room = message.room or (place.room if place else ASSIST)
            text = None if paused or grade.level is Level.ORDINARY else message.text
            place_and_time = room, ASSIST, now - _MOMENT, now
            self.send(Sign(Cause.WORDS, grade, *place_and_time, message.resident, text, message.language))
        return grade
