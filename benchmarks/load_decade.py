"""Years of usual days in a large house: a season made through the store's own functions, and a week of it repeated."""

import hashlib
import random
import secrets
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from homesense.ask import days
from homesense.domain.audio import Sound
from homesense.domain.clock import Period, start_of
from homesense.domain.observation import Observation, Outcome
from homesense.domain.reading import Dimension, Incident, IncidentKind, Reading
from homesense.domain.talk import Exchange, Turn
from homesense.dynamics.exchanges import exchange_of
from homesense.privacy.house import House
from homesense.store import coverage, exchanges, observations, packs, residents, rooms

# A usual day has 3,500 clips, 700 turns and 8 incidents.
_CLIPS, _TALKS, _TURNS, _INCIDENTS = 3500, 93, (3, 12), 8
_MADE_DAYS, _WEEK = 56, 7 * 86_400
_LABELS = ("Speech", "Dishes, pots, and pans", "Water tap, faucet", "Television", "Laughter", "Door", "Music", "Bark")
_OUTCOMES = (Outcome.NO_SPEECH,) * 6 + (Outcome.HEARD, Outcome.HEARD, Outcome.DUPLICATE, Outcome.NO_WORDS)
_TIMES = {"start", "end", "day"}
_REPEATED = ("exchanges", "participants", "turns", "scores", "talks", "incidents", "days", "episodes", "packs")
_SENTENCE = "Shall I put the kettle on while you see to the"


def live(house: House, years: int) -> None:
    """Give the house's residents and rooms a past. It keeps UTC, so that every repeated day has the same length."""
    record, chance, today = house.store.record, random.Random(12), house.clock().date()  # noqa: S311
    people, places = list(residents.everyone(record)), list(rooms.every_room(record))
    for pragma in ("synchronous = OFF", "cache_size = -1500000"):
        record.run(f"PRAGMA {pragma}")
    for ago in range(_MADE_DAYS, 0, -1):
        midnight = start_of(today - timedelta(days=ago), UTC)
        with record.transaction(), house.store.words.transaction():
            for _ in range(_CLIPS):
                observations.add(record, _clip(chance, midnight, places))
            for number in range(_TALKS):
                at = midnight + timedelta(hours=7 + 15 * number / _TALKS, seconds=chance.uniform(0, 300))
                exchanges.add(house.store, _talk(chance, at, people, places), with_words=ago < 30)  # noqa: PLR2004
    while packs.pack_next(record, house.clock()):
        pass
    while days.add_next(record, house.settings.zone, today):
        pass
    first, weeks = start_of(today - timedelta(days=_MADE_DAYS), UTC), (round(365.25 * years) - _MADE_DAYS) // 7 + 1
    record.run("PRAGMA foreign_keys = OFF")
    with record.transaction():
        for table in _REPEATED:
            _repeat(house, table, first.timestamp(), weeks)
        # A pause every day, as each one adds rows to the coverage.
        for number in range(-7 * weeks, _MADE_DAYS):
            begins = first + timedelta(days=number)
            coverage.add_listening(record, places, Period(begins, begins + timedelta(hours=23)))
        record.run("INSERT INTO losses SELECT room, start + 9, start + 19 FROM listening WHERE rowid % 23 = 0")
    record.run("PRAGMA wal_checkpoint(TRUNCATE)")


def _clip(chance: random.Random, midnight: datetime, places: list[str]) -> Observation:
    at = midnight + timedelta(hours=chance.uniform(6.5, 23))
    sounds = tuple(Sound(label, chance.random() ** 3) for label in chance.sample(_LABELS, 3))
    name = f"{secrets.token_hex(6)}-{secrets.token_hex(8)}-{chance.randrange(99_999)}"
    end = at + timedelta(seconds=chance.uniform(1, 9))
    return Observation(name, "", chance.choice(places), at, end, chance.choice(_OUTCOMES), sounds)


def _talk(chance: random.Random, at: datetime, people: list[str], places: list[str]) -> Exchange:
    # The first two do much of the talking, as a couple would.
    who = list(dict.fromkeys([chance.choice(people[:2]), *chance.sample(people, chance.choice((2, 2, 3)))]))
    who, room, turns = who[: chance.choice((2, 2, 2, 3))], chance.choice(places), []
    for number in range(chance.randint(*_TURNS)):
        end = at + timedelta(seconds=chance.uniform(1, 5))
        turns.append(Turn(at, end, room, who[number % len(who)], f"{_SENTENCE} {chance.random()}?", "en"))
        at = end + timedelta(seconds=chance.uniform(0, 3))
    happened = chance.random() < _INCIDENTS / _TALKS
    reading = Reading(
        "builtin:english",
        {each: round(min(chance.expovariate(6), 1), 2) for each in Dimension},
        repair=chance.random() < 0.03,  # noqa: PLR2004
        types=("logistics", "support"),
        incidents=(Incident(chance.choice(list(IncidentKind)), tuple(who[:2]), (0, 1, 2)),) if happened else (),
        evidence={each: tuple(range(chance.randrange(3))) for each in Dimension},
    )
    return replace(exchange_of(turns), reading=reading)


def _repeat(house: House, table: str, start: float, weeks: int) -> None:
    record = house.store.record
    with record.held() as connection:
        # Real ids are in no order, which leaves the pages of their indexes part empty.
        connection.create_function("anew", 2, lambda *both: hashlib.sha256(repr(both).encode()).hexdigest()[:20])
    columns = [row["name"] for row in record.run(f"PRAGMA table_info({table})")]
    key = "id" if table == "exchanges" else "exchange"
    inside = f"start >= {start} AND start < {start + _WEEK}"
    chosen = f"{key} IN (SELECT id FROM exchanges WHERE {inside})" if key in columns else inside  # noqa: S608
    record.run(f"CREATE TEMP TABLE week AS SELECT * FROM {table} WHERE {chosen}")  # noqa: S608
    values = ", ".join(
        f"{each} - ?1" if each in _TIMES else f"anew({each}, ?1)" if each == key else each for each in columns
    )
    for back in range(weeks, 0, -1):
        record.run(f"INSERT INTO {table} SELECT {values} FROM week", back * _WEEK)  # noqa: S608
    record.run("DROP TABLE week")
