"""From a tagger's labels to what happened in the house."""

from collections.abc import Sequence

from homesense.domain.audio import Sound, SoundEvent
from homesense.models.sound_labels import event_of


def events_in(sounds: Sequence[Sound]) -> set[SoundEvent]:
    """The household events among one clip's sounds."""
    events = {event for sound in sounds if (event := event_of(sound))}
    # Most crying babies also score as laughter, which would be taken for joy.
    return events - {SoundEvent.LAUGHTER} if SoundEvent.CRYING in events else events
