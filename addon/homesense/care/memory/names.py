"""What a thing is called, and whether two names mean the same thing."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from homesense.ask.spelling import stems_in
from homesense.care.memory.phrasebook import Phrasebook, Text, phrasebook, text_of

_WORD = re.compile(r"[^\W_]+(?:'s\b|(?<=s)')?")
_PLURAL = re.compile(r"(?:(?<=ss)|(?<=x)|(?<=ch)|(?<=sh))es\Z|(?<=\w\w)(?<![s'])s\Z")
_MARK_ENDING = re.compile(r"(?<=\w{4})ing\Z|'s\Z")  # A heating pad is a heat pad, and Jean's parcel is for Jean.
_MOST_WORDS = 8
_LONGEST_NAME_WORDS = 5

Parts = list[tuple[str, bool]]
"""Words of a name, each with whether the phrasebook lists it."""


@dataclass(frozen=True)
class Name:
    """A `kind` of thing, and the `marks` that tell it from others of its kind: "spare" and "car" for a key."""

    kind: str = field(repr=False)
    marks: frozenset[str] = field(default=frozenset(), repr=False)
    apart: frozenset[str] = field(default=frozenset(), repr=False)
    """The marks that a plainer name never means, such as "spare" or someone's name."""
    familiar: bool = False
    """Whether it is a household thing that the phrasebook lists."""
    spelt: str = field(default="", repr=False)

    def same_as(self, other: "Name") -> bool:
        """Whether both surely mean one thing. "Bread knife" may have been written as one word."""
        return {self.kind, *self.marks} == {other.kind, *other.marks} or self.spelt == other.spelt

    def covers(self, other: "Name") -> bool:
        """Whether it is a plainer name for the other, as "keys" is for "car keys"."""
        return self.kind == other.kind and self.marks < other.marks and other.apart <= self.marks

    def may_mean(self, other: "Name") -> bool:
        """Whether it is a looser word for the other ("hat" for "cap"), or only says more of it ("leather wallet")."""
        things = phrasebook("en").things
        if self.kind == other.kind and self.kind in things["stock"] and self.marks < other.marks:
            return True
        if self.apart != other.apart:
            return False
        if self.kind != other.kind:
            return other.kind in things["wider"].get(self.kind, ()) and self.marks <= other.marks
        usual = " ".join([*self.marks, self.kind]) in things["usual"]
        return other.marks < self.marks and (usual or bool(other.marks) or self.kind not in things["many"])


def name_in(text: Text, book: Phrasebook) -> Name | None:
    """The name that a few words are, or None if they are more than a name, or name no object."""
    words = _WORD.findall(text.plain)
    if not 0 < len(words) <= _MOST_WORDS or (
        book["link"].fullmatch(words[0]) and not book["filler"].fullmatch(words[0])
    ):
        return None
    before: Parts = []
    after: Parts = []
    apart, side, at = set(), before, 0
    while at < len(words):
        word, (listed, length) = words[at], _listed(words[at:], book)
        at += length
        if book["apart"].fullmatch(word) or (not listed and book["owner"].fullmatch(word) and at < len(words)):
            apart.add(listed or _stem(word))
        if listed:
            side += [(each, True) for each in listed.split()]
        # "Losing my glasses" is a deed.
        elif book["never"].fullmatch(word) or (side is before and before and book["mine"].fullmatch(f"{word} ")):
            return None
        elif book["link"].fullmatch(word):
            side = after if before else before  # Nothing comes before it in "a pair of gloves".
        elif not book["filler"].fullmatch(word) or (not before and at == len(words) and len(words) > 1):
            side.append((_stem(word), False))
            # In Greek, only its capital tells "of Maria" from "of the shed".
            if side is after and not book.things["head_last"] and _capital(text, word):
                apart.add(_stem(word))
    return _name_of(before, after, apart, book) if before else None


def _name_of(before: Parts, after: Parts, apart: set[str], book: Phrasebook) -> Name | None:
    """The kind is among the words `before` any link: the "keys" of "the keys to the car"."""
    kind, familiar = before[-1] if book.things["head_last"] else max(reversed(before), key=lambda each: each[1])
    if not familiar and kind in _no_things(book):
        return None
    parts = [each for each, _ in before + after]
    marks, apart = ({_MARK_ENDING.sub("", each) for each in some if each != kind} for some in (parts, apart))
    return Name(kind, frozenset(marks), frozenset(apart), familiar, "".join(parts))


def _capital(text: Text, word: str) -> bool:
    return text.written[text.plain.rindex(word)].isupper()


def _listed(words: Sequence[str], book: Phrasebook) -> tuple[str | None, int]:
    """The listed thing that some words begin with, and how many of them it takes."""
    exact, stemmed = _names(book)
    for length in range(min(len(words), _LONGEST_NAME_WORDS), 0, -1):
        # The exact form goes first, since a tablet is not tablets.
        if found := exact.get(" ".join(words[:length])) or stemmed.get(" ".join(map(_stem, words[:length]))):
            return found, length
    return None, 1


def _stem(word: str) -> str:
    return _PLURAL.sub("", re.sub(r"(?<=\w\w)ies\Z", "y", word)) if word.isascii() else "".join(stems_in(word))


@cache
def _names(book: Phrasebook) -> tuple[Mapping[str, str], Mapping[str, str]]:
    exact = {
        text_of(each).plain: key
        for key, others in book.things["names"].items()
        for each in (key, *others.split(","))
        if each.strip()
    }
    return exact, {" ".join(map(_stem, each.split())): key for each, key in reversed(exact.items())}


@cache
def _no_things(book: Phrasebook) -> frozenset[str]:
    return frozenset(map(_stem, text_of(book.things["none"]).plain.split()))
