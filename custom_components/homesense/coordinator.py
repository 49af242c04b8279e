"""Keep the household's state current from the engine's event stream."""

import asyncio
from collections.abc import Awaitable, Mapping
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING, Any, Final, override

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_TOKEN, CONF_URL
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryAuthFailed
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator, UpdateFailed

from .callers import Callers
from .client import Client
from .const import CONF_FINGERPRINT, DOMAIN, LOGGER
from .errors import EngineError, EngineTooNewError, EngineTooOldError, NotSetUpError, TokenError, UnreachableError
from .forgotten import Receipts
from .state import Engine, Household, Mode, Resident, Room

if TYPE_CHECKING:
    from .room_sensors import RoomSensors

type HomeSenseConfigEntry = ConfigEntry[HomeSenseCoordinator]

FIRST_RETRY_SECONDS = 1.0
# Short, because the privacy switch is unavailable for as long as the stream is down.
LONGEST_RETRY_SECONDS: Final = 15.0
VERSION_ISSUE: Final = "versions"


def client_for(hass: HomeAssistant, data: Mapping[str, Any]) -> Client:
    """A client for the engine that a config entry's data describes."""
    fingerprint = bytes.fromhex(data.get(CONF_FINGERPRINT, ""))
    return Client(async_get_clientsession(hass), data[CONF_URL], data[CONF_TOKEN], fingerprint)


class HomeSenseCoordinator(DataUpdateCoordinator[Household]):
    """The household's state, and the ways to change what the house hears."""

    config_entry: HomeSenseConfigEntry
    engine: Engine
    room_sensors: RoomSensors
    residents: dict[str, Resident] | None = None
    """None until the engine has said."""

    def __init__(self, hass: HomeAssistant, entry: HomeSenseConfigEntry, client: Client, callers: Callers) -> None:
        super().__init__(hass, LOGGER, config_entry=entry, name=DOMAIN)
        self.client = client
        self.callers = callers
        self._asking = asyncio.Lock()
        self._receipts = Receipts(hass)

    @override
    async def _async_update_data(self) -> Household:
        try:
            await self._greet()
            return await self.client.state()
        except TokenError as error:
            raise ConfigEntryAuthFailed(translation_domain=DOMAIN, translation_key=error.code) from error
        except EngineError as error:
            raise UpdateFailed(
                translation_domain=DOMAIN,
                translation_key=error.code,
                translation_placeholders=error.translation_placeholders,
            ) from error

    async def follow(self) -> None:
        """Follow the event stream for as long as the entry is loaded."""
        delay = FIRST_RETRY_SECONDS
        while True:
            failure: EngineError = UnreachableError()
            try:
                # The engine may come back as another version, or with another token.
                await self._greet()
                async with aclosing(self.client.states()) as states:
                    async for household in states:
                        delay = FIRST_RETRY_SECONDS
                        if not self.last_update_success:
                            LOGGER.info("The engine is back")
                        self.async_set_updated_data(household)
            except EngineError as error:
                failure = error
            self.async_set_update_error(failure)
            if isinstance(failure, TokenError):
                self.config_entry.async_start_reauth(self.hass)
                return
            await asyncio.sleep(delay)
            delay = min(delay * 2, LONGEST_RETRY_SECONDS)

    async def refresh_residents(self) -> None:
        """Ask who the residents are now. If the engine cannot say, the last answer stands."""
        await self._ask_for_residents()
        self.async_update_listeners()

    async def _ask_for_residents(self) -> None:
        # In turn, or an older answer could arrive last and bring back someone who was forgotten.
        async with self._asking:
            with suppress(EngineError):
                await self._receipts.compare(self.client)
            with suppress(EngineError):
                self.residents = await self.client.residents(self.callers.installer)

    async def _greet(self) -> None:
        try:
            self.engine = await self.client.handshake()
        except (EngineTooOldError, EngineTooNewError) as error:
            ir.async_create_issue(
                self.hass,
                DOMAIN,
                VERSION_ISSUE,
                is_fixable=False,
                severity=ir.IssueSeverity.ERROR,
                translation_key=error.code,
                translation_placeholders={"detail": error.detail},
            )
            raise
        ir.async_delete_issue(self.hass, DOMAIN, VERSION_ISSUE)
        await self._ask_for_residents()

    async def pause(self, context: Context | None, minutes: int | None = None) -> None:
        """Pause the whole house."""
        await self.apply(self.client.pause(await self.callers.behind(context), minutes))

    async def resume(self, context: Context | None) -> None:
        """End the pause."""
        await self.apply(self.client.resume(await self.callers.answerable_for(context)))

    async def set_mode(self, context: Context | None, room: Room, mode: Mode) -> None:
        """Lower a room's mode, or ask to raise it."""
        identify = self.callers.answerable_for if mode.exceeds(room.mode) else self.callers.behind
        await self.apply(self.client.set_mode(await identify(context), room.id, mode))

    async def apply(self, change: Awaitable[Household]) -> None:
        """Make a change and show its result, so that an automation's next step sees it."""
        before = self.data
        after = await change
        # Whatever the stream delivered meanwhile may be newer than this answer.
        if self.data is before and self.last_update_success:
            self.async_set_updated_data(after)


@callback
def running_coordinator(hass: HomeAssistant) -> HomeSenseCoordinator:
    """The coordinator of the one entry, for actions and commands, which exist without it."""
    entries: list[HomeSenseConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise NotSetUpError
    return entries[0].runtime_data
