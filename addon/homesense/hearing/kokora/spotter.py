"""Hear commands in raw audio."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from homesense.domain.audio import Samples, cut
from homesense.domain.commands import Command
from homesense.hearing.kokora.ear import Hearing
from homesense.hearing.kokora.grammar import commands_in, mentions
from homesense.hearing.kokora.phrasebook import phrasebooks
from homesense.hearing.kokora.stretches import stretches
from homesense.hearing.speech import levelled
from homesense.models.whisper import load_whisper


class Spotter:
    """Finds the commands in a clip. Use it from one thread."""

    def __init__(self, quick: Any, careful: Any) -> None:  # noqa: ANN401 - faster-whisper ships no types
        self._quick = quick
        self._careful = careful

    def spot(self, samples: Samples, *, name: str, languages: Sequence[str]) -> list[Command]:
        """The commands in up to 30 s of audio, each with the stretch of speech that holds it."""
        samples = levelled(samples)
        books = {book.language: book for book in phrasebooks(languages)}
        found: list[Command] = []
        for start, end in stretches(samples):
            speech = levelled(cut(samples, start, end))
            quick = Hearing(self._quick, speech)
            odds = quick.language_odds(list(books))
            book = books[max(odds, key=odds.__getitem__)]
            prompt = " ".join(f"{book.spell(name)}, {phrase}." for phrase in book.examples.values())
            if any(mentions(quick.transcribe(book.language, prompt), name)):
                text = Hearing(self._careful, speech).transcribe(book.language, prompt)
                found += [replace(one, start=start, end=end) for one in commands_in(text, name, languages)]
        return found


def load_spotter(*, threads: int = 0) -> Spotter:
    """A spotter with its models loaded. Raises `ModelError`."""
    return Spotter(load_whisper("tiny", threads=threads)[0], load_whisper("base", threads=threads)[0])
