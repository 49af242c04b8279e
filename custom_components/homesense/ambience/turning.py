"""Call Home Assistant's own actions, under contexts that are known to be ours and name no cause."""

import asyncio
from collections import deque
from typing import Final

from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, HomeAssistant, State

from ..const import LOGGER
from ..state import Json
from . import dials, groups

CALL_SECONDS: Final = 8
FADE_STEPS: Final = 5
CONTEXTS_REMEMBERED: Final = 1000


def path(state: State, start: float, end: float) -> list[float]:
    """The values on a dial's way, for a device that cannot fade by itself."""
    steps = 1 if dials.fades_itself(state) or not dials.in_use(state) else FADE_STEPS
    return [start + (end - start) * (step + 1) / steps for step in range(steps)]


class Turner:
    """Each method says whether the device took the call."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._contexts: deque[str] = deque(maxlen=CONTEXTS_REMEMBERED)

    def made(self, context: Context) -> bool:
        """Whether a change came of one of our calls."""
        return context.id in self._contexts

    async def turn(self, entity: str, dial: str, value: float, seconds: float) -> bool:
        """Turn a dial, unless its device, or a member of it, has meanwhile been switched off."""
        state = self._hass.states.get(entity)
        if state is None or dial not in dials.read(self._hass, state) or groups.partly_off(self._hass, state):
            return False
        return await self._call(state, *dials.action_for(self._hass, state, dial, value, seconds))

    async def play(self, state: State, media: Json) -> bool:
        """Play what the household chose."""
        return await self._call(
            state, "play_media", {key: media[key] for key in ("media_content_id", "media_content_type")}
        )

    async def stop(self, state: State) -> bool:
        """Stop playing."""
        return await self._call(
            state, "media_stop" if dials.can(state, MediaPlayerEntityFeature.STOP) else "media_pause", {}
        )

    async def _call(self, state: State, action: str, data: Json) -> bool:
        self._contexts.append((context := Context()).id)
        try:
            async with asyncio.timeout(CALL_SECONDS):
                await self._hass.services.async_call(
                    state.domain, action, {ATTR_ENTITY_ID: state.entity_id, **data}, blocking=True, context=context
                )
        except Exception as error:  # noqa: BLE001 - other integrations raise what they like
            LOGGER.warning("%s did not take %s: %s", state.entity_id, action, type(error).__name__)
            return False
        return True
