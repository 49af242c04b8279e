"""Find commands in text: the name, then a phrase."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from homesense.domain.commands import Command, Intent
from homesense.domain.errors import InputError
from homesense.hearing.kokora.lengths import any_of, minutes_in
from homesense.hearing.kokora.phrasebook import LANGUAGES, Phrasebook, phrasebooks
from homesense.hearing.kokora.spelling import plain, sound_of, sounds_like

_NAME = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)?(?: [^\W\d_]+(?:['-][^\W\d_]+)?)?")
_FEWEST_SOUNDS = 3
_MOST_LETTERS = 30
_MOST_PIECES = 4  # Whisper may write a name of two words as four.
_WORD = re.compile(r"\d+[.,]\d+|[^\W_]+")
_SENTENCE_END = re.compile(r"[.!?;\u037e](?!\d)")


@dataclass(frozen=True)
class Mention:
    """The name in a text, from one character to another."""

    start: int
    end: int


def check_name(name: str) -> None:
    """Raise `InputError` for a name that cannot work."""
    if not _NAME.fullmatch(name) or len(name) > _MOST_LETTERS:
        raise InputError(f"the name must be one or two words, of letters only and {_MOST_LETTERS} at most")
    if len(sound_of(name)) < _FEWEST_SOUNDS:
        raise InputError("the name is too short to be heard; three syllables work best")
    if any(word in book.commands for book in phrasebooks(LANGUAGES) for word in plain(name).split()):
        raise InputError("the name cannot hold a word that is itself a command")


def commands_in(text: str, name: str, languages: Sequence[str]) -> list[Command]:
    """The commands in a transcript, in order. English is always understood."""
    books = phrasebooks(languages)
    found = (command_at(text[mention.end :], books) for mention in mentions(text, name))
    return [command for command in found if command]


def mentions(text: str, name: str) -> Iterator[Mention]:
    """Where a text holds a spelling of the name."""
    words = list(_WORD.finditer(text))
    for index, first in enumerate(words):
        for last in words[index : index + _MOST_PIECES]:
            if sounds_like(text[first.start() : last.end()], name):
                yield Mention(first.start(), last.end())
                break


def command_at(text: str, books: Sequence[Phrasebook]) -> Command | None:
    """The command with which a text begins, if it does."""
    words = plain(text)
    for book in books:
        found = re.match(rf"(?:(?:{any_of(book.fillers)}) )*({any_of(book.commands)})(?: |$)", words)
        if not found:
            continue
        intent = book.commands[found[1]]
        if intent is Intent.PAUSE:
            # "Stop" is said in many languages, so the length may be in another than the phrase.
            lengths = (minutes_in(words[found.end() :], other) for other in books)
            return Command(intent, minutes=next(filter(None, lengths), None))
        if _is_meant(intent, _rest_of_sentence(text, len(found[0].split())), book):
            return Command(intent)
    return None


def _rest_of_sentence(text: str, after_words: int) -> str:
    end = list(_WORD.finditer(text))[:after_words][-1].end()
    return plain(_SENTENCE_END.split(text[end:])[0])


def _is_meant(intent: Intent, rest: str, book: Phrasebook) -> bool:
    """Erasing and consenting cannot be taken back, so what follows must not change their sense."""
    if intent is Intent.FORGET:  # "Vergiss das nicht" asks for the opposite.
        return not re.search(rf"\b(?:{any_of(book.negations)})\b", rest)
    return not rest or rest in book.fillers  # "I agree with Ben" is no consent.
