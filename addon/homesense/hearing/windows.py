"""One pass of Whisper over some windows of audio."""

import math
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples

_FRAMES_A_SECOND = 100
_MOST_TOKENS = 224
# What ends a loop. Fast Greek takes about 10, and fast English 6.
_TOKENS_A_SECOND = 14
_ENGLISH_TOKENS_A_SECOND = 8
# Whisper's own signs of a loop and of silence.
_LOOPING = 2.4
_NO_SPEECH = 0.6
_SILENT_AND_DOUBTFUL = -0.8
_LONGEST_WORD_SECONDS = 0.6
_WORDLIKE = re.compile(r"\w")


@dataclass(frozen=True)
class Word:
    """A word with its leading space and its punctuation. Times are seconds into the audio."""

    start: float
    end: float
    text: str = field(repr=False)
    probability: float

    def shifted(self, seconds: float) -> "Word":
        """The word, some seconds later."""
        return replace(self, start=self.start + seconds, end=self.end + seconds)


@dataclass(frozen=True)
class Transcript:
    """The words of some audio, which may be none."""

    words: tuple[Word, ...]
    language: str

    @property
    def confidence(self) -> float:
        """The words' mean log-probability."""
        if not self.words:
            return -math.inf
        return sum(math.log(word.probability + 1e-6) for word in self.words) / len(self.words)


class Windows:
    """Greedy decoding, only in the languages given."""

    def __init__(self, whisper: Any) -> None:  # noqa: ANN401 - faster-whisper has no types
        self._whisper = whisper

    def decode(self, audios: Sequence[Samples], languages: Sequence[str], seconds: int) -> list[Transcript]:
        """A transcript for each audio, as one batch, with the encoder cut to `seconds`."""
        audios = [audio[: seconds * SAMPLE_RATE] for audio in audios]
        encoded = self._encode(audios, seconds)
        tokenizers = [self._tokenizer(language) for language in self._languages(encoded, len(audios), languages)]
        pace = _ENGLISH_TOKENS_A_SECOND if {each.language_code for each in tokenizers} == {"en"} else _TOKENS_A_SECOND
        most = min(_MOST_TOKENS, round((max(map(len, audios)) / SAMPLE_RATE + 1) * pace))
        results = self._generate(encoded, tokenizers, most)
        texts = [_tokens(result, tokenizer) for result, tokenizer in zip(results, tokenizers, strict=True)]
        frames = [len(audio) * _FRAMES_A_SECOND // SAMPLE_RATE for audio in audios]
        found = [Transcript((), tokenizer.language_code) for tokenizer in tokenizers]
        # Alignment takes one language for the whole batch, and cannot take an empty text.
        for language, tokenizer in {
            each.language_code: each for each, text in zip(tokenizers, texts, strict=True) if text
        }.items():
            filled = [text or tokenizer.encode(".") for text in texts]
            for index, aligned in enumerate(self._whisper.find_alignment(tokenizer, filled, encoded, frames)):
                transcript = Transcript(_words(aligned), language)
                silent = results[index].no_speech_prob > _NO_SPEECH and transcript.confidence < _SILENT_AND_DOUBTFUL
                if found[index].language == language and not silent:
                    found[index] = transcript
        return found

    def rehearse(self, audio: Samples, seconds: int, tokens: int) -> None:
        """Do the work of a window that holds so many tokens, whatever the audio."""
        encoded, tokenizer = self._encode([audio], seconds), self._tokenizer("en")
        text = self._generate(encoded, [tokenizer], tokens, tokenizer.eot)[0].sequences_ids[0]
        self._whisper.model.align(encoded, tokenizer.sot_sequence, [text], seconds * _FRAMES_A_SECOND)

    def _encode(self, audios: Sequence[Samples], seconds: int) -> object:
        padded = (np.pad(audio, (0, seconds * SAMPLE_RATE - len(audio))) for audio in audios)
        features = [self._whisper.feature_extractor(audio)[:, : seconds * _FRAMES_A_SECOND] for audio in padded]
        return self._whisper.encode(np.stack(features))

    def _generate(self, encoded: object, tokenizers: Sequence[Any], most: int, *barred: int) -> list[Any]:
        return list(
            self._whisper.model.generate(
                encoded,
                [[*each.sot_sequence, each.no_timestamps] for each in tokenizers],
                beam_size=1,
                max_length=2 * most,  # CTranslate2 keeps half for a prompt.
                return_no_speech_prob=True,
                suppress_tokens=[-1, *tokenizers[0].non_speech_tokens, *barred],
            )
        )

    def _languages(self, encoded: object, count: int, languages: Sequence[str]) -> list[str]:
        if len(languages) == 1 or not self._whisper.model.is_multilingual:
            return [languages[0]] * count
        wanted = {f"<|{code}|>": code for code in languages}
        ranked = self._whisper.model.detect_language(encoded)
        return [next((wanted[token] for token, _ in odds if token in wanted), languages[0]) for odds in ranked]

    def _tokenizer(self, language: str) -> Any:  # noqa: ANN401 - faster-whisper has no types
        from faster_whisper.tokenizer import Tokenizer  # noqa: PLC0415 - slow to import

        return Tokenizer(self._whisper.hf_tokenizer, self._whisper.model.is_multilingual, "transcribe", language)


def _tokens(result: Any, tokenizer: Any) -> list[int]:  # noqa: ANN401 - CTranslate2 has no types
    tokens = [token for token in result.sequences_ids[0] if token < tokenizer.eot]
    text = tokenizer.decode(tokens).encode()
    return [] if len(text) > _LOOPING * len(zlib.compress(text)) else tokens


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
