from homeassistant.config_entries import ConfigFlow


class RecordedFlow(ConfigFlow, domain="recorded_tts"):
    async def async_step_user(self, _user_input=None):
        return self.async_create_entry(title="Recorded lines", data={})
