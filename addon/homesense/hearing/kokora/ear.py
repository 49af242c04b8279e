"""Whisper, driven directly: one encoding of a few seconds can be decoded and scored many times."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples

Whisper: TypeAlias = Any
"""A `faster_whisper.WhisperModel`, which ships no types."""

_FRAMES_A_SECOND = 100
# Whisper expects 30 s. Cut much shorter than this, or with no silence after the speech, it loops.
_SHORTEST_SECONDS = 6
_SILENCE_SECONDS = 1.5
# Quick speech needs no more. A tight limit is what ends a loop.
_TOKENS_A_SECOND = {"en": 5, "el": 10}
_USUAL_TOKENS_A_SECOND = 7
_SPARE_TOKENS = 4
_LEAST_PROBABILITY = 1e-12


class Hearing:
    """What one Whisper model makes of one piece of speech, padded to at least `window` seconds."""

    def __init__(self, whisper: Whisper, samples: Samples, window: int = _SHORTEST_SECONDS) -> None:
        self._whisper = whisper
        self._seconds = len(samples) / SAMPLE_RATE
        window = max(window, math.ceil(self._seconds + _SILENCE_SECONDS))
        self._frames = window * _FRAMES_A_SECOND
        features = whisper.feature_extractor(np.pad(samples, (0, window * SAMPLE_RATE - len(samples))))
        self._encoded = whisper.encode(features[:, : self._frames])

    def likeliest_first(self, languages: Sequence[str]) -> list[str]:
        """Those languages, ordered by how much the speech sounds like them."""
        if len(languages) == 1:
            return list(languages)
        odds = dict(self._whisper.model.detect_language(self._encoded)[0])
        return sorted(languages, key=lambda language: -odds[f"<|{language}|>"])

    def transcribe(self, language: str, prompt: str = "") -> str:
        """The likeliest words, as if `prompt` had just been said."""
        start = [*self._start(language, prompt), self._special("notimestamps")]
        most = _SPARE_TOKENS + math.ceil(
            self._seconds * _TOKENS_A_SECOND.get(language, _USUAL_TOKENS_A_SECOND)
        )
        # CTranslate2 writes at most half of max_length, and counts the prompt in the whole.
        limit = max(2 * most, len(start) + most)
        result = self._whisper.model.generate(self._encoded, [start], beam_size=1, max_length=limit)[0]
        return str(self._whisper.hf_tokenizer.decode(result.sequences_ids[0][:most])).strip()

    def likelihoods(self, pieces: Sequence[str], language: str, prompt: str = "") -> list[float]:
        """The log probability of each piece of a text, given the pieces before it."""
        tokens = [self._tokens(piece) for piece in pieces]
        text = [token for piece in tokens for token in piece]
        aligned = self._whisper.model.align(
            self._encoded, self._start(language, prompt), [text], self._frames
        )
        logs = np.log(np.maximum(aligned[0].text_token_probs, _LEAST_PROBABILITY))
        return [
            float(part.sum()) for part in np.split(logs, np.cumsum([len(piece) for piece in tokens])[:-1])
        ]

    def _start(self, language: str, prompt: str) -> list[int]:
        earlier = [self._special("startofprev"), *self._tokens(f" {prompt}")] if prompt else []
        return [*earlier, *map(self._special, ("startoftranscript", language, "transcribe"))]

    def _special(self, name: str) -> int:
        return int(self._whisper.hf_tokenizer.token_to_id(f"<|{name}|>"))

    def _tokens(self, text: str) -> list[int]:
        return list(self._whisper.hf_tokenizer.encode(text, add_special_tokens=False).ids)
