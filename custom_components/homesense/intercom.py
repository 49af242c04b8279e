"""Carry a call between a card and the engine, over the card's own connection and login."""

import asyncio
from base64 import b64encode
from contextlib import AsyncExitStack, suppress
import hashlib
from typing import Final

import aiohttp
import probatio

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback

from .areas import as_label
from .const import DOMAIN
from .coordinator import HomeSenseCoordinator, running_coordinator
from .errors import EngineError, InvalidError
from .log_guard import marked_private
from .relay import ID, send_failure
from .state import Json

LARGEST_FRAME: Final = 16_000
# A second or two of the microphone. Talk that is later than that is better lost.
MOST_FRAMES: Final = 64
LAST_WORDS: Final = ("refused", "ended")
LOST: Final = {"type": "ended", "reason": "lost"}


class BrowserCall:
    """One subscription to `homesense/call` or `homesense/care/drop_in`."""

    def __init__(self, connection: websocket_api.ActiveConnection, message: Json) -> None:
        self._connection, self._id, self._message = connection, message["id"], message
        self._frames: asyncio.Queue[bytes] = asyncio.Queue(MOST_FRAMES)

    @callback
    def start(self, hass: HomeAssistant, coordinator: HomeSenseCoordinator) -> None:
        """Dial. The handler stays until the card unsubscribes, as its frames may outlast the call."""
        handler_id, unregister = self._connection.async_register_binary_handler(self._hear)

        @callback
        def hang_up() -> None:
            unregister()
            task.cancel()

        self._connection.subscriptions[self._id] = hang_up
        task = coordinator.config_entry.async_create_background_task(
            hass, self._run(coordinator, handler_id), "HomeSense call", eager_start=False
        )

    @callback
    def _hear(self, hass: HomeAssistant, connection: websocket_api.ActiveConnection, pcm: bytes) -> None:
        if 0 < len(pcm) <= LARGEST_FRAME:
            if self._frames.full():
                self._frames.get_nowait()
            self._frames.put_nowait(pcm)

    async def _run(self, coordinator: HomeSenseCoordinator, handler_id: int) -> None:
        last, dialled = LOST, False
        try:
            async with AsyncExitStack() as stack:
                socket = await self._dial(coordinator, stack)
                dialled = True
                self._connection.send_result(self._id)
                self._tell({"type": "ready", "handler_id": handler_id})
                stack.callback(asyncio.create_task(self._send_frames(socket)).cancel)
                last = await self._pass_on(socket)
        except EngineError as error:
            if not dialled:
                send_failure(self._connection, self._id, error)
                self._connection.subscriptions.pop(self._id)()
        finally:
            if dialled:
                self._tell(last)

    async def _dial(self, coordinator: HomeSenseCoordinator, stack: AsyncExitStack) -> aiohttp.ClientWebSocketResponse:
        user, client = self._connection.user, coordinator.client
        caller, message = coordinator.callers.for_user(user), self._message
        if "alert_id" in message:
            room = {"room": message["room_id"]} if "room_id" in message else None
            socket = client.socket(caller, "care", "alerts", message["alert_id"], "call", query=room)
            return await stack.enter_async_context(socket)
        path = "residents", message["resident_id"], "call"
        if name := as_label(user.name or ""):
            # The engine refuses a name that sounds like a resident's. Then "someone" is calling.
            with suppress(InvalidError):
                return await stack.enter_async_context(client.socket(caller, *path, query={"name": name}))
        return await stack.enter_async_context(client.socket(caller, *path))

    async def _send_frames(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(ConnectionError):
            while True:
                await socket.send_bytes(await self._frames.get())

    async def _pass_on(self, socket: aiohttp.ClientWebSocketResponse) -> Json:
        async for message in socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self._tell(marked_private({"type": "audio", "pcm": b64encode(message.data).decode()}))
            elif message.type is aiohttp.WSMsgType.TEXT:
                event: Json = message.json()
                if event["type"] in LAST_WORDS:
                    return event
                self._tell(event)
        return LOST

    def _tell(self, event: Json) -> None:
        if self._id in self._connection.subscriptions:
            self._connection.send_event(self._id, event)


@websocket_api.websocket_command({"type": f"{DOMAIN}/call", probatio.Required("resident_id"): ID})
@callback
def _call(hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json) -> None:
    try:
        BrowserCall(connection, message).start(hass, running_coordinator(hass))
    except EngineError as error:
        send_failure(connection, message["id"], error)


@websocket_api.websocket_command(
    {"type": f"{DOMAIN}/care/drop_in", probatio.Required("alert_id"): ID, probatio.Optional("room_id"): ID}
)
@callback
def _drop_in(hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json) -> None:
    _call(hass, connection, message)


@websocket_api.websocket_command({"type": f"{DOMAIN}/voice/callers"})
@websocket_api.async_response
async def _callers(hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json) -> None:
    try:
        coordinator = running_coordinator(hass)
        residents = (await coordinator.client.residents(coordinator.callers.for_user(connection.user))).values()
    except EngineError as error:
        send_failure(connection, message["id"], error)
        return
    callers = [{"id": each.id, "name": each.name} for each in residents]
    # Persons rather than users, since only an administrator may list those.
    for person in hass.states.async_all("person"):
        user = await hass.auth.async_get_user(person.attributes.get("user_id", ""))
        login = coordinator.callers.for_user(user).login
        if login and all(each.person != person.entity_id for each in residents):
            callers.append({"id": hashlib.sha256(login.encode()).hexdigest(), "name": person.name})
    connection.send_result(message["id"], marked_private({"callers": callers}))


@callback
def async_register_intercom(hass: HomeAssistant) -> None:
    """Register `homesense/call`, a carer's drop-in, and the list of those who could be let drop in."""
    websocket_api.async_register_command(hass, _call)
    websocket_api.async_register_command(hass, _drop_in)
    websocket_api.async_register_command(hass, _callers)
