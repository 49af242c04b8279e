"""From the tags that say when and where, to a scope."""

from collections.abc import Sequence
from dataclasses import replace

from homesense.ask.lexicon import Tag
from homesense.ask.plan import EARLIEST, LATEST, PARTS, RefusedError, Scope, Span
from homesense.ask.spans import DAY, RECENT_DAYS, Calendar, around, moved

NARROWING = frozenset(
    {
        "span",
        "shift",
        "recent",
        "weekday",
        "weekdays",
        "each_weekday",
        "part",
        "parts",
        "hours",
        "room",
        "during",
        "ever",
    }
)
_NOON, _MIDNIGHT, _MINUTES, _WEEK = 12, 24, 60, 7
_NIGHTS = frozenset({"night", "evening_or_night"})
_AFTER_NOON = _NIGHTS | {"afternoon", "evening", "lunch", "late"}
_BEFORE_NOON = frozenset({"morning", "small_hours"})
_DAWN = 5


def with_hours(tags: Sequence[Tag]) -> list[Tag]:
    """The tags, with each time of day made into `hours`. A bare "at 7" stays a number, which is not understood."""
    found: list[Tag] = []
    for tag in (each for each in tags if each.name != "oclock"):
        if tag.name == "part" and [each.name for each in found[-2:]] in (["num", "day"], ["clock", "day"]):
            found.insert(0, found.pop())  # "After ten last night"
        last = found[-1] if found else Tag("")
        of_day = tag.name == "part" and tag.value in _AFTER_NOON | _BEFORE_NOON
        dotted = last.name == "date" and last.value.count(".") == 1 and tag.name == "meridiem"
        figure = dotted or last.name == "clock" or (last.name == "num" and last.value <= _NOON)
        if figure and (tag.name == "meridiem" or of_day):
            hour = _hour(last) % _NOON
            small = tag.value in _NIGHTS and hour < _DAWN
            offset = tag.value if tag.name == "meridiem" else _NOON * (tag.value in _AFTER_NOON) + _NOON * small
            found[-1] = Tag("time", hour + offset, last.at)
        elif tag.name != "meridiem":
            found.append(tag)
    found = [Tag("time", _hour(each), each.at) if each.name == "clock" else each for each in found]
    while (at := max((at for at, each in enumerate(found) if each.name == "time"), default=None)) is not None:
        taken, hours = _hours(found[:at], found[at].value)
        found[at - taken : at + 1] = [Tag("hours", hours, found[at - taken].at)]
    return found


def _hour(tag: Tag) -> float:
    hour, _, minute = str(tag.value).replace(".", ":").partition(":")
    if int(hour) > _MIDNIGHT or int(minute or 0) >= _MINUTES:
        raise RefusedError("date")
    return int(hour) + int(minute or 0) / _MINUTES


def _hours(before: Sequence[Tag], time: float) -> tuple[int, tuple[float, float]]:
    """How many of the tags before a time belong to it, and the hours that they mean."""
    *_, opener, first, word = Tag(""), Tag(""), Tag(""), *before
    if word.name in {"and", "to", "until", "with"} and first.name in {"time", "num"}:
        start = _hour(first) if first.name == "num" else first.value
        start += _NOON * (first.name == "num" and start + _NOON < time)
        return 2 + (opener.name in {"between", "from"}), (start, time + _MIDNIGHT * (time <= start))
    if word.name in {"after", "past", "since", "from"}:
        return 1, (time, _MIDNIGHT if time < _MIDNIGHT else _MIDNIGHT + _DAWN)
    if word.name in {"before", "until"}:
        return 1, (0, time or _MIDNIGHT)
    return int(word.name == "about"), (max(time - 1, 0), time + 1)


def scope_of(tags: Sequence[Tag], calendar: Calendar, anchor: Span | None) -> Scope:
    """The scope that some tags give. A `shift` moves the `anchor`, or else today."""
    values = {name: [each.value for each in tags if each.name == name] for name in (*NARROWING, "every", "this")}
    spans = [*values["span"], *(_shifted(count, unit, calendar, anchor) for count, unit in values["shift"])]
    parts = list(dict.fromkeys(values["part"] + values["parts"]))
    weekdays = {int(day) for each in values["weekdays"] for day in each} | {each - 1 for each in values["each_weekday"]}
    named = {each - 1 for each in values["weekday"]}
    if len(spans) > 1 and (weekend := next((each for each in spans if each.unit == "weekend"), None)):
        spans.remove(weekend)  # "At the weekend last month"
        weekdays |= {5, 6}
    if values["every"] or values["parts"] or spans or len(named) > 1:
        weekdays |= named
    elif named:
        day = calendar.today - DAY * ((calendar.today.weekday() - named.pop()) % _WEEK)
        spans.append(around(day, "day"))
    if not spans and values["this"] and parts:
        spans.append(around(calendar.today, "day"))
    if not spans and values["recent"]:
        spans.append(Span(calendar.today - DAY * (RECENT_DAYS - 1), calendar.today, "recent"))
    if not spans and values["ever"]:
        spans.append(Span(None, None))
    if (
        len(set(spans)) > 1
        or len(set(values["room"])) > 1
        or len(values["hours"]) > 1
        or len(set(values["during"])) > 1
    ):
        raise RefusedError("two_things")
    span = spans[0] if spans else None
    hours = values["hours"][0] if values["hours"] else _part(parts, span)
    room, during = (next(iter(values[name]), None) for name in ("room", "during"))
    return Scope(span, tuple(sorted(weekdays)), hours, room, during)


def _part(parts: Sequence[str], span: Span | None) -> tuple[float, float] | None:
    # "Tuesday night" begins with its evening, while "at night" does not.
    dated = span is not None and span.unit == "day"
    alone = {"night": "night", "evening_or_night": "evening"}
    found = [PARTS[("whole_night" if dated else alone[each]) if each in _NIGHTS else each] for each in parts]
    if not found:
        return None
    start, end = max(each[0] for each in found), min(each[1] for each in found)
    if start >= end:
        raise RefusedError("two_things")
    return start, end


def _shifted(count: int, unit: str, calendar: Calendar, anchor: Span | None) -> Span:
    try:
        span = moved(anchor or around(calendar.today, "day"), count, unit)
    except (ValueError, OverflowError, KeyError):
        raise RefusedError("date") from None
    if not EARLIEST <= (span.first or EARLIEST) <= LATEST:
        raise RefusedError("date")
    return span


def before(scope: Scope, count: int = -1) -> Scope:
    """The same scope, one span earlier."""
    if scope.span is None or not EARLIEST < (scope.span.first or EARLIEST) < LATEST:
        raise RefusedError("date")
    try:
        return replace(scope, span=moved(scope.span, count))
    except (ValueError, OverflowError):
        raise RefusedError("date") from None
