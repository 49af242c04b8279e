"""Sees that whatever an alert calls for is under way: asking, delivering and telling the room, each on its own."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial

from homesense.care.alerts.book import Book
from homesense.care.alerts.checking import Checking
from homesense.care.alerts.courier import Courier
from homesense.care.alerts.emergencies import Emergencies
from homesense.care.alerts.telling import Telling
from homesense.domain.alerts import Alert, Answer, State

_LOGGER = logging.getLogger(__name__)
GLANCE_SECONDS = 1.0


class Dispatch:
    """Use it on the event loop. `wake` says that an alert has changed."""

    def __init__(
        self, book: Book, emergencies: Emergencies, checking: Checking, courier: Courier, telling: Telling
    ) -> None:
        self.wake = asyncio.Event()
        self._book, self._emergencies = book, emergencies
        self._checking, self._courier, self._telling = checking, courier, telling
        self._jobs: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def run(self) -> None:
        """Until cancelled."""
        try:
            while True:
                self.wake.clear()
                try:
                    self._step()
                except Exception as error:  # noqa: BLE001 - its message might quote words, and alerts still wait
                    _LOGGER.error("An alert failed with %s", type(error).__name__)  # noqa: TRY400
                with suppress(TimeoutError):
                    async with asyncio.timeout(GLANCE_SECONDS):
                        await self.wake.wait()
        finally:
            for job in self._jobs.values():
                job.cancel()
            await asyncio.gather(*self._jobs.values(), return_exceptions=True)

    def _step(self) -> None:
        self._emergencies.tick()
        self._jobs = {key: job for key, job in self._jobs.items() if not job.done()}
        asking = {each.id: each for each in self._book if each.state is State.ASKING}
        for alert in self._book:
            if alert.notice and not alert.notice.taken:
                self._ensure("deliver", alert, partial(self._courier.deliver, alert.id))
        for (kind, name), job in self._jobs.items():
            if kind == "ask" and name not in asking:
                job.cancel()
        for alert in asking.values():
            self._ensure("ask", alert, partial(self._ask, alert))
        for alert in self._book:
            if lines := self._telling.due(alert):
                if stale := self._jobs.pop(("tell", alert.id), None):
                    stale.cancel()
                self._ensure("tell", alert, partial(self._telling.say, lines))

    def _ensure(self, kind: str, alert: Alert, work: Callable[[], Coroutine[None, None, None]]) -> None:
        if (kind, alert.id) not in self._jobs:
            self._jobs[kind, alert.id] = job = asyncio.create_task(work())
            job.add_done_callback(_log_failure)

    async def _ask(self, alert: Alert) -> None:
        answer = Answer.UNASKED
        try:
            answer = await self._checking.ask(alert)
        finally:
            self._emergencies.answered(alert.id, answer)


def _log_failure(job: asyncio.Task[None]) -> None:
    if not job.cancelled() and (error := job.exception()):
        _LOGGER.error("Part of an alert failed with %s", type(error).__name__)
