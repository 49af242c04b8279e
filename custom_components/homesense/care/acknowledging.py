"""The `homesense.acknowledge` action. An automation may use it only for a user who has just tapped that alert."""

import asyncio
from typing import Final

import probatio

from homeassistant.core import Context, Event, HomeAssistant, ServiceCall, ServiceResponse, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..coordinator import running_coordinator
from ..relay import ID
from .emergency import emergency_in

ACKNOWLEDGE: Final = probatio.Schema({probatio.Optional("alert_id"): probatio.All(cv.string, ID)})
TAPPED: Final = "mobile_app_notification_action"
BUTTON: Final = "HOMESENSE_ACKNOWLEDGE_"
MOST_TAPS: Final = 100
TAPS: Final[HassKey[dict[str, tuple[str, str]]]] = HassKey(f"{DOMAIN}_taps")


@callback
def async_remember_taps(hass: HomeAssistant) -> None:
    """Remember who tapped which alert. The companion app's event has their user, and an automation's run has none."""
    taps = hass.data[TAPS] = {}

    @callback
    def tapped(event: Event) -> None:
        action = event.data.get("action")
        if event.context.user_id and isinstance(action, str) and action.startswith(BUTTON):
            taps[event.context.id] = event.context.user_id, action.removeprefix(BUTTON)
            for old in list(taps)[:-MOST_TAPS]:
                del taps[old]

    hass.bus.async_listen(TAPPED, tapped)


async def async_acknowledge(call: ServiceCall) -> ServiceResponse:
    """Acknowledge an alert, or else the emergency that there is."""
    coordinator, context = running_coordinator(call.hass), call.context
    emergency = emergency_in(coordinator.data)
    if not (alert := call.data.get("alert_id") or (emergency and emergency["id"])):
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="no_emergency")
    await asyncio.sleep(0)  # The automation may have been told of the tap before we were.
    user_id, tapped = call.hass.data[TAPS].get(context.parent_id or "", (None, None))
    if context.user_id is None and tapped == alert:
        context = Context(user_id=user_id)
    caller = await coordinator.callers.behind(context)
    if caller.login is None:
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="carer_needed")
    await coordinator.client.request(caller, "POST", "care", "alerts", alert, "acknowledge", body={})
    # The engine's answer may hold words, and a trace would keep them.
    return {"acknowledged": True} if call.return_response else None
