"""How long a pause lasts when no time is given."""

from typing import override

from homeassistant.components.number import (
    NumberDeviceClass,
    NumberEntity,
    NumberEntityDescription,
    NumberMode,
)
from homeassistant.const import EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import HomeSenseConfigEntry
from .entity import HomeSenseEntity

PARALLEL_UPDATES = 1

PAUSE_DURATION = NumberEntityDescription(
    key="pause_duration",
    translation_key="pause_duration",
    device_class=NumberDeviceClass.DURATION,
    entity_category=EntityCategory.CONFIG,
    mode=NumberMode.BOX,
    native_min_value=5,
    native_max_value=1440,
    native_step=1,
    native_unit_of_measurement=UnitOfTime.MINUTES,
)


async def async_setup_entry(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the number."""
    async_add_entities([PauseDuration(entry.runtime_data, PAUSE_DURATION)])


class PauseDuration(HomeSenseEntity, NumberEntity):
    """The household's usual pause, in minutes."""

    @property
    @override
    def native_value(self) -> int:
        return self.coordinator.data.pause_minutes

    @override
    async def async_set_native_value(self, value: float) -> None:
        coordinator = self.coordinator
        # Unlike a pause, this changes things for everyone, so the logbook may say who did it.
        caller = await coordinator.callers.behind(self._context)
        await coordinator.apply(coordinator.client.change_settings(caller, {"pause_minutes": round(value)}))
