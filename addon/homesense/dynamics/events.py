"""Level 1: from observations and turns to events."""

from collections.abc import Iterable, Iterator
from operator import attrgetter

from homesense.domain.activity import Event, EventKind
from homesense.domain.audio import Sound, SoundEvent
from homesense.domain.observation import Observation, Outcome
from homesense.domain.talk import Turn
from homesense.hearing.sounds import events_in

# The tagger's own "speech" is left out: words that were written down are the better witness.
_KINDS = {
    SoundEvent.LAUGHTER: EventKind.LAUGHTER,
    SoundEvent.CRYING: EventKind.CRYING,
    SoundEvent.WATER: EventKind.WATER_USE,
    SoundEvent.COOKING: EventKind.COOKING,
    SoundEvent.TELEVISION: EventKind.MEDIA,
    SoundEvent.DOOR: EventKind.DOOR,
    SoundEvent.DOG: EventKind.DOG,
    SoundEvent.ALARM: EventKind.ALARM,
    SoundEvent.GLASS: EventKind.GLASS,
}
# A sound is a candidate from half of the score that would make it an event.
_BENEFIT_OF_DOUBT = 2
_ORDER = attrgetter("start", "end", "room", "kind", "candidate")  # Many times quicker than comparing events.


def events_from(
    observations: Iterable[Observation], turns: Iterable[Turn] = (), reported: Iterable[Event] = ()
) -> list[Event]:
    """Every event once, in order. `reported` are those that Home Assistant sent."""
    found = {event for observation in observations for event in _sensed(observation)}
    found |= {Event(turn.start, turn.end, turn.room, EventKind.SPEAKER) for turn in turns}
    return sorted(found.union(reported), key=_ORDER)


def _sensed(observation: Observation) -> Iterator[Event]:
    place = (observation.start, observation.end, observation.room)
    if observation.outcome is Outcome.HEARD:
        yield Event(*place, EventKind.SPEAKER)
    sure = events_in(observation.sounds)
    possible = events_in([Sound(each.label, each.score * _BENEFIT_OF_DOUBT) for each in observation.sounds])
    for sound in (sure | possible) & _KINDS.keys():
        yield Event(*place, _KINDS[sound], candidate=sound not in sure)
