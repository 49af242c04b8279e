"""Whether the engine can hear, whether there is an emergency, and whether each resident has a login."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import override

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .care.emergency import EmergencySensor
from .coordinator import HomeSenseConfigEntry
from .entity import HomeSenseEntity, ResidentEntity, async_follow_residents
from .state import Household, Json

PARALLEL_UPDATES = 0
MOST_NAMES = 10  # Attributes are recorded, so they stay small.


@dataclass(frozen=True, kw_only=True)
class HomeSenseBinarySensorDescription(BinarySensorEntityDescription):
    """A binary sensor and where its value comes from."""

    is_on_fn: Callable[[Household], bool]
    attributes_fn: Callable[[Household], Json | None] = lambda _: None


def _deaf(household: Household) -> list[str]:
    return sorted(problem.subject for problem in household.problems if problem.kind == "sentinel_deaf")


DESCRIPTIONS = (
    HomeSenseBinarySensorDescription(
        key="broker",
        translation_key="broker",
        device_class=BinarySensorDeviceClass.CONNECTIVITY,
        entity_category=EntityCategory.DIAGNOSTIC,
        is_on_fn=lambda household: household.broker,
    ),
    HomeSenseBinarySensorDescription(
        key="ready",
        translation_key="ready",
        entity_category=EntityCategory.DIAGNOSTIC,
        is_on_fn=lambda household: household.ready,
    ),
    HomeSenseBinarySensorDescription(
        key="deaf_sentinel",
        translation_key="deaf_sentinel",
        device_class=BinarySensorDeviceClass.PROBLEM,
        entity_category=EntityCategory.DIAGNOSTIC,
        is_on_fn=lambda household: bool(_deaf(household)),
        attributes_fn=lambda household: {"sentinels": _deaf(household)[:MOST_NAMES]},
    ),
    HomeSenseBinarySensorDescription(
        key="camera_in_use",
        translation_key="camera_in_use",
        is_on_fn=lambda household: bool(household.raw.get("cameras")),
        attributes_fn=lambda household: {"rooms": household.raw.get("cameras", [])},
    ),
)
OWN_LOGIN = BinarySensorEntityDescription(
    key="own_login",
    translation_key="own_login",
    entity_category=EntityCategory.DIAGNOSTIC,
    entity_registry_enabled_default=False,
)


async def async_setup_entry(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the binary sensors."""
    coordinator = entry.runtime_data
    async_add_entities(HomeSenseBinarySensor(coordinator, description) for description in DESCRIPTIONS)
    async_add_entities([EmergencySensor(coordinator)])
    async_follow_residents(entry, async_add_entities, lambda resident: [OwnLogin(coordinator, OWN_LOGIN, resident)])


class HomeSenseBinarySensor(HomeSenseEntity, BinarySensorEntity):
    """One fact from the household's state."""

    entity_description: HomeSenseBinarySensorDescription

    @property
    @override
    def is_on(self) -> bool:
        return self.entity_description.is_on_fn(self.coordinator.data)

    @property
    @override
    def extra_state_attributes(self) -> Json | None:
        return self.entity_description.attributes_fn(self.coordinator.data)


class OwnLogin(ResidentEntity, BinarySensorEntity):
    """Off for a resident for whom a guardian acts."""

    @property
    @override
    def is_on(self) -> bool:
        return self.resident.has_login
