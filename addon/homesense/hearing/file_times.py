"""Read a recording's start from its name, as recorders, phones and people spell it."""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from homesense.domain.clock import from_epoch

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_GAP = r"[-_./ ]"
_DATES = (
    rf"{_YEAR}{_GAP}(?P<month>\d\d?){_GAP}(?P<day>\d\d?)(?!\d)",
    rf"{_YEAR}{_GAP}?(?P<month>\d\d)/?(?P<day>\d\d)",
    rf"{_YEAR}{_GAP}?{_MONTH_NAME}{_GAP}?(?P<day>\d\d?)(?!\d)",
    rf"(?P<day>\d\d?){_GAP}*{_MONTH_NAME}{_GAP}*{_YEAR}",
    rf"{_MONTH_NAME}{_GAP}*(?P<day>\d\d?),?{_GAP}{_YEAR}",
    rf"(?P<day>\d\d?)(?P<either>{_GAP})(?P<month>\d\d?){_GAP}{_YEAR}",
    r"(?P<year>[23]\d)(?P<month>\d\d)(?P<day>\d\d)(?=[-_])",  # Dictaphones.
)
# The last two are what macOS and Windows shares put for a colon.
_COLON = "[-_.: \ua789\uf022]"
_TIME = (
    r"[-_.,/ (]*(?:t|(?:at|um|[aà]|alle)[-_ ])?"
    rf"(?P<hour>\d\d|\d(?=\D))(?:{_COLON}|h)?(?P<minute>\d\d)"
    rf"(?:(?:{_COLON}|m)?(?P<second>\d\d)"
    r"(?:(?:[.,]|[-_:]?(?=(?:\d{3}){1,2}(?!\d)))(?P<fraction>\d{1,9}))?)?(?!\d)"
    r"(?:[-_ ]?(?P<half>[ap])\.?m(?![a-z]))?"
    r"(?:[-_ ]?(?P<utc>z|utc|gmt)(?![a-z]))?"
    # A bare "-01" is more often a counter than an offset.
    rf"(?: ?(?P<sign>\+|-(?=\d\d{_COLON}?(?:00|30|45))|(?<=utc|gmt)-)"
    rf"(?P<ahead>1[0-4]|0?\d)(?:{_COLON}?(?P<ahead_minutes>00|30|45))?(?!\d))?"
)
_SPELLINGS = tuple(re.compile(rf"(?<!\d)(?={date}{_TIME})") for date in _DATES)
_UNIX = re.compile(r"(?<![\d+])(?P<seconds>\d{10})(?:(?:[.,]|(?=(?:\d{3})+(?!\d)))(?P<fraction>\d+))?(?!\d)")
_UNIX_RANGE = range(1_262_304_000, 2_208_988_800)  # 2010 to 2040: other long numbers are not times.
_CENTURY = 2000


def time_in(name: str, *, month_first: bool = False) -> datetime | None:
    """The time in a name, naive unless the name gives a zone. `month_first` is how to read 03-02-2026."""
    text = unicodedata.normalize("NFKC", name).lower()
    for spelling in _SPELLINGS:
        for match in spelling.finditer(text):
            try:
                return _time_of(match.groupdict(""), month_first=month_first)
            except ValueError:
                continue
    for match in _UNIX.finditer(text):
        if int(match["seconds"]) in _UNIX_RANGE:
            return from_epoch(int(match["seconds"])) + _fraction(match["fraction"] or "")
    return None


def _time_of(parts: dict[str, str], *, month_first: bool) -> datetime:
    year, day, hour = int(parts["year"]), int(parts["day"]), int(parts["hour"])
    month = _MONTHS.index(parts["month"]) + 1 if parts["month"] in _MONTHS else int(parts["month"])
    # Nobody who writes dates with dots puts the month first.
    if month_first and parts.get("either", ".") != ".":
        day, month = month, day
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"] == "p")
    year += _CENTURY * (len(parts["year"]) == len("26"))
    minute, second = int(parts["minute"]), int(parts["second"] or 0)
    return datetime(year, month, day, hour, minute, second, tzinfo=_zone(parts)) + _fraction(parts["fraction"])


def _fraction(digits: str) -> timedelta:
    return timedelta(seconds=float(f"0.{digits}"))


def _zone(parts: dict[str, str]) -> tzinfo | None:
    if parts["sign"]:
        ahead = timedelta(hours=int(parts["ahead"]), minutes=int(parts["ahead_minutes"] or 0))
        return timezone(ahead if parts["sign"] == "+" else -ahead)
    return UTC if parts["utc"] else None
