"""Each room's mode and ambience, and each resident's room sensor."""

from typing import Final, override

from homeassistant.components.select import SelectEntity, SelectEntityDescription
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import HomeSenseConfigEntry, HomeSenseCoordinator
from .entity import ResidentEntity, RoomEntity, async_follow_residents, async_follow_rooms
from .errors import NotAllowedError, NotYoursError
from .state import Json, Mode, Room

PARALLEL_UPDATES = 0

MODE = SelectEntityDescription(
    key="room_mode",
    translation_key="room_mode",
    entity_category=EntityCategory.CONFIG,
    options=[mode.value for mode in reversed(Mode)],
)
AMBIENCE = SelectEntityDescription(
    key="ambience", translation_key="ambience", entity_category=EntityCategory.CONFIG, options=["off", "suggest", "act"]
)
ROOM_SENSOR = SelectEntityDescription(
    key="room_sensor", translation_key="room_sensor", entity_category=EntityCategory.CONFIG
)
NONE: Final = "none"


async def async_setup_entry(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add two selects for each room, and one for each resident."""
    coordinator = entry.runtime_data
    async_follow_rooms(entry, Platform.SELECT, async_add_entities, lambda room: RoomMode(coordinator, MODE, room))
    async_follow_rooms(entry, Platform.SELECT, async_add_entities, lambda room: RoomAmbience(coordinator, room))
    async_follow_residents(entry, async_add_entities, lambda resident: [RoomSensor(coordinator, ROOM_SENSOR, resident)])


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


class RoomAmbience(RoomEntity, SelectEntity):
    """Whether a room is nudged. It says nothing of any nudge, since every login can read it."""

    def __init__(self, coordinator: HomeSenseCoordinator, room: Room) -> None:
        super().__init__(coordinator, AMBIENCE, room)
        self._attr_unique_id = f"{coordinator.engine.id}_ambience_{room.id}"

    @property
    @override
    def available(self) -> bool:
        return super().available and "ambience" in self.coordinator.data.raw

    @property
    @override
    def current_option(self) -> str:
        return str(self.coordinator.data.raw["ambience"]["rooms"].get(self.room.id, {}).get("mode", "off"))

    @override
    async def async_select_option(self, option: str) -> None:
        coordinator = self.coordinator
        caller = await coordinator.callers.behind(self.take_context())
        await coordinator.client.request(
            caller, "POST", "ambience", "rooms", self.room.id, "mode", body={"mode": option}
        )
        await coordinator.apply(coordinator.client.state())


class RoomSensor(ResidentEntity, SelectEntity):
    """The sensor that says where a resident is. It steers their messages and calls, so it is theirs to choose."""

    @property
    @override
    def available(self) -> bool:
        # The engine is told of rooms by person.
        return super().available and self.resident.person is not None

    @property
    @override
    def current_option(self) -> str:
        return self.coordinator.room_sensors.chosen.get(self.resident.id, NONE)

    @property
    @override
    def options(self) -> list[str]:
        return [NONE, *sorted({*self.coordinator.room_sensors.offered, self.current_option} - {NONE})]

    @override
    async def async_select_option(self, option: str) -> None:
        caller = await self.coordinator.callers.behind(self.take_context())
        try:
            # The engine shows a resident only to themselves and their guardian.
            await self.coordinator.client.request(caller, "GET", "residents", self.resident.id)
        except NotAllowedError:
            raise NotYoursError from None
        self.coordinator.room_sensors.choose(self.resident.id, None if option == NONE else option)
