"""Small changes to a room's light, sound and temperature."""

from typing import Final

from ..part import Part

PART: Final = Part()
