"""The options that ESPHome has no name for."""

from typing import Any

# ESPHome's own ConfigType is a union that would need a cast at every key.
Config = dict[str, Any]

CONF_ACTIVE = "active"
CONF_ASSISTANT = "assistant"
CONF_BUFFER = "buffer"
CONF_BUTTONS = "buttons"
CONF_CALLS = "calls"
CONF_FULL_DUPLEX = "full_duplex"
CONF_LAMPS = "lamps"
CONF_MUTE_SWITCH = "mute_switch"
CONF_ON_SOUND_END = "on_sound_end"
CONF_ON_SOUND_START = "on_sound_start"
CONF_SCREEN = "screen"
CONF_SMALL_FONT = "small_font"
CONF_TEXT_FONT = "text_font"
CONF_TITLE_FONT = "title_font"
