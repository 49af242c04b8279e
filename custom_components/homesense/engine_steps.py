"""The options' steps that choose the engine's models and its Ollama."""

from collections.abc import Callable
from typing import Final

import probatio

from homeassistant.config_entries import ConfigFlowResult
from homeassistant.const import CONF_MODEL, CONF_URL
from homeassistant.helpers.selector import SelectSelector, SelectSelectorConfig, TextSelector

from .errors import EngineError, NotFoundError
from .name_steps import NameSteps
from .state import Choices, Json

JOBS: Final = ("words", "voices", "sounds", "turns")
OLLAMA: Final = probatio.Schema(
    {probatio.Optional(CONF_MODEL): TextSelector(), probatio.Optional(CONF_URL): TextSelector()}
)


def _filled(given: Json, key: str) -> str | None:
    return str(given.get(key, "")).strip() or None


def _models_form(choices: Choices) -> tuple[probatio.Schema, Json]:
    profiles = list(dict.fromkeys(["auto", *choices.profiles]))
    profile = SelectSelector(SelectSelectorConfig(options=profiles, translation_key="profile"))
    jobs = {probatio.Optional(job): TextSelector() for job in JOBS}
    return probatio.Schema({probatio.Required("profile"): profile, **jobs}), choices.models


def _models(given: Json) -> Json:
    return {"models": {"profile": given["profile"], **{job: _filled(given, job) for job in JOBS}}}


def _ollama(given: Json) -> Json:
    ollama = {key: value for key in (CONF_MODEL, CONF_URL) if (value := _filled(given, key))}
    return {"ollama": ollama if CONF_MODEL in ollama else None}


class EngineSteps(NameSteps):
    """Needs `client`."""

    async def async_step_models(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask for a profile, and for any model that is to differ from it."""
        return await self._choose("models", user_input, _models_form, _models)

    async def async_step_ollama(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask which Ollama model reads, if any."""
        return await self._choose("ollama", user_input, lambda choices: (OLLAMA, choices.ollama or {}), _ollama)

    async def _choose(
        self,
        step_id: str,
        user_input: Json | None,
        form: Callable[[Choices], tuple[probatio.Schema, Json]],
        change: Callable[[Json], Json],
    ) -> ConfigFlowResult:
        caller = await self.installer()
        try:
            schema, values = form(await self.client.choices(caller))
        except EngineError as error:
            return self.async_abort(reason="update_engine" if isinstance(error, NotFoundError) else "cannot_connect")
        if user_input is None:
            return self.form(step_id, schema, values, None)
        try:
            await self.client.request(caller, "PATCH", "engine", body=change(user_input))
        except EngineError as error:
            return self.form(step_id, schema, user_input, error)
        return await self.async_step_finish()
