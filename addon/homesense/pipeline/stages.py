"""The order in which a clip passes the stages. Live clips and imported files both go this way."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from operator import call

from homesense.care.lookout import Lookout
from homesense.care.triage import Triage
from homesense.domain.audio import Clip
from homesense.domain.clock import NEVER, Period, Timed
from homesense.domain.commands import Intent
from homesense.domain.errors import StoreError
from homesense.domain.house import Mode
from homesense.domain.observation import Observation, Outcome
from homesense.domain.signal import Signal
from homesense.domain.talk import Exchange, Turn
from homesense.hearing.ears import Ears
from homesense.hearing.enrolment import Enrolments
from homesense.hearing.ignoring import Ignoring
from homesense.hearing.kokora import Spotter, commands_in
from homesense.hearing.trial import NameTrial
from homesense.pipeline.answering import Answering
from homesense.pipeline.attending import Attending
from homesense.pipeline.filing import Read, Speakers, ended_sitting, file_sitting
from homesense.pipeline.obeying import Obeying
from homesense.pipeline.sayings import Glance
from homesense.pipeline.spool import Entry, Spool
from homesense.pipeline.transcribing import Transcribing
from homesense.pipeline.vigil import Vigil, Watching
from homesense.pipeline.watch import Watch
from homesense.privacy.house import House
from homesense.privacy.pause import Aside, Hold
from homesense.store import coverage, observations
from homesense.voice.echoes import Echoes
from homesense.voice.recent import Recent
from homesense.voice.talkers import Talkers

# Another room's copy of a pause command may have heard "for two hours" where the first did not.
_COMMAND_LASTS = timedelta(seconds=10)
# Sentinels that were cut off send their clips late, and not all at the same moment.
_TIME_FOR_STRAGGLERS = timedelta(seconds=10)
_MOST_UNKEPT = 10_000
_BEHIND = timedelta(hours=1)  # Longer than a slow box lags behind a lively dinner.


@dataclass(frozen=True)
class Senses:
    """The loaded models."""

    spotter: Spotter
    ears: Ears
    read: Read
    quicker: Ears | None = None
    """Cheaper ears, for when the engine has fallen behind."""
    load_triage: Callable[[], Triage] | None = None
    """Called only once someone is in care."""


class Pipeline:
    """Gate, spool, watch, transcribe, file. `watch_step` belongs to one thread, and the other steps to another."""

    def __init__(self, house: House, spool: Spool, aside: Aside = call) -> None:
        """A hurried thread sets `aside` the writes that would have it wait for a long erasure."""
        if not house.gate.imported:
            spool.move_back_to(house.clock())
        self.house = house
        self.spool = spool
        self.enrolments = Enrolments(house)
        self.ignoring = Ignoring(house)
        self.trial = NameTrial(house.clock)
        self._watch = Watch(spool, house.clock)
        self._aside = aside
        self.obeying = Obeying(house, spool, self._watch, self._write)
        self.echoes, self.recent, self.talkers = Echoes(house.clock), Recent(house.clock), Talkers(house)
        self.attending = Attending(house, self.recent, self.echoes, self.talkers)
        self.answering = Answering(house, self._watch, self.attending, self.echoes, self.talkers)
        self.senses: Senses | None = None
        """The models, once the watch has begun."""
        self.arrived: Signal[[Clip, bool]] = Signal()
        """Sound that may be listened to for help, and whether its clip is whole."""
        self.observed: Signal[[Observation]] = Signal()
        self.filed: Signal[[list[Turn], list[Exchange]]] = Signal()
        self._vigil: Vigil | None = None
        self._unkept: deque[str] = deque(maxlen=_MOST_UNKEPT)
        self._unstored: deque[Observation] = deque()
        """Heard, and held up by the disk. Hearing them again at each try would take the watch's processor."""
        self._transcribing = Transcribing(spool, self._watch, house.gate)
        house.pause.began.connect(self._on_pause)
        house.erasure.erased.connect(self._purge)
        house.modes.changed.connect(self._purge)
        house.erasure.resident_left.connect(lambda _: self._drop_words())

    @property
    def behind(self) -> bool:
        """Whether clips have waited so long that accuracy has to give way to speed."""
        return any(self.house.clock.age(entry.arrived) > _BEHIND for entry in self.spool.waiting())

    def keep_vigil(self, lookout: Lookout) -> None:
        """Listen to all speech for calls for help, whenever a lookout wants that."""
        parts = Watching(self.house, self._watch, self.attending, self.answering, self.echoes, self.talkers)
        self._vigil = Vigil(parts, lookout)

    def accept(self, clip: Clip) -> bool:
        """Put a clip safely in the spool. False if it is not to be kept."""
        if not self._admits(clip):
            self._overhear(clip, whole=True)
            return False
        if clip.id in self._unkept:  # It was listened to the first time, and what it asked for is done.
            self.spool.add(self.echoes.silenced(clip), self.house.clock())
            self._unkept.remove(clip.id)
        elif clip.id not in self.spool:
            self.arrived.send(clip, True)  # noqa: FBT003
            self.recent.note(clip, whole=True)
            self._watch.note(clip, whole=False)  # So that the slow lane cannot take it first.
            if self.echoes.in_call(clip):
                self.note_unheard([clip])  # It may reach beyond the call.
                return False
            try:
                self.spool.add(kept := self.echoes.silenced(clip), self.house.clock())
            except StoreError:
                self._unkept.append(clip.id)
                self._watch.note(clip, whole=True, spooled=False)
                raise
            # The watch keeps its own copy of what was silenced, as someone may have said "stop" over an announcement.
            self._watch.note(clip, whole=True, spooled=kept is clip)
        return True

    def glimpse(self, clip: Clip, *, whole: bool = False) -> None:
        """Listen for Kokora in sound that is not kept: the start of a clip that is still being sent, or a call."""
        if not self._admits(clip):
            self._overhear(clip, whole=whole)
        elif clip.id not in self.spool:
            self.arrived.send(clip, whole)
            self.recent.note(clip, whole=whole)
            self._watch.note(clip, whole=False)

    def watch_step(self, senses: Senses, *, finishing: bool = False) -> bool:
        """Listen for Kokora in one piece of audio. False if there was none."""
        self.senses = senses
        busy = self._watch.step(partial(self._listen, senses.spotter))
        self.obeying.settle(senses.ears.voices, now=NEVER if finishing and not busy else self.house.clock())
        if self.house.gate.shut:
            self._drop_queue()
        models, vigil = (senses.spotter, senses.ears.voices), self._vigil
        worked = [busy, self.answering.step(*models), vigil is not None and vigil.step(*models)]
        idle = not busy or (vigil is not None and vigil.waits_for_name)
        return (
            self.attending.step(*models, idle=idle) or (vigil is not None and vigil.spare_step(*models)) or any(worked)
        )

    def hear_step(self, senses: Senses, patience: timedelta, *, finishing: bool = False) -> bool:
        """Transcribe one batch of clips. False if none was ready."""
        self._store(senses)
        now = self.house.clock()
        batch = self._transcribing.batch(NEVER if finishing else now, patience)
        if not batch or self.house.gate.shut:
            return False
        languages = tuple(dict.fromkeys((*self.house.settings.languages, *self.enrolments.languages)))
        ears = senses.quicker if senses.quicker and self.behind else senses.ears
        heard = self._transcribing.hear(batch, ears, languages, now)
        for observation, clip in heard:
            self._obey_written(observation, clip)
        self._unstored += [observation for observation, _ in heard]
        for clip_id in {entry.id for entry in batch} - {each.clip for each in self._unstored}:
            self.spool.drop(clip_id)
        self._store(senses)
        return True

    def file_step(self, senses: Senses, speakers: Speakers, *, finishing: bool = False) -> bool:
        """File one sitting. False if none has ended."""
        now = NEVER if finishing else self.house.clock()
        sitting = ended_sitting(self.spool, min(now, self._watch.earliest_growing() or now))
        if not sitting or now - max(entry.arrived for entry in sitting) < _TIME_FOR_STRAGGLERS:
            return False
        self.filed.send(*file_sitting(self.house, self.spool, sitting, speakers, senses.read))
        return True

    def note_unheard(self, dropped: Sequence[Entry | Clip]) -> None:
        """Record clips that were dropped unheard, as far as they could have been kept."""
        if dropped:
            self._write(partial(self._add_losses, dropped))

    def _add_losses(self, dropped: Sequence[Entry | Clip]) -> None:
        record = self.house.store.record
        with record.transaction():
            for entry in dropped:
                if self.house.gate.keeps(entry.room, entry):
                    coverage.add_loss(record, entry.room, entry)

    def _admits(self, clip: Clip) -> bool:
        gate = self.house.gate
        return not gate.shut and not self._deep_in_pause(clip) and gate.mode(clip.room, clip) is not Mode.OFF

    def _overhear(self, clip: Clip, *, whole: bool) -> None:
        """In a pause that keeps safety, sound is listened to for help and nothing else, and never reaches the disk."""
        gate = self.house.gate
        if (
            gate.paused(clip)
            and not gate.deaf
            and not gate.deafened(clip)
            and gate.mode(clip.room, clip) is not Mode.OFF
        ):
            self.arrived.send(clip, whole)
            self._watch.note(clip, whole=whole, spooled=False)

    def _deep_in_pause(self, sound: Timed) -> bool:
        paused = self.house.gate.paused(sound)
        return any(each.start + _COMMAND_LASTS <= sound.start and sound.end <= each.end for each in paused)

    def _listen(self, spotter: Spotter, speech: Clip) -> None:
        glances: list[Glance] = []
        vigil = self._vigil if self._vigil and self._vigil.lookout.wanted else None
        try:
            if not self._deep_in_pause(speech):
                self._find_commands(spotter, speech, glances.append if vigil else None)
        finally:
            self.answering.note(speech)
            if vigil:
                vigil.note(speech, glances[0] if glances else None)

    def _find_commands(self, spotter: Spotter, speech: Clip, skimmed: Callable[[Glance], None] | None) -> None:
        settings = self.house.settings
        for name in dict.fromkeys((settings.name, self.trial.name or settings.name)):
            for command in self.attending.spot(spotter, speech, name, skimmed):
                when = Period(speech.at(command.start), speech.at(command.end))
                # In a safety-only room, only what is said to Kokora counts.
                counts = name == settings.name or self.house.gate.mode(speech.room, when) is Mode.FULL
                if command.intent is Intent.PAUSE and counts:
                    self.trial.caught(name, speech.room, when)
                # The name in force works during a trial too, or a trial would be a way to switch it off.
                if name == settings.name and not self._deep_in_pause(when):
                    self.obeying.hear(command, speech)

    def _obey_written(self, observation: Observation, clip: Clip) -> None:
        """A second chance for a command that the watch missed and the larger model wrote down."""
        settings = self.house.settings
        for each in observation.utterances:
            start, end = ((at - clip.start).total_seconds() for at in (each.start, each.end))
            for command in commands_in(each.text, settings.name, settings.languages):
                if command.intent in {Intent.PAUSE, Intent.FORGET}:
                    self.obeying.hear(replace(command, start=start, end=end), clip)

    def _store(self, senses: Senses) -> None:
        while self._unstored:
            observation = self._unstored[0]
            if observation.clip in self.spool and not self._keep(observation, senses):
                self.spool.drop(observation.clip)
            self._unstored.popleft()

    def _keep(self, observation: Observation, senses: Senses) -> bool:
        """Put what was heard where it belongs. True if that is the spool."""
        gate, record = self.house.gate, self.house.store.record
        said = [each for each in observation.utterances if gate.keeps(each.room, each)]
        observation = replace(observation, utterances=tuple(self.enrolments.take(said, senses.ears.voices)))
        self.ignoring.note(observation.utterances, senses.ears.voices)
        if gate.barred(observation.room, observation):
            outcome = Outcome.PAUSED if gate.paused(observation) and not said else observation.outcome
            observation = replace(observation, outcome=outcome, sounds=())
        if observation.clip not in self.spool:
            return False
        if observation.utterances:
            self.spool.put_heard(observation)
        else:
            with record.transaction():
                if gate.keeps(observation.room, observation):
                    observations.add(record, observation)
                    if observation.outcome is Outcome.UNREADABLE:
                        coverage.add_loss(record, observation.room, observation)
        self.observed.send(observation)
        return bool(observation.utterances)

    def _on_pause(self, hold: Hold) -> None:
        if self.house.gate.shut:
            self._drop_queue()
        self._purge()
        self.house.erasure.forget_period(hold)

    def _drop_queue(self) -> None:
        """No audio waits through a pause. A clip goes once the watch has had it, as it may say "forget that"."""
        self._drop([entry for entry in self.spool.waiting() if not self._watch.pending(entry.id)])

    def _drop_words(self) -> None:
        """Until a sitting is named, there is no telling which of its words were said by someone who has left."""
        self._drop([entry for entry in self.spool.entries() if entry.heard])

    def _drop(self, dropped: Sequence[Entry]) -> None:
        for entry in dropped:
            self.spool.drop(entry.id)
        with suppress(StoreError):  # A pause works on a full disk.
            self.note_unheard(dropped)

    def _write(self, work: Callable[[], None]) -> None:
        if self.house.store.record.is_too_busy():
            self._aside(work)
        else:
            work()

    def _purge(self) -> None:
        self.recent.clear()
        self.talkers.clear()
        self.spool.keep_only(lambda each: self.house.gate.keeps(each.room, each))

    def earliest_unfiled(self) -> datetime:
        """The start of the earliest sound that has arrived and is not yet in the record."""
        return self.spool.earliest
