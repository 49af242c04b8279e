"""Plans for questions that lean on the one before."""

from collections.abc import Sequence
from dataclasses import replace

from homesense.ask.comparing import compared
from homesense.ask.lexicon import Tag
from homesense.ask.plan import SOUNDS, TALK, Asks, Plan, RefusedError, Scope, Span
from homesense.ask.scopes import NARROWING, before, scope_of
from homesense.ask.setting import Setting
from homesense.ask.tidying import MATTER_TAGS
from homesense.ask.wanted import ASKING, asks_in, people_in

_FOLLOWING = (
    NARROWING | ASKING | {"name", "me", "anyone", "again", "before", "after", "start", "end", "previous", "past"}
)


def following(tags: Sequence[Tag], setting: Setting, earlier: Plan, matter: str | None, subject: str | None) -> Plan:
    """The earlier plan, with what the tags change in it."""
    assert setting.context
    has, found = {each.name for each in tags}, setting.context.found
    if not (matter or has & _FOLLOWING):
        raise RefusedError("no_plan")
    if subject and not has & MATTER_TAGS:
        matter = TALK if earlier.matter in SOUNDS else earlier.matter
    # "And Ben?" asks about the asker and Ben, as the question before it did.
    named = people_in([*tags, *[Tag("me")] * (not matter and sum(each.name == "name" for each in tags) == 1)])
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
            return replace(plan, asks=asks_in(tags) or Asks.WHETHER, scope=Scope(Span(anchor.first, None)), versus=None)
        if found and earlier.asks in {Asks.FIRST, Asks.LAST}:
            return replace(plan, asks=Asks.FIRST if way > 0 else Asks.LAST, beyond=found)
        return replace(plan, scope=before(plan.scope, way))
    return _asking_anew(tags, setting, earlier, plan, new_matter=bool(matter))


def _asking_anew(tags: Sequence[Tag], setting: Setting, earlier: Plan, plan: Plan, *, new_matter: bool) -> Plan:
    """A follow-up's plan, with what it asks for if that has changed."""
    has, asks, scope = {each.name for each in tags}, asks_in(tags), plan.scope
    found = setting.context and setting.context.found
    if asks in {Asks.COMPARE, Asks.CHANGE}:
        if asks is Asks.COMPARE and scope != earlier.scope:
            return replace(plan, asks=asks, scope=earlier.scope, versus=scope)
        span = [Tag("span", scope.span)] if scope.span else []
        return compared([*span, *(each for each in tags if each.name != "span")], plan, setting)
    if found and asks in {Asks.LIST, Asks.LENGTH} and not has & NARROWING and not new_matter:
        return plan  # "How long did it last?" is about the one that was found.
    asks = asks or earlier.asks
    if "same" in has and new_matter and not asks_in(tags):
        asks = Asks.WHETHER
    if asks is Asks.COMPARE and has & {"span", "shift"}:
        asks = Asks.COUNT
    return replace(plan, asks=asks, versus=plan.versus if asks is Asks.COMPARE else None, beyond=None)
