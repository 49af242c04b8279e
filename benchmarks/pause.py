"""How often the pause command is caught, and how often something else is taken for it."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import count, cycle, repeat
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from benchmarks import pause_latency
from benchmarks import pause_trials as trials
from benchmarks.figures import Figure, arguments, report, share
from benchmarks.pause_lines import HELD_OUT, TUNING, Script
from benchmarks.pause_real import WAKE_WORDS, recordings
from benchmarks.pause_scenes import (
    WASHING_UP,
    Scene,
    foreign_scenes,
    near_miss_scenes,
    other_scenes,
    pause_scenes,
)
from benchmarks.pause_trials import Outcome
from homesense.domain.commands import Intent
from homesense.domain.errors import HomeSenseError, InputError
from homesense.simulate.voices import speak

_LEAST_CAUGHT = 0.96
_MOST_NEAR_MISSES = 0.03
_WORKERS = 2
_STRANGERS = "librispeech/strangers"
_TALKERS = 40


@dataclass(frozen=True)
class Bench:
    """What each part of the benchmark is given. `audio` is None when there is no data folder."""

    script: Script
    audio: Path | None
    pool: ProcessPoolExecutor

    def say(self, scenes: Sequence[Scene]) -> list[tuple[Scene, Outcome]]:
        """Each scene with what was heard of it."""
        washing_up = self.audio / WASHING_UP if self.audio else None
        return list(zip(scenes, self.pool.map(trials.say, scenes, repeat(washing_up)), strict=True))


def pauses(bench: Bench) -> Iterator[Figure]:
    """English pause commands, and lines that sound like them."""
    said = bench.say(pause_scenes(bench.script))
    caught = [(scene, outcome) for scene, outcome in said if outcome.holds(Intent.PAUSE)]
    yield share("Commands caught", (outcome.holds(Intent.PAUSE) for _, outcome in said), at_least=_LEAST_CAUGHT)
    if bench.audio:
        yield share("  with washing-up", (o.holds(Intent.PAUSE) for scene, o in said if scene.washing_up))
    yield share("  caught with a length, and that right", (_is_right(s, o) for s, o in caught if s.line.minutes))
    costs = [outcome.cpu_seconds[-1] for _, outcome in caught]
    yield Figure("CPU to decide a command, median", _quantile(costs, 0.5), "s")
    yield Figure("CPU to decide a command, 95th percentile", _quantile(costs, 0.95), "s")
    near = bench.say(near_miss_scenes(bench.script))
    yield share("Near misses that pause", (o.holds(Intent.PAUSE) for _, o in near), at_most=_MOST_NEAR_MISSES)


def real_recordings(bench: Bench) -> Iterator[Figure]:
    """Real speech and noises, which must give no command at all."""
    name = "Commands from real speech and noises"
    if bench.audio is None:
        yield Figure(name, None, at_most=0, detail="needs --data")
        return
    for tuned_on, label in ((False, name), (True, "  from the files used in tuning")):
        paths = recordings(bench.audio, tuned_on=tuned_on)
        outcomes = list(bench.pool.map(trials.play, paths))
        minutes = sum(sum(outcome.audio_seconds) for outcome in outcomes) / 60
        found = sum(len(outcome.commands) for outcome in outcomes)
        yield Figure(label, found, at_most=0, detail=f"{len(paths)} files, {minutes:.0f} minutes")
    talkers = sorted((bench.audio / _STRANGERS).glob("*.flac"))[:_TALKERS]
    outcomes = list(bench.pool.map(trials.talk, talkers, count(bench.script.first_seed + 700)))
    costs = [cost for outcome in outcomes for cost in outcome.cpu_seconds]
    found = sum(len(outcome.commands) for outcome in outcomes)
    yield Figure("  from real speech played in rooms", found, at_most=0, detail=f"{len(costs)} clips")
    mean = float(np.mean(costs)) if costs else None
    yield Figure(f"CPU for a clip with {trials.ORDINARY_SECONDS} s of that speech, mean", mean, "s")


def wake_words(bench: Bench) -> Iterator[Figure]:
    """Real voices, with the name set to the word that they say."""
    if bench.audio is None:
        return
    for folder in sorted(path for path in (bench.audio / WAKE_WORDS).glob("*") if path.is_dir()):
        paths = recordings(folder, tuned_on=bench.script is TUNING)
        voices, seeds = cycle(bench.script.voices), count(bench.script.first_seed + 800)
        outcomes = bench.pool.map(trials.call, paths, voices, seeds)
        yield share(f'Real voices caught, named "{folder.name}"', (o.holds(Intent.PAUSE) for o in outcomes))


def other_commands(bench: Bench) -> Iterator[Figure]:
    """The other commands, and the other languages."""
    said = bench.say(other_scenes(bench.script))
    lasting = (Intent.FORGET, Intent.AGREE, Intent.MY_LOGIN)
    for intent in lasting:
        yield share(f"Caught: {intent}", (o.holds(intent) for scene, o in said if scene.line.intent is intent))
    denials = [outcome for scene, outcome in said if scene.line.intent not in lasting]
    yield share("Denials and near misses that erase or agree", (any(map(o.holds, lasting)) for o in denials))
    foreign = bench.say(foreign_scenes(bench.script))
    for language in bench.script.foreign_voices:
        right = (_is_right(scene, outcome) for scene, outcome in foreign if scene.language == language)
        yield share(f"Caught, with the right length: {language}", right)


def latency(bench: Bench) -> Iterator[Figure]:
    """From the end of the phrase until no sentinel listens. It wants the machine to itself."""
    bench.pool.shutdown()
    yield from pause_latency.figures()


PARTS: tuple[Callable[[Bench], Iterator[Figure]], ...] = (
    pauses,
    real_recordings,
    wake_words,
    other_commands,
    latency,
)


def main() -> int:
    """Run every part, and return the exit code."""
    parser = arguments("pause", __doc__)
    parser.add_argument("--tuning", action="store_true", help="use the voices and lines that were tuned on")
    parser.add_argument("--workers", type=int, choices=range(1, 17), default=_WORKERS, metavar="N")
    options = parser.parse_args()
    audio = options.data / "audio" if options.data else None
    script = TUNING if options.tuning else HELD_OUT
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")  # For the workers.
    try:
        if audio and not (audio / WASHING_UP).exists():
            raise InputError(f"{audio / WASHING_UP}: no such file")
        speak("Stop.", script.voices[-1])  # Fetches the voices once, before the workers race to.
        with ProcessPoolExecutor(options.workers, get_context("spawn")) as pool:
            bench = Bench(script, audio, pool)
            return report("pause", (figure for part in PARTS for figure in part(bench)))
    except HomeSenseError as error:
        print(error, file=sys.stderr)
        return 2


def _is_right(scene: Scene, outcome: Outcome) -> bool:
    return {(c.intent, c.minutes) for c in outcome.commands} == {(scene.line.intent, scene.line.minutes)}


def _quantile(values: Sequence[float], level: float) -> float | None:
    return float(np.quantile(values, level)) if values else None


if __name__ == "__main__":
    sys.exit(main())
