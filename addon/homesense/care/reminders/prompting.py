"""Puts each reminder that is due to its resident, where they are."""

import asyncio
from collections import defaultdict, deque
from datetime import datetime, timedelta
from functools import partial

from homesense.care.reminders.answering import assents, take_answer
from homesense.care.reminders.cues import Cues
from homesense.care.reminders.language import Language, spoken
from homesense.care.reminders.phoning import Due, Phones
from homesense.care.reminders.surroundings import ANSWER_SECONDS, Surroundings
from homesense.care.reminders.telling import question_of
from homesense.care.reminders.timing import Standing
from homesense.domain.errors import NotFoundError
from homesense.domain.house import Mode
from homesense.domain.people import Consent, Resident
from homesense.domain.reminders import Cue, Occasion
from homesense.voice.questioner import Reply

# Carers say that nagging provokes. These are judgements, not fits.
MOST_ASKINGS, _BETWEEN_ASKINGS = 3, timedelta(minutes=15)
MOST_AN_HOUR, _BETWEEN_REMINDERS = 8, timedelta(minutes=2)
_IN_EARSHOT = timedelta(seconds=90)
_SEARCH_AFTER, _MOST_ROOMS = timedelta(minutes=2), 4
_SURELY_THERE = 0.7  # A voice in the last four minutes, or their own room sensor.


class Prompter:
    """Use it on the event loop."""

    def __init__(self, around: Surroundings, cues: Cues) -> None:
        self._around, self._cues = around, cues
        self._attending: set[str] = set()
        self._asked: defaultdict[str, deque[datetime]] = defaultdict(partial(deque, maxlen=MOST_AN_HOUR))
        self._phones = Phones(around)

    def waiting(self) -> set[str]:
        """The residents who have something due, and are not being attended to."""
        return {each.reminder.resident for each, _ in self._due(None)} - self._attending

    async def attend(self, resident: str) -> None:
        """Do the next thing that a resident's reminders call for, if anything."""
        around = self._around
        if resident in self._attending or not around.link.connected:
            return
        self._attending.add(resident)
        try:
            if (who := around.directory.residents.get(resident)) and around.aloud(resident):
                await self._speak(who)
                await self._phones.ring(who, self._due(resident))
        except NotFoundError:  # It was removed meanwhile.
            pass
        finally:
            self._attending.discard(resident)

    def _due(self, resident: str | None) -> list[Due]:
        # Only the latest: a clock that goes back would open older ones again.
        found = [(one, each) for one in self._around.lists.of(resident) for each in one.record[-1:]]
        due = [(one, each) for one, each in found if one.is_open(each) and not each.closed and each in one.around]
        return sorted(due, key=lambda pair: (not pair[0].reminder.on_leaving, pair[1].asked, pair[1].due))

    def _may_speak(self, who: Resident) -> bool:
        around = self._around
        held = around.house.pause.until or around.in_call() or around.in_emergency() or around.directory.quiet(who.id)
        return around.aloud(who.id) and not (held or around.is_out(who.id) or who.id in around.talking)

    def _is_time(self, standing: Standing, occasion: Occasion) -> bool:
        now, reminder = standing.now, standing.reminder
        if reminder.on_leaving:
            return not occasion.asked and now - occasion.due < _IN_EARSHOT
        if occasion.asked and occasion.last_asked:
            most = 1 if isinstance(reminder.when, Cue) else MOST_ASKINGS
            if occasion.asked >= most or now - occasion.last_asked < _BETWEEN_ASKINGS:
                return False
        lately = [abs(now - each) for each in self._asked[reminder.resident] if abs(now - each) < timedelta(hours=1)]
        return len(lately) < MOST_AN_HOUR and all(each >= _BETWEEN_REMINDERS for each in lately)

    async def _speak(self, who: Resident) -> None:
        for standing, occasion in self._due(who.id) if self._may_speak(who) else ():
            if not self._is_time(standing, occasion):
                continue
            if room := self._room_for(who, standing, occasion):
                self._asked[who.id].append(standing.now)
                await self._put(who, standing, occasion, room)
                return
            searchable = not isinstance(standing.reminder.when, Cue) and occasion.last_asked is None
            if searchable and standing.now - occasion.opened >= _SEARCH_AFTER and (rooms := self._rooms_to_try(who)):
                self._asked[who.id].append(standing.now)
                await self._search(who, standing, occasion, rooms)
                return

    def _speakers(self) -> list[str]:
        around = self._around
        return [room for room in around.mouthpiece.sentinels() if around.directory.mode(room) not in {None, Mode.OFF}]

    def _room_for(self, who: Resident, standing: Standing, occasion: Occasion) -> str | None:
        locator, reminder = self._around.locator, standing.reminder
        place, cued = locator.place(who.id), self._cues.rooms.get(reminder.id)
        rooms = [place and place.room]
        if cued is not None and standing.now - occasion.due < _IN_EARSHOT:
            rooms = [cued, *rooms, *([locator.trail(who.id).last_room] if reminder.on_leaving else [])]
        return next((room for room in rooms if room in self._speakers()), None)

    def _rooms_to_try(self, who: Resident) -> list[str]:
        around = self._around
        last = around.locator.trail(who.id).last_room
        widely = Consent.CARE in who.consents or around.only_one_home(who.id)
        rooms = [
            room for room in self._speakers() if around.directory.admits(who.id, room) and (widely or room == last)
        ]
        return sorted(rooms, key=lambda room: room != last)[:_MOST_ROOMS]

    def _in_private(self, who: Resident, room: str, *, cued: bool = False) -> bool:
        around = self._around
        place, sole = around.locator.place(who.id), around.only_one_home(who.id)
        there = place is not None and place.room == room and (sole or place.confidence > _SURELY_THERE)
        return (there or (sole and cued)) and around.locator.alone(who.id, room)

    async def _search(self, who: Resident, standing: Standing, occasion: Occasion, rooms: list[str]) -> None:
        """It is done once, and is not counted as asking, so that they are still asked when they turn up."""
        if not await asyncio.to_thread(self._around.ledger.amend, occasion, last_asked=standing.now):
            return
        for room in rooms:
            if not self._may_speak(who):
                return
            reply = await self._summon(who, spoken(standing.reminder.language), room)
            if reply.said and who.id in {reply.said.speaker, reply.said.likely}:
                if self._lets(who, room, reply):
                    await self._put(who, standing, occasion, room, summoned=True)
                return

    async def _put(
        self, who: Resident, standing: Standing, occasion: Occasion, room: str, *, summoned: bool = False
    ) -> None:
        around, reminder = self._around, standing.reminder
        amend = partial(around.ledger.amend, occasion)
        # Written first, so that a crash in the middle of it repeats nothing.
        if not await asyncio.to_thread(amend, asked=occasion.asked + 1, last_asked=around.house.clock()):
            return
        private = self._in_private(who, room, cued=self._cues.rooms.get(reminder.id) == room)
        words_may_go = around.directory.reach(who.id).cloud_speech
        tongue, reply = spoken(reminder.language), Reply(asked=True)
        if not (summoned or (private and words_may_go)):
            reply = await self._summon(who, tongue, room)
            summoned = self._lets(who, room, reply)
        if (summoned or private) and any(each.id == occasion.id for _, each in self._due(who.id)):
            question = question_of(standing, occasion, None if summoned else who.name)
            ask = partial(around.questioner.ask, room, language=tongue.code, seconds=ANSWER_SECONDS)
            answer = await ask(question, personal_to=who.id)  # Unless it may be spoken, it is only shown.
            reply = answer if words_may_go and not summoned else reply
            if answer.said:
                await take_answer(around, who.id, occasion, tongue, answer.said)
        if not (reply.asked or reminder.on_leaving):  # At the door there is no time for another try.
            await asyncio.to_thread(amend, asked=occasion.asked, last_asked=occasion.last_asked)

    async def _summon(self, who: Resident, tongue: Language, room: str) -> Reply:
        """Say that there is a reminder, which anyone may hear."""
        around = self._around
        key, seconds = ("summons", ANSWER_SECONDS) if around.directory.reach(who.id).cloud_speech else ("wordless", 0)
        text = tongue.say(key, name=tongue.swapped(who.name, "calling"))
        return await around.questioner.ask(room, text, language=tongue.code, seconds=seconds)

    def _lets(self, who: Resident, room: str, reply: Reply) -> bool:
        if not (said := reply.said) or not assents(said):
            return False
        return said.speaker == who.id or (said.likely == who.id and self._in_private(who, room))
