"""The week's figures and lamps, the end of the pause, and how the engine is doing."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import MAX_LENGTH_STATE_STATE, PERCENTAGE, EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DIMENSIONS
from .coordinator import HomeSenseConfigEntry
from .entity import HomeSenseEntity
from .state import Colour, Household, Json
from .whereabouts import async_follow_whereabouts

PARALLEL_UPDATES = 0
# A count of clips that was any finer would show, in the history, just when the household was talking.
BACKLOG_STEP = 100


@dataclass(frozen=True, kw_only=True)
class HomeSenseSensorDescription(SensorEntityDescription):
    """A sensor and where its value comes from."""

    value_fn: Callable[[Household], str | float | datetime | None]
    attributes_fn: Callable[[Household], Json | None] = lambda _: None


def _index(dimension: str) -> HomeSenseSensorDescription:
    return HomeSenseSensorDescription(
        key=dimension,
        translation_key=dimension,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=2,
        value_fn=lambda household: household.lamps[dimension].value,
    )


def _lamp(dimension: str) -> HomeSenseSensorDescription:
    def evidence(household: Household) -> Json:
        lamp = household.lamps[dimension]
        return {"reason": lamp.reason, "exchanges": lamp.exchanges, "days": lamp.days}

    return HomeSenseSensorDescription(
        key=f"{dimension}_lamp",
        translation_key=f"{dimension}_lamp",
        device_class=SensorDeviceClass.ENUM,
        options=[colour.value for colour in Colour],
        value_fn=lambda household: household.lamps[dimension].colour.value,
        attributes_fn=evidence,
    )


def _model(job: str) -> HomeSenseSensorDescription:
    return HomeSenseSensorDescription(
        key=f"{job}_model",
        translation_key=f"{job}_model",
        entity_category=EntityCategory.DIAGNOSTIC,
        value_fn=lambda household: (household.model(job) or "")[:MAX_LENGTH_STATE_STATE] or None,
    )


DESCRIPTIONS = (
    *map(_index, DIMENSIONS),
    *map(_lamp, DIMENSIONS),
    *map(_model, ("words", "voices", "sounds", "reader")),
    HomeSenseSensorDescription(
        key="connection",
        translation_key="connection",
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=1,
        value_fn=lambda household: household.connection,
    ),
    HomeSenseSensorDescription(
        key="coverage",
        translation_key="coverage",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        value_fn=lambda household: None if household.coverage is None else round(household.coverage * 100),
    ),
    HomeSenseSensorDescription(
        key="backlog",
        translation_key="backlog",
        entity_category=EntityCategory.DIAGNOSTIC,
        state_class=SensorStateClass.MEASUREMENT,
        value_fn=lambda household: household.backlog // BACKLOG_STEP * BACKLOG_STEP,
    ),
    HomeSenseSensorDescription(
        key="listening_resumes",
        translation_key="listening_resumes",
        device_class=SensorDeviceClass.TIMESTAMP,
        entity_category=EntityCategory.DIAGNOSTIC,
        value_fn=lambda household: household.paused_until if household.paused else None,
    ),
    HomeSenseSensorDescription(
        key="wake_name",
        translation_key="wake_name",
        entity_category=EntityCategory.DIAGNOSTIC,
        value_fn=lambda household: household.name,
    ),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    async_add_entities(HomeSenseSensor(entry.runtime_data, description) for description in DESCRIPTIONS)
    async_follow_whereabouts(entry, async_add_entities)


class HomeSenseSensor(HomeSenseEntity, SensorEntity):
    """One value from the household's state."""

    entity_description: HomeSenseSensorDescription

    @property
    @override
    def native_value(self) -> str | float | datetime | None:
        return self.entity_description.value_fn(self.coordinator.data)

    @property
    @override
    def extra_state_attributes(self) -> Json | None:
        return self.entity_description.attributes_fn(self.coordinator.data)
