"""The options for announcements, and for other agents."""

from typing import Final

import probatio

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.selector import BooleanSelector, EntitySelector, EntitySelectorConfig, TextSelector

from . import outputs, presence
from .areas import room_id_of
from .const import CONF_PRESENCE, CONF_SPEAKERS, CONF_TOOLS, CONF_TTS, CONF_VOICE, DOMAIN
from .sounds import SPEECH_ISSUE
from .state import Json

LISTS: Final = {CONF_SPEAKERS: outputs.ANNOUNCES, CONF_PRESENCE: presence.DOMAINS}
ANNOUNCEMENTS: Final = probatio.Schema(
    {
        probatio.Optional(CONF_TTS): EntitySelector(EntitySelectorConfig(domain=Platform.TTS)),
        probatio.Optional(CONF_VOICE): TextSelector(),
        **{
            probatio.Optional(key): EntitySelector(EntitySelectorConfig(domain=list(domains), multiple=True))
            for key, domains in LISTS.items()
        },
    }
)
AGENTS: Final = probatio.Schema({probatio.Required(CONF_TOOLS, default=False): BooleanSelector()})


class VoiceSteps(OptionsFlow):
    """Entities are kept by the registry's ids, which outlast a rename."""

    async def async_step_announcements(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask for the text-to-speech engine, the speakers and the occupancy sensors."""
        registry, options = er.async_get(self.hass), self.config_entry.options
        if user_input is None:
            shown: Json = {
                key: [entity.entity_id for each in options.get(key, ()) if (entity := registry.async_get(each))]
                for key in LISTS
            }
            shown[CONF_TTS] = er.async_resolve_entity_id(registry, options.get(CONF_TTS) or "")
            return self._announcements(shown | {CONF_VOICE: options.get(CONF_VOICE)})
        chosen: Json = {key: [] for key in LISTS}
        for key in LISTS:
            for entity_id in user_input.get(key, ()):
                entity = registry.async_get(entity_id)
                if entity is None or not room_id_of(self.hass, self.config_entry.runtime_data.data, entity):
                    return self._announcements(user_input, homeless=entity_id)
                chosen[key].append(entity.id)
        engine = registry.async_get(user_input.get(CONF_TTS, ""))
        chosen[CONF_TTS] = engine.id if engine else user_input.get(CONF_TTS)
        chosen[CONF_VOICE] = user_input.get(CONF_VOICE, "").strip() or None
        ir.async_delete_issue(self.hass, DOMAIN, SPEECH_ISSUE)
        return self.async_create_entry(data={**options, **chosen})

    def _announcements(self, values: Json, homeless: str = "") -> ConfigFlowResult:
        return self.async_show_form(
            step_id="announcements",
            data_schema=self.add_suggested_values_to_schema(ANNOUNCEMENTS, {k: v for k, v in values.items() if v}),
            errors={"base": "no_area"} if homeless else None,
            description_placeholders={"detail": homeless},
        )

    async def async_step_agents(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask whether other conversation agents may be given HomeSense's tools."""
        options = self.config_entry.options
        if user_input is None:
            schema = self.add_suggested_values_to_schema(AGENTS, options)
            return self.async_show_form(step_id="agents", data_schema=schema)
        return self.async_create_entry(data={**options, **user_input})
