"""Stand-ins for the models, which read a line's speaker and words from a tone inside its audio.

So audio still goes through the real trigger, spool, cutting and matching of copies, and what is silenced is unheard.
"""

import zlib
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from homesense.domain.audio import SAMPLE_RATE
from homesense.domain.commands import Command, Gist, Spoken
from homesense.domain.people import Voiceprint
from homesense.domain.reading import Dimension, Reading
from homesense.hearing.ears import Ears
from homesense.hearing.kokora import commands_in
from homesense.hearing.kokora.grammar import around_name
from homesense.hearing.speech import FRAME
from homesense.hearing.words import Transcript, Word
from homesense.pipeline.stages import Senses

_SLICE = 800
_STEP_HERTZ = SAMPLE_RATE // _SLICE
_LOWEST_HERTZ = 4200  # Above the band in which copies are compared.


@dataclass(frozen=True)
class Line:
    voice: str
    text: str
    seconds: float


def _tones(samples, length):
    """The strongest tone in each slice, counted up from the lowest, or None."""
    slices = samples[: len(samples) // length * length].reshape(-1, length)
    spectra = np.abs(np.fft.rfft(slices * np.hanning(length)))[:, _LOWEST_HERTZ * length // SAMPLE_RATE :]
    clear = spectra.max(axis=1) > 6 * np.median(spectra, axis=1) + 1e-3
    return [int(tone) if there else None for tone, there in zip(spectra.argmax(axis=1), clear, strict=True)]


class Puppets:
    name, floor, same = "puppets", 0.7, 0.7

    def __init__(self):
        self.lines = []
        self.transcribed = []
        self.looks = []
        """For each gist, whether it was a careful one."""
        self.misheard = {}
        """What the small model makes of some lines."""
        self.senses = Senses(self, Ears(self, self, None), lambda dialogue: self.read(dialogue))  # noqa: PLW0108 - tests swap it

    def speak(self, voice, text, seconds=4.5):
        if (line := Line(voice, text, seconds)) not in self.lines:
            self.lines.append(line)
        number = self.lines.index(line)
        times = np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE
        spectrum = np.fft.rfft(np.random.default_rng(number).normal(0, 0.1, len(times)))
        spectrum[round(3500 * seconds) :] = 0
        syllables = np.sin(times * np.pi * (3 + number % 7 / 5)) ** 2
        tone = 0.05 * np.sin(2 * np.pi * (_LOWEST_HERTZ + (number + 1) * _STEP_HERTZ) * times)
        sound = np.fft.irfft(spectrum, len(times)) * (0.01 + syllables) + tone * (0.15 + syllables)
        return sound.astype(np.float32)

    def vector(self, voice):
        vector = np.random.default_rng(zlib.crc32(voice.encode())).normal(size=192)
        return (vector / np.linalg.norm(vector)).astype(np.float32)

    def voiceprint(self, resident, voice):
        return Voiceprint(resident, self.name, np.array([self.vector(voice)] * 6), np.full(6, 4, np.float32))

    def speech_odds(self, samples):
        return [float(tone is not None) for tone in _tones(samples, FRAME)]

    def spot(self, samples, *, name, languages, mentioned=None, skimmed=None):
        if skimmed:
            skimmed(lambda: self.gist(samples, languages=languages, careful=False))
        for line, start, end in self._lines_in(samples) if mentioned else ():
            addressed = around_name(line.text, name)
            if addressed and not commands_in(line.text, name, languages):
                mentioned(start, end)
        return [
            Command(command.intent, command.minutes, start, end)
            for line, start, end in self._lines_in(samples)
            if end - start > line.seconds - 0.25
            for command in commands_in(line.text, name, languages)
        ]

    def attend(self, samples, *, name, languages, cues):
        for line, start, end in self._lines_in(samples):
            if end - start > line.seconds - 0.25 and (parts := around_name(line.text, name)):
                return Spoken(parts[1].lstrip(", "), languages[0])
        return None

    def gist(self, samples, *, languages, careful):
        self.looks.append(careful)
        said = [line.text for line, start, end in self._lines_in(samples) if end - start > line.seconds - 0.25]
        text = " ".join(said)
        if not careful and text in self.misheard:
            return replace(self.misheard[text], language=languages[0])
        return Gist(text, languages[0], made_out=bool(said))

    def transcribe(self, passages, languages):
        found = [self._lines_in(passage) for passage in passages]
        self.transcribed += [line.text for lines in found for line, _, _ in lines]
        return [
            Transcript(tuple(Word(start, end, f" {line.text}", 1.0) for line, start, end in lines), languages[0])
            for lines in found
        ]

    def embed(self, samples):
        longest = max(self._lines_in(samples), key=lambda each: each[2] - each[1], default=None)
        return self.vector(longest[0].voice if longest else "nobody")

    def read(self, dialogue):
        words = " ".join(line.text for line in dialogue.lines)
        scores = {Dimension.WARMTH: 0.83 * ("love" in words), Dimension.TENSION: 0.77 * ("fault" in words)}
        return Reading("puppets", dict.fromkeys(Dimension, 0.0) | scores)

    def _lines_in(self, samples):
        heard = [(tone, at) for at, tone in enumerate(_tones(samples, _SLICE)) if tone]
        runs = [(tone, [at for _, at in run]) for tone, run in groupby(heard, key=lambda each: each[0])]
        return [
            (self.lines[tone - 1], run[0] / _STEP_HERTZ, (run[-1] + 1) / _STEP_HERTZ)
            for tone, run in runs
            if len(run) > 3 and tone <= len(self.lines)
        ]
