"""Put a question's tags together as a plan. A tag that finds no place in it refuses the question."""

from collections.abc import Sequence
from dataclasses import replace

from homesense.ask.comparing import compared
from homesense.ask.following import following
from homesense.ask.lexicon import UNKNOWN, Tag
from homesense.ask.plan import ANY_INCIDENT, LAMPS, SOUNDS, TALK, Asks, Plan, RefusedError
from homesense.ask.scopes import NARROWING, scope_of
from homesense.ask.setting import Setting
from homesense.ask.tidying import MATTER_TAGS, tidied
from homesense.ask.wanted import ASKING, PEOPLE, TRENDS, asks_in, people_in

_PLACED = (
    NARROWING | MATTER_TAGS | PEOPLE | ASKING
    | {"days", "start", "end", "or", "and", "also", "usual", "frequent", "with", "to", "between", "from", "about"}
    | {"how", "this", "same", "again", "every", "while", "last", "past", "previous", "next", "before", "after"}
    | {"total"}
)  # fmt: skip
_UNWELCOME = frozenset({"quarrel", "complaint", "worry", "rebuff", "tension", "withdrawal"})


def compose(given: Sequence[Tag], setting: Setting, subject: str | None = None) -> Plan:
    """The plan that some tags make."""
    for tag in given:
        if tag.name == "refuse":
            raise RefusedError(tag.value)
    tags = tidied(given, setting.calendar, setting.asker)
    has = {each.name for each in tags}
    if "who" in has and (has & TRENDS or ({"start", "earliest"} & has and not {"with", "between"} & has)):
        raise RefusedError("ranking" if has & TRENDS else "blame")
    _check_clauses(tags)
    for tag in tags:
        if tag.name not in _PLACED:
            raise RefusedError("unknown_word" if tag.name == UNKNOWN else "no_plan", str(tag.at))
    matter = _matter(tags) or (TALK if subject else None)
    earlier = setting.context.plan if setting.context else None
    follows = earlier and (matter is None or (tags and tags[0].name in {"and", "also"}) or "same" in has)
    if earlier and follows:
        plan = following(tags, setting, earlier, matter, subject)
    elif "again" in has or ("also" in has and matter is None):
        raise RefusedError("no_context")
    else:
        plan = _fresh(tags, setting, matter or _implied(has), subject)
    _check(plan, tags, setting)
    return plan


def _check_clauses(tags: Sequence[Tag]) -> None:
    """In "did I start the row?" and "did we argue when Ben was home?" every word is known, and neither can be told."""
    names = [each.name for each in tags]
    if "start" in names and not ASKING & set(names) and any(each.value == "quarrel" for each in tags):
        actors = [each for each in names[: names.index("start")] if each in PEOPLE]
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


def _fresh(given: Sequence[Tag], setting: Setting, matter: str, subject: str | None) -> Plan:
    tags = list(given)
    if tags[-1:] and tags[-1].name == "past" and not {"when", "who", "list"} & {each.name for each in tags}:
        tags[-1] = Tag("recent")
    has = {each.name for each in tags}
    if tags[-1:] and tags[-1].name == "last" and not has & (ASKING | {"how"}):
        raise RefusedError("no_plan")  # The "week" or "month" after it has been misread.
    asks = asks_in(tags) or Asks.WHETHER
    quoting = bool(subject or ("list" in has and has & {"say", "topic", "about"}))
    plan = Plan(asks, matter, people=people_in(tags), subject=subject, quoting=quoting, direction=_way(has, matter))
    if asks in {Asks.COMPARE, Asks.CHANGE}:
        return compared(tags, plan, setting)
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
