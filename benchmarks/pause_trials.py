"""Single trials of the spotter. They run in worker processes, each with one thread."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks.pause_lines import NAME
from benchmarks.pause_real import at_speech_level, pieces_of, wake_word_then_stop
from benchmarks.pause_scenes import Scene, clips_of
from homesense.domain.audio import SAMPLE_RATE, Samples, cut
from homesense.domain.commands import Command, Intent
from homesense.hearing.kokora import LANGUAGES, Spotter, load_spotter
from training.voices.recordings import read_audio

ORDINARY_SECONDS = 4


@dataclass(frozen=True)
class Outcome:
    """The commands heard in some clips, and for each clip its length and the CPU time that it took."""

    commands: tuple[Command, ...]
    audio_seconds: tuple[float, ...]
    cpu_seconds: tuple[float, ...]

    def holds(self, intent: Intent | None) -> bool:
        """Whether that command was heard."""
        return any(command.intent is intent for command in self.commands)


def say(scene: Scene, washing_up: Path | None) -> Outcome:
    """A line in a house. A pause ends the listening, so later copies are not heard, as in the engine."""
    clips = clips_of(scene.speech(), scene.seed, washing_up if scene.washing_up else None)
    return _listen(clips, NAME, scene.language)


def play(path: Path) -> Outcome:
    """A real recording as it is, in a house that speaks its language."""
    return _listen(pieces_of(path), NAME, path.parent.name if path.parent.name in LANGUAGES else "en")


def talk(path: Path, seed: int) -> Outcome:
    """The start of a real recording, played in a house."""
    return _listen(clips_of(at_speech_level(cut(read_audio(path), 0, ORDINARY_SECONDS)), seed), NAME, "en")


def call(path: Path, voice: str, seed: int) -> Outcome:
    """A real person's wake word and a synthetic "stop", in a house where that word is the name."""
    return _listen(clips_of(wake_word_then_stop(path, voice), seed), path.parent.name.title(), "en")


def _listen(clips: Iterable[Samples], name: str, language: str) -> Outcome:
    spotter = _spotter()
    commands: list[Command] = []
    lengths, costs = [], []
    for clip in clips:
        began = time.process_time()
        commands += spotter.spot(clip, name=name, languages=[language])
        costs.append(time.process_time() - began)
        lengths.append(len(clip) / SAMPLE_RATE)
        if any(command.intent is Intent.PAUSE for command in commands):
            break
    return Outcome(tuple(commands), tuple(lengths), tuple(costs))


@cache
def _spotter() -> Spotter:
    return load_spotter(threads=1)
