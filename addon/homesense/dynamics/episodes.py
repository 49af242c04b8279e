"""Level 2: from events to episodes of activity."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from homesense.domain.activity import Activity, Episode, Event, EventKind
from homesense.dynamics.exchanges import SILENCE_SECONDS

# Each activity, with the gap in seconds that ends it. A pot simmers and a film goes quiet for longer than a tap rests.
_ACTIVITIES = {
    EventKind.SPEAKER: (Activity.SPEECH, SILENCE_SECONDS),
    EventKind.WATER_USE: (Activity.WATER_USE, 5 * 60),
    EventKind.COOKING: (Activity.COOKING, 10 * 60),
    EventKind.MEDIA: (Activity.MEDIA, 10 * 60),
}
# In English, Greek, German, French, Spanish and Italian, lower case and without accents.
_BATHROOM = re.compile(
    r"bath|shower|toilet|\bwc\b|\bloo\b|en.?suite|lavatory|restroom|washroom|μπανιο|τουαλετ|λουτρ|"
    r"\bbad|\w+bad\b|dusch|\bklo\b|salle d.{1,2}(bain|eau)|douche|\bbano|\baseo|bagno|doccia"
)


def is_bathroom(name: str) -> bool:
    """Whether a room is named like a bathroom."""
    letters = unicodedata.normalize("NFD", name.lower().replace("_", " "))
    return bool(_BATHROOM.search("".join(each for each in letters if not unicodedata.combining(each))))


def episodes_from(events: Iterable[Event], bathrooms: Collection[str] = ()) -> list[Episode]:
    """The episodes in order. A candidate can bridge a gap in one, but never begins or ends it."""
    alike: dict[tuple[str, EventKind], list[Event]] = defaultdict(list)
    for event in sorted(events, key=lambda each: (each.start, each.end)):
        if event.kind in _ACTIVITIES:
            alike[event.room, event.kind].append(event)
    found = []
    for (room, kind), some in alike.items():
        activity, longest_gap = _ACTIVITIES[kind]
        if activity is Activity.WATER_USE and room in bathrooms:
            activity = Activity.PERSONAL_CARE
        found += [
            Episode(sure[0].start, max(each.end for each in sure), room, activity)
            for run in _runs(some, longest_gap)
            if (sure := [each for each in run if not each.candidate])
        ]
    return sorted(found)


def _runs(events: Sequence[Event], longest_gap: float) -> Iterator[list[Event]]:
    run: list[Event] = []
    end = events[0].end
    for event in events:
        if (event.start - end).total_seconds() >= longest_gap:
            yield run
            run = []
        run.append(event)
        end = max(end, event.end)
    yield run
