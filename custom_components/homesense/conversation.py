"""A conversation agent that answers questions about the household's weeks."""

from functools import partial
from typing import override

from homeassistant.components.conversation import (
    AssistantContent,
    ChatLog,
    ConversationEntity,
    ConversationInput,
    ConversationResult,
)
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.helpers.chat_session import current_session
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .asking import async_ask
from .care.companion_agent import CompanionAgent
from .coordinator import HomeSenseConfigEntry, HomeSenseCoordinator
from .entity import HomeSenseEntity

PARALLEL_UPDATES = 0

ASK = EntityDescription(key="ask", translation_key="ask")


async def async_setup_entry(
    hass: HomeAssistant, entry: HomeSenseConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the agents."""
    async_add_entities([AskAgent(entry.runtime_data), CompanionAgent(entry.runtime_data)])


class AskAgent(HomeSenseEntity, ConversationEntity):
    """Answers at the household's level, whoever asks. It controls nothing."""

    def __init__(self, coordinator: HomeSenseCoordinator) -> None:
        super().__init__(coordinator, ASK)
        self._follow_ups: dict[str, str | None] = {}

    @property
    @override
    def supported_languages(self) -> list[str]:
        return ["el", "en"]

    @callback
    @override
    def async_set_context(self, context: Context) -> None:
        """Keep no context, or the logbook would say who asked."""

    @override
    async def _async_handle_message(self, user_input: ConversationInput, chat_log: ChatLog) -> ConversationResult:
        chat = chat_log.conversation_id
        answer = await async_ask(self.hass, user_input.text, user_input.language, self._follow_ups.get(chat))
        if chat not in self._follow_ups and (session := current_session.get()):
            session.async_on_cleanup(partial(self._forget, chat))
        self._follow_ups[chat] = answer["context"]
        chat_log.async_add_assistant_content_without_tools(AssistantContent(self.entity_id, answer["answer"]))
        response = intent.IntentResponse(language=answer["language"])
        response.response_type = intent.IntentResponseType.QUERY_ANSWER
        response.async_set_speech(answer["answer"])
        return ConversationResult(response, chat)

    @callback
    def _forget(self, chat: str) -> None:
        self._follow_ups.pop(chat, None)
