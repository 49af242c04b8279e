"""Names that the whole integration shares."""

import logging
from typing import Final

DOMAIN: Final = "homesense"
LOGGER: Final = logging.getLogger(__package__)
MQTT: Final = "mqtt"

CONF_ADDON: Final = "addon"
CONF_FINGERPRINT: Final = "fingerprint"
CONF_PERSON: Final = "person"
RESIDENT: Final = "resident"

DIMENSIONS: Final = ("warmth", "joy", "withdrawal", "tension")
