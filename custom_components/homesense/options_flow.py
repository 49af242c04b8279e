"""Change the engine's settings and sentinels. The engine keeps them; the entry keeps only the event sources."""

from typing import Final, override

import probatio

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import CONF_NAME
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.selector import (
    AreaSelector,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    TextSelector,
)

from .coordinator import running_coordinator
from .errors import AreaError, EngineError
from .house_events import CONF_SOURCES, SOURCES, room_of
from .name_steps import NameSteps
from .state import Json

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
SENTINEL: Final = probatio.Schema(
    {probatio.Required(CONF_NAME): TextSelector(), probatio.Required("area"): AreaSelector()}
)


class HomeSenseOptionsFlow(NameSteps, OptionsFlow):
    """The menu behind the integration's cog."""

    _languages: list[str]
    _sentinels: dict[str, str]

    async def async_step_init(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Offer what can be done."""
        try:
            self.client = running_coordinator(self.hass).client
            household = await self.client.state()
            self._sentinels = await self.client.sentinels()
        except EngineError:
            return self.async_abort(reason="cannot_connect")
        self.saved_name, self._languages, self.unsaved = household.name, list(household.languages), {}
        options = ["settings", "try_it", "add_sentinel", "remove_sentinel", "event_sources"]
        return self.async_show_menu(
            step_id="init", menu_options=options if self._sentinels else ["settings", "add_sentinel"]
        )

    async def async_step_settings(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask for the name and the languages."""
        if user_input is None:
            return self.form("settings", SETTINGS, {CONF_NAME: self.saved_name, "languages": self._languages}, None)
        name = user_input[CONF_NAME].strip()
        # A name that is never caught leaves no spoken way to pause, so a new one waits for its trial.
        untried = name != self.saved_name and bool(self._sentinels)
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

    async def async_step_add_sentinel(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask for a sentinel's name and area, then show its key."""
        if user_input is None:
            return self.form("add_sentinel", SENTINEL, None, None)
        if (area := ar.async_get(self.hass).async_get_area(user_input["area"])) is None:
            return self.form("add_sentinel", SENTINEL, user_input, AreaError())
        name = user_input[CONF_NAME].strip()
        try:
            key = await self.client.add_sentinel(await self.installer(), name, area.name, area.id)
        except EngineError as error:
            return self.form("add_sentinel", SENTINEL, user_input, error)
        # Ending the flow here leaves no open step from which the key could be fetched again.
        return self.async_abort(reason="sentinel_added", description_placeholders={"name": name, "key": key})

    async def async_step_remove_sentinel(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask which sentinel to remove."""
        error = None
        if user_input is not None:
            try:
                await self.client.remove_sentinel(await self.installer(), user_input["sentinel"])
            except EngineError as refusal:
                error = refusal
            else:
                return await self.async_step_finish()
        options = [SelectOptionDict(value=key, label=name) for key, name in self._sentinels.items()]
        choice = SelectSelector(SelectSelectorConfig(options=options, sort=True))
        return self.form("remove_sentinel", probatio.Schema({probatio.Required("sentinel"): choice}), None, error)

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
