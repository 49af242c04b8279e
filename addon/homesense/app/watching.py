"""The memory aid's rounds of its cameras."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from homesense.app.caring import Care
from homesense.app.lanes import survive
from homesense.care.memory.cameras import Cameras, Status
from homesense.care.memory.looking import Looking
from homesense.care.memory.phrasebook import LANGUAGES, phrasebook
from homesense.domain.memory import Camera

T = TypeVar("T")
_ROUND_SECONDS = 60
_PICTURE_SECONDS = 15


class Watching:
    """Use it on the event loop."""

    def __init__(self, care: Care, cameras: Cameras, looking: Looking) -> None:
        self._care, self._cameras, self._looking = care, cameras, looking
        self._announced = self._agreed()

    async def run(self) -> None:
        """Make rounds until cancelled."""
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            await self.round()

    async def round(self) -> None:
        """Look through each camera that is due, one at a time."""
        before = dict(self._looking.failures)
        self._announced &= await _aside(self._agreed) or set()
        for camera in await _aside(self._looking.due) or ():
            if self._care.voice.link.connected:
                await self._look(camera)
        if self._looking.failures != before:
            self._care.core.nudge()

    async def _look(self, camera: Camera) -> None:
        house, voice = self._care.core.house, self._care.voice
        if (model := await _aside(partial(self._looking.model_for, camera))) is None:
            return
        if camera.id not in self._announced:
            self._announced.add(camera.id)
            language = next((each for each in house.settings.languages if each in LANGUAGES), "en")
            await voice.questioner.ask(camera.room, phrasebook(language).say("camera_on"), language=language, seconds=0)
        # The camera before this one may have taken minutes.
        if camera in (await _aside(self._looking.due) or ()):
            at = house.clock()
            answer = await voice.link.ask(_PICTURE_SECONDS, type="picture", entity_id=camera.entity, room=camera.room)
            await _aside(partial(self._looking.look, camera, model, answer if isinstance(answer, bytes) else None, at))

    def _agreed(self) -> set[str]:
        """A room is not told again after each pause or restart."""
        return {camera.id for camera, status in self._cameras.statuses() if status in {Status.ON, Status.PAUSED}}


async def _aside(work: Callable[[], T]) -> T | None:
    """What some work gives, or None if it fails. A pool's thread that waited for Ollama would hold up a stop."""
    done: Future[T | None] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        if survive(lambda: done.set_result(work())) is None:
            done.set_result(None)

    threading.Thread(target=run, name="homesense-camera", daemon=True).start()
    return await asyncio.wrap_future(done)
