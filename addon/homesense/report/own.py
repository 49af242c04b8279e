"""What a resident's own copy adds. It is made only from talk that they took part in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, tzinfo
from typing import Any

from homesense.domain.clock import day_of
from homesense.domain.people import Resident
from homesense.domain.reading import Dimension, IncidentKind
from homesense.domain.talk import Exchange
from homesense.domain.week import Habits, Lamp
from homesense.dynamics.days import DAY, span_of
from homesense.dynamics.habits import habits_ending
from homesense.dynamics.lamps import BASELINE_WEEKS, WEEK, days_from, week_ending
from homesense.privacy.incidents import Moment, moment_document, own_moments, own_talk
from homesense.report.patterns import gist, repair_patterns
from homesense.report.words import Wording
from homesense.store import residents
from homesense.store.database import Database

_PAIR = 2
# More would read as a charge sheet. The whole list is a route of its own.
_MOST_LISTED = 6
_GOOD = {IncidentKind.WARM_MOMENT, IncidentKind.RECONCILIATION}


@dataclass(frozen=True)
class PairPattern:
    """How it went with one other person, when the two talked alone. Both of them see the same figures."""

    name: str
    conversations: int
    lamps: Mapping[Dimension, Lamp]
    habits: Habits
    sentences: tuple[str, ...]


@dataclass(frozen=True)
class Own:
    """One resident's part. Pairs are in the order of their names, which ranks nobody."""

    name: str
    conversations: int
    days: int
    sentence: str
    pairs: tuple[PairPattern, ...]
    incidents: tuple[Mapping[str, Any], ...]
    moments: tuple[str, ...]


def own_part(record: Database, resident: Resident, last_day: date, zone: tzinfo, say: Wording) -> Own:
    """A resident's part of the seven days up to and including one."""
    span = span_of(last_day + DAY - WEEK, last_day, zone)
    with record.held():
        names = residents.names(record)
        talks = own_talk(record, resident, span.start - BASELINE_WEEKS * WEEK, span.end)
        moments = [each for each in own_moments(record, resident, span.start, span.end) if each.case.kind]
    inside = [each for each in talks if each.start >= span.start]
    days = len({day_of(each.start, zone) for each in inside})
    others = {who for each in inside if len(each.participants) == _PAIR for who in each.participants} - {resident.id}
    pairs = [
        _pair(
            names[other],
            [each for each in talks if set(each.participants) == {resident.id, other}],
            last_day,
            zone,
            say,
        )
        for other in sorted(others, key=lambda each: names[each].casefold())
    ]
    return Own(
        resident.name,
        len(inside),
        days,
        say({0: "own.nothing", 1: "own.talk_one"}.get(len(inside), "own.talk"), count=len(inside), days=days),
        tuple(pairs),
        tuple(moment_document(each, resident, names, zone) for each in moments),
        _listed(moments, resident, names, zone, say),
    )


def _pair(name: str, talks: Sequence[Exchange], last_day: date, zone: tzinfo, say: Wording) -> PairPattern:
    readings = [each.reading for each in talks if each.reading]
    highest = {each: max((reading.scores.get(each) or 0 for reading in readings), default=0) for each in Dimension}
    week = week_ending(last_day, days_from(talks, zone), highest)
    habits = habits_ending(last_day, talks, zone, fewest_people=_PAIR)
    count, opening = sum(day_of(each.start, zone) >= week.first_day for each in talks), gist(week.lamps, say)
    sentences = (
        say("own.pair_one" if count == 1 else "own.pair_many", count=count),
        say(f"own.pair_{opening.key}", **opening.values),
        *(say(f"patterns.{each.key}.heard", **each.values) for each in repair_patterns(habits, say)),
    )
    return PairPattern(name, count, week.lamps, habits, sentences)


def _listed(
    moments: Sequence[Moment], resident: Resident, names: Mapping[str, str], zone: tzinfo, say: Wording
) -> tuple[str, ...]:
    """The latest few in time order. Good ones keep half of the places, however many hard ones there were."""
    good, hard = (
        [each for each in reversed(moments) if (each.case.kind in _GOOD) == wanted] for wanted in (True, False)
    )
    hard = hard[: max(_MOST_LISTED // 2, _MOST_LISTED - len(good))]
    lines = []
    for moment in sorted([*hard, *good[: _MOST_LISTED - len(hard)]], key=lambda each: each.start):
        others = [names[each] for each in moment.case.incident.people if each != resident.id]
        line = say(
            "own.moment" if others else "own.moment_alone",
            when=say.moment(moment.start.astimezone(zone)),
            kind=say(f"kinds.{moment.case.kind}"),
            names=say.listed(others or [""]),
        )
        answered = any(each.resident == resident.id for each in moment.case.verdicts)
        lines.append(say("own.confirmed", moment=line) if answered else line)
    more = len(moments) - len(lines)
    return (*lines, say("own.more_moments", count=more)) if more else tuple(lines)
