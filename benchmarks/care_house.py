"""A house with someone in care, whose clips go through the engine's own pipeline, on one thread."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from pathlib import Path

import numpy as np

from benchmarks.pause_real import at_speech_level
from homesense.care.lookout import Lookout
from homesense.care.signed import Signed
from homesense.care.triage import Triage, load_triage
from homesense.domain.audio import SAMPLE_RATE, Clip, Samples, cut
from homesense.domain.care import Level, Sign
from homesense.domain.house import Mode, Room
from homesense.domain.people import Consent, Resident
from homesense.hearing.ears import Ears
from homesense.hearing.kokora import load_spotter
from homesense.hearing.words import Transcriber
from homesense.models.voices import load_voices
from homesense.models.whisper import load_whisper
from homesense.pipeline.attending import Hearer
from homesense.pipeline.spool import Spool
from homesense.pipeline.stages import Pipeline, Senses
from homesense.privacy.circles import Circles
from homesense.privacy.house import open_house
from homesense.privacy.reach import Directory
from homesense.reading.builtin import load_reader
from homesense.sentinels.trigger import clips_in
from homesense.simulate.rooms import ROOMS, House, Say
from homesense.simulate.voices import SPEECH_RMS, speak
from homesense.store import residents, rooms
from homesense.store.folder import Kind
from training.voices.recordings import read_audio

SAFETY_ONLY = ROOMS[2]
_MORNING = datetime(2026, 3, 2, 9, tzinfo=UTC)
_WASHING_UP_DB = -10  # Against the line, each at its source, as in the pause benchmark.
_WASHING_UP_EVERY = 4
_BEGINS_SECONDS = 1.5
_HOUSES = 8
_SPEEDS = (0.9, 1.0, 1.1, 1.0, 1.2)


@dataclass(frozen=True)
class Outcome:
    """The emergencies that the urgent lane found, those that both lanes did, and what the urgent lane cost."""

    room: str
    urgent: tuple[Sign, ...]
    found: tuple[Sign, ...]
    cpu_seconds: float


def room_of(seed: int) -> str:
    """Where a scene is played."""
    return ROOMS[seed % len(ROOMS)]


def is_noisy(seed: int) -> bool:
    """Whether someone is washing up in the same room."""
    return seed % _WASHING_UP_EVERY == 0


def clips_of(sound: Samples, seed: int, washing_up: Path | None = None) -> list[Clip]:
    """What the sentinels send of a sound. Seeds in different thousands never share a house."""
    random, room = np.random.default_rng(seed), room_of(seed)
    says = [line := Say(room, sound, _BEGINS_SECONDS, spot=int(random.integers(100)))]
    if washing_up and is_noisy(seed):
        noise = read_audio(washing_up)
        start = random.uniform(0, len(noise) / SAMPLE_RATE - line.end - 1)
        level = SPEECH_RMS * 10 ** (_WASHING_UP_DB / 20) / float(noise.std())
        says.append(Say(room, cut(noise, start, start + line.end + 1) * level, spot=(line.spot or 0) + 1))
    recordings = _house(seed // 1000 * 1000 + int(random.integers(_HOUSES))).record(says)
    return [
        Clip(f"{where} {offset}", where, where, _MORNING + timedelta(seconds=offset), samples)
        for where in ROOMS
        for offset, samples in clips_in(recordings[where])
    ]


def spoken(text: str, voice: str, seed: int) -> Samples:
    """A line, before it meets the room."""
    return speak(text, voice, speed=_SPEEDS[seed % len(_SPEEDS)])


def say(text: str, voice: str, seed: int, washing_up: Path) -> Outcome:
    """A line in a house. Once it has made a sign, the slow lane has nothing to add and is not run."""
    return _hear(clips_of(spoken(text, voice, seed), seed, washing_up), seed, slow=True)


def talk(path: Path, start: float, seconds: float, seed: int) -> tuple[Outcome, float, int]:
    """Part of a real recording in a house: what came of it, the watch's cost with nobody in care, and its clips."""
    clips = clips_of(at_speech_level(cut(read_audio(path), start, start + seconds)), seed)
    return _hear(clips, seed), _hear(clips, seed, in_care=False).cpu_seconds, len(clips)


@contextmanager
def watched(clips: Sequence[Clip], signs: list[Sign], *, in_care: bool = True) -> Iterator[tuple[Pipeline, Lookout]]:
    """A pipeline with nothing in it yet, just after some clips have ended."""
    now = max((clip.end for clip in clips), default=_MORNING)
    with open_house(None, Kind.HOUSEHOLD, lambda: now) as house:
        for name in ROOMS:
            mode = Mode.SAFETY_ONLY if name == SAFETY_ONLY else Mode.FULL
            rooms.put(house.store.record, Room(name, name, mode, mode))
        residents.put(house.store.record, Resident("ana", "Ana", consents={Consent.CARE: _MORNING} if in_care else {}))
        pipeline = Pipeline(house, Spool(None, bytes(32)))
        circles, signed = Circles(house, Directory(house)), Signed(None, house.clock)
        lookout = Lookout(house, circles, pipeline.echoes, signed, lambda sign, _: signs.append(sign))
        pipeline.keep_vigil(lookout)
        yield pipeline, lookout


def _hear(clips: Sequence[Clip], seed: int, *, in_care: bool = True, slow: bool = False) -> Outcome:
    (senses, triage), signs = _models(), list[Sign]()
    with watched(clips, signs, in_care=in_care) as (pipeline, lookout):
        lookout.triage, name = triage, partial(pipeline.talkers.recognise, model=senses.ears.voices)
        pipeline.attending.hearers.append(Hearer(lambda: lookout.wanted, lookout.take_address))
        pipeline.observed.connect(lambda observation: lookout.take_written(observation, name))
        for clip in clips:
            pipeline.accept(clip)
        began = time.process_time()
        while pipeline.watch_step(senses):
            pass
        cost, urgent = time.process_time() - began, _emergencies(signs)
        while slow and not urgent and pipeline.hear_step(senses, timedelta(), finishing=True):
            pass
    return Outcome(room_of(seed), urgent, _emergencies(signs), cost)


def _emergencies(signs: Sequence[Sign]) -> tuple[Sign, ...]:
    return tuple(each for each in signs if each.grade.level is Level.EMERGENCY)


@cache
def _models() -> tuple[Senses, Triage]:
    """Those of the usual CPU profile, with no tagger."""
    ears = Ears(Transcriber(load_whisper("small", threads=1)[0]), load_voices(None, threads=1)[0], None)
    return Senses(load_spotter(threads=1), ears, load_reader(threads=1).read), load_triage(threads=1)


@cache
def _house(seed: int) -> House:
    return House(seed)
