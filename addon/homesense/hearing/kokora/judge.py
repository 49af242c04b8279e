"""Decide whether a possible call was really said.

Told to expect the name, Whisper writes it for "Cora" and "Coco" too. So its words only propose. What decides is
how likely it finds the name when it is told nothing, and when it is told of the near misses as well.
"""

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.commands import Intent
from homesense.hearing.kokora.ear import Hearing, Whisper
from homesense.hearing.kokora.grammar import Call
from homesense.hearing.kokora.phrasebook import Phrasebook
from homesense.hearing.kokora.spelling import clipped

# Doubt is the name's log probability in the speech over that in noise: 0 is certain, 1 is no better than a
# guess. Dividing puts a rare name and an everyday word on one scale. All limits are from
# `scripts/bench pause --tuning`.
_SURE_DOUBT = 0.45
_HOPELESS_DOUBT = 1.1
_MOST_TOTAL_DOUBT = 1.0  # Alone, plus among its rivals.
_SECOND_LOOK_SECONDS = 10  # Nearer to the 30 s that Whisper was trained on: twice the cost, and surer.
# Log probabilities of the phrase with no prompt. What cannot be taken back must be heard plainly.
_FAINTEST_PAUSE = -8.0
_FAINTEST_OTHER = -6.0
_NOISE_LEVEL = 0.05


class Judge:
    """Weighs calls with one Whisper model."""

    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        hiss = np.random.default_rng(0).standard_normal(SAMPLE_RATE, np.float32) * _NOISE_LEVEL
        self._noise = Hearing(whisper, hiss)
        self._guesses: dict[tuple[str, str], float] = {}

    def upholds(self, call: Call, name: str, book: Phrasebook, speech: Samples, hearing: Hearing) -> bool:
        """Whether the speech, of which `hearing` is this model's, holds the name and the phrase."""
        name = book.spell(name)
        before = call.before.strip()
        pieces = [f" {before}" if before else "", f" {name}", call.gap.strip(), f" {call.phrase}"]
        _, alone, _, phrase = hearing.likelihoods(pieces, book.language)
        guess = self._guess(name, book.language)
        faintest = _FAINTEST_PAUSE if call.command.intent is Intent.PAUSE else _FAINTEST_OTHER
        if phrase < faintest or alone / guess > _HOPELESS_DOUBT:
            return False
        if alone / guess < _SURE_DOUBT:
            return True
        rivals = ", ".join([*clipped(name), name]) + "."
        second_look = Hearing(self._whisper, speech, _SECOND_LOOK_SECONDS)
        _, among_rivals = second_look.likelihoods(pieces[:2], book.language, rivals)
        return (alone + among_rivals) / guess < _MOST_TOTAL_DOUBT

    def _guess(self, name: str, language: str) -> float:
        if (name, language) not in self._guesses:
            self._guesses[name, language] = self._noise.likelihoods([f" {name}"], language)[0]
        return self._guesses[name, language]
