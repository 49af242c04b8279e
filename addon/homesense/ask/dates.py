"""Dates as people say them. Rules rewrite runs of tags into spans, so they serve every language."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import product
from typing import Any

from dateutil.easter import EASTER_ORTHODOX, EASTER_WESTERN, easter  # type: ignore[import-untyped]
from dateutil.relativedelta import relativedelta  # type: ignore[import-untyped]

from homesense.ask.lexicon import Tag
from homesense.ask.plan import EARLIEST, LATEST, RefusedError, Span
from homesense.ask.spans import DAY, STEPS, Calendar, around, moved

_FEW = {"day": 5, "week": 4, "month": 3, "year": 3, "hour": 6}
_MONTHS, _WEEK, _YEARS_BACK = 12, 7, 30


def _day(day: date) -> Span:
    return Span(day, day, "day")


def _season(year: int, month: int) -> Span:
    return Span(first := date(year, month, 1), first + relativedelta(months=3) - DAY, "season")


@dataclass(frozen=True)
class _Yearly:
    """Something that comes round each year, of which the year has not been said."""

    of: Callable[[int], Span]

    def latest(self, until: date, *, over: bool = False) -> Iterator[Span]:
        for year in range(until.year, until.year - _YEARS_BACK, -1):
            with suppress(ValueError):
                span = self.of(year)
                if (_last(span) < until) if over else (_first(span) <= until):
                    yield span


def _first(span: Span) -> date:
    return span.first or EARLIEST


def _last(span: Span) -> date:
    return span.last or LATEST


class _Rules:
    """Each rule is a run of tag names and what it makes. Earlier rules are tried first, again after each change."""

    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar
        self._today = calendar.today

    def table(self) -> Sequence[tuple[str, str, Callable[..., Any]]]:
        today, yearly, fixed = self._today, self._on, self.fixed
        day, when = "num|ord", "span|yearly"
        return (
            ("num ord", "ord", lambda tens, one: tens + one if tens in {20, 30} and one < 10 else None),  # noqa: PLR2004
            ("num num", "num", lambda tens, one: tens + one if tens in {20, 30} and one < 10 else None),  # noqa: PLR2004
            ("num", "year", lambda number: number if EARLIEST.year < number < today.year + 100 else None),
            ("date", "span", lambda text: self._written(text, parts=3)),
            ("date", "yearly", lambda text: self._written(text, parts=2)),
            ("past|last unit month|yearly", "span", lambda _, unit, of: self._part_of(self._monthly(of), unit, -1)),
            ("ord unit month|yearly", "span", lambda n, unit, of: self._part_of(self._monthly(of), unit, n)),
            (f"{day} until|to|and {day} month", "yearly", lambda one, _, other, month: self._days(month, one, other)),
            (
                f"month {day} until|to|and {day} !month",
                "yearly",
                lambda month, one, _, two: self._days(month, one, two),
            ),
            (f"{day} month", "yearly", lambda number, month: yearly(month, number)),
            (f"month {day} !unit !units", "yearly", yearly),
            ("month", "yearly", self._monthly),
            ("season", "yearly", lambda month: _Yearly(lambda year: _season(year, month))),
            ("feast", "yearly", lambda text: yearly(*map(int, text.split("-")))),
            ("easter", "yearly", self._easter),
            ("yearly year", "span", lambda some, year: some.of(year)),
            ("yearly this|last unit", "span", self._in_year),
            ("this|last unit yearly", "span", lambda which, unit, some: self._in_year(some, which, unit)),
            ("last|past|previous yearly", "span", lambda _, some: next(some.latest(today, over=True))),
            ("this yearly", "span", lambda _, some: fixed(some)),
            ("year", "span", lambda year: around(date(year, 1, 1), "year")),
            ("num? unit|units ago day", "span", self._to_the_day),
            ("every unit", "weekdays", lambda _, unit: "56" if unit == "weekend" else None),
            ("day", "span", lambda offset: _day(today + DAY * offset)),
            ("before_last", "span", lambda unit: moved(self._previous(unit), -1)),
            ("past|last|previous num unit|units", "span", lambda _, count, unit: self._past(count, unit)),
            ("num past|last units", "span", lambda count, _, unit: self._past(count, unit)),
            ("past|last few? units", "span", lambda *values: self._past(_FEW[values[-1]], values[-1])),
            ("few units ago", "span", lambda _, unit, __: self._past(_FEW[unit] + 1, unit)),
            ("before few units", "span", lambda _, __, unit: self._past(_FEW[unit] + 1, unit)),
            ("num unit|units ago", "span", lambda count, unit, _: self._ago(count, unit)),
            ("before num unit|units", "span", lambda _, count, unit: self._ago(count, unit)),
            ("unit ago", "span", lambda unit, _: self._ago(1, unit)),
            ("this unit|units", "span", lambda _, unit: self._this(unit)),
            ("unit this !unit !part", "span", lambda unit, _: self._this(unit)),
            ("last unit|units", "span", lambda _, unit: self._previous(unit)),
            ("past unit", "span", lambda _, unit: self._past(1, unit)),
            ("previous unit", "shift", lambda _, unit: (-1, unit)),
            ("next unit", "shift", lambda _, unit: (1, unit)),
            ("last|past|previous weekday", "span", lambda _, weekday: self._weekday(weekday, today - DAY)),
            ("this weekday", "span", lambda _, weekday: self._weekday(weekday, today)),
            ("from? weekday until|to weekday !span !yearly", "span", self._weekdays),
            ("between weekday and weekday !span !yearly", "span", self._weekdays),
            ("from? weekday until|to weekday", "weekdays", self._run_of_weekdays),
            ("between weekday and weekday", "weekdays", self._run_of_weekdays),
            (f"weekday {when}", "span", lambda weekday, some: self._weekday_in(weekday, fixed(some))),
            (f"{when} weekday", "span", lambda some, weekday: self._weekday_in(weekday, fixed(some))),
            ("weekday ord", "span", lambda weekday, number: self._weekday_in(weekday, self._of_month(number))),
            ("ord span", "span", self._day_in),
            ("since|from|before|after|until|week_of weekday", "keep", lambda each: self._weekday(each, today)),
            ("since|from|before|after|until|week_of ord", "keep", self._of_month),
            ("since|from|before|after|until unit !before !after", "keep", lambda unit: self._bare(unit, "weekend")),
            (f"early|mid|late|half {when}", "span", lambda which, some: self._third(which, fixed(some))),
            ("early|mid|late|half unit", "span", lambda which, unit: self._third(which, self._this(unit))),
            (f"week_of {when}", "span", lambda _, some: around(_first(fixed(some)), "week")),
            (f"unit {when}", "span", lambda unit, some: self._holding(unit, fixed(some))),
            (f"unit before|after {when}", "span", lambda unit, way, some: moved(fixed(some), _WAYS[way], unit)),
            ("num unit|units before|after", "shift", lambda count, unit, way: (count * _WAYS[way], unit)),
            ("unit again", "shift", lambda unit, _: (-1, unit)),
            ("unit before|after", "shift", lambda unit, way: (_WAYS[way], unit)),
            ("before unit", "span", lambda _, unit: self._ago(1, unit)),
            (f"between {when} and|until|to|with {when}", "span", lambda _, *values: self._range(*values)),
            (f"from {when} until|to {when}", "span", lambda _, *values: self._range(*values)),
            (f"{when} until|to {when} ?range", "span", self._range),
            (f"from {when} onwards", "span", lambda _, some, __: Span(fixed(some).first, None)),
            (f"{when} onwards", "span", lambda some, _: Span(fixed(some).first, None)),
            (f"since {when}", "span", lambda _, some: Span(fixed(some).first, None)),
            (f"after {when}", "span", lambda _, some: Span(_last(fixed(some)) + DAY, None)),
            (f"before {when}", "span", lambda _, some: Span(None, _first(fixed(some)) - DAY)),
            (f"until {when}", "span", lambda _, some: Span(None, fixed(some).last)),
            ("yearly", "span", fixed),
            ("ord !matter !sound !say !topic !we !me", "span", lambda n: self._of_month(n) if n > 1 else None),
            ("unit", "span", lambda unit: self._bare(unit, "weekend", "week", "month", "year")),
        )

    def fixed(self, some: Span | _Yearly) -> Span:
        if isinstance(some, Span):
            return some
        if recorded := self._calendar.recorded:
            for span in some.latest(recorded[1]):
                if _last(span) >= recorded[0]:
                    return span
        return next(some.latest(self._today))

    @staticmethod
    def _on(month: int, day: int) -> _Yearly:
        date(2000, month, day)
        return _Yearly(lambda year: _day(date(year, month, day)))

    @staticmethod
    def _monthly(month: int | _Yearly) -> _Yearly:
        return month if isinstance(month, _Yearly) else _Yearly(lambda year: around(date(year, month, 1), "month"))

    @staticmethod
    def _days(month: int, first: int, last: int) -> _Yearly | None:
        return _Yearly(lambda year: Span(date(year, month, first), date(year, month, last))) if first < last else None

    @staticmethod
    def _easter(church: str) -> _Yearly:
        return _Yearly(lambda year: _day(easter(year, EASTER_ORTHODOX if church == "orthodox" else EASTER_WESTERN)))

    def _written(self, text: str, parts: int) -> Span | _Yearly | None:
        numbers = [int(each) for each in re.split(r"[-/.]", text)]
        if len(numbers) != parts:
            return None
        if numbers[0] > EARLIEST.year:
            return _day(date(*numbers))
        day, month = numbers[1::-1] if self._calendar.month_first else numbers[:2]
        if month > _MONTHS:
            day, month = month, day
        yearly = self._on(month, day)
        return yearly.of(numbers[2] + 2000 * (numbers[2] < 100)) if numbers[2:] else yearly  # noqa: PLR2004

    def _in_year(self, some: _Yearly, which: str, unit: str) -> Span | None:
        return some.of(self._today.year - (which == "last")) if unit == "year" else None

    def _this(self, unit: str) -> Span:
        span = around(self._today, unit)
        return moved(span, -1) if _first(span) > self._today else span

    def _bare(self, unit: str, *units: str) -> Span | None:
        return self._this(unit) if unit in units else None

    def _previous(self, unit: str) -> Span:
        return self._past(1, unit) if unit in {"hour", "fortnight"} else moved(around(self._today, unit), -1)

    def _ago(self, count: int, unit: str) -> Span:
        return self._past(count + 1, unit) if unit == "hour" else moved(around(self._today, unit), -count)

    def _to_the_day(self, *values: Any) -> Span:  # noqa: ANN401 - tags' values
        *count, unit, _, offset = values
        return _day(self._today + DAY * offset - STEPS[unit] * (count[0] if count else 1))

    def _past(self, count: int, unit: str) -> Span:
        if count < 1 or (unit == "weekend" and count > 1):
            raise RefusedError("date")
        if unit == "hour":
            return Span(self._today - DAY * (count // 24 + 1), self._today, hours=count)
        if unit == "weekend":
            return self._previous(unit)
        return Span(self._today - STEPS[unit] * count + DAY, self._today)

    @staticmethod
    def _weekday(weekday: int, until: date) -> Span:
        return _day(until - DAY * ((until.isoweekday() - weekday) % _WEEK))

    def _weekday_in(self, weekday: int, span: Span) -> Span | None:
        if (_last(span) - _first(span)).days >= _WEEK:
            return None
        found = self._weekday(weekday, _last(span))
        # "Monday 3 March" means the date even when that was a Tuesday, and the answer spells it out.
        return found if _first(found) >= _first(span) else span if span.unit == "day" else None

    @staticmethod
    def _run_of_weekdays(*values: Any) -> str:  # noqa: ANN401 - tags' values
        first, _, last = values[-3:]
        return "".join(str((first - 1 + step) % _WEEK) for step in range((last - first) % _WEEK + 1))

    def _weekdays(self, *values: Any) -> Span:  # noqa: ANN401 - tags' values
        first, _, last = values[-3:]
        start = _first(self._weekday(first, self._today))
        return Span(start, start + DAY * ((last - first) % _WEEK))

    def _of_month(self, number: int) -> Span:
        months = (self._today.replace(day=1) - relativedelta(months=back) for back in range(3))
        days = (first + DAY * (number - 1) for first in months)
        return _day(next(day for day in days if day.day == number and day <= self._today))

    @staticmethod
    def _day_in(number: int, span: Span) -> Span | None:
        return _day(_first(span).replace(day=number)) if span.unit == "month" else None

    @staticmethod
    def _holding(unit: str, span: Span) -> Span | None:
        return around(_first(span), unit) if unit in {"week", "weekend"} and span.unit == "day" else None

    def _part_of(self, some: _Yearly, unit: str, number: int) -> Span | None:
        span = self.fixed(some)
        if span.unit != "month" or unit not in {"day", "week", "weekend"}:
            return None
        length = DAY * (1 if unit == "day" else _WEEK)
        first = _first(span) + length * (number - 1) if number > 0 else _last(span) + DAY - length
        return around(first, unit) if unit != "week" else Span(first, first + length - DAY)

    @staticmethod
    def _third(which: str | int, span: Span) -> Span | None:
        parts, number = (2, which - 1) if isinstance(which, int) else (3, ("early", "mid", "late").index(which))
        days = (_last(span) - _first(span)).days + 1
        if days < parts:
            return None
        first, end = (_first(span) + DAY * (days * each // parts) for each in (number, number + 1))
        return Span(first, end - DAY)

    def _range(self, start: Span | _Yearly, _: str, end: Span | _Yearly) -> Span:
        first, last = self.fixed(start), self.fixed(end)
        if _first(first) > _last(last):
            ahead = end.of(_first(first).year) if isinstance(end, _Yearly) else last
            if _last(ahead) >= _first(first):
                last = ahead
            elif isinstance(start, _Yearly):
                first = next(start.latest(_last(last)))
            else:
                first, last = last, first
        return Span(first.first, last.last)


_WAYS = {"before": -1, "after": 1}


def with_spans(tags: Sequence[Tag], calendar: Calendar, *, comparing: bool) -> list[Tag]:
    """The tags, with each date made into one `span`, or a `shift` from another span.

    When `comparing`, "March to April" is two spans and not one.
    """
    found, rules = list(tags), _Rules(calendar).table()
    try:
        while any(_rewrite(found, *rule) for rule in rules if not (comparing and rule[0].endswith("?range"))):
            pass
    except (ValueError, OverflowError, StopIteration, KeyError):
        raise RefusedError("date") from None
    spans = [each.value for each in found if each.name == "span"]
    if any(not EARLIEST <= day <= LATEST for span in spans for day in (_first(span), _last(span))):
        raise RefusedError("date")
    return found


def _rewrite(tags: list[Tag], pattern: str, name: str, make: Callable[..., Any]) -> bool:
    """Apply a rule once. `!name` must not follow. A rule that makes `keep` leaves its first tag in place."""
    places = [each for each in pattern.split() if each[0] not in "!?"]
    barred = {each[1:] for each in pattern.split() if each[0] == "!"}
    if {each.name for each in tags}.isdisjoint(places[-1].split("|")):
        return False
    for kept in product(*([each.rstrip("?"), *[""] * each.endswith("?")] for each in places)):
        wanted = [each.split("|") for each in kept if each]
        for at in range(len(tags) - len(wanted) + 1):
            run, after = tags[at : at + len(wanted)], tags[at + len(wanted) : at + len(wanted) + 1]
            if any(tag.name not in names for tag, names in zip(run, wanted, strict=True)):
                continue
            skipped = name == "keep"
            values = [each.name if each.value is None else each.value for each in run[skipped:]]
            if not any(each.name in barred for each in after) and (made := make(*values)) is not None:
                tags[at + skipped : at + len(run)] = [Tag("span" if skipped else name, made, run[0].at)]
                return True
    return False
