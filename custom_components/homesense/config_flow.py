"""Connect Home Assistant to an engine."""

from collections.abc import Mapping
from typing import Any, Final, override

import probatio
from yarl import URL

from homeassistant.config_entries import SOURCE_REAUTH, SOURCE_USER, ConfigEntry, ConfigFlow, ConfigFlowResult
from homeassistant.const import CONF_TOKEN, CONF_URL
from homeassistant.core import callback
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.selector import TextSelector, TextSelectorConfig, TextSelectorType

from .client import Client
from .const import DOMAIN
from .errors import AddressError, EngineError, TokenError
from .name_steps import NameSteps
from .options_flow import HomeSenseOptionsFlow
from .state import Json

DEFAULT_PORT: Final = 8737

PASSWORD: Final = TextSelector(TextSelectorConfig(type=TextSelectorType.PASSWORD))
TOKEN: Final = probatio.Schema({probatio.Required(CONF_TOKEN): PASSWORD})
# The token is asked for again with a new address, so that the stored one cannot be sent just anywhere.
ADDRESS_AND_TOKEN: Final = probatio.Schema({probatio.Required(CONF_URL): TextSelector(), **TOKEN.schema})


def _engine_url(typed: str) -> str:
    """A full address from what a person types, which may be just a host's name."""
    typed = typed.strip()
    try:
        url = URL(typed if "://" in typed else f"http://{typed}")
        if "://" not in typed and url.explicit_port is None:
            url = url.with_port(DEFAULT_PORT)
    except ValueError as error:
        raise AddressError from error
    if url.scheme not in ("http", "https") or not url.host or url.user or url.password or url.query:
        raise AddressError
    return str(url).rstrip("/")


def _token(typed: str) -> str:
    token = typed.strip()
    if not (token and token.isascii() and token.isprintable()):
        raise TokenError
    return token


class HomeSenseConfigFlow(NameSteps, ConfigFlow, domain=DOMAIN):
    """Set-up, a new token, or a new address."""

    VERSION = 1

    _connection: dict[str, str]

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> HomeSenseOptionsFlow:
        return HomeSenseOptionsFlow()

    @override
    async def async_step_user(self, user_input: Json | None = None) -> ConfigFlowResult:
        return await self._ask("user", ADDRESS_AND_TOKEN, user_input, f"http://localhost:{DEFAULT_PORT}")

    async def async_step_reconfigure(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Follow the engine to a new address."""
        url = self._get_reconfigure_entry().data[CONF_URL]
        return await self._ask("reconfigure", ADDRESS_AND_TOKEN, user_input, url)

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        """Start over when the engine refuses the token."""
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask for the new token."""
        return await self._ask("reauth_confirm", TOKEN, user_input, self._get_reauth_entry().data[CONF_URL])

    async def async_step_connected(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Offer to try the name, now that there is a microphone to hear it."""
        return self.name_menu("connected", ["try_it", "finish"])

    @override
    async def async_step_finish(self, user_input: Json | None = None) -> ConfigFlowResult:
        return self.async_create_entry(title="HomeSense", data=self._connection)

    async def _ask(self, step_id: str, schema: probatio.Schema, user_input: Json | None, url: str) -> ConfigFlowResult:
        values = {CONF_URL: url, **(user_input or {})}
        if user_input is None:
            return self.form(step_id, schema, values, None)
        try:
            return await self._connect(_engine_url(values[CONF_URL]), _token(values[CONF_TOKEN]))
        except EngineError as error:
            return self.form(step_id, schema, values, error)

    async def _connect(self, url: str, token: str) -> ConfigFlowResult:
        self._connection = {CONF_URL: url, CONF_TOKEN: token}
        self.client = Client(async_get_clientsession(self.hass), url, token)
        await self.async_set_unique_id((await self.client.handshake()).id, raise_on_progress=False)

        if self.source != SOURCE_USER:
            self._abort_if_unique_id_mismatch(reason="another_engine")
            entry = self._get_reauth_entry() if self.source == SOURCE_REAUTH else self._get_reconfigure_entry()
            return self.async_update_reload_and_abort(entry, data_updates=self._connection)

        self._abort_if_unique_id_configured()
        if not await self.client.sentinels():
            return await self.async_step_finish()
        self.saved_name, self.unsaved = (await self.client.state()).name, {}
        return await self.async_step_connected()
