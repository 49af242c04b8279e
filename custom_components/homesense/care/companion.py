"""The companion."""

from typing import Final

from ..part import Part

PART: Final = Part()
