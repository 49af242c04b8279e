"""Connect Home Assistant to an engine: the add-on that announces itself, or one on another machine."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final, override

import probatio
from yarl import URL

from homeassistant.config_entries import (
    SOURCE_REAUTH,
    SOURCE_RECONFIGURE,
    ConfigEntry,
    ConfigEntryState,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
)
from homeassistant.const import CONF_CODE, CONF_HOST, CONF_PORT, CONF_TOKEN, CONF_URL
from homeassistant.core import callback
from homeassistant.helpers.selector import TextSelector, TextSelectorConfig, TextSelectorType
from homeassistant.helpers.service_info.hassio import HassioServiceInfo

from .const import CONF_ADDON, CONF_FINGERPRINT, DOMAIN, RESIDENT
from .coordinator import client_for
from .errors import AddressError, CodeOrTokenError, EngineError
from .name_steps import NameSteps
from .options_flow import HomeSenseOptionsFlow
from .pairing import async_pair, checked_token
from .resident_flow import ResidentFlow
from .state import Json

DEFAULT_PORT: Final = 8737

PASSWORD: Final = TextSelector(TextSelectorConfig(type=TextSelectorType.PASSWORD))
NOTHING: Final = probatio.Schema({})
TOKEN: Final = probatio.Schema({probatio.Required(CONF_TOKEN): PASSWORD})
CODE: Final = probatio.Schema({probatio.Required(CONF_CODE): TextSelector()})
# A code or the token is asked for again with a new address, so that the stored token cannot be sent just anywhere.
ADDRESS: Final = probatio.Schema(
    {
        probatio.Required(CONF_URL): TextSelector(),
        probatio.Optional(CONF_CODE): TextSelector(),
        probatio.Optional(CONF_TOKEN): PASSWORD,
    }
)


def _engine_url(typed: str, *, tls: bool) -> str:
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
    return str(url.with_scheme("https") if tls else url).rstrip("/")


class HomeSenseConfigFlow(NameSteps, ConfigFlow, domain=DOMAIN):
    """Set-up, a new token or certificate, or a new address.

    There is one entry at most. The manifest cannot say so, as the add-on's announcements would then never arrive.
    """

    VERSION = 1

    _connection: Json

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> HomeSenseOptionsFlow:
        return HomeSenseOptionsFlow()

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(cls, config_entry: ConfigEntry) -> dict[str, type[ConfigSubentryFlow]]:
        return {RESIDENT: ResidentFlow}

    @override
    async def async_step_user(self, user_input: Json | None = None) -> ConfigFlowResult:
        if self._existing:
            return self.async_abort(reason="single_instance_allowed")
        return await self._ask("user", ADDRESS, user_input, "")

    @override
    async def async_step_hassio(self, discovery_info: HassioServiceInfo) -> ConfigFlowResult:
        config = discovery_info.config
        url = URL.build(scheme="http", host=config[CONF_HOST], port=config[CONF_PORT])
        self._connection = {CONF_URL: str(url), CONF_TOKEN: config[CONF_TOKEN], CONF_ADDON: discovery_info.slug}
        # It may still be starting, and it announces itself only once.
        with suppress(EngineError):
            await self.async_set_unique_id((await client_for(self.hass, self._connection).handshake()).id)
        if (existing := self._existing) is None:
            self._abort_if_unique_id_configured()
            await self._async_handle_discovery_without_unique_id()
            return await self.async_step_hassio_confirm()
        if existing.data.get(CONF_ADDON) != discovery_info.slug:
            return self.async_abort(reason="single_instance_allowed")
        if self.unique_id in (None, existing.unique_id):
            # If it was refused or is waiting to retry, there is no need to wait any longer.
            down = existing.state in (ConfigEntryState.SETUP_ERROR, ConfigEntryState.SETUP_RETRY)
            return self.async_update_reload_and_abort(
                existing, data=self._connection, reason="already_configured", reload_even_if_entry_is_unchanged=down
            )
        self._abort_if_unique_id_configured()
        return await self.async_step_hassio_afresh()

    async def async_step_hassio_confirm(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask whether to use the add-on."""
        return await self._confirm("hassio_confirm", user_input)

    async def async_step_hassio_afresh(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Offer to start over with an add-on that was installed again, and so is another engine."""
        existing = self._existing
        if user_input is not None and existing and existing.data.get(CONF_ADDON) == self._connection[CONF_ADDON]:
            await self.hass.config_entries.async_remove(existing.entry_id)
        return await self._confirm("hassio_afresh", user_input)

    async def async_step_reconfigure(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Follow the engine to a new address."""
        return await self._ask("reconfigure", ADDRESS, user_input, self._get_reconfigure_entry().data[CONF_URL])

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        """Start over when the engine refuses the token, or shows another certificate."""
        if CONF_ADDON in entry_data:
            return await self.async_step_reauth_addon()
        if CONF_FINGERPRINT in entry_data:
            return await self.async_step_reauth_pair()
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_addon(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask for a restart of the add-on, which then announces its token."""
        self._connection = dict(self._get_reauth_entry().data)
        return await self._confirm("reauth_addon", user_input)

    async def async_step_reauth_pair(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask for a pairing code."""
        return await self._ask("reauth_pair", CODE, user_input, self._get_reauth_entry().data[CONF_URL])

    async def async_step_reauth_confirm(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask for the new token."""
        return await self._ask("reauth_confirm", TOKEN, user_input, self._get_reauth_entry().data[CONF_URL])

    async def async_step_connected(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Offer to try the name, now that there is a microphone to hear it."""
        return self.name_menu("connected", ["try_it", "finish"])

    @override
    async def async_step_finish(self, user_input: Json | None = None) -> ConfigFlowResult:
        if self._existing:
            return self.async_abort(reason="single_instance_allowed")
        return self.async_create_entry(title="HomeSense", data=self._connection)

    @property
    def _existing(self) -> ConfigEntry | None:
        return next(iter(self._async_current_entries(include_ignore=False)), None)

    async def _confirm(self, step_id: str, user_input: Json | None) -> ConfigFlowResult:
        if user_input is None:
            self._set_confirm_only()
            return self.form(step_id, NOTHING, None, None)
        try:
            return await self._connect()
        except EngineError as error:
            return self.form(step_id, NOTHING, None, error)

    async def _ask(self, step_id: str, schema: probatio.Schema, user_input: Json | None, url: str) -> ConfigFlowResult:
        values = {CONF_URL: url, **(user_input or {})}
        if user_input is None:
            return self.form(step_id, schema, values, None)
        try:
            self._connection = await self._typed_connection(values)
            return await self._connect()
        except EngineError as error:
            return self.form(step_id, schema, values, error)

    async def _typed_connection(self, values: Json) -> Json:
        code, token = values.get(CONF_CODE, "").strip(), values.get(CONF_TOKEN, "").strip()
        url = _engine_url(values[CONF_URL], tls=bool(code))
        if bool(code) == bool(token):
            raise CodeOrTokenError
        return await async_pair(self.hass, url, code) if code else {CONF_URL: url, CONF_TOKEN: checked_token(token)}

    async def _connect(self) -> ConfigFlowResult:
        self.client = client_for(self.hass, self._connection)
        await self.async_set_unique_id((await self.client.handshake()).id, raise_on_progress=False)

        if self.source in (SOURCE_REAUTH, SOURCE_RECONFIGURE):
            self._abort_if_unique_id_mismatch(reason="another_engine")
            entry = self._get_reauth_entry() if self.source == SOURCE_REAUTH else self._get_reconfigure_entry()
            return self.async_update_reload_and_abort(entry, data=self._connection)

        self._abort_if_unique_id_configured()
        if not await self.client.sentinels():
            return await self.async_step_finish()
        self.saved_name, self.unsaved = (await self.client.state()).name, {}
        return await self.async_step_connected()
