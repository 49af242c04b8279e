"""What the engine asks of Home Assistant: speech, media, its speakers and its phones. See docs/voice.md."""

import asyncio
import os
import tempfile
from collections.abc import Awaitable, Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.errors import InputError
from homesense.domain.signal import Signal
from homesense.hearing.decode import decode

LONGEST_SOUND_SECONDS = 120
AUDIO_SECONDS, PLAY_SECONDS, PUSH_SECONDS = 30, 150, 15
_AUDIBLE = 0.01  # 40 dB under full scale, at its loudest.

Send = Callable[[Mapping[str, object]], Awaitable[None]]
Answer = bytes | bool | dict[str, Any]


class Link:
    """The integration's end of things, while it is connected. Use it on the event loop."""

    def __init__(self) -> None:
        self.changed: Signal[[]] = Signal()
        self.outputs: Mapping[str, str] = {}
        """The entity that speaks in each room that has one."""
        self._send: Send | None = None
        self._numbers = count(1)
        self._asked: dict[int, asyncio.Future[Answer]] = {}

    @property
    def connected(self) -> bool:
        """Whether Home Assistant is there."""
        return self._send is not None

    def connect(self, send: Send | None) -> None:
        """Use a new connection, or none. What was asked of the old one has failed."""
        self._send = send
        for number in list(self._asked):
            self.answer(number, False)  # noqa: FBT003
        self.offer({})

    def offer(self, outputs: Mapping[str, str]) -> None:
        """Take the list of outputs."""
        self.outputs = outputs
        self.changed.send()

    def answer(self, number: int, answer: Answer) -> None:
        """Take an answer. One that comes late is ignored."""
        if (future := self._asked.pop(number, None)) and not future.done():
            future.set_result(answer)

    async def audio(
        self, text: str | None, media: str | None, language: str | None, voice: str | None = None
    ) -> Samples | None:
        """Speech or media as sound, cut to two minutes, or None if it cannot be had or is silent."""
        request = {"text": text, "media": media, "language": language} | ({"voice": voice} if voice else {})
        answer = await self.ask(AUDIO_SECONDS, type="audio", **request)
        return await asyncio.to_thread(_decoded, answer) if isinstance(answer, bytes) else None

    async def play(self, entity: str, text: str | None, media: str | None, language: str | None) -> bool:
        """Whether an output played something."""
        request = {"entity_id": entity, "text": text, "media": media, "language": language}
        return await self.ask(PLAY_SECONDS, type="play", **request) is True

    async def push(self, person: str, text: str, priority: str) -> bool:
        """Whether someone's phone was sent a text."""
        return await self.ask(PUSH_SECONDS, type="push", person=person, text=text, priority=priority) is True

    async def ask(self, seconds: float, **request: object) -> Answer:
        """Home Assistant's answer to a request of some `type`. False if it failed, or was not given in time."""
        if self._send is None:
            return False
        number = next(self._numbers)
        future: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._asked[number] = future
        try:
            async with asyncio.timeout(seconds):
                await self._send({"id": number, **request})
                return await future
        except (TimeoutError, ConnectionError):
            return False
        finally:
            self._asked.pop(number, None)


def _decoded(content: bytes) -> Samples | None:
    # The decoder wants a path, and words should not touch a disk.
    memory = hasattr(os, "memfd_create")
    with os.fdopen(os.memfd_create("sound"), "w+b") if memory else tempfile.TemporaryFile() as file:
        file.write(content)
        file.seek(0)
        blocks, most = [], LONGEST_SOUND_SECONDS * SAMPLE_RATE
        try:
            for block in decode(Path(f"/dev/fd/{file.fileno()}")):
                blocks.append(block)
                if sum(map(len, blocks)) >= most:
                    break
        except InputError:
            return None
    sound = np.concatenate(blocks)[:most]
    # Silence would deafen the house unnoticed, and would pass for a caller's name.
    return sound if np.abs(sound).max(initial=0) >= _AUDIBLE else None
