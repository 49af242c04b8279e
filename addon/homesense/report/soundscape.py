"""What the house sounded like, by the hour. Neither answer depends on what was said, or on whether anything was."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date, datetime, tzinfo

from homesense.domain.activity import EventKind
from homesense.domain.clock import Period
from homesense.domain.house import Mode, Room
from homesense.dynamics.days import DAY, HOUR, hours_of, shares_heard, span_of
from homesense.dynamics.events import events_from
from homesense.dynamics.lamps import WEEK
from homesense.privacy.modes import default_mode
from homesense.store import coverage, events, observations, rooms
from homesense.store.database import Database

RHYTHM_WEEKS = 4
# Talk, crying, glass and a slammed door would time a quarrel. Doors and motion would show who comes and goes.
SHOWN = (EventKind.COOKING, EventKind.WATER_USE, EventKind.MEDIA, EventKind.LAUGHTER, EventKind.DOG, EventKind.ALARM)
_HEARD_SHARE = 0.5  # An hour that was listened to for less is a gap.
_SLOT_SECONDS, _SLOTS_AN_HOUR = 300, 12
_LEVELS = 4

Hours = list[list[EventKind] | None]


def rhythm(record: Database, last_day: date, zone: tzinfo) -> list[list[float | None]]:
    """For each weekday and hour of some weeks, the share of five-minute stretches with any sound, in quarters.

    All rooms are pooled whatever their mode is now, or lowering one and looking again would single it out.
    """
    span = span_of(last_day + DAY - RHYTHM_WEEKS * WEEK, last_day, zone)
    hours, sounding = hours_of(span), observations.slots_with_sound(record, span, _SLOT_SECONDS)
    heard = shares_heard(hours, coverage.heard_anywhere(record, span))
    shares: dict[tuple[int, int], list[float]] = defaultdict(list)
    for number, hour in enumerate(hours):
        if heard[number] >= _HEARD_SHARE:
            slots = sounding.intersection(range(number * _SLOTS_AN_HOUR, (number + 1) * _SLOTS_AN_HOUR))
            local = hour.start.astimezone(zone)
            shares[local.weekday(), local.hour].append(min(len(slots) / _SLOTS_AN_HOUR / heard[number], 1))
    levels = {cell: round(sum(some) / len(some) * _LEVELS) / _LEVELS for cell, some in shares.items()}
    return [[levels.get((weekday, hour)) for hour in range(24)] for weekday in range(WEEK.days)]


def sounds_by_room(record: Database, day: Period, now: datetime) -> Mapping[Room, Hours | None]:
    """Each shared room's kinds of sound in each hour of a day. An hour that is unheard, or not yet over, is None."""
    hours, heard = hours_of(day), coverage.heard_periods(record, day)
    kinds: dict[tuple[str, int], set[EventKind]] = defaultdict(set)
    for event in events_from(events.observed(record, day), reported=events.reported(record, day)):
        if event.kind in SHOWN and not event.candidate:
            kinds[event.room, (event.start - day.start) // HOUR].add(event.kind)

    def of(room: Room) -> Hours:
        shares = shares_heard(hours, heard.get(room.id, ()))
        found = [[kind for kind in SHOWN if kind in kinds[room.id, number]] for number in range(len(hours))]
        return [
            some if hour.end <= now and (some or share >= _HEARD_SHARE) else None
            for hour, some, share in zip(hours, found, shares, strict=True)
        ]

    return {room: of(room) if _is_shared(record, room) else None for room in rooms.every_room(record).values()}


def _is_shared(record: Database, room: Room) -> bool:
    """The day of a bedroom, a bathroom or a room that someone has marked as theirs is one person's day."""
    return room.mode is default_mode(room.name) is Mode.FULL and not rooms.claims(record, room.id)
