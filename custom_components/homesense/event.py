"""Events for an emergency, and for when a week's report is ready."""

from datetime import timedelta
from typing import override

from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.storage import Store

from .care.emergency import EmergencyEvent
from .const import DOMAIN
from .coordinator import HomeSenseConfigEntry
from .entity import HomeSenseEntity

PARALLEL_UPDATES = 0

READY = "ready"
WEEKLY_REPORT = EventEntityDescription(key="weekly_report", translation_key="weekly_report", event_types=[READY])


async def async_setup_entry(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the events."""
    async_add_entities([WeeklyReport(entry.runtime_data, WEEKLY_REPORT), EmergencyEvent(entry.runtime_data)])


class WeeklyReport(HomeSenseEntity, EventEntity):
    """Fires once for each new report, also one that came while Home Assistant was off. It holds only the dates."""

    _store: Store[dict[str, str]]
    _told: str | None

    @override
    async def async_added_to_hass(self) -> None:
        self._store = Store(self.hass, 1, f"{DOMAIN}.report")
        self._told = (await self._store.async_load() or {}).get("last_day")
        await super().async_added_to_hass()
        # Automations are listening only once Home Assistant has started.
        self.async_on_remove(async_at_started(self.hass, self._started))

    @callback
    def _started(self, hass: HomeAssistant) -> None:
        hass.loop.call_soon(self.coordinator.async_update_listeners)

    @callback
    @override
    def _handle_coordinator_update(self) -> None:
        # First without the event, since automations ignore a change from unavailable.
        self.async_write_ha_state()
        sunday = self.coordinator.data.report_until
        if not self.available or self.hass.state is not CoreState.running:
            return
        told, last_day = self._told, sunday.isoformat()
        if told is None or told < last_day:
            self._told = last_day
            self._store.async_delay_save(lambda: {"last_day": last_day})
            # The week before set-up is no news.
            if told:
                self._trigger_event(READY, {"first_day": str(sunday - timedelta(days=6)), "last_day": last_day})
                self.async_write_ha_state()
