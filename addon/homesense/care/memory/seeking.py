"""Understand which thing someone is looking for."""

import re
from dataclasses import dataclass
from functools import cache

from homesense.care.memory.mentions import Thing, clauses_in, is_belonging, mentioned, thing_in
from homesense.care.memory.names import name_in
from homesense.care.memory.phrasebook import Phrasebook, Text

QUESTION_MARKS = ("?", ";", "\u037e")


@dataclass(frozen=True)
class Sought:
    """A thing that is looked for. Unless that is `plain`, it may be no thing at all: "I've lost my nerve"."""

    thing: Thing
    plain: bool


def sought_in(text: Text, book: Phrasebook) -> Sought | None:
    """What a sentence asks the place of."""
    clauses = [clause for _, clause in clauses_in(text, book)]
    for form in ("where", "seeking"):
        for clause in clauses:
            for asked in reversed(list(book[form].finditer(clause.plain))):
                rest = _without_asking(clause.part(asked.end()), book)
                if rest.plain and not book["pronoun"].fullmatch(rest.plain):
                    thing = thing_in(rest, book) or mentioned(rest, book)
                else:  # "My glasses, where are they?"
                    thing = next(filter(None, (mentioned(each, book) for each in clauses)), None)
                if thing:
                    return Sought(thing, is_belonging(thing, book) if form == "where" else thing.name.familiar)
    if not text.plain.endswith(QUESTION_MARKS):
        return None
    for clause in clauses:
        named = [clause.part(*each.span("thing")) for each in book.fits("whether", clause)]
        thing = thing_in(named[0] if named else clause, book)
        if thing and (named or book["article"].match(clause.plain) or thing.name.familiar):
            return Sought(thing, plain=False)
    return None


def _without_asking(text: Text, book: Phrasebook) -> Text:
    if handled := book["handled"].match(text.plain):
        text = text.part(handled.end())
    opening, closing = _edges(book)
    while found := opening.match(text.plain):
        if (thing := thing_in(text, book)) and thing.name.familiar and not thing.name.marks:
            break  # "Walking stick" opens with no verb.
        text = text.part(found.end())
    # "My stick" and "my will" end with none.
    while (found := closing.search(text.plain)) and not _ends_with_name(text, found.start(), book):
        text = text.part(0, found.start())
    return text


def _ends_with_name(text: Text, at: int, book: Phrasebook) -> bool:
    whole, before = name_in(text, book), name_in(text.part(0, at), book)
    if whole is None or not whole.familiar:
        return False
    return not (before and before.familiar and before.kind in {whole.kind, *whole.marks})


@cache
def _edges(book: Phrasebook) -> tuple[re.Pattern[str], re.Pattern[str]]:
    asking = book["asking"].pattern
    return re.compile(rf"(?:{asking})(?: |\Z)"), re.compile(rf"(?: (?:{asking})|'s)\Z")
