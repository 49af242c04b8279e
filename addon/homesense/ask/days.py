"""Add days to the graph. Exchanges link themselves as they are kept; a day's sounds need the whole day."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from zoneinfo import ZoneInfo

from homesense.ask.plan import SOUNDS
from homesense.domain.activity import Event, EventKind
from homesense.domain.audio import Sound, SoundEvent
from homesense.domain.clock import day_of, from_epoch
from homesense.dynamics.days import DAY, span_of
from homesense.dynamics.episodes import episodes_from
from homesense.dynamics.events import events_from
from homesense.hearing.sounds import events_in
from homesense.store import events, graph
from homesense.store.database import Database

_ACTIVITIES = {EventKind.WATER_USE, EventKind.COOKING, EventKind.MEDIA}
_GAP_SECONDS = 120  # As for speech: barks or laughs closer than this are one bout.


def add_day(record: Database, day: date, zone: ZoneInfo) -> bool:
    """Make a day's episodes from its observations. False if its sounds were not named, and so are not known."""
    span = span_of(day, day, zone)
    # One transaction, or an erasure in between would be undone.
    with record.transaction():
        observed = events.observed(record, span)
        telling = (each for each in observed if any(_may_tell(sound.label) for sound in each.sounds))
        sensed = events_from(telling, reported=events.reported(record, span))
        tagged = any(each.sounds for each in observed)
        window = (span.start.timestamp(), span.end.timestamp())
        graph.add_day(record, zone.key, window, _episodes(sensed), tagged=tagged)
    return tagged


@cache
def _may_tell(label: str) -> bool:
    """Most clips hold nothing that could be an episode, and today's are read again for each question."""
    return bool(events_in([Sound(label, 1.0)]) - {SoundEvent.SPEECH})


def add_next(record: Database, zone: ZoneInfo, before: date) -> bool:
    """Add the latest closed day that the graph lacks. False if there is none."""
    if (extent := graph.extent(record)) is None:
        return False
    first, day = day_of(from_epoch(extent[0]), zone), before - DAY
    known = graph.days(record, zone.key, (0, span_of(day, day, zone).end.timestamp()))
    while day >= first:
        if span_of(day, day, zone).start.timestamp() not in known:
            add_day(record, day, zone)
            return True
        day -= DAY
    return False


def _episodes(sensed: Sequence[Event]) -> Iterator[tuple[str, float, str, float]]:
    for each in episodes_from(event for event in sensed if event.kind in _ACTIVITIES):
        yield each.activity.value, each.start.timestamp(), each.room, each.end.timestamp()
    bouts: dict[tuple[str, str], list[list[float]]] = defaultdict(list)
    for event in sensed:
        if event.kind in SOUNDS and event.kind not in _ACTIVITIES and not event.candidate:
            runs, start, end = bouts[event.kind.value, event.room], event.start.timestamp(), event.end.timestamp()
            if runs and start - runs[-1][1] < _GAP_SECONDS:
                runs[-1][1] = max(runs[-1][1], end)
            else:
                runs.append([start, end])
    yield from ((kind, start, room, end) for (kind, room), runs in bouts.items() for start, end in runs)
