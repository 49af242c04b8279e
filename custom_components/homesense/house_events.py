"""Tell the engine of doors, motion and media in its rooms: the kind and the room, and never a title or a name."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Final

import probatio

from homeassistant.const import EVENT_STATE_CHANGED, STATE_OFF, STATE_ON, STATE_PLAYING, Platform
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.selector import EntitySelector, EntitySelectorConfig

from .areas import area_around, room_in
from .client import NOBODY
from .coordinator import HomeSenseConfigEntry
from .errors import EngineError
from .state import Household, Mode, Room

# The option holds the registry's ids, which outlast a rename.
CONF_SOURCES: Final = "event_sources"
# The engine ends an episode of media after ten minutes with no word of it.
STILL_PLAYING: Final = timedelta(minutes=4)
KINDS: Final = {
    **dict.fromkeys(("door", "garage_door", "opening"), "door"),
    **dict.fromkeys(("motion", "occupancy", "presence"), "motion"),
}
SOURCES: Final = probatio.Schema(
    {
        probatio.Optional(CONF_SOURCES): EntitySelector(
            EntitySelectorConfig(
                multiple=True,
                filter=[
                    {"domain": Platform.BINARY_SENSOR, "device_class": list(KINDS)},
                    {"domain": Platform.MEDIA_PLAYER},
                ],
            )
        )
    }
)


@callback
def room_of(hass: HomeAssistant, household: Household, source: er.RegistryEntry) -> Room | None:
    """The room that an entity, or else its device, is in."""
    area = area_around(hass, source)
    return room_in(household, area) if area else None


def _kind(source: er.RegistryEntry, before: str, after: str) -> str | None:
    """What a change of state shows. A sensor that only comes back online shows nothing."""
    if source.domain == Platform.MEDIA_PLAYER:
        return "media" if (before == STATE_PLAYING) != (after == STATE_PLAYING) else None
    kind = KINDS.get(source.device_class or source.original_device_class or "")
    opened, closed = (before, after) == (STATE_OFF, STATE_ON), (before, after) == (STATE_ON, STATE_OFF)
    return kind if opened or (closed and kind == "door") else None


@callback
def async_forward_events(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Follow the chosen entities. The options are read at each change, so a new choice needs no reload."""
    coordinator, registry = entry.runtime_data, er.async_get(hass)

    async def send(kind: str, room: Room) -> None:
        # The engine stamps it on arrival, so one that cannot be delivered now is not worth a retry.
        with suppress(EngineError):
            await coordinator.client.request(NOBODY, "POST", "house-events", body={"kind": kind, "room": room.id})

    @callback
    def report(kind: str, source: er.RegistryEntry) -> None:
        room = room_of(hass, coordinator.data, source)
        if coordinator.last_update_success and not coordinator.data.paused and room and room.mode is Mode.FULL:
            entry.async_create_task(hass, send(kind, room), "HomeSense house event")

    @callback
    def changed(event: Event[EventStateChangedData]) -> None:
        source = registry.async_get(event.data["entity_id"])
        before, after = event.data["old_state"], event.data["new_state"]
        chosen = source is not None and source.id in entry.options.get(CONF_SOURCES, ())
        if chosen and source and before and after and (kind := _kind(source, before.state, after.state)):
            report(kind, source)

    @callback
    def still_playing(_now: datetime) -> None:
        for source in map(registry.async_get, entry.options.get(CONF_SOURCES, ())):
            if source and hass.states.is_state(source.entity_id, STATE_PLAYING):
                report("media", source)

    entry.async_on_unload(hass.bus.async_listen(EVENT_STATE_CHANGED, changed))
    entry.async_on_unload(async_track_time_interval(hass, still_playing, STILL_PLAYING, cancel_on_shutdown=True))
