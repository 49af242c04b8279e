"""Lend the engine Home Assistant's senses and voices, over the link of docs/voice.md."""

import asyncio
from contextlib import suppress
from typing import Final

import aiohttp

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from . import coordinator, outputs, presence, sounds
from .client import NOBODY
from .const import CONF_PRESENCE, LOGGER
from .coordinator import HomeSenseConfigEntry
from .errors import EngineError
from .part import Errand
from .parts import PARTS
from .state import Json

MOST_AT_ONCE: Final = 64
# A burst of changes, as at start-up, is told once.
SETTLE_SECONDS = 0.1


async def _audio(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> bytes:
    if request["text"] is None:
        return await sounds.async_fetch(hass, request["media"])
    speech = await sounds.async_speak(
        hass, entry, request["text"], request["language"], "wav", voice=request.get("voice")
    )
    try:
        return await sounds.async_collect(speech.async_stream_result())
    finally:
        speech.delete()


async def _play(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> bool:
    sound = {key: request[key] for key in ("text", "media", "language")}
    return await outputs.async_play(hass, entry, request["entity_id"], **sound)


async def _push(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> bool:
    return await outputs.async_push(hass, request["person"], request["text"])


ERRANDS: Final = {
    "audio": Errand(30, _audio),
    "play": Errand(150, _play),
    "push": Errand(15, _push),
    **{kind: errand for part in PARTS for kind, errand in part.errands.items()},
}


class Link:
    """The integration's end of the link."""

    def __init__(self, hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
        self._hass, self._entry, self._coordinator = hass, entry, entry.runtime_data
        self._changed = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        self._household: tuple[object, ...] = ()

    @callback
    def start(self) -> None:
        """Keep the link open for as long as the entry is loaded."""
        entry, bus = self._entry, self._hass.bus
        entry.async_on_unload(self._coordinator.async_add_listener(self._household_changed))
        entry.async_on_unload(bus.async_listen(EVENT_STATE_CHANGED, self._notice, self._matters))
        entry.async_on_unload(bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._notice))
        entry.async_on_unload(bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._notice))
        entry.async_on_unload(bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._notice))
        entry.async_on_unload(entry.add_update_listener(self._options_changed))
        entry.async_create_background_task(self._hass, self._keep_open(), "HomeSense voice link")

    @callback
    def _notice(self, _event: object) -> None:
        self._changed.set()

    @callback
    def _household_changed(self) -> None:
        # The state changes with every clip, and most of it is no reason to look at every sensor again.
        known, data = self._coordinator, self._coordinator.data
        now = known.last_update_success, data.places is None, data.rooms, known.residents, known.room_sensors.chosen
        if now != self._household:
            self._household = now
            self._changed.set()

    async def _options_changed(self, hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
        self._changed.set()

    @callback
    def _matters(self, change: EventStateChangedData) -> bool:
        state = change["new_state"] or change["old_state"]
        if state is None or state.domain not in presence.DOMAINS:
            return state is not None and state.domain in ("person", *outputs.ANNOUNCES)
        entity = er.async_get(self._hass).async_get(state.entity_id)
        return state.entity_id in self._coordinator.room_sensors.chosen.values() or (
            entity is not None and presence.senses_people(state, entity, self._entry.options.get(CONF_PRESENCE, ()))
        )

    async def _keep_open(self) -> None:
        while True:
            # The event stream already backs off and reports an outage. An older engine has no link.
            while not self._coordinator.last_update_success or self._coordinator.data.places is None:
                self._changed.clear()
                await self._changed.wait()
            try:
                async with self._coordinator.client.socket(NOBODY, "voice", "link") as socket:
                    await self._serve(socket)
            except EngineError as error:
                LOGGER.debug("The voice link failed: %s", error.code)
            await asyncio.sleep(coordinator.FIRST_RETRY_SECONDS)

    async def _serve(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._tasks = {asyncio.create_task(self._keep_told(socket))}
        try:
            async for message in socket:
                request: Json = message.json() if message.type is aiohttp.WSMsgType.TEXT else {"type": None}
                if request["type"] == "error":
                    LOGGER.warning("The engine ignored what it was told of presence or speakers")
                elif request["type"] in ERRANDS and len(self._tasks) > MOST_AT_ONCE:
                    await socket.send_json({"type": "result", "id": request["id"], "ok": False})
                elif request["type"] in ERRANDS:
                    self._tasks.add(task := asyncio.create_task(self._answer(socket, request["id"], request)))
                    task.add_done_callback(self._tasks.discard)
        finally:
            for task in self._tasks:
                task.cancel()

    async def _keep_told(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        told: dict[str, Json] = {}
        with suppress(ConnectionError):
            while True:
                self._changed.clear()
                news = {
                    "presence": presence.presence(self._hass, self._entry, self._coordinator.room_sensors.chosen),
                    "outputs": {"outputs": outputs.outputs(self._hass, self._entry)},
                }
                for kind, values in news.items():
                    if values != told.get(kind):
                        await socket.send_json({"type": kind, **values})
                told = news
                await asyncio.sleep(SETTLE_SECONDS)
                await self._changed.wait()

    async def _answer(self, socket: aiohttp.ClientWebSocketResponse, number: int, request: Json) -> None:
        errand = ERRANDS[request["type"]]
        try:
            async with asyncio.timeout(errand.seconds):
                answer = await errand.run(self._hass, self._entry, request)
        except Exception as error:  # noqa: BLE001 - other integrations raise what they like
            # Only its kind, as the error's own text may quote the message.
            LOGGER.warning("The engine's request for %s failed: %s", request["type"], type(error).__name__)
            answer = False
        with suppress(ConnectionError):
            if isinstance(answer, bytes):
                await socket.send_bytes(number.to_bytes(4, "little") + answer)
            elif isinstance(answer, dict):
                await socket.send_json({"type": "result", "id": number, "ok": True, "value": answer})
            else:
                await socket.send_json({"type": "result", "id": number, "ok": answer})
