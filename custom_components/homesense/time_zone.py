"""Keep the engine's days and weeks in Home Assistant's time zone."""

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import Event, HomeAssistant, callback

from .client import NOBODY
from .const import LOGGER
from .coordinator import HomeSenseConfigEntry
from .errors import EngineError, RefusedError


@callback
def async_share_time_zone(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    """Send the time zone whenever the two differ."""
    coordinator = entry.runtime_data
    # Remembered so that a zone which the engine does not know is not sent again at every change of state.
    offered: str | None = None

    async def offer(zone: str) -> None:
        nonlocal offered
        try:
            await coordinator.apply(coordinator.client.change_settings(NOBODY, {"time_zone": zone}))
        except RefusedError as error:
            LOGGER.warning("The engine did not take the time zone %s: %s", zone, error)
        except EngineError:
            offered = None

    @callback
    def compare(_event: Event | None = None) -> None:
        nonlocal offered
        zone = hass.config.time_zone
        if not coordinator.last_update_success or coordinator.data.time_zone == zone:
            offered = None
        elif offered != zone:
            offered = zone
            entry.async_create_background_task(hass, offer(zone), "HomeSense time zone")

    entry.async_on_unload(coordinator.async_add_listener(compare))
    entry.async_on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, compare))
    compare()
