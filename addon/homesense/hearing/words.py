"""From passages of speech to timed words, for as little of Whisper's time as they need."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from homesense.domain.audio import LONGEST_CLIP_SECONDS, SAMPLE_RATE, Samples
from homesense.domain.errors import InputError
from homesense.hearing.windows import Transcript, Windows, Word

# Whisper pads everything to 30 s, and its encoder costs by the second. Cut to 13 s it is as good on most
# speech; at 10 s it repeated its last sentence in one window of ten. So passages are packed together, and the window
# is only as long as they need.
_SHORTEST_WINDOW_SECONDS = 13
_TAIL_SECONDS = 2
_PACK_SECONDS = 18
_SILENCE_SECONDS = 1.0
# Mean log-probabilities of a passage's words: below the first it is heard again, below the second dropped.
_DOUBTFUL = -0.6
_INVENTED = -1.3
# A second hearing in a full window was no better than one in a window of this length, at three times the cost.
_SECOND_WINDOW_SECONDS = 16
_USUAL_TOKENS = 20


def check_languages(codes: Sequence[str]) -> None:
    """Refuse a language that Whisper does not know."""
    from faster_whisper.tokenizer import _LANGUAGE_CODES  # noqa: PLC0415 - slow to import

    for code in codes:
        if code not in _LANGUAGE_CODES:
            raise InputError(f"{code!r} is not a language code that Whisper knows, such as en, el or de")


class Transcriber:
    """With a `batch`, as on a GPU, each passage has a full window. A `careful` one hears doubtful passages again."""

    def __init__(self, whisper: Any, *, batch: int | None = None, careful: bool = True) -> None:  # noqa: ANN401
        self._windows = Windows(whisper)
        self._batch = batch
        self._careful = careful

    @property
    def batched(self) -> bool:
        """Whether it runs on a GPU, which no model on a CPU would outrun."""
        return bool(self._batch)

    def transcribe(self, passages: Sequence[Samples], languages: Sequence[str]) -> list[Transcript]:
        """A transcript for each passage of up to 30 s."""
        found = self._once(passages, languages)
        if self._careful and not self._batch:
            found = [self._again(*pair, languages) for pair in zip(passages, found, strict=True)]
        return [each if each.confidence >= _INVENTED else replace(each, words=()) for each in found]

    def transcribe_faint(self, passages: Sequence[Samples], languages: Sequence[str]) -> list[Transcript]:
        """The same for what may be no speech at all. It gets one hearing, and keeps only words beyond doubt."""
        return [
            each if each.confidence >= _DOUBTFUL else replace(each, words=())
            for each in self._once(passages, languages)
        ]

    def rehearse(self, audio: Samples) -> None:
        """Do the work of one usual window, whatever the audio."""
        self._windows.rehearse(audio, LONGEST_CLIP_SECONDS if self._batch else _SHORTEST_WINDOW_SECONDS, _USUAL_TOKENS)

    def _once(self, passages: Sequence[Samples], languages: Sequence[str]) -> list[Transcript]:
        if self._batch:
            batches = (passages[first : first + self._batch] for first in range(0, len(passages), self._batch))
            return [each for batch in batches for each in self._windows.decode(batch, languages, LONGEST_CLIP_SECONDS)]
        # One window has one language, and Whisper would translate the rest into it.
        packs = _packs(passages, _PACK_SECONDS if len(languages) == 1 else 0)
        return [each for pack in packs for each in self._packed(pack, languages)]

    def _again(self, passage: Samples, first: Transcript, languages: Sequence[str]) -> Transcript:
        """The surer of a doubtful transcript and one of the passage alone, in a longer window."""
        if first.confidence >= _DOUBTFUL:
            return first
        [second] = self._windows.decode([passage], languages, _window(passage, _SECOND_WINDOW_SECONDS))
        return max(second, first, key=lambda each: each.confidence)

    def _packed(self, passages: Sequence[Samples], languages: Sequence[str]) -> list[Transcript]:
        silence = np.zeros(round(_SILENCE_SECONDS * SAMPLE_RATE), np.float32)
        audio = np.concatenate([part for passage in passages for part in (passage, silence)][:-1])
        [whole] = self._windows.decode([audio], languages, _window(audio, _SHORTEST_WINDOW_SECONDS))
        starts = np.cumsum([0, *(len(passage) + len(silence) for passage in passages[:-1])]) / SAMPLE_RATE
        shares: list[list[Word]] = [[] for _ in passages]
        for word in whole.words:
            index = int(np.searchsorted(starts[1:] - _SILENCE_SECONDS / 2, (word.start + word.end) / 2))
            shares[index].append(word.shifted(-float(starts[index])))
        return [Transcript(tuple(words), whole.language) for words in shares]


def _window(audio: Samples, least: int) -> int:
    return min(max(least, math.ceil(len(audio) / SAMPLE_RATE + _TAIL_SECONDS)), LONGEST_CLIP_SECONDS)


def _packs(passages: Sequence[Samples], seconds: float) -> Iterator[list[Samples]]:
    pack: list[Samples] = []
    for passage in passages:
        if pack and sum(map(len, [*pack, passage])) / SAMPLE_RATE + len(pack) * _SILENCE_SECONDS > seconds:
            yield pack
            pack = []
        pack.append(passage)
    if pack:
        yield pack
