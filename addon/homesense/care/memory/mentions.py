"""A sentence's clauses, and the things that they speak of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from homesense.care.memory.names import Name, name_in
from homesense.care.memory.phrasebook import Phrasebook, Text, text_of


@dataclass(frozen=True)
class Thing:
    """A thing as someone called it."""

    called: Text
    name: Name


def thing_in(text: Text, book: Phrasebook) -> Thing | None:
    """The thing that a few words name."""
    if book["article"].match(text.plain) and (aside := book["aside"].search(text.plain)):
        text = text.part(0, aside.start())  # "The scarf Rosa gave me."
    return Thing(text, name) if (name := name_in(text, book)) else None


def is_belonging(thing: Thing, book: Phrasebook) -> bool:
    """Whether it is surely an object: a familiar one, or called the speaker's own."""
    return thing.name.familiar or bool(book["mine"].match(thing.called.plain))


def clauses_in(text: Text, book: Phrasebook) -> Iterator[tuple[str, Text]]:
    """Each clause without its opening words, after the word or mark that parts it from the last."""
    start, parting = 0, ""
    for own in book["own_me"].finditer(text.plain):
        text = text_of(f"{text.written[: own.start()]}my{text.written[own.end() :]}")
    for found in [*book["between"].finditer(text.plain), None]:
        clause = text.part(start, found.start() if found else None)
        while lead := book["lead"].match(clause.plain):
            clause = clause.part(lead.end())
        if clause.plain:
            yield parting, clause
        if found:
            start, parting = found.end(), found[0]


def mentioned(clause: Text, book: Phrasebook) -> Thing | None:
    """The first belonging that a clause speaks of, which a later "it" may mean."""
    return next((each for each in spoken_of(clause, book) if is_belonging(each, book)), None)


def spoken_of(clause: Text, book: Phrasebook) -> list[Thing]:
    """Whatever a clause names that may be a thing."""
    things = (thing_in(clause.part(*each.span()), book) for each in book["mention"].finditer(clause.plain))
    return [each for each in things if each]


def named_before(text: Text, earlier: Sequence[Thing], book: Phrasebook) -> Thing | None:
    """The latest thing that a sentence can go back to: "them" passes over a hat, to the keys before it."""
    plural, singular = (bool(book[each].search(text.plain)) for each in ("plural", "singular"))
    fitting = (
        each
        for each in earlier
        if plural == singular or plural == bool(book["plural_thing"].fullmatch(each.called.plain))
    )
    return next(fitting, None) if book["again"].search(text.plain) else None
