"""Try the broker, as the engine would."""

import threading

from homesense.domain.house import Broker
from homesense.sentinels import topics
from homesense.sentinels.line import Line, Owner

_PATIENCE_SECONDS = 4


def trouble_with(broker: Broker) -> str | None:
    """Why the broker cannot be used, or None if it can."""
    joined = threading.Event()
    line = Line(broker, [topics.PAUSE], Owner(joined.set, lambda *_: None, lambda: _PATIENCE_SECONDS))
    line.start()
    try:
        return None if joined.wait(_PATIENCE_SECONDS) else line.trouble or "no answer"
    finally:
        line.stop()
