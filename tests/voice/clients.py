"""The integration's link and a browser's call, as docs/voice.md describes them."""

import asyncio
import io
import wave
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any, Self

import aiohttp

from homesense.domain.audio import SAMPLE_RATE, Samples, to_pcm
from tests.app.callers import NOBODY, Api, Headers
from tests.app.looping import event_loop


def wav(samples: Samples) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(to_pcm(samples))
    return content.getvalue()


class Socket:
    """A WebSocket on a thread of its own. `told` has its JSON, and `audio` its binary messages."""

    def __init__(self, api: Api, path: str, caller: Headers) -> None:
        self.told: list[Any] = []
        self.audio: list[bytes] = []
        token = (api.folder / "token").read_text().strip()
        self._url, self._headers = (
            f"http://127.0.0.1:{api.port}/api/{path}",
            {"Authorization": f"Bearer {token}"} | caller,
        )

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._run = stack.enter_context(event_loop())
            stack.callback(lambda: self._run(self._session.close()))
            self._run(self._open())
            stack.callback(lambda: self._run(self._close()))
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def send(self, message: object) -> None:
        with suppress(ConnectionError):
            self._run(self._send(message))

    async def _send(self, message: object) -> None:
        await (self._socket.send_bytes(message) if isinstance(message, bytes) else self._socket.send_json(message))

    async def _open(self) -> None:
        self._session = aiohttp.ClientSession()
        self._socket = await self._session.ws_connect(self._url, headers=self._headers)
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._work())]

    async def _close(self) -> None:
        await self._socket.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _read(self) -> None:
        async for message in self._socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self.audio.append(message.data)
            elif message.type is aiohttp.WSMsgType.TEXT:
                self.told.append(message.json())
                await self._answer(self.told[-1])

    async def _answer(self, request: Any) -> None:
        pass

    async def _work(self) -> None:
        pass


class Assistant(Socket):
    """Stands in for Home Assistant. `speak` gives a file for some text or media, or None."""

    def __init__(self, api: Api, speak: Callable[[str], bytes | None]) -> None:
        super().__init__(api, "voice/link", NOBODY)
        self.speak = speak

    def asked(self, kind: str) -> list[Any]:
        return [each for each in self.told if each["type"] == kind]

    async def _answer(self, request: Any) -> None:
        if request["type"] == "audio" and (file := self.speak(request["text"] or request["media"])):
            await self._send(request["id"].to_bytes(4, "little") + file)
        elif request["type"] != "error":
            await self._send({"type": "result", "id": request["id"], "ok": request["type"] != "audio"})


class Browser(Socket):
    """A caller whose microphone gives `saying`, in real time, and otherwise silence."""

    def __init__(self, api: Api, resident: str, caller: Headers, query: str = "") -> None:
        super().__init__(api, f"residents/{resident}/call{query}", caller)
        self.saying = b""
        self.microphone = True

    @property
    def state(self) -> tuple[str, ...]:
        return tuple(self.told[-1].values()) if self.told else ()

    async def _work(self) -> None:
        due = asyncio.get_running_loop().time()
        while self.microphone:
            block, self.saying = self.saying[:1280], self.saying[1280:]
            await self._send(block.ljust(1280, b"\0"))
            await asyncio.sleep((due := due + 0.04) - asyncio.get_running_loop().time())
