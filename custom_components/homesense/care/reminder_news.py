"""What the engine asks for its reminders: some entities to be watched, and some lists to be shown."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalType

from ..areas import room_id_of
from ..client import NOBODY
from ..const import DOMAIN
from ..coordinator import HomeSenseConfigEntry
from ..errors import EngineError
from ..state import Json

NEWS: Final[HassKey[ReminderNews]] = HassKey(f"{DOMAIN}_reminders")
LISTS_CHANGED: Final[SignalType[()]] = SignalType(f"{DOMAIN}_reminder_lists")
# The engine stamps a change on arrival, so a long queue of them would be wrongly dated.
MOST_WAITING: Final = 100
_NO_STATE: Final = (STATE_UNAVAILABLE, STATE_UNKNOWN)


class ReminderNews:
    """What the engine last said."""

    def __init__(self, hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
        self.lists: dict[str, list[Json]] | None = None
        """The to-do items of those who show theirs, by resident. None until the engine has said."""
        self._hass, self._entry = hass, entry
        self._unwatch: Callable[[], None] = lambda: None
        self._changes: asyncio.Queue[Json] = asyncio.Queue(MOST_WAITING)
        entry.async_on_unload(self._stop)
        entry.async_create_background_task(hass, self._report(), "HomeSense reminders' entities")

    @callback
    def take(self, request: Json) -> Json:
        """Watch and show what is asked, and answer with the states as they are."""
        self._unwatch()
        self._unwatch = async_track_state_change_event(self._hass, request["watch"], self._changed)
        self.lists = request["lists"]
        async_dispatcher_send(self._hass, LISTS_CHANGED)
        return {
            "states": {state.entity_id: state.state for state in map(self._hass.states.get, request["watch"]) if state}
        }

    @callback
    def _stop(self) -> None:
        self._unwatch()
        self.lists = None

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        entity_id = event.data["entity_id"]
        before, after = (
            each.state if each and each.state else STATE_UNAVAILABLE
            for each in (event.data["old_state"], event.data["new_state"])
        )
        if before != after:
            entity = er.async_get(self._hass).async_get(entity_id)
            room = entity and room_id_of(self._hass, self._entry.runtime_data.data, entity)
            with suppress(asyncio.QueueFull):
                self._changes.put_nowait(
                    {"entity_id": entity_id, "state": after, "changed": before not in _NO_STATE, "room": room}
                )

    async def _report(self) -> None:
        """In order, or "unlocked" could overtake "locked"."""
        while True:
            change = await self._changes.get()
            with suppress(EngineError):
                await self._entry.runtime_data.client.request(NOBODY, "POST", "reminders", "sensed", body=change)
