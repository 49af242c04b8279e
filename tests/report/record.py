"""Put made-to-order exchanges in a store."""

from dataclasses import replace

from homesense.pipeline.speakers import resident_called
from homesense.store import exchanges


def keep(store, talks):
    """File exchanges whose people are given by name."""
    with store.record.transaction():
        for talk in talks:
            ids = {name: resident_called(store.record, name).id for name in talk.participants}
            incidents = tuple(replace(one, people=tuple(map(ids.get, one.people))) for one in talk.reading.incidents)
            kept = replace(
                talk,
                participants=tuple(ids.values()),
                turns=tuple(replace(turn, speaker=ids.get(turn.speaker)) for turn in talk.turns),
                reading=replace(talk.reading, incidents=incidents),
            )
            exchanges.add(store, kept, with_words=True)
