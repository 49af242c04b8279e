"""Understand which part of which day someone asks about."""

import re
from datetime import UTC, datetime, time, timedelta, tzinfo

from homesense.care.memory.phrasebook import Phrasebook, Text, text_of
from homesense.domain.clock import Period, day_of

_DAY = timedelta(days=1)
_HOURS = {None: (0, 24), "morning": (4, 12), "afternoon": (12, 18), "evening": (18, 24)}
_WEEK = 7


def period_in(text: Text, book: Phrasebook, now: datetime, zone: tzinfo) -> Period | None:
    """The period of "what did I do ...?", or None for any other question. With none named, it is today."""
    if not (asked := book["day"].fullmatch(text.plain.rstrip("?;.!\u037e "))):
        return None
    today, days = day_of(now, zone), book.days
    weekdays = [text_of(each).plain.split()[-1] for each in book.say.get("weekdays")]
    agos = days["ago"] | {name: (today.weekday() - at) % _WEEK for at, name in enumerate(weekdays)}
    rest, ago, part = asked["when"], 0, None
    if days["last_night"] in rest:
        rest, ago, part = rest.replace(days["last_night"], ""), 1, "evening"
    for word in re.findall("|".join([*(rf"{name}\b" for name in agos if " " in name), r"\w+"]), rest):
        if word in agos:
            ago = agos[word]
        elif word in days["parts"]:
            part = days["parts"][word]
        elif not re.fullmatch(days["filler"], word):
            return None
    midnight = datetime.combine(today - ago * _DAY, time(), zone)
    start, end = ((midnight + timedelta(hours=each)).astimezone(UTC) for each in _HOURS[part])
    return Period(start, end)
