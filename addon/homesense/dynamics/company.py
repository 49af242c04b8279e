"""Level 3: who talked together, how evenly, and what went on meanwhile."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import accumulate, combinations

from homesense.domain.activity import Activity, Episode
from homesense.domain.clock import gap
from homesense.domain.talk import Exchange

Pair = tuple[str, str]
"""Two residents' ids, in sorted order."""


@dataclass(frozen=True)
class Conversation:
    """An exchange without its reading. `together` are the pairs who spoke in one room, and not only between rooms."""

    id: str
    start: datetime
    end: datetime
    turns: Mapping[str, int]
    balance: float
    together: frozenset[Pair]
    shared: frozenset[Activity]


def in_order(exchanges: Iterable[Exchange]) -> list[Exchange]:
    """The exchanges between two or more people, each once, oldest first."""
    once = {each.id: each for each in exchanges if len(each.participants) > 1}
    return sorted(once.values(), key=lambda each: (each.start, each.id))


def conversations_from(exchanges: Iterable[Exchange], episodes: Iterable[Episode] = ()) -> list[Conversation]:
    """The conversations in order. An activity is shared when two people talk in its room while it goes on."""
    # Nobody is said to have shared a wash.
    doing = [each for each in episodes if each.activity not in {Activity.SPEECH, Activity.PERSONAL_CARE}]
    doing.sort(key=lambda each: each.start)
    starts, ends = [each.start for each in doing], list(accumulate((each.end for each in doing), max))
    found = []
    for exchange in in_order(exchanges):
        start, end = exchange.start, exchange.end
        speakers: dict[str, set[str]] = defaultdict(set)
        for turn in exchange.turns:
            if turn.speaker:
                speakers[turn.room].add(turn.speaker)
        together = {pair for people in speakers.values() for pair in combinations(sorted(people), 2)}
        shared = {
            each.activity
            for each in doing[bisect_left(ends, start) : bisect_right(starts, end)]
            if each.end >= start and _company_during(each, exchange)
        }
        turns = Counter(turn.speaker for turn in exchange.turns if turn.speaker)
        found.append(
            Conversation(
                exchange.id,
                start,
                end,
                dict(turns),
                balance_of(exchange),
                frozenset(together),
                frozenset(shared),
            )
        )
    return found


def balance_of(exchange: Exchange) -> float:
    """1 when everyone spoke for equally long, and 0 when one did all the talking. It does not say who.

    Time is measured and not turns, since two people's turns alternate however little one of them says.
    """
    spoken = [
        sum((turn.end - turn.start for turn in exchange.turns if turn.speaker == each), timedelta())
        for each in exchange.participants
    ]
    total, fair = sum(spoken, timedelta()), 1 / len(spoken)
    return (1 - max(spoken) / total) / (1 - fair) if total and fair < 1 else 0.0


def _company_during(episode: Episode, exchange: Exchange) -> bool:
    there = {turn.speaker for turn in exchange.turns if turn.room == episode.room and gap(turn, episode) <= 0}
    return len(there - {None}) > 1
