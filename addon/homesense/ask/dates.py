"""Dates as people say them. Rules rewrite runs of tags into spans, so they serve every language."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import product
from typing import Any

from homesense.ask.lexicon import Tag
from homesense.ask.plan import EARLIEST, LATEST, RefusedError, Span
from homesense.ask.reckoning import Reckoning, Yearly, first_of, last_of, one_day, season
from homesense.ask.spans import DAY, Calendar, around, moved

_Rule = tuple[str, str, Callable[..., Any]]
_FEW = {"day": 5, "week": 4, "month": 3, "year": 3, "hour": 6}
_WAYS = {"before": -1, "after": 1}


def _rules(dates: Reckoning) -> Sequence[_Rule]:
    """Each is a run of tag names and what it makes. Earlier rules are tried first, again after each change."""
    today, yearly, fixed = dates.today, dates.on, dates.fixed
    day, when = "num|ord", "span|yearly"
    return (
        ("num ord", "ord", lambda tens, one: tens + one if tens in {20, 30} and one < 10 else None),  # noqa: PLR2004
        ("num num", "num", lambda tens, one: tens + one if tens in {20, 30} and one < 10 else None),  # noqa: PLR2004
        ("num", "year", lambda number: number if EARLIEST.year < number < today.year + 100 else None),
        ("date", "span", lambda text: dates.written(text, parts=3)),
        ("date", "yearly", lambda text: dates.written(text, parts=2)),
        ("past|last unit month|yearly", "span", lambda _, unit, of: dates.part_of(dates.monthly(of), unit, -1)),
        ("ord unit month|yearly", "span", lambda n, unit, of: dates.part_of(dates.monthly(of), unit, n)),
        (f"{day} until|to|and {day} month", "yearly", lambda one, _, other, month: dates.days(month, one, other)),
        (
            f"month {day} until|to|and {day} !month",
            "yearly",
            lambda month, one, _, two: dates.days(month, one, two),
        ),
        (f"{day} month", "yearly", lambda number, month: yearly(month, number)),
        (f"month {day} !unit !units", "yearly", yearly),
        ("month", "yearly", dates.monthly),
        ("season", "yearly", lambda month: Yearly(lambda year: season(year, month))),
        ("feast", "yearly", lambda text: yearly(*map(int, text.split("-")))),
        ("easter", "yearly", dates.easter),
        ("yearly year", "span", lambda some, year: some.of(year)),
        ("yearly this|last unit", "span", dates.in_year),
        ("this|last unit yearly", "span", lambda which, unit, some: dates.in_year(some, which, unit)),
        ("last|past|previous yearly", "span", lambda _, some: next(some.latest(today, over=True))),
        ("this yearly", "span", lambda _, some: fixed(some)),
        ("year", "span", lambda year: around(date(year, 1, 1), "year")),
        ("num? unit|units ago day", "span", dates.to_the_day),
        ("every unit", "weekdays", lambda _, unit: "56" if unit == "weekend" else None),
        ("day", "span", lambda offset: one_day(today + DAY * offset)),
        ("before_last", "span", lambda unit: moved(dates.previous(unit), -1)),
        ("past|last|previous num unit|units", "span", lambda _, count, unit: dates.past(count, unit)),
        ("num past|last units", "span", lambda count, _, unit: dates.past(count, unit)),
        ("past|last few? units", "span", lambda *values: dates.past(_FEW[values[-1]], values[-1])),
        ("few units ago", "span", lambda _, unit, __: dates.past(_FEW[unit] + 1, unit)),
        ("before few units", "span", lambda _, __, unit: dates.past(_FEW[unit] + 1, unit)),
        ("num unit|units ago", "span", lambda count, unit, _: dates.ago(count, unit)),
        ("before num unit|units", "span", lambda _, count, unit: dates.ago(count, unit)),
        ("unit ago", "span", lambda unit, _: dates.ago(1, unit)),
        ("this unit|units", "span", lambda _, unit: dates.this(unit)),
        ("unit this !unit !part", "span", lambda unit, _: dates.this(unit)),
        ("last unit|units", "span", lambda _, unit: dates.previous(unit)),
        ("past unit", "span", lambda _, unit: dates.past(1, unit)),
        ("previous unit", "shift", lambda _, unit: (-1, unit)),
        ("next unit", "shift", lambda _, unit: (1, unit)),
        ("last|past|previous weekday", "span", lambda _, weekday: dates.weekday(weekday, today - DAY)),
        ("this weekday", "span", lambda _, weekday: dates.weekday(weekday, today)),
        ("from? weekday until|to weekday !span !yearly", "span", dates.weekdays),
        ("between weekday and weekday !span !yearly", "span", dates.weekdays),
        ("from? weekday until|to weekday", "weekdays", dates.run_of_weekdays),
        ("between weekday and weekday", "weekdays", dates.run_of_weekdays),
        (f"weekday {when}", "span", lambda weekday, some: dates.weekday_in(weekday, fixed(some))),
        (f"{when} weekday", "span", lambda some, weekday: dates.weekday_in(weekday, fixed(some))),
        ("weekday ord", "span", lambda weekday, number: dates.weekday_in(weekday, dates.of_month(number))),
        ("ord span", "span", dates.day_in),
        ("since|from|before|after|until|week_of weekday", "keep", lambda each: dates.weekday(each, today)),
        ("since|from|before|after|until|week_of ord", "keep", dates.of_month),
        ("since|from|before|after|until unit !before !after", "keep", lambda unit: dates.bare(unit, "weekend")),
        (f"early|mid|late|half {when}", "span", lambda which, some: dates.third(which, fixed(some))),
        ("early|mid|late|half unit", "span", lambda which, unit: dates.third(which, dates.this(unit))),
        (f"week_of {when}", "span", lambda _, some: around(first_of(fixed(some)), "week")),
        (f"unit {when}", "span", lambda unit, some: dates.holding(unit, fixed(some))),
        (f"unit before|after {when}", "span", lambda unit, way, some: moved(fixed(some), _WAYS[way], unit)),
        ("num unit|units before|after", "shift", lambda count, unit, way: (count * _WAYS[way], unit)),
        ("unit again", "shift", lambda unit, _: (-1, unit)),
        ("unit before|after", "shift", lambda unit, way: (_WAYS[way], unit)),
        ("before unit", "span", lambda _, unit: dates.ago(1, unit)),
        (f"between {when} and|until|to|with {when}", "span", lambda _, *values: dates.between(*values)),
        (f"from {when} until|to {when}", "span", lambda _, *values: dates.between(*values)),
        (f"{when} until|to {when} ?range", "span", dates.between),
        (f"from {when} onwards", "span", lambda _, some, __: Span(fixed(some).first, None)),
        (f"{when} onwards", "span", lambda some, _: Span(fixed(some).first, None)),
        (f"since {when}", "span", lambda _, some: Span(fixed(some).first, None)),
        (f"after {when}", "span", lambda _, some: Span(last_of(fixed(some)) + DAY, None)),
        (f"before {when}", "span", lambda _, some: Span(None, first_of(fixed(some)) - DAY)),
        (f"until {when}", "span", lambda _, some: Span(None, fixed(some).last)),
        ("yearly", "span", fixed),
        ("ord !matter !sound !say !topic !we !me", "span", lambda n: dates.of_month(n) if n > 1 else None),
        ("unit", "span", lambda unit: dates.bare(unit, "weekend", "week", "month", "year")),
    )


def with_spans(tags: Sequence[Tag], calendar: Calendar, *, comparing: bool) -> list[Tag]:
    """The tags, with each date made into one `span`, or a `shift` from another span.

    When `comparing`, "March to April" is two spans and not one.
    """
    found, rules = list(tags), _rules(Reckoning(calendar))
    rules = [rule for rule in rules if not (comparing and rule[0].endswith("?range"))]
    try:
        while _rewrite_first(found, rules):
            pass
    except (ValueError, OverflowError, StopIteration, KeyError):
        raise RefusedError("date") from None
    spans = [each.value for each in found if each.name == "span"]
    if any(not EARLIEST <= day <= LATEST for span in spans for day in (first_of(span), last_of(span))):
        raise RefusedError("date")
    return found


def _rewrite_first(tags: list[Tag], rules: Sequence[_Rule]) -> bool:
    for rule in rules:  # noqa: SIM110 - inside a generator, StopIteration would become a RuntimeError
        if _rewrite(tags, *rule):
            return True
    return False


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
