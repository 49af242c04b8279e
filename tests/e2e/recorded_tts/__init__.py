"""A text-to-speech integration for tests, which Home Assistant loads. It plays lines that a test has rendered."""


async def async_setup_entry(hass, entry):
    await hass.config_entries.async_forward_entry_setups(entry, ["tts"])
    return True


async def async_unload_entry(hass, entry):
    return await hass.config_entries.async_unload_platforms(entry, ["tts"])
