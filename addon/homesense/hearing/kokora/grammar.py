"""Find commands in text: the name, then a phrase."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from homesense.domain.commands import Command, Intent
from homesense.domain.errors import InputError
from homesense.hearing.kokora.lengths import any_of, minutes_in
from homesense.hearing.kokora.phrasebook import LANGUAGES, Phrasebook, phrasebooks
from homesense.hearing.kokora.spelling import likeness, plain, sound_of, sounds_like

_NAME = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)?(?: [^\W\d_]+(?:['-][^\W\d_]+)?)?")
_FEWEST_SOUNDS = 3
_MOST_LETTERS = 30
_MOST_PIECES = 4  # Whisper may write a name of two words as four.
_RESEMBLES = 0.6  # Takes in the misspellings seen in tuning: Kakor, Konkora, Kokoro.
_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"[.!?;\u037e](?!\d)")


@dataclass(frozen=True)
class Call:
    """A command in a text, and the text cut around it. `gap` lies between the name and the phrase."""

    command: Command
    before: str
    gap: str
    phrase: str
    after: str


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
    return [call.command for call in _calls(text, name, phrasebooks(languages), sounds_like)]


def possible_calls(text: str, name: str, books: Sequence[Phrasebook]) -> list[Call]:
    """The phrases that follow anything like the name. Only the audio can tell whether it was the name."""
    return _calls(text, name, books, lambda words, name: likeness(words, name) >= _RESEMBLES)


def before_name(text: str, name: str) -> str | None:
    """The text up to the first spelling of the name, or None if it holds none."""
    return next((text[:start] for start, _ in _mentions(text, name, sounds_like)), None)


def around_name(text: str, name: str) -> tuple[str, str] | None:
    """The text before and after the first thing in it that is like the name, or None if there is none."""
    text = unicodedata.normalize("NFC", text)
    found = _mentions(text, name, lambda words, name: likeness(words, name) >= _RESEMBLES)
    return next(((text[:start], text[end:]) for start, end in found), None)


def may_hold_name(text: str, name: str) -> bool:
    """Whether a text, read aloud, could be taken for the name."""
    return around_name(text, name) is not None


def _calls(text: str, name: str, books: Sequence[Phrasebook], is_name: Callable[[str, str], bool]) -> list[Call]:
    text = unicodedata.normalize("NFC", text)
    calls = (_call(text[:start], text[end:], books) for start, end in _mentions(text, name, is_name))
    return [call for call in calls if call]


def _mentions(text: str, name: str, is_name: Callable[[str, str], bool]) -> list[tuple[int, int]]:
    """Where the name stands. Of readings that overlap, such as "Kokora" and "Kokora to", the closest."""
    words = list(_WORD.finditer(text))
    runs = [
        (first.start(), last.end())
        for index, first in enumerate(words)
        for last in words[index : index + _MOST_PIECES]
        if is_name(text[first.start() : last.end()], name)
    ]
    kept: list[tuple[int, int]] = []
    for start, end in sorted(runs, key=lambda run: (-likeness(text[slice(*run)], name), run[1] - run[0])):
        if all(end <= other_start or start >= other_end for other_start, other_end in kept):
            kept.append((start, end))
    return sorted(kept)


def _call(before: str, text: str, books: Sequence[Phrasebook]) -> Call | None:
    """The command with which the text after the name begins, if it does."""
    words = list(_WORD.finditer(text))
    spoken = " ".join(plain(word[0]).replace(" ", "") for word in words)
    for book in books:
        found = re.match(rf"(?:(?:{any_of(book.fillers)}) )*({any_of(book.commands)})(?: |$)", spoken)
        if not found:
            continue
        intent = book.commands[found[1]]
        start, end = words[0].start(), words[len(found[0].split()) - 1].end()
        after, minutes = text[end:], None
        if intent is Intent.PAUSE:
            # "Stop" is said in many languages, so the length may be in another than the phrase.
            minutes = next(filter(None, (minutes_in(plain(after), other) for other in books)), None)
        elif not _is_meant(intent, plain(_SENTENCE_END.split(after)[0]), book):
            continue
        return Call(Command(intent, minutes), before, text[:start], text[start:end], after)
    return None


def _is_meant(intent: Intent, rest: str, book: Phrasebook) -> bool:
    """Erasing and consenting cannot be taken back, so what follows must not change their sense."""
    if intent is Intent.FORGET:  # "Vergiss das nicht" asks for the opposite.
        return not re.search(rf"\b(?:{any_of(book.negations)})\b", rest)
    return not rest or rest in book.fillers  # "I agree with Ben" is no consent.
