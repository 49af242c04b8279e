"""The two entities of an emergency. Every login reads them, so they hold its level, room and time, and no more."""

from typing import Final, override

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.core import callback
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..coordinator import HomeSenseCoordinator
from ..entity import HomeSenseEntity
from ..state import Household, Json

LEVEL: Final = 3
RAISED, ACKNOWLEDGED = "raised", "acknowledged"
EVENT: Final[HassKey[EmergencyEvent]] = HassKey(f"{DOMAIN}_emergency_event")


def emergency_in(household: Household) -> Json | None:
    """The emergency that is open or being seen to. An older engine has none."""
    found: Json | None = household.raw.get("care", {}).get("emergency")
    return found


def described(household: Household, alert: str, room: str, time: str) -> Json:
    """All that is public of an emergency."""
    name = household.rooms[room].name if room in household.rooms else room
    return {"alert_id": alert, "level": LEVEL, "room": name, "time": time}


class EmergencyEvent(HomeSenseEntity, EventEntity):
    """Fires at each turn of an emergency."""

    _heard_from = False

    def __init__(self, coordinator: HomeSenseCoordinator) -> None:
        kinds = [RAISED, "escalated", ACKNOWLEDGED, "repeated"]
        description = EventEntityDescription(key="emergency", translation_key="emergency", event_types=kinds)
        super().__init__(coordinator, description)

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.hass.data[EVENT] = self

    @override
    async def async_will_remove_from_hass(self) -> None:
        self.hass.data.pop(EVENT, None)
        await super().async_will_remove_from_hass()

    @property
    @override
    def available(self) -> bool:
        return super().available or self._heard_from

    @callback
    def fire(self, kind: str, attributes: Json) -> None:
        """Fire, even if the rest of the engine's state cannot be had."""
        self._heard_from = True
        # First without the event, since automations ignore a change from unavailable.
        self.async_write_ha_state()
        self._trigger_event(kind, attributes)
        self.async_write_ha_state()

    @callback
    @override
    def _handle_coordinator_update(self) -> None:
        self._heard_from = False
        super()._handle_coordinator_update()


class EmergencySensor(HomeSenseEntity, BinarySensorEntity):
    """On while an emergency waits for someone to acknowledge it."""

    def __init__(self, coordinator: HomeSenseCoordinator) -> None:
        description = BinarySensorEntityDescription(
            key="open_emergency", translation_key="emergency", device_class=BinarySensorDeviceClass.SAFETY
        )
        super().__init__(coordinator, description)

    @property
    @override
    def is_on(self) -> bool | None:
        if "care" not in self.coordinator.data.raw:
            return None
        return (found := emergency_in(self.coordinator.data)) is not None and not found["acknowledged"]

    @property
    @override
    def extra_state_attributes(self) -> Json | None:
        found = emergency_in(self.coordinator.data)
        if found is None or found["acknowledged"]:
            return None
        return described(self.coordinator.data, found["id"], found["room"], found["time"])
