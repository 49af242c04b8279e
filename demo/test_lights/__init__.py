"""The lights of Home Assistant's own `demo` integration, without its cameras, speech and thirty other platforms.

Home Assistant loads this folder, with its own Python.
"""

from typing import Any


async def async_setup_entry(hass: Any, entry: Any) -> bool:  # noqa: ANN401 - Home Assistant's types are not installed here
    """Add the lights."""
    await hass.config_entries.async_forward_entry_setups(entry, ["light"])
    return True
