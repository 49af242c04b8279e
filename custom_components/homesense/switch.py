"""Privacy switches, for the house and for each room. On means that nothing is heard."""

from typing import Any, override

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import HomeSenseConfigEntry
from .entity import HomeSenseEntity, RoomEntity, async_follow_rooms
from .state import Mode

# A pause must never queue behind another request.
PARALLEL_UPDATES = 0

# A category keeps a switch from Assist, and from "turn everything off" in an area.
HOUSE = SwitchEntityDescription(key="privacy", translation_key="privacy", entity_category=EntityCategory.CONFIG)
ROOM = SwitchEntityDescription(
    key="room_privacy", translation_key="room_privacy", entity_category=EntityCategory.CONFIG
)


async def async_setup_entry(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the switches."""
    coordinator = entry.runtime_data
    async_add_entities([HousePrivacy(coordinator, HOUSE)])
    async_follow_rooms(entry, Platform.SWITCH, async_add_entities, lambda room: RoomPrivacy(coordinator, ROOM, room))


class HousePrivacy(HomeSenseEntity, SwitchEntity):
    """On while the whole house is paused, whoever or whatever paused it."""

    @property
    @override
    def is_on(self) -> bool:
        return self.coordinator.data.paused

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.coordinator.pause(self.take_context())

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.coordinator.resume(self.take_context())


class RoomPrivacy(RoomEntity, SwitchEntity):
    """On while a room's mode is off."""

    @property
    @override
    def is_on(self) -> bool:
        return self.room.mode is Mode.OFF

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.coordinator.set_mode(self.take_context(), self.room, Mode.OFF)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        context = self.take_context()
        # In a room that is not off, `before_off` is stale and may be higher than the mode chosen since.
        if self.is_on:
            await self.coordinator.set_mode(context, self.room, self.room.before_off)
