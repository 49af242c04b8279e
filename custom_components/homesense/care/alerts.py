"""Alerts to carers."""

from typing import Final

import probatio

from homeassistant.helpers import config_validation as cv

from ..part import Errand, Part
from ..relay import ID, RESIDENT, Command
from . import delivery
from .acknowledging import async_remember_taps

PART: Final = Part(
    commands={
        "care/alerts": Command("GET", "care/alerts", {probatio.Optional("limit"): cv.positive_int}),
        "care/acknowledge": Command("POST", "care/alerts/{alert_id}/acknowledge", {probatio.Required("alert_id"): ID}),
        "care/trends": Command(
            "GET", "residents/{resident_id}/care/trends", {**RESIDENT, probatio.Optional("days"): cv.positive_int}
        ),
    },
    errands={
        "emergency": Errand(5, delivery.async_fire),
        "care_notice": Errand(55, delivery.async_mention),
        "care_check": Errand(10, delivery.async_check),
    },
    register=async_remember_taps,
    start=delivery.async_prepare,
)
