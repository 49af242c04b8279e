"""Tell the engine when a sentinel's device is moved, renamed or deleted, and when an area is renamed or deleted."""

import asyncio
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from typing import Final

from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from .areas import area_of, as_label, room_in
from .const import DOMAIN, LOGGER, MQTT
from .coordinator import HomeSenseConfigEntry
from .errors import ConflictError, EngineError, RefusedError
from .notices import Notify, async_notifier
from .state import Household, Json, Mode, Sentinel

PREFIX: Final = f"{DOMAIN}_"
RETRY_SECONDS = 15.0


@callback
def device_of(hass: HomeAssistant, sentinel_id: str) -> dr.DeviceEntry | None:
    """A sentinel's device, which belongs to the MQTT integration."""
    return next(iter(dr.async_get(hass).async_get_devices(identifiers={(MQTT, PREFIX + sentinel_id)})), None)


def _sentinel_in(identifiers: Iterable[tuple[str, ...]]) -> str | None:
    ours = (each[-1] for each in identifiers if each[0] == MQTT and str(each[-1]).startswith(PREFIX))
    return next((name.removeprefix(PREFIX) for name in ours), None)


class Placing:
    """Compares the registries with the engine after each change, so one made during an outage is not lost."""

    def __init__(self, hass: HomeAssistant, entry: HomeSenseConfigEntry, notify: Notify) -> None:
        self._hass, self._coordinator, self._notify = hass, entry.runtime_data, notify
        self._client, self._admin = self._coordinator.client, self._coordinator.callers.installer
        self._due = asyncio.Event()
        self._deleted: set[str] = set()
        self._vacated: set[str] = set()
        self._with_entities = self._devices_with_entities()

    async def follow(self) -> None:
        """Keep the engine in step for as long as the entry is loaded."""
        while True:
            self._due.clear()
            try:
                await self._compare()
            except EngineError:
                await asyncio.sleep(RETRY_SECONDS)
            else:
                await self._due.wait()

    @callback
    def area_changed(self, event: Event[ar.EventAreaRegistryUpdatedData]) -> None:
        """Take in a change to an area."""
        if event.data["action"] == "remove" and (area_id := event.data["area_id"]):
            self._vacated.add(area_id)
        self._due.set()

    @callback
    def entity_changed(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        """Take in a change to an entity."""
        if event.data["action"] != "update":
            self._with_entities = self._devices_with_entities()

    @callback
    def device_changed(self, event: Event[dr.EventDeviceRegistryUpdatedData]) -> None:
        """Take in a change to a device."""
        if event.data["action"] != "remove":
            device = dr.async_get(self._hass).async_get(event.data["device_id"])
            if device and _sentinel_in(device.identifiers):
                self._due.set()
            return
        # A device also goes with the MQTT integration, and when anyone on the broker clears its discovery, which
        # takes its entities first. Neither may cost a sentinel its key.
        gone = event.data["device"]
        by_hand = gone["id"] in self._with_entities and self._hass.config_entries.async_get_entry(
            gone["config_entry_id"]
        )
        if by_hand and (sentinel_id := _sentinel_in(gone["identifiers"])):
            self._deleted.add(sentinel_id)
            self._due.set()

    def _devices_with_entities(self) -> set[str]:
        entities = er.async_get(self._hass)
        return {
            device.id
            for broker in self._hass.config_entries.async_entries(MQTT)
            for device in dr.async_entries_for_config_entry(dr.async_get(self._hass), broker.entry_id)
            if _sentinel_in(device.identifiers)
            and er.async_entries_for_device(entities, device.id, include_disabled_entities=True)
        }

    async def _compare(self) -> None:
        sentinels = await self._client.sentinels()
        for room in list(self._coordinator.data.rooms.values()):
            area = ar.async_get(self._hass).async_get_area(room.id)
            if area and (name := as_label(area.name)) != room.name:
                await self._change(self._client.rename_room(self._admin, room.id, name))
        for sentinel in sentinels.values():
            if sentinel.id in self._deleted:
                with suppress(RefusedError):
                    await self._client.remove_sentinel(self._admin, sentinel.id)
                self._vacated.add(sentinel.room)
            elif device := device_of(self._hass, sentinel.id):
                await self._place(sentinel, device)
        for room_id in list(self._vacated):
            if (left := self._coordinator.data.rooms.get(room_id)) and not area_of(self._hass, left):
                # The engine keeps a room that has a sentinel, or is someone's.
                await self._change(self._client.remove_room(self._admin, room_id))
            self._vacated.discard(room_id)

    async def _place(self, sentinel: Sentinel, device: dr.DeviceEntry) -> None:
        before = self._coordinator.data
        changes: Json = {}
        if (name := as_label(device.name_by_user or "") or sentinel.name) != sentinel.name:
            changes["name"] = name
        # A device with no area stays in its room, under that room's mode.
        area = ar.async_get(self._hass).async_get_area(device.area_id or "")
        if area and (room_in(before, area) or area).id != sentinel.room:
            changes |= {"room": as_label(area.name), "room_id": area.id}
        changed = changes and await self._change(self._client.change_sentinel(self._admin, sentinel.id, changes))
        if changed and area and "room" in changes:
            origin = before.rooms.get(sentinel.room)
            notice = "moved" if origin and origin.mode is Mode.FULL else "moved_with_mode"
            names = {"sentinel": name, "old": origin.name if origin else sentinel.room, "new": area.name}
            # An id for each move, so that a second cannot paper over the first.
            self._notify(notice, f"{DOMAIN}_moved_{sentinel.id}_{sentinel.room}_{area.id}", **names)
            self._vacated.add(sentinel.room)

    async def _change(self, change: Awaitable[Household]) -> bool:
        try:
            await self._coordinator.apply(change)
        except RefusedError as error:
            if not isinstance(error, ConflictError):
                LOGGER.warning("The engine did not follow a change to an area or a sentinel's device: %s", error)
            return False
        return True


async def async_follow_registries(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Start following."""
    placing = Placing(hass, entry, await async_notifier(hass))
    entry.async_on_unload(hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, placing.area_changed))
    entry.async_on_unload(hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, placing.device_changed))
    entry.async_on_unload(hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, placing.entity_changed))
    entry.async_create_background_task(hass, placing.follow(), "HomeSense rooms")
