"""Work out on whose behalf a call is made."""

import asyncio
from collections import defaultdict, deque
import hmac
import secrets
from typing import Final

from homeassistant.auth.models import User
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.storage import Store
from homeassistant.util.hass_dict import HassKey

from .assist import assist_is_acting
from .client import NOBODY, Caller
from .const import DOMAIN
from .errors import AssistError, NobodyError

CALLERS: Final[HassKey[Callers]] = HassKey(f"{DOMAIN}_callers")

EVENT_AUTOMATION_TRIGGERED: Final = "automation_triggered"
# Counted for each automation, so a busy one cannot push out another that is waiting in a long delay.
# Home Assistant allows ten runs at once by default.
RUNS_REMEMBERED: Final = 100


class Callers:
    """Turns Home Assistant's users and automations into the engine's callers."""

    def __init__(self, hass: HomeAssistant, secret: bytes) -> None:
        self._hass = hass
        self._secret = secret
        self._runs: defaultdict[str, deque[str]] = defaultdict(lambda: deque(maxlen=RUNS_REMEMBERED))
        hass.bus.async_listen(EVENT_AUTOMATION_TRIGGERED, self._remember_run)

    @property
    def installer(self) -> Caller:
        """Whoever is in a set-up or options flow. Flows do not say who that is, but only admins get in."""
        return Caller(login=self._sign("flow:admin"), admin=True)

    def for_user(self, user: User | None) -> Caller:
        """The caller that a user is. Add-ons and the cloud have system users, who are no person."""
        if user is None or user.system_generated or not user.is_active:
            return NOBODY
        return Caller(login=self.login_of(user), admin=user.is_admin)

    def login_of(self, user: User) -> str:
        """What the engine knows a user as."""
        return self.login_of_id(user.id)

    def login_of_id(self, user_id: str) -> str:
        """The same, for a user's id."""
        return self._sign(user_id)

    async def behind(self, context: Context | None) -> Caller:
        """The caller behind an action. Assist is always nobody, as anyone in earshot can speak to it."""
        if context is None or assist_is_acting():
            return NOBODY
        if context.user_id:
            return self.for_user(await self._hass.auth.async_get_user(context.user_id))
        # The bus holds back an event fired during another's dispatch, so the run may not be known yet.
        await asyncio.sleep(0)
        for entity_id, runs in self._runs.items():
            if context.id in runs:
                # The unique id outlasts a rename.
                entry = er.async_get(self._hass).async_get(entity_id)
                return Caller(automation=self._sign(f"automation:{entry.unique_id if entry else entity_id}"))
        return NOBODY

    async def answerable_for(self, context: Context | None) -> Caller:
        """The caller behind an action that makes the house hear more, which nobody may do unnamed."""
        if assist_is_acting():
            raise AssistError
        if (caller := await self.behind(context)) == NOBODY:
            raise NobodyError
        return caller

    @callback
    def _remember_run(self, event: Event) -> None:
        entity_id, run = event.data.get(ATTR_ENTITY_ID), event.context.id
        # An automation can fire this event itself, naming another; the first word on a run stands.
        if isinstance(entity_id, str) and not any(run in runs for runs in self._runs.values()):
            self._runs[entity_id].append(run)

    def _sign(self, identity: str) -> str:
        return hmac.new(self._secret, identity.encode(), "sha256").hexdigest()


@singleton(CALLERS, async_=True)
async def async_get_callers(hass: HomeAssistant) -> Callers:
    """The one `Callers`. Its secret outlives the config entry, or residents would lose their logins."""
    store = Store[dict[str, str]](hass, 1, f"{DOMAIN}.secret", private=True, atomic_writes=True)
    if (stored := await store.async_load()) is None:
        stored = {"secret": secrets.token_hex(32)}
        await store.async_save(stored)
    return Callers(hass, bytes.fromhex(stored["secret"]))
