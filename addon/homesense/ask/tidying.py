"""Settle the tags whose meaning hangs on their neighbours, and make spans and hours of those that tell the time."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from homesense.ask.dates import with_spans
from homesense.ask.lexicon import Tag
from homesense.ask.plan import RefusedError, Span
from homesense.ask.scopes import NARROWING, with_hours
from homesense.ask.spans import Calendar

MATTER_TAGS = frozenset({"matter", "sound", "say", "topic"})
_TWO = 2
_DATED = frozenset({"month", "num", "ord", "date", "clock", "meridiem", "weekday"})


def tidied(given: Sequence[Tag], calendar: Calendar, asker: str | None) -> list[Tag]:
    """The tags as a plan is composed from them."""
    tags: list[Tag] = []
    for tag, after in pairwise([*given, Tag("")]):
        if tag.name == "sound" and (clause := _meanwhile(given, tags, tag)) is not None:
            if any(each.name == "name" for each in tags[clause:]):
                raise RefusedError("whose_sound")
            tags[clause:] = [each for each in tags[clause:] if each.name not in {"while", "when", "with"}]
            tags.append(replace(tag, name="during"))
        elif tag.name == "pronoun":
            # It may stand for the dog or for the quarrels, but not for a person who has not been named.
            if not any(each.name in MATTER_TAGS for each in tags) and any(each.name in MATTER_TAGS for each in given):
                raise RefusedError("others")
        elif tag.name == "weekday" and _of_habit(given, tag):
            tags.append(replace(tag, name="each_weekday"))
        elif tag.name == "name" and tag.value == asker:
            tags.append(replace(tag, name="me"))
        else:
            tags += _between(tags[-1].name if tags else None, tag, after.name)
    return _timed(tags, calendar)


def _between(before: str | None, tag: Tag, after: str) -> list[Tag]:
    if tag.name == "tellme":
        return [Tag("say"), Tag("me")] if before in {"name", "anyone"} else []
    if tag.name == "again" and after in _DATED:
        return [replace(tag, name="before")]
    if tag.name == "dash":
        return [Tag("until")] if before in _DATED else []
    if tag.name == "week_of" and before in {"ord", "past", "last"}:
        return [Tag("unit", "week")]
    dated = after in {"month", "unit", "week_of", "until", "to"} or before in {
        "month",
        "num",
        "weekday",
        "since",
        "from",
    }
    if (tag.name, tag.value) == ("ord", 1) and not dated:
        return [replace(tag, name="earliest")]
    return [] if tag.name == "not" and before is None else [tag]  # "Didn't we argue?" asks whether we did.


def _timed(tags: list[Tag], calendar: Calendar) -> list[Tag]:
    names = {each.name for each in tags}
    order = [each.name for each in tags]
    # "Did it rise from March to April?" sets two months side by side.
    rising = "than" not in names and names & {"more", "less"} and " from month to month" in f" {' '.join(order)}"
    tags = [each for each in tags if not (rising and each.name == "from")]
    tags = with_spans(with_hours(_sides(tags)), calendar, comparing=bool("compare" in names or rising))
    # "From" is "than" in Greek, and otherwise "since".
    comparing = names & {"more", "less", "better", "worse"} and "than" not in names
    for at, (tag, after) in enumerate(pairwise(tags)):
        if tag.name == "from" and comparing and after.name in {"usual", "before", "previous", "last", "name", "me"}:
            tags[at] = Tag("than")
        elif tag.name == "from" and after.name in NARROWING:
            if comparing and sum(each.name in NARROWING for each in tags) > 1:
                tags[at] = Tag("than")
            elif after.name == "span" and "list" not in names and tag.value != "within":
                tags[at + 1] = replace(after, value=Span(after.value.first, None))
    return [each for each in tags if (each.name, each.value) not in {("unit", "day"), ("onwards", "now")}]


def _sides(tags: list[Tag]) -> list[Tag]:
    """Beside weekdays, "the weekend" is every weekend. A difference "between" two dates is not over one span."""
    names = [each.name for each in tags]
    two_dates = "compare" in names and sum(each in {"month", "date"} for each in names) == _TWO and "than" not in names
    found = []
    for before, tag in pairwise([Tag(""), *tags]):
        kinds = "weekdays" in names or ("every", "weekday") in pairwise(names)
        if (tag.name, tag.value) == ("unit", "weekend") and kinds and before.name not in {"last", "this", "past"}:
            found.append(Tag("weekdays", "56", tag.at))
        elif not (tag.name == "between" and two_dates):
            found.append(tag)
    return found


def _of_habit(tags: Sequence[Tag], weekday: Tag) -> bool:
    """Whether a weekday names a kind of thing, as in "how many Sunday arguments"."""
    before = {each.name for each in tags if each.at < weekday.at}
    return ("count" in before and not before & MATTER_TAGS) or any(each.name == "each_weekday" for each in tags)


def _meanwhile(given: Sequence[Tag], so_far: Sequence[Tag], sound: Tag) -> int | None:
    """Where the clause begins in which a sound says when, as in "did we argue while cooking?"; None if it does not."""
    if not any(each.name in MATTER_TAGS and each.value != sound.value for each in given):
        return None
    for at in reversed(range(len(so_far))):
        name = so_far[at].name
        if name in {"while", "during"} or (name == "when" and at):
            return at
        if name in {"and", "or"}:
            return None
        if name in MATTER_TAGS and so_far[at].value != sound.value:
            background = sound.value in {"cooking", "media"} and name != "sound"
            return len(so_far) - (so_far[-1].name == "with") if background else None
    return None
