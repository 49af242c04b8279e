"""The companion as a conversation agent.

Administrators can read Assist's chat logs and debug runs, so the engine answers only a resident who has agreed to that.
"""

from collections.abc import AsyncGenerator
from typing import Final, override

import aiohttp

from homeassistant.components.conversation import (
    AssistantContentDeltaDict,
    ChatLog,
    ConversationEntity,
    ConversationInput,
    ConversationResult,
)
from homeassistant.core import Context, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.script import script_stack_cv

from ..areas import room_id_of
from ..client import ERRORS, NOBODY, Caller
from ..coordinator import HomeSenseCoordinator
from ..entity import HomeSenseEntity
from ..errors import EngineError, UnreachableError
from ..state import Json

COMPANION: Final = EntityDescription(key="companion", translation_key="companion")


class CompanionAgent(HomeSenseEntity, ConversationEntity):
    """Talks with the resident who is signed in. It controls nothing."""

    _attr_supports_streaming = True

    def __init__(self, coordinator: HomeSenseCoordinator) -> None:
        super().__init__(coordinator, COMPANION)

    @property
    @override
    def supported_languages(self) -> list[str]:
        return ["el", "en"]

    @callback
    @override
    def async_set_context(self, context: Context) -> None:
        """Keep no context, or the logbook would say who talked."""

    @override
    async def _async_handle_message(self, user_input: ConversationInput, chat_log: ChatLog) -> ConversationResult:
        language = self.hass.config.language if user_input.language in ("", "*") else user_input.language
        message = {"text": user_input.text, "language": language, "room": self._room(user_input)}
        caller, sentences, goes_on = await self._caller(user_input), list[str](), False

        async def deltas() -> AsyncGenerator[AssistantContentDeltaDict]:
            nonlocal goes_on
            yield {"role": "assistant"}
            async with self.coordinator.client.socket(caller, "care", "companion") as socket:
                await socket.send_json(message)
                async for each in socket:
                    told: Json = each.json() if each.type is aiohttp.WSMsgType.TEXT else {"type": None}
                    if told["type"] == "sentence":
                        sentences.append(told["text"])
                        yield {"content": f"{told['text']} "}  # The space tells text-to-speech that it has ended.
                    elif told["type"] == "error":
                        raise ERRORS.get(told["code"], EngineError)(told["message"])
                    elif told["type"] == "end":
                        goes_on = told["goes_on"]
                        return
            raise UnreachableError

        async for _ in chat_log.async_add_delta_content_stream(self.entity_id, deltas()):
            pass
        response = intent.IntentResponse(language=language)
        response.async_set_speech(" ".join(sentences))
        return ConversationResult(response, chat_log.conversation_id, continue_conversation=goes_on)

    async def _caller(self, user_input: ConversationInput) -> Caller:
        """Anyone may be near a satellite, and a script runs as whoever set it off but is read by whoever wrote it."""
        if user_input.satellite_id or script_stack_cv.get() or not (user_id := user_input.context.user_id):
            return NOBODY
        return self.coordinator.callers.for_user(await self.hass.auth.async_get_user(user_id))

    def _room(self, user_input: ConversationInput) -> str | None:
        """Where a call for help to a satellite came from."""
        satellite = er.async_get(self.hass).async_get(user_input.satellite_id or "")
        return room_id_of(self.hass, self.coordinator.data, satellite) if satellite else None
