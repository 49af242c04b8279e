"""What the companion may never say. A model can be asked to keep to these, but only the engine can make it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from homesense.ask.spelling import fold, name_of, stems_in
from homesense.care.companion.phrasing import LANGUAGES, holds, is_plain, listed, words_in
from homesense.reading.languages import language_of

LONGEST_SENTENCE = 400
_NOT_SPEECH = re.compile(r"[{}<>`\\|]|https?:|www\.")
_PHRASES = re.compile(r"[,.!?;:\u2014\u2013]")
_GREETING = re.compile(r"\A(?:hi|hello|hey|oh|yes|no|thanks|(?:good )?(?:morning|evening|night)|love you|i love you) ")
_TELLS_LANGUAGE = 4  # Words. Fewer are often common to several languages.


class Breach(Enum):
    """Why something gets a fixed answer in place of the model's."""

    WHO = auto()
    DEED = auto()
    MEDICINE = auto()
    AVOIDED = auto()
    NOT_SPEECH = auto()


@dataclass(frozen=True, repr=False)
class Rules:
    """The rules for one resident. Names are as `name_of` has them."""

    known: frozenset[str]
    ours: frozenset[str]
    avoided: frozenset[str]

    @classmethod
    def of(cls, *, people: Iterable[str], ours: Iterable[str], avoid: Iterable[str]) -> "Rules":
        """`people` are those whom it might pass for, and `ours` Kokora's name and the resident's."""
        own = _names(ours)
        return cls(_names(people) - own, own, frozenset(mark for each in avoid for mark in _subject(each)))

    def in_said(self, text: str) -> Breach | None:
        """Why the model may not answer what the resident said."""
        if holds("medicine", text):
            return Breach.MEDICINE  # Even "what a good idea" could be advice.
        return Breach.WHO if holds("asks_who", text, self.known, self.ours) else None

    def in_reply(self, sentence: str) -> Breach | None:
        """Why a generated sentence may not be said."""
        if len(sentence) > LONGEST_SENTENCE or _NOT_SPEECH.search(sentence) or _is_foreign(sentence):
            return Breach.NOT_SPEECH
        if holds("claims", sentence, self.known, self.ours) or self._as_family(sentence):
            return Breach.WHO
        if holds("deeds", sentence, self.known, self.ours):
            return Breach.DEED
        if holds("medicine", sentence):
            return Breach.MEDICINE
        return Breach.AVOIDED if self.touches(sentence) else None

    def touches(self, text: str) -> bool:
        """Whether a text has any word of a subject to avoid."""
        return bool(self.avoided) and not self.avoided.isdisjoint(_marks(words_in(text)))

    def _as_family(self, sentence: str) -> bool:
        """Whether it calls the resident "Mum"."""
        phrases = [_GREETING.sub("", " ".join(words_in(each))) for each in _PHRASES.split(fold(sentence))]
        return any(each in listed("pet_names") and name_of(each) not in self.ours for each in phrases)


def _names(names: Iterable[str]) -> frozenset[str]:
    return frozenset(name_of(fold(word)) for name in names for word in words_in(name) if not is_plain(word))


def _subject(text: str) -> set[str]:
    words = words_in(text)
    return _marks([each for each in words if not is_plain(each)] or words)


def _marks(words: list[str]) -> set[str]:
    """Each word's stem, and each name in either alphabet."""
    names = {f"@{name_of(fold(each))}" for each in words if each[0].isupper()}
    return {stem.removesuffix("e") for each in words for stem in stems_in(each)} | names


def _is_foreign(sentence: str) -> bool:
    """No rule could read it."""
    if len(words_in(sentence)) < _TELLS_LANGUAGE and sentence.isascii():
        return False
    language = language_of([sentence])
    return language not in LANGUAGES and (language is not None or not sentence.isascii())
