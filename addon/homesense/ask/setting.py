"""The house and the moment in which a question is asked."""

from collections.abc import Mapping
from dataclasses import dataclass

from homesense.ask.plan import Context
from homesense.ask.spans import Calendar


@dataclass(frozen=True)
class Setting:
    """What a question is understood against. `names` and `rooms` are by id, and `asker` is None for the household."""

    calendar: Calendar
    names: Mapping[str, str]
    rooms: Mapping[str, str]
    asker: str | None = None
    context: Context | None = None
