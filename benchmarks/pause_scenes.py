"""Play a line in a simulated house, and collect the clips that its sentinels would send."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.pause_lines import FOREIGN, NAME, PRONUNCIATIONS, Line, Script
from homesense.domain.audio import SAMPLE_RATE, Samples, cut
from homesense.sentinels.trigger import clips_in
from homesense.simulate.rooms import LEAD_IN_SECONDS, ROOMS, House, Say
from homesense.simulate.voices import SPEECH_RMS, speak
from training.voices.recordings import read_audio

WASHING_UP = "kitchen-noise/doing_the_dishes.flac"
_WASHING_UP_DB = -10  # Against the line, each at its source.
_WASHING_UP_EVERY = 3
_WASHING_UP_FIRST_SECONDS = 1.5
_HOUSES = 8
_SPEEDS = (0.9, 1.0, 1.1, 1.0, 1.2)
_LINES_OF_OTHER_COMMANDS = 4


@dataclass(frozen=True)
class Scene:
    """One line, said once. `seed` picks the house, the room and the talker's place."""

    line: Line
    voice: str
    seed: int
    language: str = "en"

    @property
    def washing_up(self) -> bool:
        """Whether someone is washing up in the talker's room."""
        return self.seed % _WASHING_UP_EVERY == 0

    def speech(self) -> Samples:
        """The line, before it meets the room."""
        english = self.language == "en"
        name = PRONUNCIATIONS[self.seed % len(PRONUNCIATIONS)] if english else NAME
        if self.language == "el":
            name = "Κοκόρα"
        speed = _SPEEDS[self.seed % len(_SPEEDS)]
        text = self.line.text.replace("@", name)
        return speak(text, self.voice, speed=speed, language=None if english else self.language)


def pause_scenes(script: Script) -> list[Scene]:
    """English pause commands."""
    return list(_in_turn(script.pauses, script.voices, script.lines_each, script.first_seed))


def near_miss_scenes(script: Script) -> list[Scene]:
    """Lines that must not pause."""
    return list(_in_turn(script.near_misses, script.voices, script.lines_each, script.first_seed + 200))


def other_scenes(script: Script) -> list[Scene]:
    """The other commands, and lines that must not be taken for them."""
    return list(_in_turn(script.others, script.voices, _LINES_OF_OTHER_COMMANDS, script.first_seed + 400))


def foreign_scenes(script: Script) -> list[Scene]:
    """Commands in the other languages."""
    said = [
        (line, voice, language)
        for language, voices in script.foreign_voices.items()
        for voice in voices
        for line in FOREIGN[language]
    ]
    seeded = enumerate(said, script.first_seed + 600)
    return [Scene(line, voice, seed, language) for seed, (line, voice, language) in seeded]


def _in_turn(lines: tuple[Line, ...], voices: tuple[str, ...], each: int, first_seed: int) -> Iterator[Scene]:
    for index in range(len(voices) * each):
        yield Scene(lines[index % len(lines)], voices[index // each], first_seed + index)


def clips_of(speech: Samples, seed: int, washing_up: Path | None = None) -> list[Samples]:
    """The clips that hold any of the speech, those of the talker's room first."""
    random = np.random.default_rng(seed)
    room = ROOMS[0] if washing_up else ROOMS[random.integers(len(ROOMS))]
    line = Say(room, speech, _WASHING_UP_FIRST_SECONDS, spot=seed)
    says = [line]
    if washing_up:
        noise = read_audio(washing_up)
        start = random.uniform(0, len(noise) / SAMPLE_RATE - line.end - 1)
        level = SPEECH_RMS * 10 ** (_WASHING_UP_DB / 20) / float(noise.std())
        says.append(Say(room, cut(noise, start, start + line.end + 1) * level, spot=seed + 1))
    # Seeds in different thousands never share a house.
    recordings = _house(seed // 1000 * 1000 + int(random.integers(_HOUSES))).record(says)
    return [
        samples
        for heard_in in sorted(ROOMS, key=lambda other: other != room)
        for offset, samples in clips_in(recordings[heard_in])
        if line.at - len(samples) / SAMPLE_RATE < offset - LEAD_IN_SECONDS < line.end
    ]


@cache
def _house(seed: int) -> House:
    return House(seed)
