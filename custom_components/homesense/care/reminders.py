"""Reminders and the day ahead."""

from typing import Final

from ..part import Part

PART: Final = Part()
