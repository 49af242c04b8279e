"""Understand where someone says that they have put things. What is not plainly that is passed over."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from homesense.care.memory.names import Name, name_in
from homesense.care.memory.phrasebook import Phrasebook, Text, text_of

_MOST_PLACE_WORDS = 20
_SHORT_WORDS = 3


@dataclass(frozen=True)
class Thing:
    """A thing as someone called it."""

    called: Text
    name: Name


@dataclass(frozen=True)
class Put:
    """A thing is in a place. If it has `gone`, it is no longer in that place, or in any that was known."""

    thing: Thing
    place: Text | None
    gone: bool = False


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
    things = (thing_in(clause.part(*each.span()), book) for each in book["mention"].finditer(clause.plain))
    return next((each for each in things if each and is_belonging(each, book)), None)


def puts_in(text: Text, book: Phrasebook, earlier: Thing | None = None) -> list[Put]:
    """The last word on each thing in a sentence. `earlier` is what was placed just before it."""
    if book["planned"].search(text.plain):
        return []
    meant = earlier if book["again"].search(text.plain) else None
    forms = ("placed", "moved", "clipped", *["was"] * bool(book["found"].search(text.plain)))
    puts: list[Put] = []
    listed: list[Thing] = []  # "My keys and my purse are...": things whose place is still to come.
    follows = corrected = False
    for parting, clause in clauses_in(text, book):
        joined = bool(book["joining"].fullmatch(parting))
        if book["correction"].fullmatch(clause.plain):
            corrected = True
            continue
        if put := _put(clause, book, meant, forms):
            shared = listed if joined and not put.gone else []
            puts += [*(replace(put, thing=each) for each in shared), put]
            meant, listed = put.thing, []
        elif place := _place(clause, book):
            if follows:
                put = puts[-1]
                puts[-1] = Put(put.thing, place if corrected or put.gone else _both(put.place, ", ", place))
            elif listed:  # "My passport, in the top drawer."
                puts += [put := Put(listed.pop(), place)]
        elif follows and joined and _ends_place(puts[-1], clause, book):
            put = puts[-1] = replace(puts[-1], place=_both(puts[-1].place, f" {parting} ", clause))
        else:
            bare = next(_things(("clipped",), clause, book, None), None)
            listed = [*listed, bare] if bare else _being_put(clause, book)
            meant = bare or mentioned(clause, book) or meant
        follows, corrected = put is not None, False
    return [
        each for at, each in enumerate(puts) if not any(each.thing.name.same_as(o.thing.name) for o in puts[at + 1 :])
    ]


def _being_put(clause: Text, book: Phrasebook) -> list[Thing]:
    """The keys in "I put my keys and my purse in the drawer"."""
    return list(_things(("placed",), clause, book, None))[:1]


def _both(first: Text | None, between: str, second: Text) -> Text:
    return text_of(f"{first.written}{between}{second.written}") if first else second


def _ends_place(put: Put, clause: Text, book: Phrasebook) -> bool:
    """Whether it is the rest of "between the sofa and the wall"."""
    short = len(clause.plain.split()) <= _SHORT_WORDS
    thing = thing_in(clause, book)
    return bool(short and not put.gone and thing and not is_belonging(thing, book))


def _put(clause: Text, book: Phrasebook, meant: Thing | None, forms: tuple[str, ...]) -> Put | None:
    splits = [(each.start(), forms) for each in book["preposition"].finditer(clause.plain)]
    for at, some in sorted(
        [*splits, *((each.start(), ("moved",)) for each in book["destination"].finditer(clause.plain))]
    ):
        if (place := _place(clause.part(at), book)) and (
            thing := next(_things(some, clause.part(0, at), book, meant), None)
        ):
            return Put(thing, place)
    for form in ("whole", "gone"):
        for found in book.fits(form, clause):
            if thing := _thing(clause.part(*found.span("thing")), book, meant):
                where = clause.part(*found.span("place")) if "place" in found.re.groupindex else None
                return Put(thing, where, gone=form == "gone")
    return None


def _things(forms: tuple[str, ...], front: Text, book: Phrasebook, meant: Thing | None) -> Iterator[Thing]:
    for form in forms:
        for found in book.fits(form, front):
            thing = _thing(front.part(*found.span("thing")), book, None if form == "clipped" else meant)
            if thing and (form != "clipped" or _is_plainly_named(thing, book)):
                yield thing


def _is_plainly_named(thing: Thing, book: Phrasebook) -> bool:
    """With no verb to go by, "I cleaned my glasses" must not pass for a name: an article may only open one."""
    opening = book["article"].match(thing.called.plain)
    rest = thing.called.plain[opening.end() if opening else 0 :].split()
    before = rest[: next((at for at, word in enumerate(rest) if book["link"].fullmatch(word)), len(rest))]
    return thing.name.familiar and not any(book["article"].fullmatch(f"{word} ") for word in before)


def _thing(text: Text, book: Phrasebook, meant: Thing | None) -> Thing | None:
    return meant if book["pronoun"].fullmatch(text.plain) else thing_in(text, book)


def _place(text: Text, book: Phrasebook) -> Text | None:
    if tail := book["tail"].search(text.plain):
        text = text.part(0, tail.start())
    named = book["with_someone"].fullmatch(text.plain) and not text.written[1:].islower()
    if len(text.plain.split()) > _MOST_PLACE_WORDS or book["no_place"].fullmatch(text.plain):
        return None
    return text if named or book["place"].fullmatch(text.plain) else None
