"""What HomeSense's entities have in common."""

from collections.abc import Callable
from typing import override

from homeassistant.const import Platform
from homeassistant.core import Context, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.update_coordinator import CoordinatorEntity

from .const import DOMAIN
from .coordinator import HomeSenseConfigEntry, HomeSenseCoordinator
from .state import Room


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
    """An entity of one room. A platform has one for each."""

    def __init__(self, coordinator: HomeSenseCoordinator, description: EntityDescription, room: Room) -> None:
        super().__init__(coordinator, description)
        self._room_id = room.id
        self._attr_unique_id = _room_prefix(coordinator) + room.id
        self._attr_translation_placeholders = {"room": room.name}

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
    """Add and remove a platform's room entities as the engine's rooms come and go."""
    coordinator = entry.runtime_data
    registry = er.async_get(coordinator.hass)
    prefix = _room_prefix(coordinator)
    added: set[str] = set()

    @callback
    def compare() -> None:
        nonlocal added
        rooms = coordinator.data.rooms
        # Going by the registry also finds disabled entities, and rooms that went while we were not running.
        for known in er.async_entries_for_config_entry(registry, entry.entry_id):
            of_a_room = known.domain == platform and known.unique_id.startswith(prefix)
            if of_a_room and known.unique_id.removeprefix(prefix) not in rooms:
                registry.async_remove(known.entity_id)
        if new := [build(room) for room in rooms.values() if room.id not in added]:
            async_add_entities(new)
        added = set(rooms)

    entry.async_on_unload(coordinator.async_add_listener(compare))
    compare()
