"""The calendar's spans, and moving between them."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, date, timedelta, tzinfo

from dateutil.relativedelta import relativedelta  # type: ignore[import-untyped]

from homesense.ask.plan import RefusedError, Span
from homesense.domain.clock import day_of, from_epoch

DAY = timedelta(days=1)
RECENT_DAYS = 14
STEPS = {
    "day": relativedelta(days=1),
    "week": relativedelta(days=7),
    "weekend": relativedelta(days=7),
    "fortnight": relativedelta(days=14),
    "month": relativedelta(months=1),
    "season": relativedelta(years=1),
    "year": relativedelta(years=1),
}
_MONTH_FIRST = frozenset({"US", "PH", "PR", "GU", "AS", "VI", "FM", "MH"})
_SATURDAY = 5


@dataclass(frozen=True)
class Calendar:
    """What dates are understood against. In someone's own files, a date with no year prefers the `recorded` days."""

    today: date
    locale: str = ""
    recorded: tuple[date, date] | None = None
    zone: tzinfo = UTC

    def day_at(self, seconds: float) -> date:
        """The household's date at a Unix time."""
        return day_of(from_epoch(seconds), self.zone)

    @property
    def month_first(self) -> bool:
        """Whether 03/04 is in March."""
        return not _MONTH_FIRST.isdisjoint(re.split(r"[-_.@]", self.locale.upper())[1:])


def around(day: date, unit: str) -> Span:
    """The calendar day, week, weekend, month or year that holds a day. Weeks begin on Monday."""
    monday = day - DAY * day.weekday()
    first = {
        "week": monday,
        "weekend": monday + DAY * _SATURDAY,
        "fortnight": monday,
        "month": day.replace(day=1),
        "year": day.replace(month=1, day=1),
    }.get(unit, day)
    return Span(first, first + DAY if unit == "weekend" else first + STEPS[unit] - DAY, unit)


def moved(span: Span, count: int, unit: str | None = None) -> Span:
    """A span some units later, or earlier. Without a unit it moves by its own."""
    if span.first is None or span.last is None or span.hours:
        raise RefusedError("date")
    if unit is None and span.unit not in STEPS:
        step = (span.last - span.first + DAY) * count
        return Span(span.first + step, span.last + step)
    unit = unit or span.unit
    if unit == "season" or (unit == "year" and span.unit != "day") or (unit, span.unit) == ("week", "days"):
        step_by = STEPS[unit] * count
        return replace(span, first=span.first + step_by, last=span.last + DAY + step_by - DAY)
    return around((span.first if count < 0 else span.last) + STEPS[unit] * count, unit)
