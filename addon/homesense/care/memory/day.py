"""A resident's own day, from its episodes. What may have been someone else's is left out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from homesense.care.memory.stays import COMPANY_LINGERS, KEPT
from homesense.domain.activity import Activity, Episode
from homesense.domain.clock import Period, gap
from homesense.domain.memory import Stay, Trace
from homesense.domain.people import Consent, Resident
from homesense.dynamics.episodes import episodes_from, is_bathroom
from homesense.dynamics.events import events_from
from homesense.privacy.house import House
from homesense.privacy.pause import joined
from homesense.store import coverage, events, exchanges, rooms, traces

_WORTH_TELLING = timedelta(minutes=10)  # A restart leaves a shorter gap.
_NOTED_WITHIN = timedelta(minutes=1)
_SAME_ACTIVITY = timedelta(minutes=15)


@dataclass(frozen=True)
class Entry:
    """One stretch of a day. `about` is whom a talk was with, or what a camera saw them doing."""

    start: datetime
    end: datetime
    kind: str
    room: str | None = None
    about: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outline:
    """What a resident's circle may know of a period."""

    period: Period
    entries: Sequence[Entry]
    unheard: Sequence[Period]
    unclaimed: bool
    """Whether there was other activity, which may have been anyone's. It is not for their circle."""


def outline(house: House, resident: Resident, asked: Period) -> Outline:
    """A period up to now. What came before they agreed to care, or is no longer kept, counts as unheard."""
    record, now = house.store.record, house.clock()
    period = Period(asked.start, max(asked.start, min(asked.end, now)))
    known = Period(min(period.end, max(period.start, resident.consents[Consent.CARE], now - KEPT)), period.end)
    around = Period(known.start - COMPANY_LINGERS, known.end + COMPANY_LINGERS)
    stays = traces.stays(house.store.words, resident.id, around)
    sensed = events_from(events.observed(record, known), reported=events.reported(record, known))
    bathrooms = [each.id for each in rooms.every_room(record).values() if is_bathroom(each.name)]
    episodes = [each for each in episodes_from(sensed, bathrooms) if each.activity is not Activity.SPEECH]
    theirs = [each for each in episodes if _is_theirs(each, stays, episodes)]
    entries = [Entry(each.start, each.end, each.activity.value, each.room) for each in theirs]
    entries += [
        Entry(max(each.start, known.start), min(each.end, known.end), each.trace.value, each.room)
        for each in stays
        if each.trace in {Trace.HEARD, Trace.OUT} and gap(each, known) <= 0 and known.start < known.end
    ]
    heard = [each for periods in coverage.heard_periods(record, known).values() for each in periods]
    return Outline(period, in_order(entries), list(_gaps(period, heard)), len(theirs) < len(episodes))


def private_entries(house: House, resident: Resident, period: Period) -> list[Entry]:
    """What only the resident is told: whom they talked with, and what a camera saw them do."""
    start = max(period.start, resident.consents[Consent.CARE], house.clock() - KEPT)
    entries = [
        Entry(
            each.start, each.end, "talk", each.rooms[0], tuple(who for who in each.participants if who != resident.id)
        )
        for each in exchanges.of_resident_within(house.store.record, resident.id, start, period.end)
    ]
    seen: list[Entry] = []
    for each in reversed(traces.sightings(house.store.words, resident.id, Period(start, period.end))):
        if each.activity:
            goes_on = seen and (seen[-1].room, seen[-1].about) == (each.room, (each.activity,))
            began = seen.pop().start if goes_on and each.at - seen[-1].end < _SAME_ACTIVITY else each.at
            seen.append(Entry(began, each.at, "seen", each.room, (each.activity,)))
    return entries + seen


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    """The earliest first."""
    return sorted(entries, key=lambda each: (each.start, each.end, each.kind))


def _is_theirs(episode: Episode, stays: Sequence[Stay], episodes: Sequence[Episode]) -> bool:
    def is_television(voices: Stay) -> bool:
        # A voice counts as company for a few minutes after it was heard.
        playing = (each for each in episodes if each.activity is Activity.MEDIA and each.room == voices.room)
        return any(
            each.start - _NOTED_WITHIN <= voices.start and voices.end <= each.end + _WORTH_TELLING for each in playing
        )

    sole = any(
        each.start - _NOTED_WITHIN <= episode.start and episode.end <= each.end + _NOTED_WITHIN
        for each in stays
        if each.trace is Trace.SOLE
    )
    near = (
        each for each in stays if each.trace is Trace.COMPANY and gap(each, episode) < COMPANY_LINGERS.total_seconds()
    )
    return sole and all(map(is_television, near))


def _gaps(period: Period, heard: list[Period]) -> Iterator[Period]:
    start = period.start
    for each in [*joined(heard), Period(period.end, period.end)]:
        if each.start - start >= _WORTH_TELLING:
            yield Period(start, each.start)
        start = max(start, each.end)
