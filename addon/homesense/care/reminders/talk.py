"""Carries out what a resident asks of their reminders aloud."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial

from homesense.care.reminders import today
from homesense.care.reminders.answering import assents
from homesense.care.reminders.drafting import Draft
from homesense.care.reminders.language import Language
from homesense.care.reminders.ledger import to_tick
from homesense.care.reminders.surroundings import ANSWER_SECONDS, Surroundings
from homesense.care.reminders.telling import account, entry_of, in_part_asked, task_of, when_of
from homesense.care.reminders.timing import Standing
from homesense.care.reminders.wishes import Request, Wish, is_dose, meant, request_in
from homesense.domain.commands import Address
from homesense.domain.errors import ConflictError, InputError, NotFoundError, StoreError
from homesense.domain.reminders import Cue, Daily, Mark, Way, When

_MOST_QUESTIONS = 4
_MOST_LISTED, _MOST_OFFERED = 5, 3


def understand(around: Surroundings, address: Address) -> Request | None:
    """What some speech asks of the reminders, if anything. It answers from memory, on any thread."""
    request = request_in(address.text, address.language)
    if request is None or request.wish not in {Wish.DID, Wish.DONE} or (request.of_dose and request.wish is Wish.DID):
        return request
    # "Did I laugh today?" and "I put my keys in the drawer" are for others to answer.
    return request if address.speaker and meant(request, around.lists.of(address.speaker)) else None


@dataclass(frozen=True)
class Talk:
    """One request, and the few words that may follow it. Use it on the event loop."""

    around: Surroundings
    request: Request
    address: Address

    async def run(self) -> None:
        """Do what was asked, or say why not."""
        around, wish, resident = self.around, self.request.wish, self.address.speaker
        if wish is Wish.ADVICE:
            await self._say("advice", carer=self._carer() or self._tongue.data["wording"].get("a_carer"))
        elif wish is Wish.DATE:
            await self._reply(today.date_line(around.house, self._tongue), personal=False)
        elif resident is None:
            if self.address.likely or wish is Wish.DID:  # Or a television would be answered.
                await self._say("unknown_dose" if wish is Wish.DID else "unknown_voice")
        elif not around.aloud(resident):
            await self._say("no_consent")
        elif resident not in around.talking:
            around.talking.add(resident)
            try:
                await self._serve(resident)
            except StoreError:
                await self._say("not_kept")
            except NotFoundError:
                await self._say("no_such")
            finally:
                around.talking.discard(resident)

    @property
    def _tongue(self) -> Language:
        return self.request.language

    @property
    def _words_may_go(self) -> bool:
        return self.around.directory.reach(self.address.speaker).cloud_speech

    def _carer(self) -> str | None:
        """A carer's name is personal too."""
        return self.around.carer(self.address.speaker) if self._words_may_go else None

    async def _serve(self, resident: str) -> None:
        around, request = self.around, self.request
        theirs = around.lists.of(resident)
        match request.wish:
            case Wish.REMIND:
                await self._make(resident)
            case Wish.LIST:
                await self._list([each for each in theirs if not each.over])
            case Wish.CANCEL:
                await self._cancel(meant(request, [each for each in reversed(theirs) if not each.over]))
            case Wish.DID:
                await self._tell(account(request, meant(request, theirs), self._carer()))
            case Wish.DONE:
                await self._done(meant(request, theirs))
            case _:
                await self._tell(await today.outline(around, resident, self._tongue, request.wish))

    async def _make(self, resident: str) -> None:
        house = self.around.house
        draft = Draft(self._tongue, self.around.rooms, self.request.private)
        draft.hear(self.request.sentence)
        for _ in range(_MOST_QUESTIONS):
            when = draft.settle(house.clock(), house.settings.zone)
            if not isinstance(when, str):
                await self._keep(resident, draft, when)
                return
            if not when.startswith("ask"):
                await self._say(when)
                return
            if (said := await self._ask(self._tongue.say(when, rooms=", ".join(draft.rooms.values())))) is None:
                break
            draft.answer(when, said.text)
        await self._say("gave_up")

    async def _keep(self, resident: str, draft: Draft, when: When) -> None:
        around, tongue = self.around, self._tongue
        try:
            standing = await asyncio.to_thread(self._add, resident, draft, when)
        except (ConflictError, InputError) as error:
            await self._say("full" if isinstance(error, ConflictError) else "passed")
            return
        if standing is None:
            return
        read_back = tongue.say(
            "read_back", when=when_of(standing, around.rooms, tongue), task=task_of(standing.reminder)
        )
        lines = [read_back, *map(tongue.say, self._caveats(standing))]
        if not self._words_may_go:
            await self._tell(" ".join(lines), instead="made_silently")
        # It is kept first, since someone who has heard it read back may just walk away.
        elif said := await self._ask(" ".join([*lines, tongue.say("right")]), personal=True):
            if not (right := assents(said)):  # "No, at nine" is no clear no, but is no yes.
                await asyncio.to_thread(around.lists.remove, standing.reminder.id)
            await self._say("kept" if right else "dropped")

    def _add(self, resident: str, draft: Draft, when: When) -> Standing | None:
        lists, code = self.around.lists, self._tongue.code
        with lists.lock:
            if self._forgotten():
                return None
            medicine = is_dose(draft.task, code, when)
            made = lists.add(resident, draft.task, code, when, self._mark(), medicine=medicine, private=draft.private)
            return lists.get(made.id)

    def _caveats(self, standing: Standing) -> list[str]:
        directory, reminder = self.around.directory, standing.reminder
        if isinstance(when := reminder.when, Cue):
            return ["no_door"] if reminder.on_leaving and not self.around.lists.choices(reminder.resident).doors else []
        at = when.time if isinstance(when, Daily) else when.at.astimezone(standing.zone).time()
        hours = (directory.manners.quiet_hours, directory.reach(reminder.resident).quiet_hours)
        return ["in_quiet_hours"] if any(each and each.hold(at) for each in hours) else []

    async def _list(self, standings: list[Standing]) -> None:
        say = self._tongue.say
        standings = sorted(standings, key=lambda each: (each.upcoming is None, each.upcoming or each.now))
        listed = say("listed", entries="; ".join(map(self._entry, standings[:_MOST_LISTED])))
        more = [say("more", count=len(standings) - _MOST_LISTED)] if len(standings) > _MOST_LISTED else []
        await self._tell(" ".join([listed, *more]) if standings else say("none"))

    async def _cancel(self, standings: list[Standing]) -> None:
        if not (standings and self._words_may_go):
            await self._say("not_aloud" if standings else "no_such")
            return
        for each in standings[:_MOST_OFFERED]:
            if (agreed := await self._agrees(self._tongue.say("cancel_it", entry=self._entry(each)))) is None:
                break
            if agreed:
                await asyncio.to_thread(self.around.lists.remove, each.reminder.id)
                await self._say("cancelled")
                return
        await self._say("not_cancelled")

    async def _done(self, standings: list[Standing]) -> None:
        due = [(one, each) for one in standings if (each := to_tick(one)) and in_part_asked(self.request, one, each)]
        undone = [one for one, each in due if not (each.done and each.done.sure)]
        if not undone:
            await (self._tell(account(self.request, standings, self._carer())) if due else self._say("not_due"))
            return
        # This morning's dose may be unrecorded too, and nobody can say which is meant but they.
        plain = len(due) == 1 and not self._tongue.data["questions_sound_like_statements"]
        wordless = len(due) == 1 and not self._words_may_go
        noted = []
        for one in undone[:_MOST_OFFERED]:
            entry = self._entry(one)
            question = self._tongue.say("note_that" if wordless else "note_it", entry=entry)
            if plain or await self._agrees(question, personal=not wordless):
                noted += [entry] if await asyncio.to_thread(self._tick, one) else []
        if noted:
            await self._tell(self._tongue.say("noted_for", entry="; ".join(noted)), instead="noted")
        else:
            await self._say("not_noted")

    def _tick(self, standing: Standing) -> bool:
        with self.around.lists.lock:
            return not self._forgotten() and bool(self.around.ledger.tick(standing.reminder.id, self._mark()))

    def _forgotten(self) -> bool:
        return bool(self.around.house.gate.barred(self.address.speech.room, self.address.speech))

    def _mark(self) -> Mark:
        return Mark(Way.VOICE, self.address.speech.end, room=self.address.speech.room)

    def _entry(self, standing: Standing) -> str:
        return entry_of(standing, self.around.rooms, self._tongue)

    async def _ask(self, text: str, *, personal: bool = False) -> Address | None:
        """The answer, unless it is plainly someone else's. A word or two is too little to be sure of a voice."""
        ask = partial(self.around.questioner.ask, language=self._tongue.code, seconds=ANSWER_SECONDS)
        said = (await ask(self.address.speech.room, text, personal_to=self.address.speaker if personal else None)).said
        return said if said and (said.speaker or said.likely) in {None, self.address.speaker} else None

    async def _agrees(self, question: str, *, personal: bool = True) -> bool | None:
        said = await self._ask(question, personal=personal)
        return assents(said) if said else None

    async def _tell(self, text: str, instead: str = "not_aloud") -> None:
        """Say something personal. If it may not go to text-to-speech, it is left on the screen."""
        if not self._words_may_go:
            await self._say(instead)
        await self._reply(text, personal=True)

    async def _say(self, key: str, **values: object) -> None:
        await self._reply(self._tongue.say(key, **values), personal=False)

    async def _reply(self, text: str, *, personal: bool) -> None:
        if not self.around.house.pause.until:
            address = replace(self.address, language=self._tongue.code)
            await self.around.mouthpiece.reply(address, text, personal=personal)
