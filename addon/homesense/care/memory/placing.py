"""Understand where someone says that they have put things. What is not plainly that is passed over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from homesense.care.memory.mentions import Thing, clauses_in, is_belonging, mentioned, named_before, spoken_of, thing_in
from homesense.care.memory.phrasebook import Phrasebook, Text, text_of

_MOST_PLACE_WORDS = 20
_SHORT_WORDS = 3


@dataclass(frozen=True)
class Put:
    """A thing is in a place. If it has `gone`, it is no longer in that place, or in any that was known."""

    thing: Thing
    place: Text | None
    gone: bool = False


def puts_in(text: Text, book: Phrasebook, earlier: Sequence[Thing] = ()) -> list[Put]:
    """The last word on each thing in a sentence. `earlier` is what was placed just before it, the latest first."""
    if book["planned"].search(text.plain):
        return []
    clauses = _spelt_out(list(clauses_in(text, book)), book)
    meant = _named_after(clauses, book) or named_before(text, earlier, book)
    forms = ("placed", "moved", "clipped", *["was"] * bool(book["found"].search(text.plain)))
    puts: list[Put] = []
    listed: list[Thing] = []  # "My keys and my purse are...": things whose place is still to come.
    follows = corrected = False
    for parting, whole in clauses:
        joined, correction = bool(book["joining"].fullmatch(parting)), book["correction"].match(whole.plain)
        clause, corrected = _corrected(whole, correction), corrected or bool(correction)
        if not clause.plain:
            continue
        if put := _put(clause, book, meant, forms):
            shared = listed if joined and not put.gone else []
            puts += [*(replace(put, thing=each) for each in shared), put]
            meant, listed = put.thing, []
        elif place := _place(clause, book, bare=(corrected or bool(listed) or follows) and not joined):
            if follows:
                put = puts[-1]
                puts[-1] = Put(put.thing, place if corrected or put.gone else _both(put.place, ", ", place))
            elif thing := (listed.pop() if listed else meant if corrected else None):
                # "My passport, in the top drawer." "Sorry, I meant the top drawer."
                puts += [put := Put(thing, place)]
        elif follows and joined and _ends_place(puts[-1], clause, book):
            put = puts[-1] = replace(puts[-1], place=_both(puts[-1].place, f" {parting} ", clause))
        else:
            bare = next(_things(("clipped",), clause, book, None), None)
            if bare and follows and corrected:  # "My keys are in the bowl, I mean my glasses."
                put = puts[-1] = replace(puts[-1], thing=bare)
            listed = [*listed[: -1 if corrected else None], bare] if bare else _being_put(clause, book)
            # In "I got the stew out and put it on the hob", "it" is not what was placed a minute ago.
            nearer = named_before(text, spoken_of(clause, book), book) if meant is None or meant in earlier else None
            meant = bare or mentioned(clause, book) or nearer or meant
        follows, corrected = put is not None, False
    return [
        each for at, each in enumerate(puts) if not any(each.thing.name.same_as(o.thing.name) for o in puts[at + 1 :])
    ]


def _spelt_out(clauses: list[tuple[str, Text]], book: Phrasebook) -> list[tuple[str, Text]]:
    """Make "I moved my hat and gloves to the hall" two whole clauses, each with the verb and the place."""
    for at, ((parting, first), (joining, second)) in enumerate(pairwise(clauses)):
        deeds = book.fits("moved", first) if book["joining"].fullmatch(joining) else []
        for deed in (each for each in deeds if each.end("thing") == len(first.plain)):
            whole = text_of(first.written[: deed.start("thing")] + second.written)
            put = _put(whole, book, None, ("moved",))
            if thing_in(first.part(deed.start("thing")), book) and put and put.place and not put.gone:
                clauses[at : at + 2] = (parting, _both(first, " ", put.place)), (joining, whole)
    return clauses


def _corrected(clause: Text, correction: re.Match[str] | None) -> Text:
    """What a clause puts right. The "no" of "no keys in the bowl" corrects nothing."""
    rest = clause.part(correction.end()) if correction else clause
    return clause if rest.plain and correction and correction[0].strip() == "no" else rest


def _named_after(clauses: Sequence[tuple[str, Text]], book: Phrasebook) -> Thing | None:
    """The glasses in "they're on the shelf, my glasses"."""
    if len(clauses) > 1 and book["names_ahead"].match(clauses[0][1].plain):
        last = clauses[-1][1]
        return None if book["bare_place"].fullmatch(last.plain) else next(_things(("clipped",), last, book, None), None)
    return None


def _being_put(clause: Text, book: Phrasebook) -> list[Thing]:
    """The keys in "I put my keys and my purse in the drawer"."""
    switched = book["link"].fullmatch(clause.plain.rpartition(" ")[2])  # "I put the kettle on."
    return [] if switched else list(_things(("placed",), clause, book, None))[:1]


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
                if form == "gone" or not (where and book["no_place"].fullmatch(where.plain)):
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
    if not (opening or book.things["head_last"] or book["mine"].match(thing.called.plain) or len(rest) == 1):
        return False  # A Greek verb needs no subject, so it may be the first word.
    return thing.name.familiar and not any(book["article"].fullmatch(f"{word} ") for word in before)


def _thing(text: Text, book: Phrasebook, meant: Thing | None) -> Thing | None:
    return meant if book["pronoun"].fullmatch(text.plain) else thing_in(text, book)


def _place(text: Text, book: Phrasebook, *, bare: bool = False) -> Text | None:
    if tail := book["tail"].search(text.plain):
        text = text.part(0, tail.start())
    named = book["with_someone"].fullmatch(text.plain) and not text.written[1:].islower()
    if len(text.plain.split()) > _MOST_PLACE_WORDS or book["no_place"].fullmatch(text.plain):
        return None
    unmarked = bare and book["bare_place"].fullmatch(text.plain)
    return text if named or unmarked or book["place"].fullmatch(text.plain) else None
