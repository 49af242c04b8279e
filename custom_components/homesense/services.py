"""The actions: pause, resume, announce, ask, acknowledge, and fetch the household's report."""

from datetime import timedelta
import math
from typing import Final

import probatio

from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv

from .announcing import ANNOUNCE, async_announce
from .asking import async_ask, async_get_report
from .care.acknowledging import ACKNOWLEDGE, async_acknowledge
from .const import DOMAIN
from .coordinator import running_coordinator

LONGEST_PAUSE: Final = timedelta(days=7)
QUESTION: Final = probatio.Schema(
    {
        probatio.Required("question"): cv.string,
        probatio.Optional("language"): cv.string,
        probatio.Optional("context"): probatio.Maybe(cv.string),
    }
)


async def _pause(call: ServiceCall) -> None:
    minutes = None
    if (duration := call.data.get("duration")) is not None:
        if not timedelta(0) < duration <= LONGEST_PAUSE:
            raise ServiceValidationError(translation_domain=DOMAIN, translation_key="duration_out_of_range")
        # Rounded up, so that listening never resumes sooner than was asked.
        minutes = math.ceil(duration / timedelta(minutes=1))
    await running_coordinator(call.hass).pause(call.context, minutes)


async def _resume(call: ServiceCall) -> None:
    await running_coordinator(call.hass).resume(call.context)


async def _get_report(call: ServiceCall) -> ServiceResponse:
    week = call.data.get("week")
    return await async_get_report(call.hass, week and week.isoformat())


async def _ask(call: ServiceCall) -> ServiceResponse:
    return await async_ask(call.hass, call.data["question"], call.data.get("language"), call.data.get("context"))


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    duration = probatio.Schema({probatio.Optional("duration"): cv.time_period})
    hass.services.async_register(DOMAIN, "pause", _pause, duration)
    hass.services.async_register(DOMAIN, "resume", _resume, probatio.Schema({}))
    week = probatio.Schema({probatio.Optional("week"): cv.date})
    hass.services.async_register(DOMAIN, "get_report", _get_report, week, SupportsResponse.ONLY)
    hass.services.async_register(DOMAIN, "announce", async_announce, ANNOUNCE, SupportsResponse.OPTIONAL)
    hass.services.async_register(DOMAIN, "ask", _ask, QUESTION, SupportsResponse.ONLY)
    hass.services.async_register(DOMAIN, "acknowledge", async_acknowledge, ACKNOWLEDGE, SupportsResponse.OPTIONAL)
