"""Tell whether the running code was set off by a voice assistant."""

from typing import Final

from homeassistant.helpers.chat_session import current_session
from homeassistant.helpers.http import current_request

# Assistants that carry out intents over HTTP under a real user's token, some without a chat session.
ASSISTANT_PATHS: Final = (
    "/api/alexa",
    "/api/conversation/",
    "/api/google_assistant",
    "/api/intent/",
    "/api/mcp",
    "/mcp_server/",
)


def assist_is_acting() -> bool:
    """Whether Assist is behind this call, however indirectly.

    A call's `Context` cannot tell: Assist passes on the user's own, and a sentence trigger starts a new one.
    But a conversation runs inside a chat session, which is a context variable, and asyncio copies those into
    every task, callback and timer. So the mark follows through scripts, delays and further automations.
    """
    if current_session.get() is not None:
        return True
    request = current_request.get()
    return request is not None and request.path.startswith(ASSISTANT_PATHS)
