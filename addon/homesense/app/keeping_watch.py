"""Listening for calls for help and alarms, joined to the engine."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from homesense.api import safety_pause
from homesense.app.caring import Care
from homesense.app.feature import Feature
from homesense.app.lanes import survive
from homesense.app.tasks import Tasks
from homesense.care.alarms import Alarms
from homesense.care.crashes import Crashes
from homesense.care.lookout import Lookout
from homesense.care.signed import Signed
from homesense.domain.audio import Clip
from homesense.domain.care import Cause, Grade, Level, Sign
from homesense.domain.commands import Address
from homesense.domain.observation import Observation
from homesense.domain.status import Problem
from homesense.pipeline.attending import Hearer
from homesense.privacy.safety_pause import WHAT, SafetyPause
from homesense.sentinels.messages import Button
from homesense.store.database import hurried
from homesense.store.folder import PRIVATE
from homesense.voice.answers import cries

_LOGGER = logging.getLogger(__name__)
_TIDY_SECONDS = 2
_RETRY_SECONDS = 300
_PLAYERS_SECONDS = 0.4  # Home Assistant answers in a few milliseconds, or is too busy to wait for.
_IDLE_SECONDS = 1.0


class KeepingWatch:
    """From sound to signs. While nobody is in care, only the help button does anything."""

    def __init__(self, care: Care) -> None:
        core, pipeline = care.core, care.core.pipeline
        self._care, self._pipeline, self._tasks = care, pipeline, Tasks()
        self.signed = Signed(core.config.data / PRIVATE / "signs.json", core.house.clock)
        self.lookout = lookout = Lookout(core.house, care.circles, pipeline.echoes, self.signed, self._send)
        self._crashes = Crashes(core.config.data / PRIVATE / "crashes.json", core.house.clock)
        self.alarms = Alarms(lookout, self._crashes, core.house.clock, care.voice.questioner.heard_since)
        self.safety_pause = SafetyPause(core.house, care.circles)
        self._loading = threading.Lock()
        self._loaded = False
        self._fallback: str | None = None

        pipeline.keep_vigil(lookout)
        pipeline.attending.hearers.append(Hearer(lambda: lookout.wanted, lookout.take_address, cries))
        pipeline.answering.answered.connect(self._answered)
        pipeline.observed.connect(lambda observation: survive(partial(self._written, observation)))
        pipeline.arrived.connect(self._arrived)
        core.hub.speakers.pressed.connect(self._pressed)
        core.lanes.ready.connect(self._begin)
        care.voice.directory.changed.connect(lambda: survive(self.safety_pause.review))
        self.safety_pause.changed.connect(core.nudge)
        survive(self.safety_pause.review)

    def problems(self) -> list[Problem]:
        """Whether speech is graded by the rules alone."""
        return [Problem("model_fallback", "triage", self._fallback)] if self._fallback and self.lookout.wanted else []

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Listen for alarms, and keep house."""
        sounding = threading.Thread(target=self._sound, name="homesense-alarms", daemon=True)
        try:
            async with self._tasks.running(self._tidy, self._keep_loading):
                sounding.start()
                yield
        finally:
            self.alarms.fresh.set()
            await asyncio.to_thread(sounding.join, _IDLE_SECONDS)
            await asyncio.to_thread(self.signed.tidy)

    def _begin(self) -> None:
        """Before the watch's first step, so that what waited through a restart gets the classifier and the tagger."""
        if self.lookout.wanted:
            spool = self._pipeline.spool
            self.alarms.note_old(partial(spool.audio, each.id) for each in spool.waiting())
            self._load()
        self._crashes.take_up()

    def _load(self) -> None:
        with self._loading:
            if self._loaded or not (senses := self._pipeline.senses) or not senses.load_triage:
                return
            try:
                self.lookout.triage, self._loaded, self._fallback = senses.load_triage(), True, None
            except Exception as error:  # noqa: BLE001 - a library that will not import must become a Repair too
                _LOGGER.error("Speech is graded for care by rules alone: %s", error)  # noqa: TRY400
                self._fallback = str(error) or type(error).__name__
        self._care.core.nudge()

    async def _keep_loading(self) -> None:
        while not self._loaded:
            if self.lookout.wanted:
                await asyncio.to_thread(self._load)
            await asyncio.sleep(_RETRY_SECONDS if self._fallback else _IDLE_SECONDS)

    async def _tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            await asyncio.to_thread(self.signed.tidy)
            if self.lookout.wanted:
                await asyncio.to_thread(survive, self.safety_pause.review)

    @hurried()
    def _sound(self) -> None:
        while self._tasks.open:
            self.alarms.fresh.clear()
            senses = self._pipeline.senses
            if survive(partial(self.alarms.step, senses.ears.sounds if senses else None)) is False:
                self.alarms.fresh.wait(_IDLE_SECONDS)

    def _arrived(self, clip: Clip, whole: bool) -> None:  # noqa: FBT001
        if self.lookout.wanted:
            self.alarms.note(clip, whole=whole)

    def _answered(self, address: Address) -> None:
        if self.lookout.wanted:
            self.lookout.take_address(address)

    def _written(self, observation: Observation) -> None:
        if self.lookout.wanted and (senses := self._pipeline.senses):
            self.alarms.take_tagged(observation)
            self.lookout.take_written(observation, partial(self._pipeline.talkers.recognise, model=senses.ears.voices))

    def _pressed(self, sentinel: str, button: Button) -> None:
        core = self._care.core
        if button is Button.HELP and (room := core.hub.speakers.room_of(sentinel)):
            now = core.house.clock()
            self._care.signs.send(Sign(Cause.BUTTON, Grade(Level.EMERGENCY, plain=True), room, sentinel, now, now))

    def _send(self, sign: Sign, may_be_television: bool) -> None:  # noqa: FBT001
        if may_be_television and self._care.voice.link.connected and self._tasks.open:
            self._tasks.start(partial(self._send_after_asking, sign))
        else:
            self._care.signs.send(sign)

    async def _send_after_asking(self, sign: Sign) -> None:
        try:
            if await self._care.voice.link.ask(_PLAYERS_SECONDS, type="playing", room=sign.room) is True:
                sign = replace(sign, grade=replace(sign.grade, plain=False))
        finally:
            self._care.signs.send(sign)


def feature(care: Care) -> Feature:
    """Wire it up."""
    watch = KeepingWatch(care)
    choice = watch.safety_pause
    return Feature(
        safety_pause.routes(choice, care.circles),
        lambda: {WHAT: choice.document()},
        watch.problems,
        watch.running,
        lambda resident: {WHAT: choice.agrees(resident.id)},
    )
