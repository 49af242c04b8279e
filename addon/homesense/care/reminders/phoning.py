"""The phone, for a resident who is out or has not answered."""

import asyncio
from collections.abc import Sequence
from datetime import timedelta

from homesense.care.reminders.language import spoken
from homesense.care.reminders.surroundings import Surroundings
from homesense.care.reminders.telling import question_of
from homesense.care.reminders.timing import Standing
from homesense.domain.people import Resident
from homesense.domain.reminders import Cue, Occasion
from homesense.domain.voice import Priority

_PHONE_AFTER = timedelta(minutes=10)

Due = tuple[Standing, Occasion]


class Phones:
    """Use it on the event loop."""

    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._tried: dict[str, set[str]] = {}
        """The open occasions for which each one's phone has been tried, since they may have none."""

    async def ring(self, who: Resident, due: Sequence[Due]) -> None:
        """Send one message for all that has gone unanswered."""
        around = self._around
        tried = self._tried[who.id] = self._tried.get(who.id, set()) & {each.id for _, each in due}
        late = [(one, each) for one, each in due if each.id not in tried and self._is_late(who, one, each)]
        if not (late and who.person):
            return
        tried |= {each.id for _, each in late}
        if late := [pair for pair in late if await asyncio.to_thread(around.ledger.amend, pair[1], pushed=True)]:
            text = spoken(late[0][0].reminder.language).say("phone")
            if around.directory.reach(who.id).cloud_phone:
                text = "\n".join(question_of(one, each, again=False) for one, each in late)
            if not await around.link.push(who.person, text, Priority.NORMAL):
                for _, each in late:
                    await asyncio.to_thread(around.ledger.amend, each, pushed=False)

    def _is_late(self, who: Resident, standing: Standing, occasion: Occasion) -> bool:
        out = self._around.is_out(who.id)
        if occasion.pushed or occasion.said_no:
            return False
        if isinstance(standing.reminder.when, Cue):
            return standing.reminder.on_leaving and out
        return out or standing.now - occasion.opened >= _PHONE_AFTER
