"""Turn a script into the sounds of a scene."""

from collections.abc import Sequence

import numpy as np

from homesense.simulate.rooms import LEAD_IN_SECONDS, ROOMS, House, Say
from homesense.simulate.voices import speak

__all__ = ["LEAD_IN_SECONDS", "ROOMS", "House", "Say", "converse"]

# At home people answer more slowly than across a table, as they are doing something else.
_GAP_SECONDS = (0.35, 1.6)
_WALK_SECONDS = (2.0, 4.0)
_LOUDNESS_SPREAD_DB = 2.5
_STAYS_PUT = 0.7


def converse(lines: Sequence[tuple[str, str, str]], seed: int) -> list[Say]:
    """One `Say` for each line of (voice, room, text), in order and never overlapping."""
    random = np.random.default_rng(seed)
    places: dict[str, tuple[str, int]] = {}
    says: list[Say] = []
    for voice, room, text in lines:
        walked = voice in places and places[voice][0] != room
        if voice not in places or walked or random.random() > _STAYS_PUT:
            places[voice] = room, int(random.integers(1000))
        at = says[-1].end + random.uniform(*(_WALK_SECONDS if walked else _GAP_SECONDS)) if says else 0.0
        loudness = 10 ** (random.uniform(-_LOUDNESS_SPREAD_DB, _LOUDNESS_SPREAD_DB) / 20)
        says.append(Say(room, speak(text, voice) * loudness, at, spot=places[voice][1]))
    return says
