"""A room sensor for each resident who shares their room, for just as long as they do."""

from typing import Final, override

from homeassistant.components.sensor import SensorEntity, SensorEntityDescription
from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .areas import area_of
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
def async_erase(hass: HomeAssistant, entry: HomeSenseConfigEntry, entity_id: str) -> None:
    """Remove an entity, and purge its history."""
    if (registry := er.async_get(hass)).async_is_registered(entity_id):
        registry.async_remove(entity_id)
    if hass.services.has_service("recorder", "purge_entities"):
        purge = hass.services.async_call("recorder", "purge_entities", {ATTR_ENTITY_ID: entity_id})
        entry.async_create_task(hass, purge)


@callback
def async_follow_whereabouts(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add a sensor when its resident consents. When they withdraw or leave, remove it and purge its history."""
    coordinator, registry = entry.runtime_data, er.async_get(hass)
    added: set[str] = set()
    # By resident. Remembered, since a forgotten resident's entities leave the registry with their subentry.
    entity_ids: dict[str, str] = {}

    @callback
    def remember(_event: object = None) -> None:
        for entity in er.async_entries_for_config_entry(registry, entry.entry_id):
            subentry = entry.subentries.get(entity.config_subentry_id or "")
            if (entity.domain, entity.translation_key) == (Platform.SENSOR, ROOM.key) and subentry:
                entity_ids[subentry.unique_id or ""] = entity.entity_id

    @callback
    def compare() -> None:
        sharing = coordinator.data.places or {}
        for resident_id in entity_ids.keys() - sharing.keys():
            added.discard(resident_id)
            async_erase(hass, entry, entity_ids.pop(resident_id))
        for subentry_id, subentry in entry.subentries.items():
            resident = (coordinator.residents or {}).get(subentry.unique_id or "")
            if resident and resident.id in sharing and resident.id not in added:
                added.add(resident.id)
                async_add_entities([ResidentRoom(coordinator, ROOM, resident)], config_subentry_id=subentry_id)

    @callback
    def is_new_sensor(change: er.EventEntityRegistryUpdatedData) -> bool:
        return change["action"] != "remove" and change["entity_id"].startswith(f"{Platform.SENSOR}.")

    entry.async_on_unload(hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, remember, is_new_sensor))
    entry.async_on_unload(coordinator.async_add_listener(compare))
    remember()
    compare()
