"""File dialogues that were given as text."""

import hashlib
from dataclasses import replace
from datetime import timedelta

from homesense.domain.clock import NEVER
from homesense.domain.reading import Dialogue, Reading
from homesense.domain.talk import Turn
from homesense.dynamics.exchanges import exchange_of
from homesense.pipeline.speakers import resident_called
from homesense.store import exchanges
from homesense.store.folder import Store

# Text has no times of its own, so its lines are spaced at an ordinary pace of talk.
_A_WORD = timedelta(seconds=0.4)
_BETWEEN_LINES = timedelta(seconds=0.5)
_NO_ROOM = "Room"
_YEARS = range(1000, NEVER.year)  # Programs write the years 1 and 9999 for no date, and no week can be cut there.


def file_dialogue(store: Store, dialogue: Dialogue, reading: Reading) -> bool:
    """Keep a dated dialogue with its speakers as residents, once however often it is given. False if it is not one."""
    speakers = list(dict.fromkeys(line.speaker for line in dialogue.lines if line.speaker))
    if dialogue.start is None or dialogue.start.year not in _YEARS:
        return False
    if len(speakers) < 2:  # noqa: PLR2004 - lone speech is not kept
        return False
    with store.record.transaction():
        ids = {name: resident_called(store.record, name).id for name in speakers}
        turns, at = [], dialogue.start
        for line in dialogue.lines:
            end = at + _A_WORD * max(1, len(line.text.split()))
            speaker = ids.get(line.speaker or "")
            turns.append(Turn(at, end, dialogue.room or _NO_ROOM, speaker, line.text, dialogue.language, line.laughter))
            at = end + _BETWEEN_LINES
        incidents = tuple(replace(each, people=tuple(ids[name] for name in each.people)) for each in reading.incidents)
        # Two dialogues may share a date and speakers, as when only the day is known.
        words = hashlib.sha256(repr([line.text for line in dialogue.lines]).encode()).hexdigest()
        exchanges.add(store, exchange := exchange_of(turns, salt=words), with_words=True)
        # Given again, perhaps to another reader, it takes the newer reading.
        exchanges.put_reading(store.record, exchange.id, replace(reading, incidents=incidents))
    return True
