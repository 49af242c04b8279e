"""Real speech and real noises, played into simulated rooms."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure
from benchmarks.hearing_house import Heard, rehearsal
from benchmarks.hearing_peer import peer_hears
from benchmarks.hearing_scenes import BEGINNING, BETWEEN_SCENES, clips_from
from benchmarks.hearing_scores import error_rate, text_of, words_of
from homesense.domain.audio import SAMPLE_RATE, Clip, Samples, cut
from homesense.pipeline.stages import Senses
from homesense.simulate import noises
from homesense.simulate.scenes import ROOMS, House, Say
from homesense.simulate.voices import SPEECH_RMS
from training.voices.recordings import read_audio

_HOUSE = 7003
_WITHIN = 0.03
_NOISE_FOLDERS = ("esc10/*/*.flac", "doors-laughs/door*.flac")
_WASHING_UP_STARTS = range(47, 87, 10)


def word_figures(senses: Senses, audio: Path) -> Iterator[Figure]:
    """Our word error rate on all the rooms' clips, against the peer's on the nearest room's alone."""
    call = audio / "phone-conversation"
    script = " ".join(line.split(maxsplit=5)[5] for line in next(call.glob("*.stm")).read_text("utf-8").splitlines())
    yield from _compared("phone call", senses, [(call / "sample.flac", "en", script)] * len(ROOMS))
    rows = [line.split("\t") for line in (audio / "non-english" / "transcripts.tsv").read_text("utf-8").splitlines()]
    others = [(audio / "non-english" / file, language, text) for file, language, text in rows]
    yield from _compared("other languages", senses, others)


def unseen_noises(audio: Path | None) -> list[Samples]:
    """Sounds with no speech in them, on which nothing was tuned."""
    sounds = [np.zeros(10 * SAMPLE_RATE, np.float32)]
    sounds += [make(10, 7) for make in (noises.fan, noises.hum, noises.tap, noises.beeps, noises.music)]
    if audio:
        dishes = read_audio(audio / "kitchen-noise" / "doing_the_dishes.flac")
        sounds += [_as_loud_as_speech(cut(dishes, start, start + 10)) for start in _WASHING_UP_STARTS]
    return sounds


def tuned_noises(audio: Path) -> list[Samples]:
    """Animals, machines and doors. The rule for faint speech was set on these."""
    return [_as_loud_as_speech(read_audio(path)) for each in _NOISE_FOLDERS for path in sorted(audio.glob(each))]


def noise_scenes(senses: Senses, sounds: Sequence[Samples]) -> Heard:
    """What comes of some sounds, each made in one room."""
    house = House(_HOUSE)
    clips: list[Clip] = []
    for index, samples in enumerate(sounds):
        start = BEGINNING + index * timedelta(seconds=20)
        clips += clips_from(house, [Say(ROOMS[index % len(ROOMS)], samples)], start)
    with rehearsal(senses) as engine:
        return engine.play(clips)


def _compared(name: str, senses: Senses, recordings: Sequence[tuple[Path, str, str]]) -> Iterator[Figure]:
    house, said, ours = House(_HOUSE), [], []
    nearest: list[list[Clip]] = []
    for index, (path, language, text) in enumerate(recordings):
        room = ROOMS[index % len(ROOMS)]
        clips = clips_from(
            house, [Say(room, _as_loud_as_speech(read_audio(path)), spot=index)], BEGINNING + BETWEEN_SCENES
        )
        nearest.append([replace(clip, source=language) for clip in clips if clip.room == room])
        with rehearsal(senses, language) as engine:
            ours.append(words_of(text_of(engine.play(clips).turns), language))
        said.append(words_of(text, language))
    texts = iter(peer_hears([(clip.samples, clip.source) for clips in nearest for clip in clips]))
    peers = [
        words_of(" ".join(next(texts)[0] for _ in clips), language)
        for clips, (_, language, _) in zip(nearest, recordings, strict=True)
    ]
    peer, detail = error_rate(zip(said, peers, strict=True)), f"{sum(map(len, said))} words"
    yield Figure(f"Real speech, {name}: the peer's word error rate", peer, "%", detail=detail)
    yield Figure(f"Real speech, {name}: ours", error_rate(zip(said, ours, strict=True)), "%", at_most=peer + _WITHIN)


def _as_loud_as_speech(samples: Samples) -> Samples:
    return np.asarray(samples * SPEECH_RMS / samples.std(), np.float32)
