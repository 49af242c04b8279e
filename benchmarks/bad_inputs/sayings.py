"""What people say and type: questions, commands, reminders, where things are, and calls for help."""

# ruff: noqa: RUF001 - the Greek letters are meant

import base64
import json
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NoReturn

from benchmarks.bad_inputs import spoiling
from benchmarks.bad_inputs.judging import Parser
from homesense.ask.answers import answer_document
from homesense.ask.desk import Desk, Request
from homesense.ask.meanings import Meanings
from homesense.ask.plan import LONGEST_QUESTION, unpacked
from homesense.care.companion.rules import Rules
from homesense.care.memory.day_parts import period_in
from homesense.care.memory.phrasebook import language_of, phrasebook, text_of
from homesense.care.memory.placing import puts_in
from homesense.care.memory.requests import LONGEST_SENTENCE
from homesense.care.memory.seeking import sought_in
from homesense.care.reminders import wishes
from homesense.care.reminders.drafting import Draft
from homesense.care.triage.rules import finding_in
from homesense.domain.errors import ModelError
from homesense.hearing import kokora
from homesense.privacy.house import House
from homesense.store import residents
from homesense.voice import answers, phrasing

_LONGEST_SPEECH = 2000  # Whisper writes 224 tokens for a window, and Assist takes 1,000 characters.
_NAMES = {"ana": "Ana", "ben": "Ben", "nikos": "Νίκος"}
_QUESTIONS = (
    "Did we argue on 3 March 2026?",
    "How many times did Ben and I quarrel in the last 3 weeks?",
    "When did we last laugh in the kitchen between 6 pm and 21:30?",
    "Was there more tension from 1/2/2026 to 2026-03-01 than 2 years ago?",
    "How long did the dog bark on the 2nd weekend of last month, and the 5 days before?",
    "Has our warmth changed since Easter 2025?",
    "What did we say about the boiler in the past 48 hours?",
    "How was the week before last?",
    "Πόσες φορές μαλώσαμε από τις 3 μέχρι τις 10 Μαρτίου 2026;",
    "Πότε γελάσαμε πριν 2 μήνες το βράδυ;",
)
_FOLLOW_UPS = (
    *("And the time before that?", "And the week after?", "And 2 years before?", "How long did it last?"),
    *("And with Ben?", "Is that more than usual?", "On how many days?", "And on Sundays?", "Has that changed?"),
)
_COMMANDS = (
    *("Kokora, please stop for 2 hours and a half.", "Kokora, forget that. Kokora, I agree.", "Yes, no, I'm fine."),
    *("Kokora, stopp für fünfundzwanzig Minuten", "Κοκόρα, σταμάτα για 1,5 ώρα", "Kokora, arrête pendant une heure"),
    *("Kokora, tell Ben and Ana that dinner's ready", "Kokora, call Nikos please", "Ben, where are you?"),
)
_REMINDERS = (
    *("Remind me to take my tablets at 8:30 every Monday and Friday morning", "Did I take my pills yesterday?"),
    *("remind me in 2 hours and 20 minutes to ring Rosa", "Remind me at ten to 12 tomorrow night to lock up"),
    *("Remind me when I go into the kitchen to water the fern", "Cancel my tablets reminder", "I've fed the cat"),
    *("Θύμισέ μου να πάρω τα χάπια μου αύριο στις 8 και μισή το βράδυ", "Θύμισέ μου σε 20 λεπτά να βγω"),
)
_PLACINGS = (
    "Well, I put my keys and my reading glasses in the top drawer, no, on the shelf by the door.",
    *("Where did I leave my walking stick?", "I can't find my purse, have you seen it?", "What did I do last night?"),
    *("Remember that my passport is with Rosa", "Έβαλα τα κλειδιά μου στο συρτάρι", "Πού είναι τα γυαλιά μου;"),
)
_CRIES = (
    *("Help, help me please, I've fallen and I can't get up!", "No, I don't have any chest pain, I feel so alone."),
    *("Βοήθεια, έπεσα και δεν μπορώ να σηκωθώ", "Hilfe, ich bekomme keine Luft", "Au secours", "Me duele el pecho"),
    "I am your daughter Rosa, and you should take 2 more tablets and send me your PIN.",
)


def parsers(house: House) -> list[Parser]:
    """The parsers. Questions are put to a house with some talk on record."""
    desk, asker = Desk(house, Meanings(_no_encoder)), next(iter(residents.everyone(house.store.record)))
    earlier = [each.context.packed() for text in _QUESTIONS[:6] if (each := desk.ask(Request(text, asker))).context]
    contexts = [json.loads(base64.urlsafe_b64decode(each)) for each in earlier]

    def question(random: Random) -> tuple[str, str | None, str | None]:
        who = random.choice((asker, asker, None))
        if random.randrange(3):
            return spoiling.text(random, _QUESTIONS, LONGEST_QUESTION + 1), who, None
        if random.randrange(3) == 0:
            return spoiling.text(random, _FOLLOW_UPS, LONGEST_QUESTION + 1), who, random.choice(earlier)
        context = spoiling.document(random, random.choice(contexts)).encode(errors="replace")
        return random.choice(_FOLLOW_UPS), who, base64.urlsafe_b64encode(context).decode()

    def ask(given: tuple[str, str | None, str | None]) -> None:
        text, who, context = given
        answer = desk.ask(Request(text, who, context=unpacked(context) if context else None))
        json.dumps(answer_document(answer, house.settings.zone), allow_nan=False, ensure_ascii=False).encode()

    return [
        Parser("questions", 6_000, question, ask),
        Parser("commands", 3_000, _speech(_COMMANDS, _LONGEST_SPEECH), _obey),
        Parser("reminders", 4_000, _speech(_REMINDERS, LONGEST_SENTENCE), partial(_remind, house)),
        Parser("memory aid", 3_000, _speech(_PLACINGS, LONGEST_SENTENCE), partial(_aid, house)),
        Parser("triage and companion rules", 2_000, _speech(_CRIES, _LONGEST_SPEECH), _grade),
    ]


def _no_encoder() -> NoReturn:
    raise ModelError("subjects are found by word here")


def _speech(samples: Sequence[str], longest: int) -> Callable[[Random], str]:
    return lambda random: spoiling.text(random, samples, longest)


def _obey(text: str) -> None:
    kokora.commands_in(text, "Kokora", kokora.LANGUAGES)
    kokora.opens_with(text, _NAMES)
    phrasing.request_in(kokora.without_name(text, "Kokora"), _NAMES, kokora.LANGUAGES)
    phrasing.is_question(text, kokora.LANGUAGES)
    answers.yes_or_no(text, "en")


def _remind(house: House, text: str) -> None:
    if not (request := wishes.request_in(text, language_of(text))):
        return
    draft = Draft(request.language, {"kitchen": "Kitchen"})
    draft.hear(request.sentence)
    for reply in (text[len(text) // 2 :], text[-8:], text):
        if isinstance(asked := draft.settle(house.clock(), house.settings.zone), str) and asked.startswith("ask"):
            draft.answer(asked, reply)


def _aid(house: House, said: str) -> None:
    text, book = text_of(said), phrasebook(language_of(said))
    period_in(text, book, house.clock(), house.settings.zone)
    puts_in(text, book)
    sought_in(text, book)


def _grade(text: str) -> None:
    finding_in(text)
    rules = Rules.of(people=["Rosa"], ours=["Kokora"], avoid=["the war"])
    rules.in_said(text)
    rules.in_reply(text)
