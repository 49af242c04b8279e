"""Set the entry up as soon as an absent engine is back. Home Assistant's own retries grow to ten minutes apart."""

import asyncio
from typing import Final

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey

from .client import Client
from .const import DOMAIN
from .coordinator import HomeSenseConfigEntry
from .errors import EngineError, TokenError

LOOK_SECONDS = 10.0
_LOOKING: Final[HassKey[asyncio.Task[None]]] = HassKey(f"{DOMAIN}_looking")


@callback
def async_await_engine(hass: HomeAssistant, entry: HomeSenseConfigEntry, client: Client) -> None:
    """Look for the engine for as long as the entry waits for its next try."""
    # Not one of the entry's own tasks, which end with the failed set-up.
    hass.data[_LOOKING] = hass.async_create_background_task(_look(hass, entry, client), "HomeSense awaits its engine")


@callback
def async_stop_awaiting(hass: HomeAssistant) -> None:
    """Stop looking, since the entry is being tried."""
    if task := hass.data.pop(_LOOKING, None):
        task.cancel()


async def _look(hass: HomeAssistant, entry: HomeSenseConfigEntry, client: Client) -> None:
    there = False
    while not there:
        await asyncio.sleep(LOOK_SECONDS)
        there = entry.state is not ConfigEntryState.SETUP_RETRY or await _answers(client)
    if entry.state is ConfigEntryState.SETUP_RETRY:
        hass.config_entries.async_schedule_reload(entry.entry_id)


async def _answers(client: Client) -> bool:
    """Whether a set-up would get further. A refused token does, as far as asking for the new one."""
    try:
        await client.handshake()
        await client.state()
    except EngineError as error:
        return isinstance(error, TokenError)
    return True
