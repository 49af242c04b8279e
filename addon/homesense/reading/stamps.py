"""The dates and times that people and chat exports put before a line."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

_DATE = r"(?P<date>\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d))"
_CLOCK = (
    r"(?P<clock>\d{1,3}:\d\d(?::\d\d)?)(?:[.,]\d+)?"
    r"(?:\s?(?P<half>[ap])\.?\s?m\b\.?)?(?P<offset>Z\b|[+-]\d\d:?\d\d(?![:\d]))?"
)
_UNTIL = r"(?:\s*(?:-->|[-\u2013])\s*\d+:\d\d[\d:.,]*)?"
STAMP = re.compile(rf"[\[(]?(?:{_DATE}(?:T|,?\s+(?:at\s+)?))?{_CLOCK}{_UNTIL}[\])]?", re.IGNORECASE)
DAY = re.compile(rf"[\[(]?{_DATE}[\])]?")
_YEAR_DIGITS = 4


@dataclass(frozen=True)
class Stamp:
    """A date, a time, or both. A time alone may be an offset into a recording, and dates nothing."""

    date: str | None
    clock: str | None = None
    half: str | None = None
    offset: str | None = None


def stamp_of(match: re.Match[str]) -> Stamp:
    """What `STAMP` or `DAY` matched."""
    return Stamp(**match.groupdict())


def orders_for(stamps: Iterable[Stamp]) -> list[bool]:
    """The answers to "does the day come first?" that fit all of a file's dates. Two when nothing tells."""
    dates = {each.date for each in stamps if each.date}
    if any("." in each for each in dates):  # Nobody who writes dots puts the month first.
        return [True]
    return [first for first in (True, False) if all(_day(each, day_first=first) for each in dates)] or [True]


def moment_of(stamp: Stamp, zone: tzinfo, *, day_first: bool) -> datetime | None:
    """The instant, or None when the stamp has no date. ValueError when there is no such date or time."""
    if stamp.date is None:
        return None
    if (day := _day(stamp.date, day_first=day_first)) is None:
        raise ValueError
    hour, minute, *second = map(int, (stamp.clock or "12:00").split(":"))
    if stamp.half:
        hour = hour % 12 + (12 if stamp.half.lower() == "p" else 0)
    if stamp.offset:
        zone = time.fromisoformat(f"00:00{stamp.offset.upper()}").tzinfo or zone
    return datetime.combine(day, time(hour, minute), zone).astimezone(UTC) + timedelta(seconds=sum(second))


def _day(text: str, *, day_first: bool) -> date | None:
    parts = re.split(r"[-/.]", text)
    first, second, third = map(int, parts)
    with suppress(ValueError):
        if len(parts[0]) == _YEAR_DIGITS:
            return date(first, second, third)
        year = third if len(parts[2]) == _YEAR_DIGITS else 2000 + third
        return date(year, second, first) if day_first else date(year, first, second)
    return None
