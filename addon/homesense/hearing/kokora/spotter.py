"""Hear commands in raw audio: a small model skims all speech, and a larger one checks what it finds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples, cut
from homesense.domain.commands import Command, Gist, Intent, Spoken
from homesense.hearing.kokora.ear import Ear, Hearing
from homesense.hearing.kokora.free_speech import Cues, write_down
from homesense.hearing.kokora.grammar import Call, before_name, possible_calls
from homesense.hearing.kokora.judge import upholds
from homesense.hearing.kokora.phrasebook import Phrasebook, phrasebooks
from homesense.hearing.kokora.skim import name_at
from homesense.hearing.kokora.spelling import plain
from homesense.hearing.kokora.stretches import stretches
from homesense.hearing.speech import levelled
from homesense.models.whisper import load_whisper

_QUICK = "tiny"
_CAREFUL = "small"  # In tuning, base told the name from its near misses much less well.
_MOST_LANGUAGES = 2  # Two words say little of their language, so the runner-up gets a turn.
_WORDS_TO_FINISH = 3
_INTERRUPTS_AFTER_SECONDS = 1.0
_RUN_UP_SECONDS = 0.3  # Whisper times a word to about this.
_COMMAND_SECONDS = 4.0
_CAREFUL_WINDOW_SECONDS = 10
_LEFT_OUT_SECONDS = 0.3  # Less than a word and its margin.


class Spotter:
    """Finds the commands in a clip. Use it from one thread."""

    def __init__(self, quick: Ear, careful: Ear) -> None:
        self._quick = quick
        self._careful = careful

    def spot(
        self,
        samples: Samples,
        *,
        name: str,
        languages: Sequence[str],
        mentioned: Callable[[float, float], None] | None = None,
        skimmed: Callable[[Callable[[], Gist]], None] | None = None,
    ) -> list[Command]:
        """The commands in up to 30 s of audio, each with the stretch of speech that holds it.

        `mentioned` is given each stretch that holds no command, and may hold the name. That costs nothing more.
        `skimmed` is given a way to the `gist` of the audio that saves encoding it again, if it is all one stretch.
        """
        books = {book.language: book for book in phrasebooks(languages)}
        samples = np.nan_to_num(samples, posinf=0, neginf=0)
        spans = stretches(levelled(samples))
        found: list[Command] = []
        for index, (start, end) in enumerate(spans):
            cut_short = any(next_start < end for next_start, _ in spans[index + 1 :])
            hearing = self._quick.hear(levelled(cut(samples, start, end)))
            if skimmed and len(samples) / SAMPLE_RATE - (end - start) < _LEFT_OUT_SECONDS:
                skimmed(partial(hearing.gist, languages))
            calls = self._search(hearing, name, books)
            if calls == [] and mentioned:
                mentioned(start, end)
            for call in calls or ():
                if not (cut_short and _may_be_unfinished(call)):
                    _add(found, replace(call.command, start=start, end=end))
        return found

    def attend(self, samples: Samples, *, name: str, languages: Sequence[str], cues: Cues) -> Spoken | None:
        """What follows the name in up to 28 s of speech, if it opens with the name."""
        books = {book.language: book for book in phrasebooks(languages)}
        return write_down(self._careful, levelled(np.nan_to_num(samples, posinf=0, neginf=0)), name, books, cues)

    def gist(self, samples: Samples, *, languages: Sequence[str], careful: bool) -> Gist:
        """The words of up to 28 s of speech, by the small model or by the `careful` one."""
        speech = levelled(np.nan_to_num(samples, posinf=0, neginf=0))
        hearing = self._careful.hear(speech, _CAREFUL_WINDOW_SECONDS) if careful else self._quick.hear(speech)
        return hearing.gist(languages)

    def _search(self, skim: Hearing, name: str, books: Mapping[str, Phrasebook]) -> list[Call] | None:
        """The calls that hold up, or None if the name does not seem to be said at all."""
        speech, at = skim.samples, name_at(self._quick, skim, name, books)
        if at is None:
            return None
        calls = self._check(speech, name, books)
        if calls is None and at > _INTERRUPTS_AFTER_SECONDS:
            # Whisper follows one talker, and leaves out a second who breaks in.
            calls = self._check(cut(speech, at - _RUN_UP_SECONDS, at + _COMMAND_SECONDS), name, books)
        return calls or []

    def _check(self, speech: Samples, name: str, books: Mapping[str, Phrasebook]) -> list[Call] | None:
        """The calls that hold up, or None if the larger model wrote neither a call nor the name."""
        hearing = self._careful.hear(speech)
        noticed = False
        for language in hearing.likeliest_first(list(books))[:_MOST_LANGUAGES]:
            book = books[language]
            text = hearing.transcribe(language, book.prompt(name))
            calls = possible_calls(text, name, list(books.values()))
            # Whisper may loop, and only the first time was said.
            firsts = [call for index, call in enumerate(calls) if _is_new(call, calls[:index])]
            if upheld := [call for call in firsts if upholds(self._careful, hearing, call, name, book)]:
                return upheld
            noticed = noticed or bool(calls) or before_name(text, name) is not None
        return [] if noticed else None


def load_spotter(*, threads: int = 0) -> Spotter:
    """A spotter with its models loaded. Raises `ModelError`."""
    quick, careful = (Ear(load_whisper(size, threads=threads)[0]) for size in (_QUICK, _CAREFUL))
    return Spotter(quick, careful)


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
