"""Change the engine's settings and sentinels. The engine keeps them; the entry keeps what is Home Assistant's."""

from typing import Final, override

import probatio

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import CONF_NAME, Platform
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import SelectSelector, SelectSelectorConfig, TextSelector

from .care.illustrating import CONF_ILLUSTRATOR, IllustrationSteps
from .coordinator import running_coordinator
from .engine_steps import EngineSteps
from .errors import EngineError
from .house_events import CONF_SOURCES, SOURCES, room_of
from .sentinel_steps import SentinelSteps
from .state import Json
from .voice_steps import VoiceSteps

# The languages that have spoken commands. Any other that Whisper knows can be typed as its code.
LANGUAGES: Final = ["de", "el", "en", "es", "fr", "it"]

SETTINGS: Final = probatio.Schema(
    {
        probatio.Required(CONF_NAME): TextSelector(),
        probatio.Required("languages"): SelectSelector(
            SelectSelectorConfig(options=LANGUAGES, multiple=True, custom_value=True, translation_key="language")
        ),
    }
)


class HomeSenseOptionsFlow(SentinelSteps, EngineSteps, VoiceSteps, IllustrationSteps, OptionsFlow):
    """The menu behind the integration's cog."""

    _languages: list[str]

    async def async_step_init(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Offer what can be done."""
        try:
            self.client = running_coordinator(self.hass).client
            household = await self.client.state()
            self.sentinels = await self.client.sentinels()
        except EngineError:
            return self.async_abort(reason="cannot_connect")
        self.saved_name, self._languages, self.unsaved = household.name, list(household.languages), {}
        with_sentinels = ["remove_sentinel", "try_it", "event_sources"] if self.sentinels else []
        options = ["add_sentinel", *with_sentinels, "announcements", "settings", "models", "ollama", "agents"]
        if self.hass.states.async_entity_ids(Platform.AI_TASK) or self.config_entry.options.get(CONF_ILLUSTRATOR):
            options.append("illustrations")
        return self.async_show_menu(step_id="init", menu_options=options)

    async def async_step_settings(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask for the name and the languages."""
        if user_input is None:
            return self.form("settings", SETTINGS, {CONF_NAME: self.saved_name, "languages": self._languages}, None)
        name = user_input[CONF_NAME].strip()
        # A name that is never caught leaves no spoken way to pause, so a new one waits for its trial.
        untried = name != self.saved_name and bool(self.sentinels)
        settings = {"languages": user_input["languages"]} | ({} if untried else {CONF_NAME: name})
        try:
            await self.client.change_settings(await self.installer(), settings)
        except EngineError as error:
            return self.form("settings", SETTINGS, user_input, error)
        if untried:
            self.unsaved = {CONF_NAME: name}
            return await self.async_step_new_name()
        return await self.async_step_finish()

    async def async_step_new_name(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Offer to try a new name before it is saved."""
        return self.name_menu("new_name", ["try_it", "save"])

    async def async_step_event_sources(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask which doors, motion sensors and media players the engine hears of."""
        registry, options = er.async_get(self.hass), self.config_entry.options
        if user_input is None:
            chosen = map(registry.async_get, options.get(CONF_SOURCES, ()))
            return self.form(
                "event_sources", SOURCES, {CONF_SOURCES: [each.entity_id for each in chosen if each]}, None
            )
        household, ids = self.config_entry.runtime_data.data, []
        for entity_id in user_input.get(CONF_SOURCES, ()):
            source = registry.async_get(entity_id)
            if source is None or room_of(self.hass, household, source) is None:
                return self.async_show_form(
                    step_id="event_sources",
                    data_schema=self.add_suggested_values_to_schema(SOURCES, user_input),
                    errors={"base": "no_room"},
                    description_placeholders={"detail": entity_id},
                )
            ids.append(source.id)
        return self.async_create_entry(data={**options, CONF_SOURCES: ids})

    @override
    async def async_step_finish(self, user_input: Json | None = None) -> ConfigFlowResult:
        return self.async_create_entry(data=self.config_entry.options)
