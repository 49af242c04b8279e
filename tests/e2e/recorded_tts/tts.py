from pathlib import Path

from homeassistant.components.tts import TextToSpeechEntity


async def async_setup_entry(_hass, _entry, add_entities):
    add_entities([RecordedLines()])


class RecordedLines(TextToSpeechEntity):
    _attr_name = _attr_unique_id = "Recorded lines"
    _attr_default_language = "en-GB"
    _attr_supported_languages = ("en-GB",)

    def get_tts_audio(self, message, *_, **__):
        return "wav", Path(self.hass.config.path("lines", f"{message.encode().hex()}.wav")).read_bytes()
