"""Names that the whole integration shares."""

import logging
from typing import Final

DOMAIN: Final = "homesense"
LOGGER: Final = logging.getLogger(__package__)

DIMENSIONS: Final = ("warmth", "joy", "withdrawal", "tension")
