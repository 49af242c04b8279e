"""What HomeSense's entities have in common."""

from collections.abc import Callable, Iterable
from typing import override

from homeassistant.const import Platform
from homeassistant.core import Context, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.update_coordinator import CoordinatorEntity
from homeassistant.util import slugify

from .areas import area_of
from .const import DOMAIN
from .coordinator import HomeSenseConfigEntry, HomeSenseCoordinator
from .state import Resident, Room


class HomeSenseEntity(CoordinatorEntity[HomeSenseCoordinator]):
    """An entity of the engine's device."""

    _attr_has_entity_name = True

    def __init__(self, coordinator: HomeSenseCoordinator, description: EntityDescription) -> None:
        super().__init__(coordinator)
        self.entity_description = description
        self._attr_unique_id = f"{coordinator.engine.id}_{description.key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, coordinator.engine.id)},
            entry_type=DeviceEntryType.SERVICE,
            name="HomeSense",
            manufacturer="HomeSense",
            model="Engine",
            sw_version=coordinator.engine.version,
        )

    def take_context(self) -> Context | None:
        """The action's context. It is taken off the entity, or the logbook would say who paused."""
        context = self._context
        self._context = self._context_set = None
        return context


def _room_prefix(coordinator: HomeSenseCoordinator) -> str:
    return f"{coordinator.engine.id}_room_"


class RoomEntity(HomeSenseEntity):
    """An entity of one room's device. A platform has one for each room."""

    def __init__(self, coordinator: HomeSenseCoordinator, description: EntityDescription, room: Room) -> None:
        super().__init__(coordinator, description)
        self._room_id = room.id
        self._attr_unique_id = _room_prefix(coordinator) + room.id
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, self._attr_unique_id)})

    @property
    def room(self) -> Room:
        """The room as it is now."""
        return self.coordinator.data.rooms[self._room_id]

    @property
    @override
    def available(self) -> bool:
        return super().available and self._room_id in self.coordinator.data.rooms


@callback
def async_follow_rooms(
    entry: HomeSenseConfigEntry,
    platform: Platform,
    async_add_entities: AddConfigEntryEntitiesCallback,
    build: Callable[[Room], RoomEntity],
) -> None:
    """Add a platform's entity for each room, now and as rooms come. It goes with the room's device."""
    coordinator = entry.runtime_data
    added: set[str] = set()

    @callback
    def compare() -> None:
        nonlocal added
        rooms = coordinator.data.rooms
        for room in rooms.values():
            if room.id not in added:
                entity = build(room)
                # Left to Home Assistant, the id would name the room twice: as the area and as the device.
                kind = entity.entity_description.key.removeprefix("room_")
                entity.entity_id = f"{platform}.{slugify(f'{DOMAIN} {room.name} {kind}')}"
                async_add_entities([entity])
        added = set(rooms)

    entry.async_on_unload(coordinator.async_add_listener(compare))
    compare()


@callback
def async_mirror_rooms(entry: HomeSenseConfigEntry) -> None:
    """Keep a device for each room, in the room's area. It must start before the platforms do."""
    coordinator = entry.runtime_data
    devices, prefix = dr.async_get(coordinator.hass), _room_prefix(coordinator)

    @callback
    def compare() -> None:
        rooms = {prefix + room.id: room for room in coordinator.data.rooms.values()}
        for known in dr.async_entries_for_config_entry(devices, entry.entry_id):
            if any(name.startswith(prefix) and name not in rooms for _, name in known.identifiers):
                devices.async_remove_device(known.id)
        for name, room in rooms.items():
            device = devices.async_get_or_create(
                config_entry_id=entry.entry_id,
                identifiers={(DOMAIN, name)},
                entry_type=DeviceEntryType.SERVICE,
                manufacturer="HomeSense",
                model="Room",
                name=f"HomeSense {room.name}",
            )
            if device.area_id is None and (area := area_of(coordinator.hass, room)):
                devices.async_update_device(device.id, area_id=area.id)

    entry.async_on_unload(coordinator.async_add_listener(compare))
    compare()


def resident_device(resident_id: str) -> tuple[str, str]:
    """The identifier of a resident's device."""
    return DOMAIN, f"resident_{resident_id}"


class ResidentEntity(HomeSenseEntity):
    """An entity of one resident's device. Every login can read it, and so can the recorder."""

    def __init__(self, coordinator: HomeSenseCoordinator, description: EntityDescription, resident: Resident) -> None:
        super().__init__(coordinator, description)
        self._resident = resident
        self._attr_unique_id = f"{coordinator.engine.id}_resident_{resident.id}_{description.key}"
        self._attr_device_info = DeviceInfo(identifiers={resident_device(resident.id)})

    @property
    def resident(self) -> Resident:
        """The resident as they are now."""
        return (self.coordinator.residents or {}).get(self._resident.id, self._resident)


@callback
def async_follow_residents(
    entry: HomeSenseConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
    build: Callable[[Resident], Iterable[ResidentEntity]],
) -> None:
    """Add a platform's entities for each resident, now and as they join. They go with the resident's subentry."""
    coordinator = entry.runtime_data
    added: set[str] = set()

    @callback
    def compare() -> None:
        for subentry_id, subentry in entry.subentries.items():
            if subentry_id not in added and (resident := (coordinator.residents or {}).get(subentry.unique_id or "")):
                added.add(subentry_id)
                async_add_entities(build(resident), config_subentry_id=subentry_id)

    entry.async_on_unload(coordinator.async_add_listener(compare))
    compare()
