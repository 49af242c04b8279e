"""Plans for questions that set one time against another."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from homesense.ask.lexicon import Tag
from homesense.ask.plan import Asks, Plan, RefusedError, Scope, Span
from homesense.ask.scopes import NARROWING, before, scope_of
from homesense.ask.setting import Setting
from homesense.ask.spans import DAY
from homesense.ask.wanted import TRENDS

_LONG_DAYS = 56  # "More" over a span this long asks for a trend, and over a shorter one for a comparison.


def compared(tags: Sequence[Tag], plan: Plan, setting: Setting) -> Plan:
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
    if "or" in names and one != Scope() and len(TRENDS & set(names)) == 1 and not {"last", "previous"} & set(names):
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
