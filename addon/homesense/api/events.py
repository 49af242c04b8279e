"""The event stream: the household's state, sent to each client whenever it differs."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from aiohttp import WSCloseCode, web

from homesense.api.calls import Document
from homesense.domain.errors import HomeSenseError

_LOGGER = logging.getLogger(__name__)
_HEARTBEAT_SECONDS = 30
# What people wait for is nudged. Slow things, such as the backlog, are noticed this often.
_GLANCE_SECONDS = 2


class Events:
    """Each client has a task of its own, so a slow one holds up nobody."""

    def __init__(self, state: Callable[[], Document]) -> None:
        self._state = state
        self._loop: asyncio.AbstractEventLoop | None = None
        self._clients: dict[web.WebSocketResponse, asyncio.Event] = {}

    def nudge(self) -> None:
        """Have the state looked at now. Any thread may call it."""
        if self._loop:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._wake)

    async def running(self, _: web.Application) -> AsyncIterator[None]:
        """Take nudges while the application runs."""
        self._loop = asyncio.get_running_loop()
        yield
        self._loop = None

    async def hang_up(self, _: web.Application) -> None:
        """Tell every client that the engine is going."""
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in list(self._clients)))

    async def stream(self, request: web.Request) -> web.WebSocketResponse:
        """Serve one client until it leaves."""
        socket = web.WebSocketResponse(heartbeat=_HEARTBEAT_SECONDS, timeout=2, max_msg_size=1024)
        await socket.prepare(request)
        self._clients[socket] = asyncio.Event()
        sending = asyncio.create_task(self._send(socket, self._clients[socket]))
        try:
            async for _ in socket:  # Reading is what answers pings.
                pass
        finally:
            del self._clients[socket]
            sending.cancel()
        return socket

    def _wake(self) -> None:
        for nudged in self._clients.values():
            nudged.set()

    async def _send(self, socket: web.WebSocketResponse, nudged: asyncio.Event) -> None:
        sent = None
        try:
            while True:
                nudged.clear()
                if (state := await asyncio.to_thread(self._state)) != sent:
                    await socket.send_json({"type": "state", "state": (sent := state)})
                with suppress(TimeoutError):
                    await asyncio.wait_for(nudged.wait(), _GLANCE_SECONDS)
        except (HomeSenseError, ConnectionError) as error:
            _LOGGER.debug("The event stream ended: %s", error)
            await socket.close(code=WSCloseCode.INTERNAL_ERROR)
