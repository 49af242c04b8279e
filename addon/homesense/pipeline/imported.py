"""Run recordings through the pipeline, as if they were arriving live."""

import heapq
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from homesense.domain.audio import Clip, Samples, Sound
from homesense.domain.clock import NEVER, Period, from_epoch
from homesense.domain.errors import InputError
from homesense.domain.observation import Observation, Outcome
from homesense.domain.people import Voiceprint
from homesense.domain.talk import Exchange, Turn
from homesense.hearing.enrolment import NEEDED_SECONDS
from homesense.hearing.recordings import Recording, Recordings, clips_of
from homesense.hearing.samples import voiceprints_from
from homesense.pipeline.filing import Speakers
from homesense.pipeline.speakers import consenting, numbered, resident_called
from homesense.pipeline.stages import Pipeline, Senses
from homesense.store import residents
from homesense.store.database import Database

_LOGGER = logging.getLogger(__name__)
# Nobody is waiting for one line, so only a full batch, or the end, is worth transcribing.
_PATIENCE = timedelta(days=365 * 1000)
# A file of many clips takes the first of these that any of them had.
_TELLING = (
    Outcome.HEARD,
    Outcome.PAUSED,
    Outcome.DUPLICATE,
    Outcome.NO_WORDS,
    Outcome.UNREADABLE,
    Outcome.NO_SPEECH,
)
_TOP_SOUNDS = 3


class Playhead:
    """The clock of an import: it stands at the start of the clip being played."""

    def __init__(self) -> None:
        self.at = from_epoch(0)

    def __call__(self) -> datetime:
        """The time in the recordings."""
        return self.at


@dataclass
class FileResult:
    """What came of one file."""

    outcomes: set[Outcome] = field(default_factory=set)
    scores: dict[str, float] = field(default_factory=dict)
    error: str | None = None

    @property
    def outcome(self) -> Outcome:
        """The most telling of its clips' outcomes."""
        return min(self.outcomes, key=_TELLING.index, default=Outcome.UNREADABLE if self.error else Outcome.NO_SPEECH)

    @property
    def sounds(self) -> list[Sound]:
        """Its strongest sounds."""
        return sorted((Sound(*pair) for pair in self.scores.items()), key=lambda each: -each.score)[:_TOP_SOUNDS]


@dataclass
class Analysis:
    """What came of some recordings."""

    files: dict[str, FileResult]
    turns: list[Turn] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)
    pauses: list[Period] = field(default_factory=list)


def analyse(
    recordings: Recordings,
    pipeline: Pipeline,
    senses: Senses,
    playhead: Playhead,
    on_clip: Callable[[Clip], object],
) -> Analysis:
    """Play every file in time order. One that cannot be read is noted, and the rest go on."""
    analysis = Analysis({each.name: FileResult() for each in recordings.files})
    speakers = _speakers(pipeline.house.store.record, recordings.voices, senses, analysis)
    names: dict[str, str] = {}

    def observed(observation: Observation) -> None:
        result = analysis.files[names.pop(observation.clip)]
        result.outcomes.add(observation.outcome)
        if observation.outcome is Outcome.UNREADABLE:
            result.error = f"{observation.source}: a model failed on part of it"
        for sound in observation.sounds:
            result.scores[sound.label] = max(sound.score, result.scores.get(sound.label, 0.0))

    def filed(turns: list[Turn], exchanges: list[Exchange]) -> None:
        analysis.turns += turns
        analysis.exchanges += exchanges

    pipeline.observed.connect(observed)
    pipeline.filed.connect(filed)
    for clip in _in_time_order(recordings.files, analysis):
        playhead.at = clip.start
        _catch_up(pipeline, senses, speakers, finishing=False)
        if clip.id in pipeline.spool:
            analysis.files[clip.source].outcomes.add(Outcome.DUPLICATE)
        elif pipeline.accept(clip):
            names[clip.id] = clip.source
        else:
            analysis.files[clip.source].outcomes.add(Outcome.PAUSED)
        on_clip(clip)
    _catch_up(pipeline, senses, speakers, finishing=True)
    # A later "forget that" reaches back over what was gathered here too.
    keeps = pipeline.house.gate.keeps
    erased = [each for each in analysis.exchanges if not all(keeps(turn.room, turn) for turn in each.turns)]
    gone = {(turn.start, turn.room) for each in erased for turn in each.turns}
    analysis.turns = [turn for turn in analysis.turns if keeps(turn.room, turn) and (turn.start, turn.room) not in gone]
    analysis.exchanges = [each for each in analysis.exchanges if each not in erased]
    analysis.pauses = pipeline.house.pause.periods()
    return analysis


def _catch_up(pipeline: Pipeline, senses: Senses, speakers: Speakers, *, finishing: bool) -> None:
    while (
        pipeline.watch_step(senses, finishing=finishing)
        or pipeline.hear_step(senses, timedelta() if finishing else _PATIENCE, finishing=finishing)
        or pipeline.file_step(senses, speakers, finishing=finishing)
    ):
        pass


def _speakers(
    record: Database, voices: Mapping[str, Sequence[Path]] | None, senses: Senses, analysis: Analysis
) -> Speakers:
    model = senses.ears.voices
    if voices is None:
        return lambda said, _: numbered(record, model, said)
    voiceprints: list[Voiceprint] = []
    for name, paths in voices.items():
        resident = resident_called(record, name).id
        if not (found := voiceprints_from(resident, _audio(name, paths, analysis), model)):
            raise InputError(f"{paths[0].parent}: holds no speech that could be read, so {name} cannot be enrolled")
        if (seconds := float(found[0].seconds.sum())) < NEEDED_SECONDS / 2:
            _LOGGER.warning(
                "%s: only %.0f s of speech, so %s may be missed; %d s is enough",
                paths[0].parent,
                seconds,
                name,
                NEEDED_SECONDS,
            )
        residents.put_voiceprint(record, found[0])
        voiceprints += found
    return partial(consenting, record, voiceprints, model)


def _audio(name: str, paths: Sequence[Path], analysis: Analysis) -> Iterator[Samples]:
    for path in paths:
        try:
            yield from (clip.samples for clip in clips_of(Recording(path, path.name, name, from_epoch(0))))
        except InputError as error:
            analysis.files[f"voices/{name}/{path.name}"] = FileResult(error=str(error))


def _in_time_order(files: Sequence[Recording], analysis: Analysis) -> Iterator[Clip]:
    """A file is opened only when its time comes, so thousands of them, or a very long one, take little memory."""
    playing: list[tuple[datetime, int, Clip, Iterator[Clip]]] = []

    def advance(index: int, clips: Iterator[Clip]) -> None:
        try:
            if clip := next(clips, None):
                heapq.heappush(playing, (clip.start, index, clip, clips))
        except InputError as error:
            analysis.files[files[index].name].error = str(error)

    for index, start in enumerate([*(each.start for each in files), NEVER]):
        while playing and playing[0][0] < start:
            _, source, clip, clips = heapq.heappop(playing)
            yield clip
            advance(source, clips)
        if index < len(files):
            advance(index, clips_of(files[index]))
