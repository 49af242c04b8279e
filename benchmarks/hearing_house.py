"""The live pipeline on a clock that skips the silences, with the CPU time that it takes."""

import os
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from benchmarks.hearing_scenes import BEGINNING
from homesense.app.lanes import PATIENCE
from homesense.domain.audio import Clip, Samples, cut
from homesense.domain.house import Mode, Room
from homesense.domain.observation import Observation, Utterance
from homesense.domain.people import Caller, Consent
from homesense.domain.talk import Exchange, Turn
from homesense.hearing.naming import Unnamed
from homesense.hearing.windows import Transcript
from homesense.hearing.words import Transcriber
from homesense.pipeline.imported import Playhead
from homesense.pipeline.speakers import consenting, numbered
from homesense.pipeline.spool import Spool
from homesense.pipeline.stages import Pipeline, Senses
from homesense.privacy.consent import Choices
from homesense.privacy.house import House, open_house
from homesense.simulate.scenes import ROOMS
from homesense.store import residents, rooms
from homesense.store.folder import Kind

_TICK = timedelta(seconds=0.5)  # As often as the hub passes on a growing clip.


@dataclass
class Heard:
    """What the engine made of some clips."""

    turns: list[Turn] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)
    observations: list[Observation] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)
    """For each clip with words: from the end of its last sentence until they were in the spool."""
    paused: bool = False
    cpu_seconds: float = 0.0


class Echo(Transcriber):
    """Once `repeating`, it gives a passage the words that it had before, so that another voice model costs little."""

    def __init__(self, transcriber: Transcriber) -> None:
        vars(self).update(vars(transcriber))
        self.repeating = False
        self._known: dict[int, Transcript] = {}

    def transcribe(self, passages: Sequence[Samples], languages: Sequence[str]) -> list[Transcript]:
        """As the real one."""
        keys = [hash(each.tobytes()) for each in passages]
        if not self.repeating or not self._known.keys() >= set(keys):
            self._known |= zip(keys, super().transcribe(passages, languages), strict=True)
        return [self._known[key] for key in keys]


class Rehearsal:
    """One household's engine, without the broker and the threads."""

    def __init__(self, house: House, playhead: Playhead, senses: Senses) -> None:
        self.house = house
        self.pipeline = Pipeline(house, Spool(None, os.urandom(32)))
        self._playhead = playhead
        self._senses = senses
        self._heard = Heard()
        self._tick_began = 0.0
        self.pipeline.observed.connect(self._observed)
        self.pipeline.filed.connect(self._filed)

    def enrol(self, name: str, clips: Sequence[Clip]) -> bool:
        """Have someone join, consent and read their passage. False if that was not enough."""
        resident = self.house.consents.join(Caller(login=name), name, None, ward=False)
        self.house.consents.choose(resident.id, Choices(consents={Consent.REFLECTION: True}))
        self._playhead.at = min(clip.start for clip in clips)
        random.seed(name)  # The passage is drawn at random.
        self.pipeline.enrolments.start(resident.id)
        self.play(clips)
        return self.pipeline.enrolments.document(resident.id)["state"] == "done"

    def play(self, clips: Sequence[Clip]) -> Heard:
        """Send clips as sentinels would, and wait until all is filed. Speakers are given by name."""
        self._heard, began, coming = Heard(), time.process_time(), list(clips)
        self._playhead.at = min((clip.start for clip in clips), default=self._playhead.at)
        while coming or self.pipeline.spool.entries():
            now = self._playhead.at = self._playhead.at + _TICK
            self._tick_began = time.process_time()
            for clip in [clip for clip in coming if clip.start < now]:
                if clip.end <= now:
                    coming.remove(clip)
                    self.pipeline.accept(clip)
                else:
                    self.pipeline.glimpse(
                        replace(clip, samples=cut(clip.samples, 0, (now - clip.start).total_seconds()))
                    )
            while (
                self.pipeline.watch_step(self._senses)
                or self.pipeline.file_step(self._senses, self._speakers)
                or self.pipeline.hear_step(self._senses, PATIENCE)
            ):
                pass
            if self.house.pause.until:
                self._heard.paused = True
                self.house.pause.resume_by_button()
        self._heard.cpu_seconds = time.process_time() - began
        return self._heard

    def _speakers(self, said: Sequence[Utterance], arrived: Sequence[datetime]) -> list[str | Unnamed]:
        record, model = self.house.store.record, self._senses.ears.voices
        if not any(each.login for each in residents.everyone(record).values()):
            return numbered(record, model, said)
        return consenting(record, residents.voiceprints(record), model, said, arrived)

    def _observed(self, observation: Observation) -> None:
        self._heard.observations.append(observation)
        if observation.utterances:
            waited = (self._playhead.at - observation.utterances[-1].end).total_seconds()
            self._heard.delays.append(waited + time.process_time() - self._tick_began)

    def _filed(self, turns: list[Turn], exchanges: list[Exchange]) -> None:
        names = residents.names(self.house.store.record)
        self._heard.turns += [replace(turn, speaker=names.get(turn.speaker or "")) for turn in turns]
        self._heard.exchanges += [each for each in exchanges if len(each.participants) > 1]


@contextmanager
def rehearsal(senses: Senses, language: str = "en") -> Iterator[Rehearsal]:
    """An empty household of three full rooms. Until someone enrols, every voice is numbered and kept."""
    playhead = Playhead()
    playhead.at = BEGINNING
    with open_house(None, Kind.HOUSEHOLD, playhead) as house:
        house.choose_settings(replace(house.settings, languages=(language,)))
        for room in ROOMS:
            rooms.put(house.store.record, Room(room, room, Mode.FULL, Mode.FULL))
        yield Rehearsal(house, playhead, senses)
