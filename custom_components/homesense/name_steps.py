"""The "try it" steps, which set-up and options share."""

from abc import abstractmethod
import asyncio

import probatio

from homeassistant.config_entries import ConfigEntryBaseFlow, ConfigFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.helpers.selector import TextSelector

from .callers import async_get_callers
from .client import Caller, Client
from .errors import EngineError
from .state import Json

POLL_SECONDS = 1.0


class NameSteps(ConfigEntryBaseFlow):
    """Has the house listen for a name, says whether it was caught, and only then offers to save it."""

    client: Client
    saved_name: str
    unsaved: Json
    _listening: asyncio.Task[bool] | None = None

    @abstractmethod
    async def async_step_finish(self, user_input: Json | None = None) -> ConfigFlowResult:
        """End the flow without changing anything more."""

    async def installer(self) -> Caller:
        """The caller that this flow acts as."""
        return (await async_get_callers(self.hass)).installer

    def form(
        self, step_id: str, schema: probatio.Schema, values: Json | None, error: EngineError | None
    ) -> ConfigFlowResult:
        """A form that keeps what was typed, with the engine's objection if it had one."""
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, values),
            errors={"base": error.code} if error else None,
            description_placeholders={"detail": error.detail if error else ""},
        )

    async def async_step_try_it(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask which name to try, and start listening for it."""
        error = None
        if user_input is not None:
            self.unsaved[CONF_NAME] = user_input[CONF_NAME].strip()
            try:
                await self.client.start_trial(await self.installer(), self._name)
            except EngineError as refusal:
                error = refusal
            else:
                return await self.async_step_listen()
        schema = probatio.Schema({probatio.Required(CONF_NAME): TextSelector()})
        return self.form("try_it", schema, {CONF_NAME: self._name}, error)

    async def async_step_listen(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Wait until the name is caught or the trial runs out."""
        if self._listening is None:
            self._listening = self.hass.async_create_task(self._caught(), eager_start=False)
        if not self._listening.done():
            return self.async_show_progress(
                step_id="listen",
                progress_action="listen",
                progress_task=self._listening,
                description_placeholders={"name": self._name},
            )
        listening, self._listening = self._listening, None
        try:
            outcome = "caught" if listening.result() else "missed"
        except EngineError:
            outcome = "interrupted"
        return self.async_show_progress_done(next_step_id=outcome)

    async def async_step_caught(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Say that the name works here."""
        return self.name_menu("caught", ["save", "try_it", "finish"])

    async def async_step_missed(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Say that the name was not caught."""
        return self.name_menu("missed", ["try_it", "save", "finish"])

    async def async_step_interrupted(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Say that the trial shows nothing either way."""
        return self.name_menu("interrupted", ["try_it", "finish"])

    async def async_step_save(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Save the name, with whatever else was waiting for it."""
        try:
            await self.client.change_settings(await self.installer(), self.unsaved)
        except EngineError as error:
            return self.async_abort(reason="not_saved", description_placeholders={"detail": str(error)})
        return await self.async_step_finish()

    def name_menu(self, step_id: str, options: list[str]) -> ConfigFlowResult:
        """A menu whose text mentions the name."""
        return self.async_show_menu(
            step_id=step_id, menu_options=options, description_placeholders={"name": self._name}
        )

    @property
    def _name(self) -> str:
        return str(self.unsaved.get(CONF_NAME, self.saved_name))

    async def _caught(self) -> bool:
        caller = await self.installer()
        # The engine does not push a trial's progress.
        while (trial := await self.client.trial(caller)).running and not trial.caught:  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
        return trial.caught > 0
