"""Read how long a pause should last: "for two hours", "an hour and a half", "fünfundzwanzig Minuten"."""

import re
from collections.abc import Iterable
from functools import cache

from homesense.hearing.kokora.phrasebook import Phrasebook


def minutes_in(words: str, book: Phrasebook) -> int | None:
    """The length of time with which some plain words begin, if they do."""
    lead, number, term = _patterns(book)
    position = skipped.end() if (skipped := lead.match(words)) else 0
    minutes = unit = 0.0
    while found := term.match(words, position):
        count = sum(_value(part, book) for part in number.findall(found["count"]))
        if found["unit"]:
            unit = book.minutes_in[found["unit"]]
            minutes += count * unit
        elif count < 1:  # "An hour and a half".
            minutes += count * unit
        position = found.end()
    return round(minutes) or None


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, which prefers the longest."""
    return "|".join(re.escape(phrase) for phrase in sorted(phrases, key=len, reverse=True))


def _value(part: str, book: Phrasebook) -> float:
    return book.numbers[part] if part in book.numbers else float(part.replace(",", "."))


@cache
def _patterns(book: Phrasebook) -> tuple[re.Pattern[str], ...]:
    lead = rf"(?:(?:{any_of((*book.before_length, *book.fillers))}) )*"
    number = rf"\d{{1,4}}(?:[.,]\d+)?(?!\d)|{any_of(book.numbers)}"
    # Spaces are optional, as German, Italian and Spanish write a number as one word.
    count = rf"(?:(?:(?:{any_of(book.conjunctions)}) ?)?(?:{number}) ?){{1,4}}"
    term = rf"(?P<count>{count})(?P<unit>{any_of(book.minutes_in)})?\b ?"
    # Each part of a count is found with its conjunction, or "and" would be read as "an".
    part = rf"(?:(?:{any_of(book.conjunctions)}) ?)?({number})"
    return re.compile(lead), re.compile(part), re.compile(term)
