"""What the household's figures rest on, fetched from the record. What leaves here names nobody and dates nothing."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, tzinfo

from homesense.domain.activity import Activity
from homesense.domain.clock import Period, day_of
from homesense.domain.reading import Dimension, IncidentKind
from homesense.domain.talk import Exchange
from homesense.domain.week import Trend, Week
from homesense.dynamics.company import conversations_from, in_order
from homesense.dynamics.days import DAY, change_in_talk, coverage_of, outlines_from, span_of
from homesense.dynamics.episodes import episodes_from, is_bathroom
from homesense.dynamics.events import events_from
from homesense.dynamics.habits import CROWD, habits_ending
from homesense.dynamics.lamps import BASELINE_WEEKS, NEEDED_DAYS, REGISTERED, WEEK, WELCOME, days_from, week_ending
from homesense.store import events, exchanges, facts, rooms, scores
from homesense.store.coverage import heard_anywhere
from homesense.store.database import Database
from homesense.store.folder import Kind

ROUND_TALK = 10
"""Conversations are counted to the nearest of these, so that one more or less does not show."""
_TENTHS = 10


@dataclass(frozen=True)
class Evidence:
    """All that the household's report is written from."""

    week: Week
    earlier: tuple[Week, ...]
    """The weeks before, oldest first, with their lamps alone."""
    conversations: int
    """Rounded, and 0 for fewer than `ROUND_TALK`."""
    talk: Trend | None
    reciprocity: float | None
    recurring: tuple[IncidentKind, ...]
    shared: tuple[Activity, ...]
    days_given: int | None
    """In a store of files, the days that hold any."""


def last_sunday(day: date) -> date:
    """The end of the last calendar week that was over by the end of a day."""
    return day - DAY * (day.isoweekday() % WEEK.days)


def registered_by(record: Database, zone: tzinfo) -> Callable[[date], dict[Dimension, float]]:
    """For any day, the highest scores until its end, as far as a lamp cares: whether each had registered."""
    first = {each: scores.first_reaching(record, each, REGISTERED) for each in Dimension if each not in WELCOME}
    days = {each: day_of(start, zone) for each, start in first.items() if start}
    return lambda day: {each: REGISTERED if days.get(each, date.max) <= day else 0 for each in Dimension}


def week_in(record: Database, last_day: date, zone: tzinfo) -> Week:
    """The seven days up to and including one.

    Its habits end on a Sunday: moving once a week, they cannot show on which day a quarrel was.
    """
    talks = _talks(record, last_day, zone)
    return _week(record, talks, last_day, last_sunday(last_day), zone)


def evidence_in(record: Database, last_day: date, zone: tzinfo) -> Evidence:
    """The evidence for the seven days up to and including one."""
    talks = _talks(record, last_day, zone)
    week = _week(record, talks, last_day, last_day, zone)
    span = span_of(week.first_day, last_day, zone)
    inside = [each for each in talks if each.start >= span.start]
    sensed = events_from(
        events.observed(record, span),
        (turn for each in inside for turn in each.turns),
        events.reported(record, span),
    )
    names = {each.room: each.room for each in sensed} | {
        id_: room.name for id_, room in rooms.every_room(record).items()
    }
    episodes = episodes_from(sensed, {room for room, name in names.items() if is_bathroom(name)})
    conversations = conversations_from(talks, episodes)
    first_day = week.first_day - BASELINE_WEEKS * WEEK
    heard = _heard(record, first_day, last_day, zone)
    outlines = outlines_from(first_day, last_day, zone, heard, episodes, conversations)
    past, days = outlines[: -WEEK.days], outlines[-WEEK.days :]
    shared = Counter(
        kind for kind, _ in {(kind, day_of(each.start, zone)) for each in conversations for kind in each.shared}
    )
    replied = [each.reciprocity for each in days if each.reciprocity is not None]
    return Evidence(
        week,
        earlier=_earlier(record, talks, last_day, zone),
        conversations=round(len(inside) / ROUND_TALK) * ROUND_TALK if len(inside) >= ROUND_TALK else 0,
        talk=change_in_talk(days, past),
        reciprocity=round(sum(replied) / len(replied) * _TENTHS) / _TENTHS if len(replied) >= NEEDED_DAYS else None,
        recurring=tuple(kind for kind in IncidentKind if _recurs(kind, inside, zone)),
        shared=tuple(kind for kind in Activity if shared[kind] >= NEEDED_DAYS),
        days_given=sum(bool(each.heard) for each in days) if _imported(record) else None,
    )


def _talks(record: Database, last_day: date, zone: tzinfo) -> list[Exchange]:
    span = span_of(last_day + DAY - (BASELINE_WEEKS + 1) * WEEK, last_day, zone)
    return [each for each in in_order(exchanges.within(record, span)) if span.start <= each.start < span.end]


def _week(record: Database, talks: Sequence[Exchange], last_day: date, habits_until: date, zone: tzinfo) -> Week:
    week = week_ending(last_day, days_from(talks, zone), registered_by(record, zone)(last_day))
    days = outlines_from(week.first_day, last_day, zone, _heard(record, week.first_day, last_day, zone), (), ())
    return replace(
        week,
        coverage=round(coverage_of(days) * _TENTHS) / _TENTHS,
        habits=habits_ending(habits_until, talks, zone),
    )


def _earlier(record: Database, talks: Sequence[Exchange], last_day: date, zone: tzinfo) -> tuple[Week, ...]:
    days, highest = days_from(talks, zone), registered_by(record, zone)
    ends = [last_day - back * WEEK for back in range(BASELINE_WEEKS, 0, -1)]
    return tuple(week_ending(end, days, highest(end)) for end in ends)


def _heard(record: Database, first_day: date, last_day: date, zone: tzinfo) -> list[Period]:
    if not _imported(record):
        return heard_anywhere(record, span_of(first_day, last_day, zone))
    # Files do not say when nothing was recorded, so a day that holds one counts as heard.
    days = (first_day + DAY * number for number in range((last_day - first_day).days + 1))
    return [span for day in days if events.any_began(record, span := span_of(day, day, zone))]


def _imported(record: Database) -> bool:
    return bool(facts.get(record, "kind") == Kind.FILES)


def _recurs(kind: IncidentKind, talks: Sequence[Exchange], zone: tzinfo) -> bool:
    """Whether a kind of incident was common enough, and spread widely enough, that naming it points at nobody."""
    found = [
        (day_of(talk.start, zone), incident.people)
        for talk in talks
        for incident in (talk.reading.incidents if talk.reading else ())
        if incident.kind is kind
    ]
    return (
        len({day for day, _ in found}) >= NEEDED_DAYS and len({who for _, people in found for who in people}) >= CROWD
    )
