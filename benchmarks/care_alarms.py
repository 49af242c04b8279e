"""Made-up smoke alarms in simulated rooms, and every real recording, none of which holds an alarm or a fall."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.care_house import clips_of, watched
from benchmarks.figures import Figure, share
from benchmarks.pause_real import pieces_of, recordings
from benchmarks.pause_scenes import WASHING_UP
from benchmarks.stand_ins import yamnet
from homesense.care.alarms import Alarms
from homesense.care.crashes import Crashes
from homesense.domain.audio import SAMPLE_RATE, Clip, Samples
from homesense.domain.care import Cause, Sign
from homesense.domain.clock import NEVER
from homesense.models.sounds import SoundModel, load_sounds

# Seconds on and off, and how many rounds are played.
_PATTERNS = {
    "T3": (((0.5, 0.5), (0.5, 0.5), (0.5, 1.5)), 3),
    "T4": (((0.1, 0.1), (0.1, 0.1), (0.1, 0.1), (0.1, 5.0)), 4),
}
_SCENES = 24
_HERTZ = (2800, 3500)
_PACE = (0.92, 1.08)
_LEVEL = 0.5  # About 13 dB above a voice. A real horn is louder still.
_HUSH_SAMPLES = SAMPLE_RATE // 2


def figures(audio: Path, seed: int) -> Iterator[Figure]:
    """Patterns are found with no tagger. False alarms are counted with YAMNet beside it."""
    for name, (pattern, rounds) in _PATTERNS.items():
        scenes = range(seed, seed + _SCENES)
        heard = (_causes(clips_of(_horn(pattern * rounds, each), each, audio / WASHING_UP), None) for each in scenes)
        yield share(f"Made-up {name} alarms caught, with no tagger", (Cause.SMOKE_ALARM in each for each in heard))
    tagger, like = load_sounds(str(yamnet()), threads=1)[0], clips_of(_horn(((1, 0),), seed), seed)[0]
    paths = [*recordings(audio, tuned_on=False), *recordings(audio, tuned_on=True)]
    causes, seconds = [], 0.0
    for piece in (piece for path in paths for piece in pieces_of(path)):
        # A sentinel's clip begins with half a second of what came before.
        causes += _causes([replace(like, samples=np.pad(piece, (_HUSH_SAMPLES, 0)))], tagger)
        seconds += len(piece) / SAMPLE_RATE
    heard_in = f"{len(paths)} files, {seconds / 60:.0f} minutes"
    yield Figure("Smoke alarms in real speech and noises", causes.count(Cause.SMOKE_ALARM), detail=heard_in)
    yield Figure("Crashes in them", causes.count(Cause.CRASH), detail=heard_in)


def _horn(pattern: Sequence[tuple[float, float]], seed: int) -> Samples:
    random = np.random.default_rng(seed)
    rate = SAMPLE_RATE * random.uniform(*_PACE)
    on = np.concatenate([np.repeat([1, 0], [round(seconds * rate) for seconds in pair]) for pair in pattern])
    tone = np.sin(2 * np.pi * random.uniform(*_HERTZ) * np.arange(len(on)) / SAMPLE_RATE)
    return np.asarray(_LEVEL * on * tone, np.float32)


def _causes(clips: Sequence[Clip], tagger: SoundModel | None) -> list[Cause]:
    signs: list[Sign] = []
    with watched(clips, signs) as (pipeline, lookout):
        crashes = Crashes(None, pipeline.house.clock)
        alarms = Alarms(lookout, crashes, lambda: NEVER, lambda *_: False)  # Silence follows every crash.
        for clip in sorted(clips, key=lambda each: each.end):
            alarms.note(clip, whole=True)
            while alarms.step(tagger):
                pass
    return [each.cause for each in signs]
