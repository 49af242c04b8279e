"""Reminders and the day ahead, joined to the engine."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from homesense.api.reminders import Desk
from homesense.app.caring import Care
from homesense.app.feature import Feature
from homesense.app.lanes import survive
from homesense.app.tasks import Tasks
from homesense.care.reminders.cues import Cues
from homesense.care.reminders.ledger import Ledger
from homesense.care.reminders.lists import Lists
from homesense.care.reminders.mirror import Mirror
from homesense.care.reminders.prompting import Prompter
from homesense.care.reminders.surroundings import ALOUD, Surroundings
from homesense.care.reminders.talk import Talk, understand
from homesense.domain.commands import Address
from homesense.pipeline.attending import Hearer

_LOOK_SECONDS = 5


class Reminding:
    """The parts of the reminders, and the task that keeps them going."""

    def __init__(self, care: Care) -> None:
        house, pipeline, voice = care.core.house, care.core.pipeline, care.voice
        lists = Lists(house)
        self.around = around = Surroundings(
            house,
            lists,
            Ledger(lists),
            voice.directory,
            voice.locator,
            voice.link,
            voice.mouthpiece,
            voice.questioner,
            lambda: voice.intercom.busy,
            care.in_emergency,
        )
        self._cues = Cues(around)
        self.prompter, self.mirror = Prompter(around, self._cues), Mirror(around, self._cues)
        self.desk = Desk(lists, around.ledger, self.mirror, care.circles)
        self._echoes = pipeline.echoes
        self._tasks, self._wake = Tasks(), asyncio.Event()

        pipeline.attending.hearers.append(Hearer(lambda: bool(voice.directory.consenting(*ALOUD)), self._take))
        pipeline.observed.connect(lambda observation: survive(partial(self._cues.observed, observation)))
        voice.link.changed.connect(self.mirror.relink)
        for signal in (lists.changed, voice.locator.changed, voice.link.changed, voice.intercom.ended):
            signal.connect(lambda: self._tasks.soon(self._wake.set))

    def look(self) -> None:
        """Open what has come due, and complete what is done already."""
        if self.around.lists.of():
            self.around.directory.refresh()
        self.around.ledger.open_due()
        self._cues.look()
        self.mirror.prove_standing()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Remind, and answer."""
        async with self._tasks.running(self._keep_looking):
            yield

    async def _keep_looking(self) -> None:
        while True:
            self._wake.clear()
            await asyncio.to_thread(survive, self.look)
            survive(self._attend)
            self._tasks.start(self.mirror.tell)
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_SECONDS):
                    await self._wake.wait()

    def _attend(self) -> None:
        for resident in self.prompter.waiting():
            self._tasks.start(partial(self.prompter.attend, resident))

    def _take(self, address: Address) -> bool:
        request = understand(self.around, address)
        if request and not self._echoes.in_call(address.speech):  # Nothing of a call is kept.
            self._tasks.start(Talk(self.around, request, address).run)
        return request is not None


def feature(care: Care) -> Feature:
    """Wire it up."""
    reminding = Reminding(care)
    return Feature(reminding.desk.routes(), running=reminding.running, held=reminding.desk.held)
