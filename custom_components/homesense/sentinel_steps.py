"""The options' steps that add and remove a sentinel."""

from typing import Final

import probatio

from homeassistant.config_entries import ConfigFlowResult
from homeassistant.const import CONF_NAME, CONF_PASSWORD, CONF_PORT, CONF_USERNAME
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.selector import (
    AreaSelector,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
    TextSelector,
    TextSelectorConfig,
    TextSelectorType,
)

from .areas import as_label
from .errors import AreaError, EngineError
from .name_steps import NameSteps
from .placing import device_of
from .snippet import BOARDS, LINUX, Broker, async_suggest_broker, esphome_configuration, host_name, linux_command
from .state import Json, Sentinel

SENTINEL: Final = probatio.Schema(
    {
        probatio.Required(CONF_NAME): TextSelector(),
        probatio.Required("area"): AreaSelector(),
        probatio.Required("board", default=BOARDS[0]): SelectSelector(
            SelectSelectorConfig(options=BOARDS, mode=SelectSelectorMode.DROPDOWN, translation_key="board")
        ),
        probatio.Optional("broker"): TextSelector(),
        probatio.Optional(CONF_PORT): cv.port,
        probatio.Optional(CONF_USERNAME): TextSelector(TextSelectorConfig(autocomplete="off")),
        probatio.Optional(CONF_PASSWORD): TextSelector(
            TextSelectorConfig(type=TextSelectorType.PASSWORD, autocomplete="new-password")
        ),
    }
)


def _chosen_broker(given: Json, suggested: Broker) -> Broker:
    username = given.get(CONF_USERNAME, "").strip()
    return Broker(
        given.get("broker", "").strip() or suggested.host,
        given.get(CONF_PORT, suggested.port),
        username,
        given.get(CONF_PASSWORD) or (suggested.password if username == suggested.username else ""),
    )


class SentinelSteps(NameSteps):
    """Needs `client` and `sentinels`."""

    sentinels: dict[str, Sentinel]

    async def async_step_add_sentinel(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask what the sentinel is and where, then show what to paste into it."""
        suggested = await async_suggest_broker(self.hass)
        if user_input is None:
            values = {"broker": suggested.host, CONF_PORT: suggested.port, CONF_USERNAME: suggested.username}
            return self.form("add_sentinel", SENTINEL, values, None)
        if (area := ar.async_get(self.hass).async_get_area(user_input["area"])) is None:
            return self.form("add_sentinel", SENTINEL, user_input, AreaError())
        name, broker = user_input[CONF_NAME].strip(), _chosen_broker(user_input, suggested)
        try:
            added, key = await self.client.add_sentinel(await self.installer(), name, as_label(area.name), area.id)
        except EngineError as error:
            return self.form("add_sentinel", SENTINEL, user_input, error)
        if user_input["board"] == LINUX:
            reason, snippet = "linux_sentinel_added", linux_command(key, broker)
        else:
            host = host_name(name)
            if any(host_name(other.name) == host for other in self.sentinels.values()):
                host = host_name(f"{host[:19]} {added[:4]}")
            reason, snippet = "sentinel_added", esphome_configuration(user_input["board"], host, name, key, broker)
        # Ending the flow here leaves no open step from which the key could be fetched again.
        return self.async_abort(reason=reason, description_placeholders={"name": name, "key": key, "snippet": snippet})

    async def async_step_remove_sentinel(self, user_input: Json | None = None) -> ConfigFlowResult:
        """Ask which sentinel to remove."""
        error = None
        if user_input is not None:
            try:
                await self.client.remove_sentinel(await self.installer(), user_input["sentinel"])
            except EngineError as refusal:
                error = refusal
            else:
                # The engine unlists it too, but that needs the broker, and a disabled entity can keep a device.
                if device := device_of(self.hass, user_input["sentinel"]):
                    dr.async_get(self.hass).async_remove_device(device.id)
                return await self.async_step_finish()
        options = [SelectOptionDict(value=each.id, label=each.name) for each in self.sentinels.values()]
        choice = SelectSelector(SelectSelectorConfig(options=options, sort=True))
        return self.form("remove_sentinel", probatio.Schema({probatio.Required("sentinel"): choice}), None, error)
