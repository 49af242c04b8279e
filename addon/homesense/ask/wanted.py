"""What a question's tags ask for, and about whom."""

from collections.abc import Sequence
from itertools import pairwise

from homesense.ask.lexicon import Tag
from homesense.ask.plan import Asks, RefusedError
from homesense.ask.tidying import MATTER_TAGS

PEOPLE = frozenset({"name", "me", "we", "anyone", "who"})
_WITH = PEOPLE | {"matter"}
TRENDS = frozenset({"more", "less", "better", "worse", "change"})
ASKING = frozenset({"when", "who", "list", "count", "length", "latest", "earliest", "compare", "than"}) | TRENDS


def people_in(tags: Sequence[Tag]) -> tuple[str, ...]:
    """The others who are named. Unless the asker is among them, or they are "with" the asker, it is not theirs."""
    governed, involved, linked = True, False, False
    for tag, after in pairwise([*tags, Tag("")]):
        if tag.name == "with" and after.name not in _WITH and not {"who", "compare"} & {each.name for each in tags}:
            raise RefusedError("no_plan")
        if tag.name == "or" and after.name in {"name", "me"}:
            raise RefusedError("ranking" if any(each.name in TRENDS for each in tags) else "two_things")
        if tag.name == "than" and after.name in {"name", "anyone"}:
            raise RefusedError("ranking")
        involved |= tag.name in {"me", "we"}
        governed &= linked or tag.name != "name"
        linked = tag.name in {"with", "to", "from"} or (linked and tag.name in {"name", "and"})
    if not governed and not involved:
        raise RefusedError("others")
    return tuple(dict.fromkeys(each.value for each in tags if each.name == "name"))


def asks_in(tags: Sequence[Tag]) -> Asks | None:
    """What is wanted, if the tags say."""
    has = {each.name for each in tags}
    names = [each.name for each in tags]
    # In "how long did it last" it is a verb, and in Greek "last" alone is "lately".
    verb = "length" in has and "last" in has and not MATTER_TAGS & set(names[names.index("last") :])
    latest = has & {"latest", "past", "previous"} or ("last" in has and not verb)
    choices = (
        (has & {"compare", "than"}, Asks.COMPARE),
        (has & TRENDS, Asks.CHANGE),
        ("earliest" in has, Asks.FIRST),
        (latest, Asks.LAST),
        ("days" in has, Asks.DAYS),
        (has & {"count", "frequent"}, Asks.COUNT),
        ("length" in has, Asks.LENGTH),
        (has & {"when", "who", "list", "how", "start", "end"} and "total" not in has, Asks.LIST),
        ("total" in has, Asks.COUNT),
    )
    return next((asks for wanted, asks in choices if wanted), None)
