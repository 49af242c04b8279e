"""Hear commands in raw audio: a small model skims all speech, and a larger one checks what it finds."""

from collections.abc import Sequence
from dataclasses import replace

from homesense.domain.audio import Samples, cut
from homesense.domain.commands import Command, Intent
from homesense.hearing.kokora.ear import Hearing, Whisper
from homesense.hearing.kokora.grammar import Call, holds_name, possible_calls
from homesense.hearing.kokora.judge import Judge
from homesense.hearing.kokora.phrasebook import Phrasebook, phrasebooks
from homesense.hearing.kokora.spelling import plain
from homesense.hearing.kokora.stretches import stretches
from homesense.hearing.speech import levelled
from homesense.models.whisper import load_whisper

_QUICK = "tiny"
_CAREFUL = "small"  # In tuning, base told the name from its near misses much less well.
_MOST_LANGUAGES = 2  # Two words say little of their language, so the runner-up gets a turn.
_WORDS_TO_FINISH = 3


class Spotter:
    """Finds the commands in a clip. Use it from one thread."""

    def __init__(self, quick: Whisper, careful: Whisper) -> None:
        self._quick = quick
        self._careful = careful
        self._judge = Judge(careful)

    def spot(self, samples: Samples, *, name: str, languages: Sequence[str]) -> list[Command]:
        """The commands in up to 30 s of audio, each with the stretch of speech that holds it."""
        books = {book.language: book for book in phrasebooks(languages)}
        spans = stretches(levelled(samples))
        found: list[Command] = []
        for index, (start, end) in enumerate(spans):
            speech = levelled(cut(samples, start, end))
            if not self._may_hold_a_call(speech, name, books):
                continue
            cut_short = any(next_start < end for next_start, _ in spans[index + 1 :])
            for call in self._calls(speech, name, books):
                if not (cut_short and _may_be_unfinished(call)):
                    _add(found, replace(call.command, start=start, end=end))
        return found

    def _may_hold_a_call(self, speech: Samples, name: str, books: dict[str, Phrasebook]) -> bool:
        hearing = Hearing(self._quick, speech)
        book = books[hearing.likeliest_first(list(books))[0]]
        text = hearing.transcribe(book.language, book.prompt(name))
        return holds_name(text, name) or bool(possible_calls(text, name, list(books.values())))

    def _calls(self, speech: Samples, name: str, books: dict[str, Phrasebook]) -> list[Call]:
        hearing = Hearing(self._careful, speech)
        for language in hearing.likeliest_first(list(books))[:_MOST_LANGUAGES]:
            book = books[language]
            text = hearing.transcribe(language, book.prompt(name))
            if calls := possible_calls(text, name, list(books.values())):
                # Whisper may loop, and only the first time was said.
                firsts = [call for index, call in enumerate(calls) if _is_new(call, calls[:index])]
                return [call for call in firsts if self._judge.upholds(call, name, book, speech, hearing)]
        return []


def load_spotter(*, threads: int = 0) -> Spotter:
    """A spotter with its models loaded. Raises `ModelError`."""
    return Spotter(load_whisper(_QUICK, threads=threads)[0], load_whisper(_CAREFUL, threads=threads)[0])


def _is_new(call: Call, earlier: Sequence[Call]) -> bool:
    return all(other.command.intent is not call.command.intent for other in earlier)


def _may_be_unfinished(call: Call) -> bool:
    """Whether words beyond a cut could undo it, as "with Ben" does "I agree". The next stretch has those."""
    return call.command.intent is not Intent.PAUSE and len(plain(call.after).split()) < _WORDS_TO_FINISH


def _add(found: list[Command], command: Command) -> None:
    """Add a command, unless an overlapping stretch already gave it. The later one has more of its length."""
    for index, earlier in enumerate(found):
        if earlier.intent is command.intent and command.start < earlier.end:
            found[index] = replace(earlier, minutes=command.minutes or earlier.minutes, end=command.end)
            return
    found.append(command)
