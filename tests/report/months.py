"""Fill a store with a fictional family's months, through the store's own functions. Nothing in it was heard."""

import math
import random
from dataclasses import replace
from datetime import timedelta

from homesense.domain.audio import Sound
from homesense.domain.clock import Period, day_of, start_of
from homesense.domain.observation import Observation, Outcome
from homesense.domain.reading import Dimension, Incident, IncidentKind, Reading
from homesense.domain.talk import Turn
from homesense.dynamics.exchanges import exchange_of
from homesense.store import coverage, exchanges, observations, residents, rooms

HOLIDAY = range(47, 68)  # Days ago. The house was switched off.
# By hour, how busy a weekday is.
_BUSY = {7: 0.8, 8: 0.55, 12: 0.15, 13: 0.15, 16: 0.35, 17: 0.6, 18: 0.95, 19: 1.0, 20: 0.75, 21: 0.55, 22: 0.25}
# By the room's place in the house, the sounds that it has and their hours.
_SOUNDS = (
    {"Frying (food)": (7, 12, 17, 18), "Water tap, faucet": (7, 8, 13, 19), "Laughter": (18, 19), "Radio": (7, 8)},
    {"Television": (10, 11, 19, 20, 21), "Laughter": (11, 20), "Bark": (8, 13, 16)},
    {"Radio": (9, 10, 16, 17)},
)
_LINES = {
    None: ("Is there any soup left?", "A bowl, I think.", "Shall I warm it up?", "Yes, please."),
    IncidentKind.WARM_MOMENT: ("You look tired.", "It was a long day.", "Sit down, I'll cook.", "You're a treasure."),
    IncidentKind.QUARREL: ("You left it out again.", "I was busy!", "You always are.", "That's not fair."),
    IncidentKind.RECONCILIATION: ("Sorry I snapped.", "I'm sorry too.", "Tea?", "I'd love one."),
}


def fill(store, now, zone, *, days=270, talks_a_day=18, sound_days=35):
    """Give the residents and rooms that a store has a past."""
    chance, record = random.Random(4), store.record
    people, places = list(residents.everyone(record)), [each.room for each in rooms.sentinels(record)]
    with record.transaction(), store.words.transaction():
        for ago in (each for each in range(days, -1, -1) if each not in HOLIDAY):
            day = day_of(now, zone) - timedelta(days=ago)
            midnight = start_of(day, zone)
            # Every few days someone pauses the house for the afternoon.
            for begin, end in [(0, 14), (16, 24)] if ago % 4 == 1 else [(0, 24)]:
                period = Period(midnight + timedelta(hours=begin), min(midnight + timedelta(hours=end), now))
                coverage.add_listening(record, places, period)
            if ago < sound_days:
                for each in _sounds(chance, midnight, places, weekend=day.weekday() > 4):
                    if each.end < now:
                        observations.add(record, each)
            for number in range(talks_a_day if ago else 0):
                at = midnight + timedelta(hours=7 + 15 * number / talks_a_day, seconds=chance.randrange(300))
                exchanges.add(store, _talk(chance, at, ago, people, places[0]), with_words=ago < 30)


def _sounds(chance, midnight, places, *, weekend):
    for slot in range(24 * 12):
        hour, at = slot // 12, midnight + timedelta(minutes=5 * slot)
        busy = (0.7 if 9 <= hour <= 22 else 0) if weekend else _BUSY.get(hour, 0)
        for room, kinds in zip(places, _SOUNDS, strict=False):
            sounds = tuple(
                Sound(label, 0.9) for label, hours in kinds.items() if hour in hours and chance.random() < 0.2
            )
            if sounds or chance.random() < busy**2 / 2:
                yield Observation(f"{room}-{at}", "", room, at, at + timedelta(seconds=5), Outcome.NO_SPEECH, sounds)


def _talk(chance, at, ago, people, room):
    who = chance.sample(people, 2) if chance.random() < 0.8 else people
    strain = 0.07 + 0.16 * math.exp(-(((ago - 110) / 18) ** 2)) + 0.11 * (ago < 9)
    means = 0.27 + 0.07 * math.sin(ago / 23), 0.33 - strain + 0.05 * math.sin(ago / 9), strain / 2.5, strain
    scores = {each: min(chance.expovariate(1 / mean), 1) for each, mean in zip(Dimension, means, strict=True)}
    kind = chance.choice([each for each in _LINES if each]) if chance.random() < 0.035 else None
    turns = [
        Turn(at + timedelta(seconds=4 * n), at + timedelta(seconds=4 * n + 3), room, who[n % len(who)], text, "en")
        for n, text in enumerate(_LINES[kind])
    ]
    incidents = (Incident(kind, tuple(who[:2]), (0, 1, 2, 3)),) if kind else ()
    reading = Reading("made to order", scores, kind is IncidentKind.RECONCILIATION, incidents=incidents)
    return replace(exchange_of(turns), reading=reading)
