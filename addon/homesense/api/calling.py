"""A browser's end of a call, as a WebSocket that the integration carries."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import voluptuous as vol
from aiohttp import WSMsgType, web

from homesense.api.calls import Call
from homesense.domain.audio import from_pcm
from homesense.domain.errors import InputError
from homesense.domain.settings import label, validated
from homesense.domain.voice import Farewell, RefusedError
from homesense.hearing.kokora import whose_name
from homesense.privacy.reach import Directory
from homesense.sentinels.pieces import PIECE_BYTES, PIECE_SECONDS
from homesense.voice.call import Conversation
from homesense.voice.ends import BrowserEnd
from homesense.voice.intercom import Intercom
from homesense.voice.switchboard import Dialler

_LARGEST_MESSAGE = 16_000
_MOST_WAITING = 32  # A second. Talk that is later than that is better lost.
_AHEAD_SECONDS = 0.6

Dialled = tuple[Conversation, asyncio.Task[Farewell]]


async def serve(directory: Directory, intercom: Intercom, call: Call, request: web.Request) -> web.WebSocketResponse:
    """Call the resident in the path, until either end hangs up."""
    await asyncio.to_thread(directory.refresh)

    async def dial(dialler: Dialler) -> Dialled:
        return intercom.dial(dialler, call.subject.id)

    return await carry(dial, _name(call, directory), call, request)


async def carry(
    dial: Callable[[Dialler], Awaitable[Dialled]], name: str | None, call: Call, request: web.Request
) -> web.WebSocketResponse:
    """Make a call under some name, and carry it until either end hangs up."""
    loop = asyncio.get_running_loop()
    socket = web.WebSocketResponse(heartbeat=10, timeout=2, max_msg_size=_LARGEST_MESSAGE + 1, compress=False)
    await socket.prepare(request)
    outgoing: asyncio.Queue[bytes | str] = asyncio.Queue()

    def play(pcm: bytes) -> None:
        if outgoing.qsize() < _MOST_WAITING:
            loop.call_soon_threadsafe(outgoing.put_nowait, pcm)

    end, resident = BrowserEnd(play, outgoing.put_nowait), call.caller.resident
    try:
        dialler = Dialler(name, resident.id if resident else None, call.caller.login, end)
        conversation, running = await dial(dialler)
    except RefusedError as error:
        last = {"type": "refused", "reason": error.reason}
    else:
        end.tell("ringing")
        tasks = [asyncio.create_task(each) for each in (_speak(socket, outgoing), _listen(socket, conversation, end))]
        try:
            last = {"type": "ended", "reason": await asyncio.shield(running)}
        finally:
            conversation.end(Farewell.LOST)
            for task in tasks:
                task.cancel()
    with suppress(ConnectionError):
        await socket.send_json(last)
    await socket.close()
    return socket


def _name(call: Call, directory: Directory) -> str | None:
    if call.caller.resident:
        return call.caller.resident.name
    name: str | None = validated(vol.Schema({"name": label}), dict(call.query)).get("name")
    if name and any(whose_name(name, {"": each.name}) for each in directory.residents.values()):
        raise InputError("name: it sounds like a resident's, and this login is not theirs")
    return name


async def _speak(socket: web.WebSocketResponse, outgoing: asyncio.Queue[bytes | str]) -> None:
    with suppress(ConnectionError):
        while True:
            item = await outgoing.get()
            await (socket.send_bytes(item) if isinstance(item, bytes) else socket.send_json({"type": item}))


async def _listen(socket: web.WebSocketResponse, conversation: Conversation, end: BrowserEnd) -> None:
    unsent, due = b"", 0.0
    async for message in socket:
        if message.type is not WSMsgType.BINARY or len(message.data) % 2:
            continue
        unsent += message.data
        while len(unsent) >= PIECE_BYTES:
            frame, unsent, now = unsent[:PIECE_BYTES], unsent[PIECE_BYTES:], time.monotonic()
            if due - now < _AHEAD_SECONDS:  # Faster than real time, it would flood the broker.
                due, end.told = max(due, now) + PIECE_SECONDS, now
                if conversation.bridge:
                    conversation.bridge.carry(end, from_pcm(frame))
    conversation.end(Farewell.HUNG_UP)
