"""Every feature that joins the integration."""

from typing import Final

from . import ambience
from .care import alerts, circles, companion, memory, reminders

PARTS: Final = (circles.PART, alerts.PART, reminders.PART, memory.PART, companion.PART, ambience.PART)
