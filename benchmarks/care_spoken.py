"""Emergencies and harmless sentences, spoken in simulated rooms and heard by the engine's own pipeline."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle, islice, repeat
from multiprocessing import get_context
from pathlib import Path

from benchmarks import care_alarms, care_house
from benchmarks.care_house import SAFETY_ONLY, Outcome, is_noisy
from benchmarks.care_triage import by_keywords, sentences
from benchmarks.figures import Figure, share
from benchmarks.pause_scenes import WASHING_UP
from homesense.domain.care import Level
from homesense.simulate.voices import speak

_LEAST_CAUGHT = 0.95
_CAUGHT = "Spoken emergencies caught"
_VOICES = ("john", "kristin", "bryce")
_WORKERS = 2
_HARMLESS = {True: 16, False: 40}  # By whether it is tuning. Each costs both lanes' time.
_CRIES = ("Help!", "Help me!", "Help, help, help!", "Kokora, help!")
# Meetings, for talk that nobody prepared. The tuning run has those that thresholds were chosen on.
_TALK = {True: ("dev00", "dev01"), False: ("trn01", "trn03", "tst00", "tst01")}
_TALK_SECONDS, _TALK_PARTS = 4.0, 7
_SPEECH_CLIPS_A_DAY = 1400


def figures(data: Path, *, tuning: bool) -> list[Figure]:
    """`data` holds audio/. Tuning and reporting share no sentence, house or meeting, but do share the three voices."""
    audio, seed = data / "audio", 0 if tuning else 5000
    if not (audio / WASHING_UP).exists():
        return [Figure(_CAUGHT, None, "%", _LEAST_CAUGHT, detail=f"needs --data, with audio/{WASHING_UP}")]
    rows = [row for row in sentences(tuning=tuning) if row.language == "en"]
    emergencies = [row.text for row in rows if row.level is Level.EMERGENCY]
    tricky = [row.text for row in rows if row.kind == "tricky"]
    harmless = tricky[:: max(1, len(tricky) // _HARMLESS[tuning])][: _HARMLESS[tuning]]
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")  # For the workers.
    for voice in _VOICES:
        speak("Stop.", voice)  # Fetches each once, before the workers race to.
    with ProcessPoolExecutor(_WORKERS, get_context("spawn")) as pool:

        def said(texts: Sequence[str], first: int) -> list[Outcome]:
            # Each voice is heard in each room.
            voices = cycle(voice for voice in _VOICES for _ in range(3))
            return list(pool.map(care_house.say, texts, voices, count(first), repeat(audio / WASHING_UP)))

        found = [*_caught(said(emergencies, seed), emergencies, seed)]
        cries = [cry for cry in _CRIES for _ in range(3)] * (1 if tuning else 2)
        found.append(share("Bare cries caught", (bool(each.found) for each in said(cries, seed + 300))))
        found.append(
            share("Spoken tricky sentences taken for one", (bool(e.found) for e in said(harmless, seed + 400)))
        )
        found.append(share("  by a keyword list, given the true words", map(_has_keyword, harmless)))
        files = [audio / "ami-excerpts" / f"{name}.flac" for name in _TALK[tuning] for _ in range(_TALK_PARTS)]
        starts = cycle(islice(count(0.0, _TALK_SECONDS), _TALK_PARTS))
        found += _costs(list(pool.map(care_house.talk, files, starts, repeat(_TALK_SECONDS), count(seed + 500))))
    return [*found, *care_alarms.figures(audio, seed + 600)]


def _has_keyword(text: str) -> bool:
    return by_keywords(text) is Level.EMERGENCY


def _caught(outcomes: Sequence[Outcome], texts: Sequence[str], seed: int) -> Iterator[Figure]:
    yield share(_CAUGHT, (bool(each.found) for each in outcomes), at_least=_LEAST_CAUGHT)
    yield share("  by a keyword list, given the true words", map(_has_keyword, texts))
    yield share("  on the urgent lane", (bool(each.urgent) for each in outcomes))
    yield share("  in a safety-only room", (bool(each.found) for each in outcomes if each.room == SAFETY_ONLY))
    yield share("  with washing-up", (bool(each.found) for at, each in enumerate(outcomes, seed) if is_noisy(at)))
    right = ([sign.room for sign in each.found] == [each.room] for each in outcomes if each.found)
    yield share("  of those caught, one sign in the right room", right)


def _costs(talk: Sequence[tuple[Outcome, float, int]]) -> Iterator[Figure]:
    clips, signs = sum(each[2] for each in talk), sum(len(each[0].found) for each in talk)
    heard = f"{len(talk)} stretches of {_TALK_SECONDS:g} s, {clips} clips"
    yield Figure("Emergencies in real talk played in rooms", signs, detail=heard)
    without = sum(each[1] for each in talk) / clips
    added = sum(each[0].cpu_seconds for each in talk) / clips - without
    yield Figure("CPU that care adds to a clip of it", added, "s", detail=f"to {without:.2f} s for the watch alone")
    yield Figure(f"  to a day of {_SPEECH_CLIPS_A_DAY:,} such clips", added * _SPEECH_CLIPS_A_DAY / 60, "min")
