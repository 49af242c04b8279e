"""Each room's mode."""

from typing import override

from homeassistant.components.select import SelectEntity, SelectEntityDescription
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import HomeSenseConfigEntry
from .entity import RoomEntity, async_follow_rooms
from .state import Json, Mode

PARALLEL_UPDATES = 0

MODE = SelectEntityDescription(
    key="room_mode",
    translation_key="room_mode",
    entity_category=EntityCategory.CONFIG,
    options=[mode.value for mode in reversed(Mode)],
)


async def async_setup_entry(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add a select for each room."""
    async_follow_rooms(
        entry, Platform.SELECT, async_add_entities, lambda room: RoomMode(entry.runtime_data, MODE, room)
    )


class RoomMode(RoomEntity, SelectEntity):
    """How much counts in a room. A raise shows only once the room's residents have agreed."""

    @property
    @override
    def current_option(self) -> str:
        return self.room.mode.value

    @property
    @override
    def extra_state_attributes(self) -> Json:
        return {"raise_to": self.room.raise_to}

    @override
    async def async_select_option(self, option: str) -> None:
        await self.coordinator.set_mode(self.take_context(), self.room, Mode(option))
