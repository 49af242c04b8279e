"""The actions: pause, resume, and fetch the household's report."""

from datetime import timedelta
import math
from typing import Final

import probatio

from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv

from .client import NOBODY
from .const import DOMAIN
from .coordinator import running_coordinator

LONGEST_PAUSE: Final = timedelta(days=7)
REPORT_KEYS: Final = ("first_day", "last_day", "summary", "lamps", "connection", "coverage", "questions", "markdown")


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
    # Whoever calls, it is the household's version: an answer ends up in traces, which any admin can read.
    query = {name: day.isoformat() for name, day in call.data.items()}
    report = await running_coordinator(call.hass).client.request(NOBODY, "GET", "report", query=query)
    return {key: report.get(key) for key in REPORT_KEYS}


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    duration = probatio.Schema({probatio.Optional("duration"): cv.time_period})
    hass.services.async_register(DOMAIN, "pause", _pause, duration)
    hass.services.async_register(DOMAIN, "resume", _resume, probatio.Schema({}))
    week = probatio.Schema({probatio.Optional("week"): cv.date})
    hass.services.async_register(DOMAIN, "get_report", _get_report, week, SupportsResponse.ONLY)
