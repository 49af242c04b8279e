"""Diagnostics, from an allow-list: they get pasted into public bug reports."""

from homeassistant.core import HomeAssistant

from .client import SCHEMA
from .const import CONF_ADDON, CONF_FINGERPRINT
from .coordinator import HomeSenseConfigEntry
from .state import Json


async def async_get_config_entry_diagnostics(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> Json:
    """How the engine is doing, with no name, address, path or lamp colour."""
    coordinator = entry.runtime_data
    household = coordinator.data
    return {
        "engine_version": coordinator.engine.version,
        "engine_schemas": list(coordinator.engine.schemas),
        "integration_schema": SCHEMA,
        "add_on": CONF_ADDON in entry.data,
        "certificate_pinned": CONF_FINGERPRINT in entry.data,
        "residents": len(coordinator.residents or ()),
        "connected": coordinator.last_update_success,
        "ready": household.ready,
        "broker": household.broker,
        "backlog": household.backlog,
        "paused": household.paused,
        "languages": list(household.languages),
        "time_zones_match": household.time_zone == hass.config.time_zone,
        "room_modes": sorted(room.mode.value for room in household.rooms.values()),
        "lamps": {
            dimension: {"reason": lamp.reason, "exchanges": lamp.exchanges, "days": lamp.days}
            for dimension, lamp in household.lamps.items()
        },
        "models": {job: household.model(job) for job in household.models},
        "problems": [problem.kind for problem in household.problems],
    }
