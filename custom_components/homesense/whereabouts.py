"""A room sensor for each resident who shares their room, for just as long as they do."""

from typing import Final, override

from homeassistant.components.sensor import SensorEntity, SensorEntityDescription
from homeassistant.const import Platform
from homeassistant.core import callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .areas import area_of
from .chosen import async_follow_choices
from .coordinator import HomeSenseConfigEntry
from .entity import ResidentEntity
from .state import Json, Place

ROOM: Final = SensorEntityDescription(key="room", translation_key="room")


class ResidentRoom(ResidentEntity, SensorEntity):
    """The name of the room that a resident is in."""

    # Their history would show when the resident spoke.
    _unrecorded_attributes = frozenset({"confidence", "age_minutes"})

    @property
    def _place(self) -> Place:
        return (self.coordinator.data.places or {}).get(self.resident.id, Place(None, None, None))

    @property
    def _area(self) -> ar.AreaEntry | None:
        room = self.coordinator.data.rooms.get(room_id := self._place.room or "")
        return area_of(self.hass, room) if room else ar.async_get(self.hass).async_get_area(room_id)

    @property
    @override
    def native_value(self) -> str | None:
        known = self._area or self.coordinator.data.rooms.get(self._place.room or "")
        return known.name if known else None

    @property
    @override
    def extra_state_attributes(self) -> Json:
        place, area = self._place, self._area
        return {"area_id": area and area.id, "confidence": place.confidence, "age_minutes": place.age_minutes}


@callback
def async_follow_whereabouts(entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback) -> None:
    """Add a sensor when its resident consents. When they withdraw or leave, remove it and purge its history."""
    kind = Platform.SENSOR, ResidentRoom, ROOM
    async_follow_choices(entry, async_add_entities, kind, lambda: entry.runtime_data.data.places or ())
