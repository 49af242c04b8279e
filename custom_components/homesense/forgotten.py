"""Remember who was forgotten, so that an engine that is restored from an older backup forgets them again.

The engine gives a receipt for each, which names nobody and which only it can make.
"""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers.storage import Store

from .client import NOBODY, Client
from .const import DOMAIN

MOST_RECEIPTS: Final = 400


class Receipts:
    """They outlive the config entry, as a restored engine may be set up afresh."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = Store[list[str]](hass, 1, f"{DOMAIN}.forgotten", private=True, atomic_writes=True)
        self._kept: list[str] | None = None

    async def compare(self, client: Client) -> None:
        """Hand the engine all that are kept, and keep any new ones of its own."""
        if self._kept is None:
            self._kept = await self._store.async_load() or []
        answer = await client.request(NOBODY, "POST", "store", "forgotten", body={"receipts": self._kept})
        if new := [each for each in answer.get("receipts", ()) if each not in self._kept]:
            self._kept = [*self._kept, *new][-MOST_RECEIPTS:]
            await self._store.async_save(self._kept)
