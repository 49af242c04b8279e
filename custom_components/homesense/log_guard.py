"""Keep words out of Home Assistant's log.

The WebSocket API logs whole messages: all of them at debug level, which any admin can turn on, and the last
one as an error when a browser falls behind.
"""

import logging
from typing import Final

from .state import Json

MARK: Final = "homesense_private"
CONNECTION_LOGGER: Final = "homeassistant.components.websocket_api.http.connection"


def marked_private(answer: Json) -> Json:
    """The answer, marked so that it is never logged."""
    return {MARK: True, **answer}


def _withhold(record: logging.LogRecord) -> bool:
    if isinstance(record.args, tuple):
        record.args = tuple(
            "(withheld by HomeSense)" if isinstance(part, bytes) and MARK.encode() in part else part
            for part in record.args
        )
    return True


def guard_log() -> None:
    """Withhold marked messages from the log from now on."""
    logging.getLogger(CONNECTION_LOGGER).addFilter(_withhold)
