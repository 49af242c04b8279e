"""Level 4: the outline of a day, and how some days compare with the household's own past."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo

from homesense.domain.activity import Activity, Episode
from homesense.domain.clock import Period, Timed, day_of, gap, start_of
from homesense.domain.week import Trend
from homesense.dynamics.company import Conversation, Pair
from homesense.dynamics.lamps import NEEDED_DAYS, WEEK
from homesense.privacy.pause import joined

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
# These are judgements; docs/lamps.md gives the reasoning.
_NEEDED_PAST = 3 * WEEK
_NEEDED_PAST_DAYS = 3 * NEEDED_DAYS
_MARKED_RATIO = 1.5
_LIKE_COVERAGE = 0.2


@dataclass(frozen=True)
class Outline:
    """One of the household's days. `heard` is the time in which at least one room was listened to."""

    day: date
    length: timedelta
    heard: timedelta
    activity: Mapping[Activity, timedelta]
    conversations: int
    talk: timedelta
    reciprocity: float | None
    pairs: Mapping[Pair, int]


def span_of(first_day: date, last_day: date, zone: tzinfo) -> Period:
    """The time from the start of one day to the end of another. A clock change adds or takes an hour."""
    return Period(start_of(first_day, zone), start_of(last_day + DAY, zone))


def time_within(things: Iterable[Timed], period: Period) -> timedelta:
    """How much of a period some things cover. Where they overlap, it counts once."""
    inside = [
        Period(max(each.start, period.start), min(each.end, period.end)) for each in things if gap(each, period) < 0
    ]
    return sum((each.end - each.start for each in joined(inside)), timedelta())


def shares_heard(spans: Iterable[Period], heard: Iterable[Period]) -> list[float]:
    """For each span, the share of it that some periods cover."""
    periods = joined(list(heard))
    starts, ends = [each.start for each in periods], [each.end for each in periods]
    return [
        time_within(periods[bisect_left(ends, span.start) : bisect_left(starts, span.end)], span)
        / (span.end - span.start)
        for span in spans
    ]


def hours_of(span: Period) -> list[Period]:
    """A span cut into hours. A day with a clock change has 23 or 25."""
    starts = (span.start + number * HOUR for number in range(-((span.start - span.end) // HOUR)))
    return [Period(start, min(start + HOUR, span.end)) for start in starts]


def outlines_from(
    first_day: date,
    last_day: date,
    zone: tzinfo,
    heard: Iterable[Period],
    episodes: Iterable[Episode],
    conversations: Iterable[Conversation],
) -> list[Outline]:
    """An outline of every day in a span. Time is split at midnight; what is counted belongs to the day it began."""
    listened = joined(list(heard))
    touching: dict[date, list[Episode]] = defaultdict(list)
    for episode in set(episodes):
        begins = day_of(episode.start, zone)
        for number in range((day_of(episode.end, zone) - begins).days + 1):
            touching[begins + DAY * number].append(episode)
    talks: dict[date, dict[str, Conversation]] = defaultdict(dict)
    for each in conversations:
        talks[day_of(each.start, zone)][each.id] = each
    found = []
    for day in (first_day + DAY * number for number in range((last_day - first_day).days + 1)):
        span, today = span_of(day, day, zone), list(talks[day].values())
        doing = touching[day]
        speech = [each for each in doing if each.activity is Activity.SPEECH and span.start <= each.start < span.end]
        found.append(
            Outline(
                day,
                length=span.end - span.start,
                heard=time_within(listened, span),
                activity={
                    kind: time_within((each for each in doing if each.activity is kind), span) for kind in Activity
                },
                conversations=len(today),
                talk=time_within([*talks[day - DAY].values(), *today], span),
                reciprocity=_reciprocity(speech, doing, [*talks[day - DAY].values(), *today]),
                pairs=dict(Counter(pair for each in today for pair in each.together)),
            )
        )
    return found


def coverage_of(days: Sequence[Outline]) -> float:
    """The share of some days' time in which at least one room was listened to."""
    return sum((each.heard for each in days), timedelta()) / sum((each.length for each in days), timedelta())


def change_in_talk(days: Sequence[Outline], past: Sequence[Outline]) -> Trend | None:
    """Whether there was more talk than before, for each hour heard. None if the two were not heard alike."""
    now, before = ([each for each in some if each.heard] for some in (days, past))
    if len(now) < NEEDED_DAYS or len(before) < _NEEDED_PAST_DAYS:
        return None
    if days[0].day - before[0].day < _NEEDED_PAST or abs(coverage_of(now) - coverage_of(before)) > _LIKE_COVERAGE:
        return None
    rate, usual = (
        sum((each.talk for each in some), timedelta()) / sum((each.heard for each in some), timedelta())
        for some in (now, before)
    )
    if not usual:
        return None
    if rate >= usual * _MARKED_RATIO:
        return Trend.HIGHER
    return Trend.LOWER if rate * _MARKED_RATIO <= usual else Trend.USUAL


def _reciprocity(speech: Sequence[Episode], doing: Sequence[Episode], talks: Sequence[Conversation]) -> float | None:
    """The share of speech episodes with a reply. Unanswered speech beside a television may be the television's."""
    replies = joined([Period(each.start, each.end) for each in talks])
    media: dict[str, list[Period]] = defaultdict(list)
    for each in sorted(each for each in doing if each.activity is Activity.MEDIA):
        media[each.room].append(Period(each.start, each.end))
    counted = [replied for each in speech if (replied := _meets(each, replies)) or not _meets(each, media[each.room])]
    return sum(counted) / len(counted) if counted else None


def _meets(episode: Episode, periods: Sequence[Period]) -> bool:
    """Whether an episode overlaps any of some periods, which are in order and apart."""
    before = bisect_left(periods, episode.end, key=lambda each: each.start)
    return before > 0 and periods[before - 1].end > episode.start
