"""What a spoken answer to a reminder is worth."""

import asyncio
from functools import partial

from homesense.care.reminders.language import Language, Sentence, spoken
from homesense.care.reminders.surroundings import ANSWER_SECONDS, Surroundings
from homesense.care.reminders.telling import in_part_asked
from homesense.care.reminders.timing import Standing
from homesense.care.reminders.wishes import Wish, meant, request_in
from homesense.domain.commands import Address
from homesense.domain.errors import StoreError
from homesense.domain.reminders import Mark, Occasion, Way
from homesense.voice.answers import is_bare_yes, pleads, yes_or_no


async def take_answer(around: Surroundings, resident: str, occasion: Occasion, tongue: Language, said: Address) -> None:
    """Record a yes or a no, if it is in the resident's own voice, and say so."""
    say = partial(around.questioner.ask, said.speech.room, language=tongue.code)
    answer_in = partial(_answer_in, around.lists.get(occasion.reminder), occasion)
    # A bare "yes" is often too short to tell a voice by.
    if not (said.speaker or said.likely) and answer_in(said) is not None:
        said = (await say(tongue.say("who_answered"), seconds=ANSWER_SECONDS)).said or said
    if (said.speaker or said.likely) == resident and _may_be_yes(said) and not answer_in(said):
        said = (await say(tongue.say("is_it_done"), seconds=ANSWER_SECONDS)).said or said
    if (request := request_in(said.text, said.language)) and request.wish is Wish.ADVICE:
        await say(tongue.say("advice", carer=tongue.say("a_carer")), seconds=0)
    elif (said.speaker or said.likely) == resident and (yes := answer_in(said)) is not None:
        try:
            await asyncio.to_thread(_record, around, occasion, said, "done" if yes else "said_no")
        except StoreError:
            await say(tongue.say("not_kept"), seconds=0)
        else:
            await say(tongue.say("noted" if yes else "noted_no"), seconds=0)


def assents(said: Address) -> bool | None:
    """Yes or no to "Shall I?" or "Is that right?"."""
    return True if Sentence(said.text, spoken(said.language)).whole("assent") else yes_or_no(said.text, said.language)


def _answer_in(standing: Standing, occasion: Occasion, said: Address) -> bool | None:
    """Yes or no to "did you?". A promise is neither, and nor is a yes that goes on to something else."""
    if _promises(said):
        return None
    if (request := request_in(said.text, said.language)) and request.wish is Wish.DONE and meant(request, [standing]):
        return in_part_asked(request, standing, occasion) or None
    answer = yes_or_no(said.text, said.language)
    return None if answer and not is_bare_yes(said.text, said.language) else answer


def _may_be_yes(said: Address) -> bool:
    """No question should follow "yes, help me"."""
    return not (_promises(said) or pleads(said.text, said.language)) and bool(yes_or_no(said.text, said.language))


def _promises(said: Address) -> bool:
    return spoken(said.language).has("promise", said.text)


def _record(around: Surroundings, occasion: Occasion, said: Address, field: str) -> None:
    mark = Mark(Way.VOICE, said.speech.end, sure=said.speaker is not None, room=said.speech.room)
    with around.lists.lock:
        if not around.house.gate.barred(said.speech.room, said.speech):
            around.ledger.amend(occasion, must_keep=True, **{field: mark})
