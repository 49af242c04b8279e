"""What the trigger captures, and what it leaves alone."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.figures import Figure, share
from benchmarks.firmware_room import Room
from homesense.domain.audio import SAMPLE_RATE, Samples, to_pcm
from homesense.hearing.decode import decode
from homesense.hearing.speech import speech_odds, speech_spans
from homesense.sentinels.live import Ability
from homesense.simulate import noises

REPORTED = ("librispeech/test-other/*/*.flac", "wake-words/*/*.flac", "non-english/*/*.flac")
SPEECH_DB, QUIET_DB, LOUD_DB = -30, -60, -40
_SOFTER_DB = 5
_CLEAN_DB = -22
_MARGIN = 0.1
_FRAME = SAMPLE_RATE // 50
_SPEECH_RANGE_DB = 30
_MINUTE = 60 * SAMPLE_RATE
_Mask = NDArray[np.bool_]


def lines_in(audio: Path, patterns: Sequence[str]) -> list[Samples]:
    """Recordings of real people."""
    return [np.concatenate(list(decode(path))) for pattern in patterns for path in sorted(audio.glob(pattern))]


def at_level(samples: Samples, decibels: float) -> Samples:
    """The same, with this RMS."""
    return np.asarray(samples * 10 ** (decibels / 20) / samples.std(), np.float32)


def capture_figures(lines: Sequence[Samples]) -> Iterator[Figure]:
    """Each line over a fan, a hum and a tap."""
    sounds = [_sound_in(line) for line in lines]
    speech = [sound & _speech_in(line) for sound, line in zip(sounds, lines, strict=True)]
    heard, idle = _captured(lines, SPEECH_DB)
    yield share("Spoken lines captured whole, background moving by 20 dB", _whole(heard, speech), at_least=0.98)
    if lines:
        yield share("  with every breath and click in the recording too", _whole(heard, sounds))
        yield share(f"  spoken {_SOFTER_DB} dB softer", _whole(_captured(lines, SPEECH_DB - _SOFTER_DB)[0], speech))
        yield Figure("  of the time between lines, sent all the same", idle, "%")


def quiet_figures() -> Iterator[Figure]:
    """An hour each. The microphone hears the board's own chimes."""
    for name, noise, muting in (
        ("steady fan", noises.fan, ""),
        ("steady hum", noises.hum, ""),
        ("muting and unmuting", noises.fan, "switch"),
        ("muting that the board is not told of", noises.fan, "zeros"),
    ):
        room, chance, muted, mutes = Room(abilities=Ability.PLAYS), np.random.default_rng(7), False, 0
        room.begin()
        for minute in range(60):
            audio = at_level(noise(60, 100 + minute if noise is noises.fan else 0), LOUD_DB) + _hiss(_MINUTE, minute)
            cuts = np.sort(chance.integers(0, _MINUTE, 6)) if muting else np.zeros(0, np.int64)
            for place, part in enumerate(np.split(audio, cuts)):
                muted ^= bool(place)
                mutes += muted
                room.core.call("mute", muted and muting == "switch")
                room.hear(to_pcm(part * (not muted)))
        room.end()
        late = sum(start >= 60_000 for start in room.clip_starts)  # noqa: PLR2004 - the first minute
        detail = f"{len(room.clips) - late} in the first minute" + f"; {mutes} mutes" * bool(mutes)
        yield Figure(f"Clips from an hour of {name}", late, at_most=0, detail=detail)


def _whole(heard: Sequence[_Mask], wanted: Sequence[_Mask]) -> list[bool]:
    return [bool(sent[mask].all()) for sent, mask in zip(heard, cycle(wanted)) if mask.any()]


def _captured(lines: Sequence[Samples], speech_db: float) -> tuple[list[_Mask], float]:
    """Which of each line's samples lie in clips, over each background in turn, and the share of the gaps that do."""
    heard, idle = [], []
    for seed, noise in enumerate((noises.fan, noises.hum, noises.tap) if lines else ()):
        chance = np.random.default_rng(seed)
        gaps = _FRAME * chance.integers(150, 400, len(lines) + 1)
        starts = np.cumsum(gaps + np.array([0, *(len(line) // _FRAME * _FRAME for line in lines)]))
        audio = _background(noise(60, seed), int(starts[-1]), chance)
        for start, line in zip(starts, lines, strict=False):
            audio[start : start + len(line)] += at_level(line, speech_db)
        sent, between = _sent(to_pcm(audio)), np.ones(len(audio), np.bool_)
        for start, line in zip(starts, lines, strict=False):
            heard.append(sent[start : start + len(line)])
            between[start : start + len(line)] = False
        idle.append(float(sent[between].mean()))
    return heard, sum(idle) / max(len(idle), 1)


def _sound_in(line: Samples) -> _Mask:
    """The samples of every 20 ms that is within 30 dB of the line's loudest."""
    power = np.square(np.pad(line, (0, -len(line) % _FRAME))).reshape(-1, _FRAME).mean(axis=1)
    return np.repeat(power >= power.max() * 10 ** (-_SPEECH_RANGE_DB / 10), _FRAME)[: len(line)]


def _speech_in(line: Samples) -> _Mask:
    """What Silero takes for speech in the clean recording, and 0.1 s either side, since it is slow to notice."""
    speech = np.zeros(len(line), np.bool_)
    for start, end in speech_spans(speech_odds(at_level(line, _CLEAN_DB))):
        speech[max(0, round((start - _MARGIN) * SAMPLE_RATE)) : round((end + _MARGIN) * SAMPLE_RATE)] = True
    return speech


def _background(noise: Samples, length: int, chance: np.random.Generator) -> Samples:
    """It rests at one extreme for 5 to 30 s, and then jumps or drifts to the other."""
    times, levels = [0.0], [QUIET_DB]
    while times[-1] < length / SAMPLE_RATE:
        rested = times[-1] + chance.uniform(5, 30)
        times += [rested, rested + chance.choice([0.05, chance.uniform(5, 30)])]
        levels += [levels[-1], QUIET_DB + LOUD_DB - levels[-1]]
    gains = 10 ** (np.interp(np.arange(length // _FRAME) * _FRAME / SAMPLE_RATE, times, levels) / 20)
    return np.resize(at_level(noise, 0), length) * np.repeat(gains.astype(np.float32), _FRAME) + _hiss(length, 0)


def _hiss(length: int, seed: int) -> Samples:
    """A microphone's own."""
    return at_level(np.random.default_rng(seed).standard_normal(length, np.float32), -75)


def _sent(pcm: bytes) -> _Mask:
    """Which samples reached the engine, bit for bit and with their true time."""
    room = Room()
    room.begin()
    began = room.now
    room.hear(pcm)
    room.end()
    sent = np.zeros(len(pcm) // 2, np.bool_)
    for start, clip in zip(room.clip_starts, room.clips, strict=True):
        at = (start - began) * SAMPLE_RATE // 1000
        sent[at : at + len(clip) // 2] |= pcm[2 * at : 2 * at + len(clip)] == clip
    return sent
