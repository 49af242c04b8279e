"""Ambience, joined to the engine."""

import asyncio
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

from homesense.ambience import answering, views
from homesense.ambience.host import Host
from homesense.ambience.perceiving import Perceiving
from homesense.api import ambience
from homesense.app.caring import Care
from homesense.app.feature import Feature
from homesense.app.lanes import survive
from homesense.app.tasks import Tasks
from homesense.domain.clock import Period, Timed
from homesense.domain.commands import Address
from homesense.domain.nudging import Licence
from homesense.domain.observation import Observation
from homesense.domain.preferences import Verdict
from homesense.pipeline.attending import Hearer
from homesense.sentinels.messages import Chime

_STEP_SECONDS = 5


class Nudging:
    """The host, and the task that keeps it going."""

    def __init__(self, care: Care) -> None:
        core, voice, house = care.core, care.voice, care.core.house
        self._core, self._tasks, self._news = core, Tasks(), asyncio.Event()
        self._perceiving = Perceiving(house, voice.directory, core.hub.level, self._alert)
        self.host = host = Host(house, voice.directory, voice.locator, voice.link, self._perceiving, core.config.ollama)
        host.in_emergency = care.in_emergency

        core.pipeline.observed.connect(self._note)
        core.pipeline.attending.hearers.append(Hearer(lambda: bool(host.acting.standing), self._take, answering.cues))
        for signal in (host.choices.changed, voice.directory.changed):
            signal.connect(self.wake)
        voice.link.changed.connect(host.acting.doubt)
        house.consents.changed.connect(partial(survive, host.journal.review))
        house.erasure.resident_left.connect(self._forget_resident)
        house.erasure.room_forgotten.connect(self._forget_that)
        house.pause.began.connect(lambda hold: self._tasks.start(partial(self._pause, hold)))

    def running(self) -> AbstractAsyncContextManager[None]:
        """Go the rounds."""
        return self._tasks.running(self._run)

    def wake(self) -> None:
        """Something may have to be put back. Any thread may call it."""
        self._tasks.soon(self._news.set)

    async def _step(self) -> None:
        """Do what is due. A room that waits for Ollama holds nothing else up."""
        for scene in await self.host.step():
            self._tasks.start(partial(self.host.settle, scene))

    async def _run(self) -> None:
        while True:
            self._news.clear()
            await asyncio.gather(step := asyncio.create_task(self._step()), return_exceptions=True)
            survive(step.result)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), _STEP_SECONDS)

    def _alert(self) -> bool:
        sounds = self._core.lanes.serving.get("sounds")
        return bool(sounds and sounds.model) and not self._core.pipeline.behind

    def _note(self, observation: Observation) -> None:
        if self.host.choices.licence(observation.room) is not Licence.OFF:
            self._perceiving.note(observation)

    def _take(self, address: Address) -> bool:
        nudge = answering.latest(self.host, address.speech.room)
        if nudge is None or not answering.objects(address.text, self._core.house.settings.languages):
            return False
        self._tasks.start(partial(self._object, nudge, address))
        return True

    async def _object(self, nudge: str, address: Address) -> None:
        self.host.acting.end(nudge)
        self.wake()
        self._core.hub.chime(address.speech.source, Chime.CONFIRMED)
        await asyncio.to_thread(self.host.journal.answer, nudge, Verdict.NOT_THAT, address.speaker)

    async def _pause(self, hold: Timed) -> None:
        self.host.acting.end_all()
        self.wake()
        await asyncio.to_thread(self.host.forget, Period(hold.start, hold.end))

    def _forget_that(self, _: str, period: Period) -> None:
        self._tasks.soon(partial(self.host.acting.end_since, period.start))
        self.wake()
        survive(partial(self.host.forget, period))  # Other features have yet to hear of it.

    def _forget_resident(self, resident: str) -> None:
        self.host.forget_rounds(resident)
        survive(partial(self.host.journal.reset, resident))


def feature(care: Care) -> Feature:
    """Wire it up."""
    nudging = Nudging(care)
    return Feature(
        ambience.routes(nudging.host, care.circles, nudging.wake),
        lambda: {"ambience": views.state_document(nudging.host)},
        running=nudging.running,
        held=lambda resident: {"ambience": views.export(nudging.host, resident)},
    )
