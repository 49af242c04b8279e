"""The days that a date's words stand for. What cannot be raises ValueError, OverflowError or StopIteration."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from dateutil.easter import EASTER_ORTHODOX, EASTER_WESTERN, easter  # type: ignore[import-untyped]
from dateutil.relativedelta import relativedelta  # type: ignore[import-untyped]

from homesense.ask.plan import EARLIEST, LATEST, RefusedError, Span
from homesense.ask.spans import DAY, STEPS, Calendar, around, moved

_MONTHS, _WEEK, _YEARS_BACK = 12, 7, 30


def one_day(day: date) -> Span:
    """A day as a span."""
    return Span(day, day, "day")


def season(year: int, month: int) -> Span:
    """The three months from one."""
    return Span(first := date(year, month, 1), first + relativedelta(months=3) - DAY, "season")


@dataclass(frozen=True)
class Yearly:
    """Something that comes round each year, of which the year has not been said."""

    of: Callable[[int], Span]

    def latest(self, until: date, *, over: bool = False) -> Iterator[Span]:
        """Each time that it had begun by a day, or was `over`, the latest first."""
        for year in range(until.year, until.year - _YEARS_BACK, -1):
            with suppress(ValueError):
                span = self.of(year)
                if (last_of(span) < until) if over else (first_of(span) <= until):
                    yield span


def first_of(span: Span) -> date:
    """A span's first day, however open it is."""
    return span.first or EARLIEST


def last_of(span: Span) -> date:
    """A span's last day, however open it is."""
    return span.last or LATEST


class Reckoning:
    """Works dates out against a calendar. None means that the words are not that kind of date."""

    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar
        self.today = calendar.today

    def fixed(self, some: Span | Yearly) -> Span:
        """The span itself, or the latest time that something came round, on recorded days if it did."""
        if isinstance(some, Span):
            return some
        if recorded := self._calendar.recorded:
            for span in some.latest(recorded[1]):
                if last_of(span) >= recorded[0]:
                    return span
        return next(some.latest(self.today))

    @staticmethod
    def on(month: int, day: int) -> Yearly:
        """A day of the year."""
        date(2000, month, day)
        return Yearly(lambda year: one_day(date(year, month, day)))

    @staticmethod
    def monthly(month: int | Yearly) -> Yearly:
        """A month of the year."""
        return month if isinstance(month, Yearly) else Yearly(lambda year: around(date(year, month, 1), "month"))

    @staticmethod
    def days(month: int, first: int, last: int) -> Yearly | None:
        """Some days of one month."""
        return Yearly(lambda year: Span(date(year, month, first), date(year, month, last))) if first < last else None

    @staticmethod
    def easter(church: str) -> Yearly:
        """Easter Sunday."""
        return Yearly(lambda year: one_day(easter(year, EASTER_ORTHODOX if church == "orthodox" else EASTER_WESTERN)))

    def written(self, text: str, parts: int) -> Span | Yearly | None:
        """A date in figures, if it has so many parts."""
        numbers = [int(each) for each in re.split(r"[-/.]", text)]
        if len(numbers) != parts:
            return None
        if numbers[0] > EARLIEST.year:
            return one_day(date(*numbers))
        day, month = numbers[1::-1] if self._calendar.month_first else numbers[:2]
        if month > _MONTHS:
            day, month = month, day
        yearly = self.on(month, day)
        return yearly.of(numbers[2] + 2000 * (numbers[2] < 100)) if numbers[2:] else yearly  # noqa: PLR2004

    def in_year(self, some: Yearly, which: str, unit: str) -> Span | None:
        """Something yearly, this year or last."""
        return some.of(self.today.year - (which == "last")) if unit == "year" else None

    def this(self, unit: str) -> Span:
        """The week, month or year that it is now, or the weekend that began last."""
        span = around(self.today, unit)
        return moved(span, -1) if first_of(span) > self.today else span

    def bare(self, unit: str, *units: str) -> Span | None:
        """A unit with nothing before it, as in "at the weekend"."""
        return self.this(unit) if unit in units else None

    def previous(self, unit: str) -> Span:
        """The one before this."""
        return self.past(1, unit) if unit in {"hour", "fortnight"} else moved(around(self.today, unit), -1)

    def ago(self, count: int, unit: str) -> Span:
        """The unit that lies so many back."""
        return self.past(count + 1, unit) if unit == "hour" else moved(around(self.today, unit), -count)

    def to_the_day(self, *values: Any) -> Span:  # noqa: ANN401 - tags' values
        """As in "a week ago yesterday"."""
        *count, unit, _, offset = values
        return one_day(self.today + DAY * offset - STEPS[unit] * (count[0] if count else 1))

    def past(self, count: int, unit: str) -> Span:
        """So many units, up to today."""
        if count < 1 or (unit == "weekend" and count > 1):
            raise RefusedError("date")
        if unit == "hour":
            return Span(self.today - DAY * (count // 24 + 1), self.today, hours=count)
        if unit == "weekend":
            return self.previous(unit)
        return Span(self.today - STEPS[unit] * count + DAY, self.today)

    @staticmethod
    def weekday(weekday: int, until: date) -> Span:
        """The latest such weekday."""
        return one_day(until - DAY * ((until.isoweekday() - weekday) % _WEEK))

    def weekday_in(self, weekday: int, span: Span) -> Span | None:
        """Such a weekday within a span of a week at most."""
        if (last_of(span) - first_of(span)).days >= _WEEK:
            return None
        found = self.weekday(weekday, last_of(span))
        # "Monday 3 March" means the date even when that was a Tuesday, and the answer spells it out.
        return found if first_of(found) >= first_of(span) else span if span.unit == "day" else None

    @staticmethod
    def run_of_weekdays(*values: Any) -> str:  # noqa: ANN401 - tags' values
        """The weekdays from one to another, as digits from Monday's 0."""
        first, _, last = values[-3:]
        return "".join(str((first - 1 + step) % _WEEK) for step in range((last - first) % _WEEK + 1))

    def weekdays(self, *values: Any) -> Span:  # noqa: ANN401 - tags' values
        """The latest run from one weekday to another."""
        first, _, last = values[-3:]
        start = first_of(self.weekday(first, self.today))
        return Span(start, start + DAY * ((last - first) % _WEEK))

    def of_month(self, number: int) -> Span:
        """The latest day with that number."""
        months = (self.today.replace(day=1) - relativedelta(months=back) for back in range(3))
        days = (first + DAY * (number - 1) for first in months)
        return one_day(next(day for day in days if day.day == number and day <= self.today))

    @staticmethod
    def day_in(number: int, span: Span) -> Span | None:
        """The day of a month with that number."""
        return one_day(first_of(span).replace(day=number)) if span.unit == "month" else None

    @staticmethod
    def holding(unit: str, span: Span) -> Span | None:
        """The week or weekend of a day."""
        return around(first_of(span), unit) if unit in {"week", "weekend"} and span.unit == "day" else None

    def part_of(self, some: Yearly, unit: str, number: int) -> Span | None:
        """A month's day, week or weekend with that number, or its last."""
        span = self.fixed(some)
        if span.unit != "month" or unit not in {"day", "week", "weekend"}:
            return None
        length = DAY * (1 if unit == "day" else _WEEK)
        first = first_of(span) + length * (number - 1) if number > 0 else last_of(span) + DAY - length
        return around(first, unit) if unit != "week" else Span(first, first + length - DAY)

    @staticmethod
    def third(which: str | int, span: Span) -> Span | None:
        """The early, middle or late part of a span, or one of its halves."""
        parts, number = (2, which - 1) if isinstance(which, int) else (3, ("early", "mid", "late").index(which))
        days = (last_of(span) - first_of(span)).days + 1
        if days < parts:
            return None
        first, end = (first_of(span) + DAY * (days * each // parts) for each in (number, number + 1))
        return Span(first, end - DAY)

    def between(self, start: Span | Yearly, _: str, end: Span | Yearly) -> Span:
        """From one to the other, in whichever years put them in order."""
        first, last = self.fixed(start), self.fixed(end)
        if first_of(first) > last_of(last):
            ahead = end.of(first_of(first).year) if isinstance(end, Yearly) else last
            if last_of(ahead) >= first_of(first):
                last = ahead
            elif isinstance(start, Yearly):
                first = next(start.latest(last_of(last)))
            else:
                first, last = last, first
        return Span(first.first, last.last)
