"""What Home Assistant's calendars say of today and tomorrow."""

import asyncio
from collections.abc import Collection
from datetime import datetime, timedelta
import re
from typing import Any, Final

from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..state import Json

CALENDAR_SECONDS = 10
MOST_EVENTS: Final = 10
LONGEST_TEXT: Final = 200
# Someone comes here. "Visit the dentist" and "Visiting Eleni" are the other way about.
VISIT: Final = re.compile(
    r"\w (visits|(is |are )?(visiting|coming|comes)( (over|round|today)| (for|to|at) .*)?)\W*$|\bvisit (from|by)\b"
    r"|\b([εέ]ρχ(ε|ον)ται|θα [εέ]ρθ(ει|ουν)|επ[ιί]σκεψη απ[οό])\b",  # noqa: RUF001 - it is Greek
    re.IGNORECASE,
)


def _instant(text: str) -> datetime:
    """A day begins at the household's midnight."""
    return dt_util.as_local(datetime.fromisoformat(text))


def _event(event: Json, *, visit: bool) -> Json:
    summary = str(event.get("summary", ""))[:LONGEST_TEXT]
    return {
        "summary": summary,
        "start": event["start"],
        "end": event["end"],
        "all_day": "T" not in event["start"],
        "location": str(event.get("location", ""))[:LONGEST_TEXT] or None,
        "visit": visit or VISIT.search(summary) is not None,
    }


async def _events(hass: HomeAssistant, calendar: str, now: datetime, *, visits: bool) -> list[Json] | None:
    span = {"start_date_time": now, "end_date_time": dt_util.start_of_local_day(now.date() + timedelta(days=2))}
    try:
        async with asyncio.timeout(CALENDAR_SECONDS):
            answer: Any = await hass.services.async_call(
                Platform.CALENDAR, "get_events", {ATTR_ENTITY_ID: calendar, **span}, blocking=True, return_response=True
            )
        return [_event(each, visit=visits) for each in answer[calendar]["events"] if _instant(each["end"]) > now]
    except Exception as error:  # noqa: BLE001 - other integrations raise what they like
        LOGGER.debug("A calendar failed with %s", type(error).__name__)
        return None


async def async_agenda(hass: HomeAssistant, calendars: Collection[str], visitors: Collection[str]) -> Json:
    """What is next and who is coming. Every event in one of `visitors` is a visit."""
    now, asked = dt_util.now(), list(dict.fromkeys([*calendars, *visitors]))
    answers = await asyncio.gather(*(_events(hass, each, now, visits=each in visitors) for each in asked))
    found = sorted((event for some in answers for event in some or ()), key=lambda event: event["visit"])
    # A family's calendars often share an event.
    distinct = {(each["summary"], _instant(each["start"])): each for each in found}
    events = sorted(distinct.values(), key=lambda event: _instant(event["start"]))
    coming = [each for each in events if each["visit"] and _instant(each["start"]).date() <= now.date()]
    return {
        "coming": coming[:MOST_EVENTS],
        "next": events[:MOST_EVENTS],
        "calendars": len(asked),
        "unavailable": answers.count(None),
    }
