"""Keep words out of Home Assistant's log.

The WebSocket API logs whole messages: all of them at debug level, which any admin can turn on, and the last
one as an error when a browser falls behind.
"""

import logging
from typing import Final

from .const import DOMAIN
from .state import Json

MARK: Final = "homesense_private"
CONNECTION_LOGGER: Final = "homeassistant.components.websocket_api.http.connection"
WORDY_COMMANDS: Final = (
    f"{DOMAIN}/ask",
    f"{DOMAIN}/announce",
    *(
        f"{DOMAIN}/care/companion/{name}"
        for name in ("edit_profile", "add_persona", "edit_persona", "set_photo", "answer_draft")
    ),
    f"{DOMAIN}/care/reminders/add",
    f"{DOMAIN}/care/reminders/update",
)


def marked_private(answer: Json) -> Json:
    """The answer, marked so that it is never logged."""
    return {MARK: True, **answer}


def _is_private(part: object) -> bool:
    if isinstance(part, list):
        return any(map(_is_private, part))
    if isinstance(part, dict):
        return part.get("type") in WORDY_COMMANDS
    return isinstance(part, bytes) and MARK.encode() in part


def _withhold(record: logging.LogRecord) -> bool:
    # Logging unwraps a lone dictionary.
    parts = record.args if isinstance(record.args, tuple) else (record.args,)
    if any(map(_is_private, parts)):
        record.args = tuple("(withheld by HomeSense)" if _is_private(part) else part for part in parts)
    return True


def guard_log() -> None:
    """Withhold marked messages, questions and announcements from the log from now on."""
    logging.getLogger(CONNECTION_LOGGER).addFilter(_withhold)
