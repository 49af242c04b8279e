"""Put a question's tags together as a plan. A tag that finds no place in it refuses the question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from homesense.ask.lexicon import UNKNOWN, Tag
from homesense.ask.plan import (
    ANY_INCIDENT,
    LAMPS,
    SOUNDS,
    TALK,
    Asks,
    Context,
    Plan,
    RefusedError,
    Scope,
    Span,
)
from homesense.ask.scopes import NARROWING, before, scope_of
from homesense.ask.spans import DAY, Calendar
from homesense.ask.tidying import MATTER_TAGS, tidied

_PEOPLE = frozenset({"name", "me", "we", "anyone", "who"})
_WITH = _PEOPLE | {"matter"}
_TRENDS = frozenset({"more", "less", "better", "worse", "change"})
_ASKING = frozenset({"when", "who", "list", "count", "length", "latest", "earliest", "compare", "than"}) | _TRENDS
_PLACED = (
    NARROWING | MATTER_TAGS | _PEOPLE | _ASKING
    | {"days", "start", "end", "or", "and", "also", "usual", "frequent", "with", "to", "between", "from", "about"}
    | {"how", "this", "same", "again", "every", "while", "last", "past", "previous", "next", "before", "after"}
    | {"total"}
)  # fmt: skip
_FOLLOWING = (
    NARROWING | _ASKING | {"name", "me", "anyone", "again", "before", "after", "start", "end", "previous", "past"}
)
_UNWELCOME = frozenset({"quarrel", "complaint", "worry", "rebuff", "tension", "withdrawal"})
_LONG_DAYS = 56  # "More" over a span this long asks for a trend, and over a shorter one for a comparison.


@dataclass(frozen=True)
class Setting:
    """What a question is understood against. `names` and `rooms` are by id, and `asker` is None for the household."""

    calendar: Calendar
    names: Mapping[str, str]
    rooms: Mapping[str, str]
    asker: str | None = None
    context: Context | None = None


def compose(given: Sequence[Tag], setting: Setting, subject: str | None = None) -> Plan:
    """The plan that some tags make."""
    for tag in given:
        if tag.name == "refuse":
            raise RefusedError(tag.value)
    tags = tidied(given, setting.calendar, setting.asker)
    has = {each.name for each in tags}
    if "who" in has and (has & _TRENDS or ({"start", "earliest"} & has and not {"with", "between"} & has)):
        raise RefusedError("ranking" if has & _TRENDS else "blame")
    _check_clauses(tags)
    for tag in tags:
        if tag.name not in _PLACED:
            raise RefusedError("unknown_word" if tag.name == UNKNOWN else "no_plan", str(tag.at))
    matter = _matter(tags) or (TALK if subject else None)
    earlier = setting.context.plan if setting.context else None
    follows = earlier and (matter is None or (tags and tags[0].name in {"and", "also"}) or "same" in has)
    if earlier and follows:
        plan = _following(tags, setting, earlier, matter, subject)
    elif "again" in has or ("also" in has and matter is None):
        raise RefusedError("no_context")
    else:
        plan = _fresh(tags, setting, matter or _implied(has), subject)
    _check(plan, tags, setting)
    return plan


def _check_clauses(tags: Sequence[Tag]) -> None:
    """In "did I start the row?" and "did we argue when Ben was home?" every word is known, and neither can be told."""
    names = [each.name for each in tags]
    if "start" in names and not _ASKING & set(names) and any(each.value == "quarrel" for each in tags):
        actors = [each for each in names[: names.index("start")] if each in _PEOPLE]
        if actors in (["me"], ["name"]):
            raise RefusedError("blame")
    for at, tag in enumerate(tags):
        matters = {each.value for each in tags[:at] if each.name == "matter"}
        if (tag.name, tag.value) == ("when", "or_while") and matters and names[at - 1] not in {"and", "or"}:
            later = set(names[at:])
            if not matters <= {TALK, ANY_INCIDENT} if "matter" in later else later & {"name", "me"}:
                raise RefusedError("no_plan")


def _check(plan: Plan, tags: Sequence[Tag], setting: Setting) -> None:
    doer = any(each.name in {"who", "name"} or (each.name, each.value) == ("me", "doer") for each in tags)
    if plan.matter in SOUNDS and (plan.people or doer):
        raise RefusedError("whose_sound")
    if any(each.name == "room" and each.value not in setting.rooms for each in tags):
        raise RefusedError("no_room")
    if plan.subject and (plan.matter in SOUNDS or plan.asks in {Asks.CHANGE, Asks.COMPARE}):
        raise RefusedError("no_plan")


def _matter(tags: Sequence[Tag]) -> str | None:
    found = list(dict.fromkeys(each.value or TALK for each in tags if each.name in MATTER_TAGS))
    for vaguer in (LAMPS, TALK, ANY_INCIDENT):  # "A tense conversation" is about tension.
        if len(found) > 1 and vaguer in found:
            found.remove(vaguer)
    if set(found) == {"reconciliation", "quarrel"} and any(each.name == "after" for each in tags):
        return "reconciliation"
    if set(found) == {"tension", "quarrel"}:  # Every quarrel is tension.
        return "tension" if any(each.name in {"or", "and"} for each in tags) else "quarrel"
    if len(found) > 1:
        raise RefusedError("two_things")
    if found == ["laughter"] and any(each.name == "name" for each in tags):
        return "joy"
    return found[0] if found else None


def _implied(has: set[str]) -> str:
    """The matter of "how was last week?"."""
    overall = has & {"how", "compare", "better", "worse"} and not has & {
        "and",
        "room",
        "when",
        "who",
        "count",
        "length",
    }
    if overall and has & NARROWING:
        return LAMPS
    raise RefusedError("no_context" if "and" in has else "no_plan")


def _people(tags: Sequence[Tag]) -> tuple[str, ...]:
    """The others who are named. Unless the asker is among them, or they are "with" the asker, it is not theirs."""
    governed, involved, linked = True, False, False
    for tag, after in pairwise([*tags, Tag("")]):
        if tag.name == "with" and after.name not in _WITH and not {"who", "compare"} & {each.name for each in tags}:
            raise RefusedError("no_plan")
        if tag.name == "or" and after.name in {"name", "me"}:
            raise RefusedError("ranking" if any(each.name in _TRENDS for each in tags) else "two_things")
        if tag.name == "than" and after.name in {"name", "anyone"}:
            raise RefusedError("ranking")
        involved |= tag.name in {"me", "we"}
        governed &= linked or tag.name != "name"
        linked = tag.name in {"with", "to", "from"} or (linked and tag.name in {"name", "and"})
    if not governed and not involved:
        raise RefusedError("others")
    return tuple(dict.fromkeys(each.value for each in tags if each.name == "name"))


def _asks(tags: Sequence[Tag]) -> Asks | None:
    has = {each.name for each in tags}
    names = [each.name for each in tags]
    # In "how long did it last" it is a verb, and in Greek "last" alone is "lately".
    verb = "length" in has and "last" in has and not MATTER_TAGS & set(names[names.index("last") :])
    latest = has & {"latest", "past", "previous"} or ("last" in has and not verb)
    choices = (
        (has & {"compare", "than"}, Asks.COMPARE),
        (has & _TRENDS, Asks.CHANGE),
        ("earliest" in has, Asks.FIRST),
        (latest, Asks.LAST),
        ("days" in has, Asks.DAYS),
        (has & {"count", "frequent"}, Asks.COUNT),
        ("length" in has, Asks.LENGTH),
        (has & {"when", "who", "list", "how", "start", "end"} and "total" not in has, Asks.LIST),
        ("total" in has, Asks.COUNT),
    )
    return next((asks for wanted, asks in choices if wanted), None)


def _fresh(given: Sequence[Tag], setting: Setting, matter: str, subject: str | None) -> Plan:
    tags = list(given)
    if tags[-1:] and tags[-1].name == "past" and not {"when", "who", "list"} & {each.name for each in tags}:
        tags[-1] = Tag("recent")
    has = {each.name for each in tags}
    if tags[-1:] and tags[-1].name == "last" and not has & (_ASKING | {"how"}):
        raise RefusedError("no_plan")  # The "week" or "month" after it has been misread.
    asks = _asks(tags) or Asks.WHETHER
    quoting = bool(subject or ("list" in has and has & {"say", "topic", "about"}))
    plan = Plan(asks, matter, people=_people(tags), subject=subject, quoting=quoting, direction=_way(has, matter))
    if asks in {Asks.COMPARE, Asks.CHANGE}:
        return _compared(tags, plan, setting)
    loose = has & {"before", "after", "next", "usual", "again"} - ({"after"} if matter == "reconciliation" else set())
    if loose - {"before"} or (loose and tags[-1].name != "before") or ("while" in has and _loose_while(tags)):
        raise RefusedError("no_plan")
    return replace(plan, scope=scope_of(tags, setting.calendar, None))


def _loose_while(tags: Sequence[Tag]) -> bool:
    return not any(each.name in {"during", "part", "room"} for each in tags)


def _way(has: set[str], matter: str) -> int:
    welcome = -1 if matter in _UNWELCOME else 1
    ways = {way for name, way in {"more": 1, "less": -1, "better": welcome, "worse": -welcome}.items() if name in has}
    return ways.pop() if len(ways) == 1 else 0


def _compared(tags: Sequence[Tag], plan: Plan, setting: Setting) -> Plan:
    """Two scopes side by side, or else a trend within one."""
    names = [each.name for each in tags]
    if "name" in names and ("than", "me") in pairwise(names):
        raise RefusedError("ranking")
    opening = NARROWING | {"last", "previous", "before", "this"}
    cuts = [
        at
        for joint in ("than", "or", "and", "with", "to")
        for at, name in enumerate(names)
        if name == joint
        and NARROWING & set(names[:at])
        and opening & set(names[at + 1 : at + 2 + 9 * (joint == "than")])
    ]
    # Without its accent, the Greek "or" is an article, and leaves two of a kind side by side.
    cuts += [at for at in range(1, len(names)) if names[at] == names[at - 1] and names[at] in NARROWING]
    cut = cuts[0] if cuts else names.index("than") if "than" in names else len(names)
    if not cuts and names[cut + 1 : cut + 2] == ["usual"]:  # "More than usual this week"
        cut = len(names)
    joint = min((names.index(each) for each in ("than", "or") if each in names), default=0)
    if len({each.value for each in tags if each.name == "name"}) > 1 and joint and "name" in names[joint:]:
        raise RefusedError("ranking")
    one = scope_of(tags[:cut], setting.calendar, None)
    other = scope_of(tags[cut:], setting.calendar, one.span)
    if other != Scope():
        if one.span is None and other.span and not cuts:  # "Do we talk less than last month?"
            one = replace(one, span=Span(other.span.last and other.span.last + DAY, None))
        # Each side takes what only the other says, as in "at dinner this week than last week".
        return replace(plan, asks=Asks.COMPARE, scope=one.over(other), versus=other.over(one))
    if "or" in names and one != Scope() and len(_TRENDS & set(names)) == 1 and not {"last", "previous"} & set(names):
        raise RefusedError("no_plan")  # One of two sides has been lost.
    if names[0] == "list" and not {"change", "compare", "than", "start", "me", "we"} & set(names):
        raise RefusedError("no_plan")  # "Which ... more?" wants a choice, and none was offered.
    span = one.span
    if span and span.unit == "recent":
        return replace(plan, asks=Asks.CHANGE, scope=replace(one, span=None))
    short = span and span.first and span.last and (span.last - span.first).days < _LONG_DAYS
    if (short and not {"when", "start"} & set(names)) or (span and {"last", "previous"} & set(names[cut:])):
        return replace(plan, asks=Asks.COMPARE, scope=one, versus=before(one))
    return replace(plan, asks=Asks.CHANGE, scope=one)


def _following(tags: Sequence[Tag], setting: Setting, earlier: Plan, matter: str | None, subject: str | None) -> Plan:
    assert setting.context
    has, found = {each.name for each in tags}, setting.context.found
    if not (matter or has & _FOLLOWING):
        raise RefusedError("no_plan")
    if subject and not has & MATTER_TAGS:
        matter = TALK if earlier.matter in SOUNDS else earlier.matter
    # "And Ben?" asks about the asker and Ben, as the question before it did.
    named = _people([*tags, *[Tag("me")] * (not matter and sum(each.name == "name" for each in tags) == 1)])
    anchor = earlier.scope.span
    if found and (anchor is None or anchor.first != anchor.last):
        anchor = Span(day := setting.calendar.day_at(found), day, "day")
    scope = scope_of(tags, setting.calendar, anchor).over(earlier.scope)
    plan = replace(
        earlier,
        matter=matter or earlier.matter,
        scope=replace(scope, span=anchor) if "same" in has and not has & {"span", "shift"} else scope,
        people=named or (() if matter in SOUNDS or has >= {"with", "anyone"} else earlier.people),
        subject=subject or (None if matter else earlier.subject),
        quoting=bool(subject or has & {"about", "say"} or (earlier.quoting and not matter)),
    )
    if has & {"again", "before", "after", "previous", "next"} and not has & NARROWING:
        way = 1 if has & {"after", "next"} else -1
        if way > 0 and matter not in {None, earlier.matter} and anchor:  # "And did we make up afterwards?"
            return replace(plan, asks=_asks(tags) or Asks.WHETHER, scope=Scope(Span(anchor.first, None)), versus=None)
        if found and earlier.asks in {Asks.FIRST, Asks.LAST}:
            return replace(plan, asks=Asks.FIRST if way > 0 else Asks.LAST, beyond=found)
        return replace(plan, scope=before(plan.scope, way))
    return _asking_anew(tags, setting, earlier, plan, new_matter=bool(matter))


def _asking_anew(tags: Sequence[Tag], setting: Setting, earlier: Plan, plan: Plan, *, new_matter: bool) -> Plan:
    """A follow-up's plan, with what it asks for if that has changed."""
    has, asks, scope = {each.name for each in tags}, _asks(tags), plan.scope
    found = setting.context and setting.context.found
    if asks in {Asks.COMPARE, Asks.CHANGE}:
        if asks is Asks.COMPARE and scope != earlier.scope:
            return replace(plan, asks=asks, scope=earlier.scope, versus=scope)
        span = [Tag("span", scope.span)] if scope.span else []
        return _compared([*span, *(each for each in tags if each.name != "span")], plan, setting)
    if found and asks in {Asks.LIST, Asks.LENGTH} and not has & NARROWING and not new_matter:
        return plan  # "How long did it last?" is about the one that was found.
    asks = asks or earlier.asks
    if "same" in has and new_matter and not _asks(tags):
        asks = Asks.WHETHER
    if asks is Asks.COMPARE and has & {"span", "shift"}:
        asks = Asks.COUNT
    return replace(plan, asks=asks, versus=plan.versus if asks is Asks.COMPARE else None, beyond=None)
