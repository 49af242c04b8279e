"""Names that the whole integration shares."""

import logging
from typing import Final

DOMAIN: Final = "homesense"
LOGGER: Final = logging.getLogger(__package__)
MQTT: Final = "mqtt"

CONF_ADDON: Final = "addon"
CONF_FINGERPRINT: Final = "fingerprint"
CONF_PERSON: Final = "person"
CONF_PRESENCE: Final = "presence_sensors"
CONF_SPEAKERS: Final = "speakers"
CONF_TOOLS: Final = "agent_tools"
CONF_TTS: Final = "tts"
CONF_VOICE: Final = "voice"
RESIDENT: Final = "resident"

DIMENSIONS: Final = ("warmth", "joy", "withdrawal", "tension")
