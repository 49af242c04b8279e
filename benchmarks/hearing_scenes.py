"""The dialogues, voices and houses of the hearing benchmark, and the clips that they make."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
from scipy.signal import butter, sosfilt

from homesense.domain.audio import SAMPLE_RATE, Clip, Samples, cut
from homesense.domain.reading import Dialogue, Dimension
from homesense.hearing.enrolment import passages
from homesense.reading.corpus import Labelled, parse_corpus
from homesense.sentinels.trigger import clips_in
from homesense.simulate.scenes import LEAD_IN_SECONDS, ROOMS, House, Say, converse
from homesense.simulate.voices import SPEECH_RMS

BEGINNING = datetime(2026, 3, 2, 8, tzinfo=UTC)
BETWEEN_SCENES = timedelta(minutes=10)
_TEXTS = Path(__file__).parents[1] / "training" / "reader"
_SKEW_SECONDS = 0.25  # Either way, so two clocks are up to half a second apart.
_WASHING_UP_DB = -10
_WASHING_UP_SECONDS = 47
_A_QUARREL = 2
_WITH_WASHING_UP, _WITH_TELEVISION = 1, 2  # Which of each four dialogues.
_TELEVISION_ROOM = "Living room"


@dataclass(frozen=True)
class Home:
    """A house with its residents' voices, and the voices on its television."""

    seed: int
    residents: tuple[str, ...]
    television: tuple[str, str]


@dataclass(frozen=True)
class Script:
    """What is played. Tuning and reporting share no dialogue, voice, house or stretch of noise."""

    texts: str
    homes: tuple[Home, ...]
    dialogues_each: int
    quarrels_each: int
    washing_up_from: float


def _kokoro(names: str) -> tuple[str, ...]:
    return tuple(f"kokoro:{name}" for name in names.split())


REPORTING = Script(
    texts="held_out/en*.txt",
    homes=(
        Home(7001, _kokoro("af_heart am_michael bf_emma"), ("kokoro:af_sarah", "kokoro:am_fenrir")),
        Home(7002, _kokoro("af_nova bm_george am_puck"), ("kokoro:bf_alice", "kokoro:am_eric")),
    ),
    dialogues_each=20,
    quarrels_each=4,
    washing_up_from=_WASHING_UP_SECONDS,
)
TUNING = Script(
    texts="corpus/a0[12].txt",
    homes=(
        Home(101, ("john", "kristin", "ljspeech"), ("cori", "norman")),
        Home(102, ("norman", "cori", "bryce"), ("kristin", "john")),
        Home(103, _kokoro("af_bella am_adam bf_isabella"), ("kokoro:af_jessica", "kokoro:am_liam")),
        Home(104, _kokoro("af_kore bm_daniel am_onyx"), ("kokoro:bf_lily", "kokoro:am_echo")),
    ),
    dialogues_each=8,
    quarrels_each=3,
    washing_up_from=0,
)


@dataclass(frozen=True)
class Line:
    """What was really said. The television has no speaker."""

    start: datetime
    end: datetime
    speaker: str | None
    text: str


@dataclass(frozen=True)
class Scene:
    """Some lines, and the clips that the sentinels made of them."""

    lines: tuple[Line, ...]
    clips: tuple[Clip, ...] = field(repr=False)

    @property
    def spoken(self) -> list[Line]:
        """The residents' lines."""
        return [line for line in self.lines if line.speaker]


def clips_from(house: House, says: Sequence[Say], start: datetime) -> tuple[Clip, ...]:
    """What each room's sentinel sends, by its own clock. `start` is the scene's time zero."""
    skews = np.random.default_rng(house.seed).uniform(-_SKEW_SECONDS, _SKEW_SECONDS, len(house.rooms))
    clips = []
    for (room, recording), skew in zip(house.record(says).items(), skews, strict=True):
        for offset, samples in clips_in(recording):
            at = start + timedelta(seconds=offset - LEAD_IN_SECONDS + skew)
            clips.append(Clip(f"{room} {at}", room, room, at, samples))
    return tuple(clips)


def enrolment_clips(house: House, voice: str, start: datetime) -> tuple[Clip, ...]:
    """Every line that a passage can hold, read while walking through the house."""
    texts = passages()["en"]
    lines = [(voice, ROOMS[index * len(ROOMS) // len(texts)], text) for index, text in enumerate(texts)]
    return clips_from(house, converse(lines, house.seed), start)


def scenes_of(script: Script, home: Home, house: House, washing_up: Samples | None) -> Iterator[Scene]:
    """A home's dialogues, then its television alone. A quarter have washing-up, and some the television too."""
    texts, share = _texts(script), script.homes.index(home)
    quarrels = [each for each in texts[::-1] if each.levels[Dimension.TENSION] >= _A_QUARREL]
    quarrels = quarrels[share :: len(script.homes)][: script.quarrels_each]
    step = len(texts) // (script.dialogues_each * len(script.homes) + 1) or 1
    dialogues = [each for each in texts if each not in quarrels][::step][share :: len(script.homes)]
    for index in range(script.dialogues_each + script.quarrels_each // 2):
        random = np.random.default_rng([home.seed, index])
        says: list[tuple[Say, str | None, str]] = []
        noisy = index % 4 == _WITH_WASHING_UP
        if index < script.dialogues_each:
            says = _talk(dialogues[index].dialogue, home, "Kitchen" if noisy else None, random)
        spare_quarrel = len(quarrels) > script.quarrels_each // 2
        if index >= script.dialogues_each or (index % 4 == _WITH_TELEVISION and spare_quarrel):
            # In turn, it comes on just after the talk, and is on throughout.
            after = says[-1][0].end + 3 if says and len(quarrels) % 2 else 0.0
            says += _television(quarrels.pop().dialogue, home, after, random)
        sounds = [say for say, _, _ in says]
        if noisy and washing_up is not None and index < script.dialogues_each:
            sounds.append(_washing_up(washing_up, script.washing_up_from, sounds[-1].end, random))
        start = BEGINNING + (index + len(home.residents) + 1) * BETWEEN_SCENES
        lines = (
            Line(start + timedelta(seconds=say.at), start + timedelta(seconds=say.end), who, text)
            for say, who, text in says
        )
        yield Scene(tuple(lines), clips_from(house, sounds, start))


def _texts(script: Script) -> list[Labelled]:
    found = [
        each for path in sorted(_TEXTS.glob(script.texts)) for each in parse_corpus(path.read_text("utf-8"), path.name)
    ]
    return [
        each
        for each in found
        if each.dialogue.language == "en"
        and not each.pair
        and len(_cast(each.dialogue)) <= len(script.homes[0].residents)
    ]


def _cast(dialogue: Dialogue) -> list[str | None]:
    return list(dict.fromkeys(line.speaker for line in dialogue.lines))


def _talk(
    dialogue: Dialogue, home: Home, room: str | None, random: np.random.Generator
) -> list[tuple[Say, str | None, str]]:
    """In half the dialogues everyone walks next door at some point, one after the other."""
    voices = dict(zip(_cast(dialogue), map(str, random.permutation(home.residents)), strict=False))
    first = ROOMS.index(room) if room else int(random.integers(len(ROOMS)))
    second = 1 if first != 1 else int(random.choice([0, 2]))
    moves_at = random.integers(1, len(dialogue.lines)) if random.integers(2) else len(dialogue.lines)
    lines = [
        (voices[line.speaker], ROOMS[second if index >= moves_at else first], line.text)
        for index, line in enumerate(dialogue.lines)
    ]
    says = converse(lines, int(random.integers(1 << 30)))
    return [(say, voice, text) for say, (voice, _, text) in zip(says, lines, strict=True)]


def _television(
    dialogue: Dialogue, home: Home, at: float, random: np.random.Generator
) -> list[tuple[Say, str | None, str]]:
    cast = _cast(dialogue)
    lines = [(home.television[cast.index(line.speaker) % 2], _TELEVISION_ROOM, line.text) for line in dialogue.lines]
    loudspeaker = butter(2, (150, 6000), "bandpass", fs=SAMPLE_RATE, output="sos")
    return [
        (
            replace(say, samples=sosfilt(loudspeaker, say.samples).astype(np.float32), at=say.at + at, spot=0),
            None,
            line[2],
        )
        for say, line in zip(converse(lines, int(random.integers(1 << 30))), lines, strict=True)
    ]


def _washing_up(noise: Samples, offset: float, seconds: float, random: np.random.Generator) -> Say:
    ours = np.roll(cut(noise, offset, offset + _WASHING_UP_SECONDS), int(random.integers(len(noise))))
    level = SPEECH_RMS * 10 ** (_WASHING_UP_DB / 20) / float(noise.std())
    return Say("Kitchen", np.resize(ours, round((seconds + 1) * SAMPLE_RATE)) * np.float32(level), spot=1)
