"""Whisper, driven directly: one encoding of a few seconds can be decoded and scored many times."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.commands import Gist
from homesense.hearing.kokora.spelling import once_through

_FRAMES_A_SECOND = 100
_STEPS_A_SECOND = 50  # The encoder halves the frames.
# Whisper expects 30 s. Cut much shorter than this, or with no silence after the speech, it is often wrong.
_SHORTEST_SECONDS = 6
_SILENCE_SECONDS = 1.5
# Quick speech needs no more. A tight limit is what ends a loop.
_TOKENS_A_SECOND = {"en": 5, "el": 10}
_USUAL_TOKENS_A_SECOND = 7
_SPARE_TOKENS = 4
_LEAST_PROBABILITY = 1e-20
_HISS_LEVEL = 0.05
# Whisper's own sign of silence, and the mean log probabilities under which its words are invented.
_NO_SPEECH = 0.6
_SILENT_AND_DOUBTFUL, _INVENTED = -1.0, -1.6


@dataclass(frozen=True)
class Fit:
    """How well some words fit the speech, as a log probability, and about when they are said."""

    likelihood: float
    at: float


class Hearing:
    """What one Whisper model makes of one piece of speech, padded to at least `window` seconds."""

    def __init__(self, whisper: Any, samples: Samples, window: int) -> None:  # noqa: ANN401 - it ships no types
        self.samples = samples
        self._whisper = whisper
        self._seconds = len(samples) / SAMPLE_RATE
        window = max(window, math.ceil(self._seconds + _SILENCE_SECONDS))
        features = whisper.feature_extractor(np.pad(samples, (0, window * SAMPLE_RATE - len(samples))))
        self._encoded = whisper.encode(features[:, : window * _FRAMES_A_SECOND])

    def likeliest_first(self, languages: Sequence[str]) -> list[str]:
        """Those languages, ordered by how much the speech sounds like them."""
        if len(languages) == 1:
            return list(languages)
        odds = dict(self._whisper.model.detect_language(self._encoded)[0])
        return sorted(languages, key=lambda language: -odds[f"<|{language}|>"])

    def transcribe(self, language: str, prompt: str = "") -> str:
        """The likeliest words, as if `prompt` had just been said."""
        return self._write(language, prompt)[0]

    def gist(self, languages: Sequence[str]) -> Gist:
        """The likeliest words in the likeliest of some languages, and how sure they are."""
        language = self.likeliest_first(languages)[0]
        text, result = self._write(language, "", return_scores=True, return_no_speech_prob=True)
        text = once_through(text) if len(result.sequences_ids[0]) >= self._most_tokens(language) else text
        confidence = float(result.scores[0])
        least = _SILENT_AND_DOUBTFUL if result.no_speech_prob > _NO_SPEECH else _INVENTED
        return Gist(text, language, confidence, made_out=confidence >= least and any(map(str.isalnum, text)))

    def fits(self, pieces: Sequence[str], language: str, prompt: str = "") -> list[Fit]:
        """How well each piece of a text fits, given the pieces before it. A piece may be empty."""
        tokens = [self._tokens(piece) for piece in pieces]
        text = [token for piece in tokens for token in piece]
        frames = round(self._seconds * _FRAMES_A_SECOND)
        aligned = self._whisper.model.align(self._encoded, self._start(language, prompt), [text], frames)[0]
        logs = np.log(np.maximum(aligned.text_token_probs, _LEAST_PROBABILITY))
        first_step = dict(reversed(aligned.alignments))
        ends = np.cumsum([len(piece) for piece in tokens]).tolist()
        return [
            Fit(float(logs[start:end].sum()), first_step.get(start, 0) / _STEPS_A_SECOND)
            for start, end in zip([0, *ends], ends, strict=False)
        ]

    def _write(self, language: str, prompt: str, **asked: bool) -> tuple[str, Any]:
        start = [*self._start(language, prompt), self._special("notimestamps")]
        most = self._most_tokens(language)
        # CTranslate2 writes at most half of max_length, and counts the prompt in the whole.
        limit = max(2 * most, len(start) + most)
        result = self._whisper.model.generate(self._encoded, [start], beam_size=1, max_length=limit, **asked)[0]
        return str(self._whisper.hf_tokenizer.decode(result.sequences_ids[0][:most])).strip(), result

    def _most_tokens(self, language: str) -> int:
        return _SPARE_TOKENS + math.ceil(self._seconds * _TOKENS_A_SECOND.get(language, _USUAL_TOKENS_A_SECOND))

    def _start(self, language: str, prompt: str) -> list[int]:
        earlier = [self._special("startofprev"), *self._tokens(prompt)] if prompt else []
        return [*earlier, *map(self._special, ("startoftranscript", language, "transcribe"))]

    def _special(self, name: str) -> int:
        return int(self._whisper.hf_tokenizer.token_to_id(f"<|{name}|>"))

    def _tokens(self, text: str) -> list[int]:
        text = text.strip()
        spaced = f" {text}" if text[:1].isalnum() else text
        return list(self._whisper.hf_tokenizer.encode(spaced, add_special_tokens=False).ids)


class Ear:
    """One Whisper model, which knows how much it expects a name before it has heard anything."""

    def __init__(self, whisper: Any) -> None:  # noqa: ANN401 - it ships no types
        self._whisper = whisper
        self._hiss = self.hear(np.random.default_rng(0).standard_normal(SAMPLE_RATE, np.float32) * _HISS_LEVEL)
        self._guesses: dict[tuple[str, str], float] = {}

    def hear(self, samples: Samples, window: int = _SHORTEST_SECONDS) -> Hearing:
        """Encode some speech. The cost grows with `window`."""
        return Hearing(self._whisper, samples, window)

    def doubt(self, fit: Fit, name: str, language: str) -> float:
        """The name's log probability over that in mere hiss: 0 is certain, 1 is no better than a guess.

        Dividing puts a made-up name and an everyday word on one scale.
        """
        if (name, language) not in self._guesses:
            self._guesses[name, language] = self._hiss.fits([name], language)[0].likelihood
        return fit.likelihood / self._guesses[name, language]
