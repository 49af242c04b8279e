"""From speech to timed words, with Whisper."""

import math
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from homesense.domain.audio import LONGEST_CLIP_SECONDS, SAMPLE_RATE, Samples
from homesense.domain.errors import InputError

# Whisper pads everything to 30 s, and its encoder costs by the second. Cut to 10 s it is as good on most
# speech; shorter, it is not. So passages are packed together, and the window is only as long as they need.
_SHORTEST_WINDOW_SECONDS = 10
_PACK_SECONDS = 18
_SILENCE_SECONDS = 1.0
_FRAMES_A_SECOND = 100
_MOST_TOKENS = 224
_TOKENS_A_SECOND = 14  # Fast Greek takes about 10.
# Whisper's own signs of a loop and of silence.
_LOOPING = 2.4
_NO_SPEECH = 0.6
# Mean log-probabilities of a passage's words: below the first it is heard again, below the second it is dropped.
_DOUBTFUL = -0.6
_INVENTED = -1.3
_SILENT_AND_DOUBTFUL = -0.8
_LONGEST_WORD_SECONDS = 0.6
_WORDLIKE = re.compile(r"\w")


@dataclass(frozen=True)
class Word:
    """A word with its leading space and its punctuation. Times are seconds into the passage."""

    start: float
    end: float
    text: str = field(repr=False)
    probability: float


@dataclass(frozen=True)
class Transcript:
    """The words of one passage, which may be none."""

    words: tuple[Word, ...]
    language: str

    @property
    def confidence(self) -> float:
        """The words' mean log-probability."""
        return (
            float(np.mean([math.log(word.probability + 1e-6) for word in self.words]))
            if self.words
            else -math.inf
        )


def check_languages(codes: Sequence[str]) -> None:
    """Refuse a language that Whisper does not know."""
    from faster_whisper.tokenizer import _LANGUAGE_CODES  # noqa: PLC0415 - slow to import

    for code in codes:
        if code not in _LANGUAGE_CODES:
            raise InputError(f"{code!r} is not a language code that Whisper knows, such as en, el or de")


class Transcriber:
    """Greedy decoding, only in the household's languages."""

    def __init__(self, whisper: Any) -> None:  # noqa: ANN401 - faster-whisper has no types
        self._whisper = whisper

    def transcribe(self, passages: Sequence[Samples], languages: Sequence[str]) -> list[Transcript]:
        """A transcript for each passage of up to 30 s."""
        found: list[Transcript] = []
        # One window has one language, and Whisper would translate the rest into it.
        for pack in _packs(passages, _PACK_SECONDS if len(languages) == 1 else 0):
            found += self._packed(pack, languages)
        for index, transcript in enumerate(found):
            if transcript.confidence < _DOUBTFUL:
                again = self._window(passages[index], languages, LONGEST_CLIP_SECONDS)
                found[index] = again if again.confidence >= _INVENTED else replace(again, words=())
        return found

    def _packed(self, passages: Sequence[Samples], languages: Sequence[str]) -> list[Transcript]:
        silence = np.zeros(round(_SILENCE_SECONDS * SAMPLE_RATE), np.float32)
        audio = np.concatenate([part for passage in passages for part in (passage, silence)][:-1])
        seconds = max(_SHORTEST_WINDOW_SECONDS, math.ceil(len(audio) / SAMPLE_RATE + _SILENCE_SECONDS))
        whole = self._window(audio, languages, min(seconds, LONGEST_CLIP_SECONDS))
        starts = np.cumsum([0, *(len(passage) + len(silence) for passage in passages[:-1])]) / SAMPLE_RATE
        shares: list[list[Word]] = [[] for _ in passages]
        for word in whole.words:
            index = int(np.searchsorted(starts[1:] - _SILENCE_SECONDS / 2, (word.start + word.end) / 2))
            shares[index].append(
                replace(word, start=word.start - starts[index], end=word.end - starts[index])
            )
        return [Transcript(tuple(words), whole.language) for words in shares]

    def _window(self, audio: Samples, languages: Sequence[str], seconds: int) -> Transcript:
        from faster_whisper.tokenizer import Tokenizer  # noqa: PLC0415 - slow to import

        whisper, audio = self._whisper, audio[: seconds * SAMPLE_RATE]
        features = whisper.feature_extractor(np.pad(audio, (0, seconds * SAMPLE_RATE - len(audio))))
        encoded = whisper.encode(features[:, : seconds * _FRAMES_A_SECOND])
        language = self._language(encoded, languages)
        tokenizer = Tokenizer(whisper.hf_tokenizer, whisper.model.is_multilingual, "transcribe", language)
        most = min(_MOST_TOKENS, round((len(audio) / SAMPLE_RATE + 1) * _TOKENS_A_SECOND))
        result = whisper.model.generate(
            encoded,
            [[*tokenizer.sot_sequence, tokenizer.no_timestamps]],
            beam_size=1,
            max_length=2 * most,  # CTranslate2 keeps half for a prompt.
            return_no_speech_prob=True,
            suppress_tokens=[-1, *tokenizer.non_speech_tokens],
        )[0]
        tokens = [token for token in result.sequences_ids[0] if token < tokenizer.eot]
        text = tokenizer.decode(tokens).encode()
        if not tokens or len(text) > _LOOPING * len(zlib.compress(text)):
            return Transcript((), language)
        frames = len(audio) * _FRAMES_A_SECOND // SAMPLE_RATE
        transcript = Transcript(
            _words(whisper.find_alignment(tokenizer, [tokens], encoded, frames)[0]), language
        )
        if result.no_speech_prob > _NO_SPEECH and transcript.confidence < _SILENT_AND_DOUBTFUL:
            return Transcript((), language)
        return transcript

    def _language(self, encoded: object, languages: Sequence[str]) -> str:
        if len(languages) == 1 or not self._whisper.model.is_multilingual:
            return languages[0]
        odds = dict(self._whisper.model.detect_language(encoded)[0])
        return max(languages, key=lambda code: odds.get(f"<|{code}|>", 0.0))


def _packs(passages: Sequence[Samples], seconds: float) -> Iterator[list[Samples]]:
    pack: list[Samples] = []
    for passage in passages:
        if pack and sum(map(len, [*pack, passage])) / SAMPLE_RATE + len(pack) * _SILENCE_SECONDS > seconds:
            yield pack
            pack = []
        pack.append(passage)
    if pack:
        yield pack


def _words(aligned: Sequence[dict[str, Any]]) -> tuple[Word, ...]:
    words: list[Word] = []
    opening = ""
    for each in aligned:
        text, end = each["word"], float(each["end"])
        if _WORDLIKE.search(text):
            # The alignment leaves no gaps, so a word after a pause seems to begin where the pause did.
            start = max(float(each["start"]), end - _LONGEST_WORD_SECONDS)
            words.append(Word(start, end, opening + text, float(each["probability"])))
            opening = ""
        elif words and not opening and not text.startswith(" "):
            words[-1] = replace(words[-1], text=words[-1].text + text)
        else:
            opening += text
    if words and opening:  # French puts a space before a question mark.
        words[-1] = replace(words[-1], text=words[-1].text + opening)
    return tuple(words)
