"""A few lines for Settings > System > Repairs > System information."""

from homeassistant.components import system_health
from homeassistant.core import HomeAssistant, callback

from .coordinator import running_coordinator
from .errors import NotSetUpError
from .state import Json


@callback
def async_register(hass: HomeAssistant, register: system_health.SystemHealthRegistration) -> None:
    """Offer them."""
    register.async_register_info(_health)


async def _health(hass: HomeAssistant) -> Json:
    try:
        coordinator = running_coordinator(hass)
    except NotSetUpError:
        return {"connected": False}
    if not coordinator.last_update_success:
        return {"connected": False}
    household = coordinator.data
    return {
        "connected": True,
        "version": coordinator.engine.version,
        "ready": household.ready,
        "broker": household.broker,
        "rooms": len(household.rooms),
        "problems": len(household.problems),
    }
