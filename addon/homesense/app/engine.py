"""The engine that `homesense serve` runs: every part, wired together."""

import asyncio
import hashlib
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from datetime import timedelta

from homesense.api.calls import Document, Parts
from homesense.api.events import Events
from homesense.app.choosing import Choosing
from homesense.app.feature import Core, Feature
from homesense.app.features import features_on
from homesense.app.lanes import Lanes, survive
from homesense.app.load_guard import LoadGuard
from homesense.app.ollama import OllamaLane
from homesense.app.senses import models_document
from homesense.app.state import house_document, problems_in, week_document
from homesense.app.tending import Tending
from homesense.domain.audio import Clip, SoundEvent
from homesense.domain.commands import Intent
from homesense.domain.observation import Observation, Outcome
from homesense.domain.settings import Config
from homesense.domain.status import Problem
from homesense.hearing.sounds import events_in
from homesense.pipeline.publishing import Publishing
from homesense.pipeline.spool import Spool
from homesense.pipeline.stages import Pipeline
from homesense.privacy.house import House
from homesense.report.shelf import Shelf
from homesense.sentinels.hub import Hub, Listeners
from homesense.sentinels.keys import public_key
from homesense.sentinels.messages import Button, Chime
from homesense.sentinels.roster import Roster
from homesense.store import observations
from homesense.store.database import hurried
from homesense.store.files import secret_in
from homesense.store.folder import PRIVATE

_LOGGER = logging.getLogger(__name__)
_CHIMES = {Intent.PAUSE: Chime.PAUSED, Intent.FORGET: Chime.FORGOTTEN}
_NEWS = timedelta(minutes=1)  # A sound older than this is not "the last sound".
_TICK_SECONDS = 1
_SWEEP_SECONDS = 600


class Engine:
    """One household's running engine."""

    def __init__(self, config: Config, house: House) -> None:
        self.choosing = Choosing(config, house.store.record, self._voices_in_use)
        config = self.choosing.config
        identity = secret_in(config.data / "identity")
        engine_id = hashlib.sha256(public_key(identity)).hexdigest()[:12]
        private = config.data / PRIVATE
        spool = Spool(private / "spool", house.store.key_in(private / "spool.key"), house.store.standing_in)
        for entry in spool.entries():
            # A crash came between filing and dropping it.
            if observations.known(house.store.record, entry.id):
                spool.drop(entry.id)
        self.house = house
        self.events = Events(self.state)
        self._later = ThreadPoolExecutor(1, "homesense-later")
        self.pipeline = Pipeline(house, spool, self._set_aside)
        self.lanes = Lanes(self.pipeline, config.models)
        listeners = Listeners(self._accept, self._glimpse, self._pause, self._press, self.events.nudge)
        self.hub = Hub(config.broker, engine_id, identity, listeners, house.clock)
        self._roster = Roster(house, self.hub)
        self._publishing = Publishing(house)
        self._tending = Tending(self.pipeline, lambda sentinel: self.hub.hearing(sentinel) and not spool.trouble)
        self._no_broker = [Problem("broker_unreachable", detail=config.no_broker)] if config.no_broker else []
        self._load_guard = LoadGuard(private / "loading")
        self._hearing = False
        shelf = Shelf(house, self._publishing.horizon, lambda: self._publishing.edition)
        self.ollama = config.ollama and OllamaLane(house, config.ollama, shelf, config.data / "prompt.txt")
        self.parts = Parts(
            engine_id,
            house,
            self._roster,
            self.pipeline.enrolments,
            self.pipeline.ignoring,
            self.pipeline.trial,
            self.state,
            shelf,
            config.ollama,
            lambda resident: {key: value for each in self.features for key, value in each.held(resident).items()},
        )
        publishing = self._publishing
        core = Core(config, house, self.pipeline, self.lanes, self.hub, self.events.nudge, lambda: publishing.week)
        self.features: Sequence[Feature] = features_on(core)
        self.routes = [*self.choosing.routes, *(route for feature in self.features for route in feature.routes)]

        house.pause.changed.connect(self.events.nudge)
        house.erasure.erased.connect(self._publishing.redo)
        self.lanes.ready.connect(self._load_guard.survived)
        self.lanes.ready.connect(self._roster.begin_listening)
        self.lanes.ready.connect(self.events.nudge)
        self.lanes.reread.connect(self._publishing.note_late_talk)
        self.pipeline.filed.connect(lambda _, talk: self._publishing.note_talk(talk))
        house.verdict_given.connect(self._publishing.redo)
        if lane := self.ollama:
            lane.reread.connect(lambda exchange: self._publishing.note_talk([exchange]))
            self.pipeline.filed.connect(lambda *_: lane.wake())
            house.settings_changed.connect(lane.wake)
        self.pipeline.observed.connect(self._publish_sounds)
        self.pipeline.obeying.obeyed.connect(
            lambda sentinel, intent: self.hub.chime(sentinel, _CHIMES.get(intent, Chime.CONFIRMED))
        )

    def state(self) -> Document:
        """The household's state."""
        serving = self.lanes.serving
        problems = [
            self.lanes.missing,
            self._tending.problem(),
            *problems_in(self.house, serving),
            *(self._no_broker or self.hub.problems()),
            *(self.ollama.problems() if self.ollama else ()),
            *(problem for feature in self.features for problem in feature.problems()),
        ]
        reader = self.ollama and self.ollama.reader()
        return house_document(self.house) | {
            "ready": bool(serving),
            "broker": self.hub.connected,
            "backlog": self.pipeline.spool.backlog,
            "week": week_document(self._publishing.week),
            "models": models_document(serving) | ({"reader": reader} if reader else {}),
            "problems": [asdict(problem) for problem in problems if problem],
            **{key: value for feature in self.features for key, value in feature.state().items()},
        }

    def start_hearing(self) -> None:
        """Begin to load the models, unless that keeps killing the engine."""
        if problem := self._load_guard.begin():
            _LOGGER.error("Not listening. %s", problem.detail)
            self.lanes.missing = problem
        else:
            self._hearing = True
            self.lanes.start()

    def stop_hearing(self, seconds: float) -> bool:
        """Whether the models were let go of within some seconds. What a pause covered is erased before it returns."""
        self._load_guard.reset()
        stopped = not self._hearing or self.lanes.stop(seconds)
        self._later.shutdown()
        return stopped

    async def keep_house(self) -> None:
        """Do what time alone calls for, until cancelled."""
        next_sweep = 0.0
        while True:
            await asyncio.to_thread(self._tick)
            if time.monotonic() >= next_sweep:
                next_sweep = time.monotonic() + _SWEEP_SECONDS
                await asyncio.to_thread(survive, self._sweep)
            await asyncio.sleep(_TICK_SECONDS)

    def _tick(self) -> None:
        if self.lanes.missing:
            self._load_guard.survived()
        survive(self.house.pause.check)
        survive(lambda: self._publishing.advance(self.pipeline.earliest_unfiled()))
        survive(self._tending.note_listening)

    def _voices_in_use(self) -> str | None:
        voices = self.lanes.serving.get("voices")
        return voices.model if voices and any(entry.heard for entry in self.pipeline.spool.entries()) else None

    def _sweep(self) -> None:
        # Looking ahead keeps the promise of "at most", between one sweep and the next.
        self._tending.drop_oldest(timedelta(seconds=_SWEEP_SECONDS))
        self.house.erasure.sweep()
        self.parts.shelf.report()  # So that it is ready when a card asks.

    @hurried()
    def _accept(self, clip: Clip) -> None:
        try:
            if not observations.known(self.house.store.record, clip.id):
                self.pipeline.accept(clip)
        finally:
            self.lanes.wake()

    @hurried()
    def _glimpse(self, clip: Clip) -> None:
        self.pipeline.glimpse(clip)
        self.lanes.wake()

    def _pause(self) -> None:
        # This thread carries the orders to stop, and the help button.
        minutes = self.house.settings.pause_minutes
        self.house.pause.begin(minutes, aside=self._set_aside)

    def _set_aside(self, work: Callable[[], None]) -> None:
        self._later.submit(survive, work)

    def _press(self, sentinel: str, button: Button) -> None:
        if button is Button.PAUSE:
            self._pause()
            self.hub.chime(sentinel, Chime.PAUSED)
        elif button is Button.RESUME:
            self.house.pause.resume_by_button()

    def _publish_sounds(self, observation: Observation) -> None:
        if self.house.clock() - observation.end < _NEWS:
            heard = events_in(observation.sounds) | (
                {SoundEvent.SPEECH} if observation.outcome is Outcome.HEARD else set()
            )
            for event in sorted(heard, key=list(SoundEvent).index):
                self.hub.publish_sound(observation.source, event)
