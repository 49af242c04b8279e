"""The stream over which the integration lends the engine Home Assistant's senses and voices."""

from contextlib import suppress

import voluptuous as vol
from aiohttp import WSMsgType, web

from homesense.api.announcing import PERSON
from homesense.api.bodies import json_in
from homesense.api.calls import ID, Call
from homesense.domain.errors import InputError
from homesense.domain.settings import validated, whole_number
from homesense.voice.link import Link
from homesense.voice.locator import Locator, Presence

LARGEST_AUDIO = 16 * 2**20
_LONGEST_JSON = 256 * 1024
_NUMBER_BYTES = 4
_HEARTBEAT_SECONDS = 30
_OUTPUT = vol.All(
    str, vol.Match(r"(assist_satellite|media_player)\.\w{1,238}\Z", msg="expected a satellite or a media player")
)
_FEW = vol.Length(max=500)
_MESSAGES = {
    "presence": {
        "home": vol.All({PERSON: bool}, _FEW),
        "room": vol.All({PERSON: ID}, _FEW),
        "occupied": vol.All({ID: bool}, _FEW),
        "people": vol.All({ID: whole_number(0, 1000)}, _FEW),
    },
    "outputs": {vol.Required("outputs"): vol.All({ID: _OUTPUT}, _FEW)},
    "result": {vol.Required("id"): whole_number(1, 2**32 - 1), vol.Required("ok"): bool, "value": dict},
}


class Linking:
    """Serves one integration at a time. A newer connection takes over, since the older may be dead unnoticed."""

    def __init__(self, link: Link, locator: Locator) -> None:
        self._link, self._locator = link, locator
        self._socket: web.WebSocketResponse | None = None

    async def serve(self, _: Call, request: web.Request) -> web.WebSocketResponse:
        """Serve a connection until it ends."""
        largest = LARGEST_AUDIO + _NUMBER_BYTES + 1
        socket = web.WebSocketResponse(heartbeat=_HEARTBEAT_SECONDS, timeout=2, max_msg_size=largest, compress=False)
        await socket.prepare(request)
        older, self._socket = self._socket, socket
        self._link.connect(socket.send_json)
        try:
            if older is not None:
                await older.close()
            async for message in socket:
                if self._socket is not socket:
                    break
                try:
                    if message.type is WSMsgType.BINARY:
                        number = int.from_bytes(message.data[:_NUMBER_BYTES], "little")
                        self._link.answer(number, bytes(message.data[_NUMBER_BYTES:]))
                    elif message.type is WSMsgType.TEXT:
                        self._take(message.data)
                except InputError as error:
                    with suppress(ConnectionError):
                        await socket.send_json({"type": "error", "code": error.code, "message": str(error)})
        finally:
            if self._socket is socket:
                self._socket = None
                self._link.connect(None)
                self._locator.sense(None)
        return socket

    async def hang_up(self) -> None:
        """Tell the integration that the engine is going."""
        if self._socket is not None:
            await self._socket.close()

    def _take(self, text: str) -> None:
        try:
            values = json_in(text) if len(text) <= _LONGEST_JSON else None
            kind = values.pop("type")  # type: ignore[union-attr]
            schema = _MESSAGES.get(kind)
        except (InputError, AttributeError, LookupError, TypeError):
            raise InputError("Expected a JSON object with a type, of 256 KiB at most") from None
        if schema is None:
            return
        given = validated(vol.Schema(schema), values, kind)
        if kind == "presence":
            self._locator.sense(Presence(**given))
        elif kind == "outputs":
            self._link.offer(given["outputs"])
        else:
            self._link.answer(given["id"], given["ok"] and given.get("value", True))
