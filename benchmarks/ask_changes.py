"""Years in which two residents' talk steps up or down, and years in which only what was heard changes."""

import json
from collections.abc import Iterator
from datetime import UTC, date
from typing import Any

import numpy as np

from benchmarks.ask_year import DAY, FIRST_DAY, NOW, PEOPLE, ROOMS, ZONE, Year, furnish
from benchmarks.figures import Figure, share
from homesense.ask.desk import Desk, Request
from homesense.domain.clock import Period, from_epoch
from homesense.privacy.house import open_house
from homesense.store import coverage
from homesense.store.folder import Kind

_YEARS = 40
_TALKS_A_DAY = 12
_ROOM_SHARES = (0.55, 0.3, 0.15)
_EVENING_SHARE, _EVENING = 0.6, 17
_WEEKEND = 1.35
_MOOD, _MOOD_LASTS = 0.15, 0.5  # The scatter of a day's log rate, and how much of it carries over to the next.
_WITHIN_DAYS = 7


def figures(seed: int) -> Iterator[Figure]:
    """Each year has outages. Three in four also lose the kitchen, the evenings or the nights, from some day on."""
    rng = np.random.default_rng(seed)
    planted = [(int(rng.integers(45, 320)), float(rng.uniform(0.5, 0.7) ** rng.choice((1, -1)))) for _ in range(_YEARS)]
    found = [(FIRST_DAY + DAY * at, ratio, _ask(rng, number, at, ratio)) for number, (at, ratio) in enumerate(planted)]
    yield share(
        "A planted change dated within a week",
        (
            bool(change)
            and change["direction"] == ("up" if ratio > 1 else "down")
            and abs((date.fromisoformat(change["day"]) - day).days) <= _WITHIN_DAYS
            for day, ratio, change in found
        ),
        at_least=0.9,
    )
    yield share(
        "  its day lies within the stated range",
        (change["earliest"] <= str(day) <= change["latest"] for day, _, change in found if change),
    )
    yield share("Changes reported in flat years", (bool(_ask(rng, each, 0, 1)) for each in range(_YEARS)), at_most=0.05)


def _ask(rng: np.random.Generator, number: int, step: int, ratio: float) -> Any:  # noqa: ANN401 - JSON
    clock, talks, mood = Year("en", ZONE, NOW), [], 0.0
    loss, lost_from, away = number % 4, rng.integers(60, 300), rng.integers(0, 350)
    with open_house(None, Kind.HOUSEHOLD, lambda: NOW.astimezone(UTC)) as house:
        record = house.store.record
        furnish(house, "en", ZONE)
        for at in range(364):
            day, lost = FIRST_DAY + DAY * at, loss * int(at >= lost_from)
            mood = _MOOD_LASTS * mood + rng.normal(0, _MOOD * np.sqrt(1 - _MOOD_LASTS**2))
            if rng.random() < 0.05 or away <= at < away + 7:  # noqa: PLR2004
                continue
            rooms, hours = ROOMS[lost == 1 :], {2: (0, _EVENING), 3: (7, 23)}.get(lost, (0, 24))
            coverage.add_listening(record, rooms, Period(*(from_epoch(clock.at(day, each)) for each in hours)))
            rate = _TALKS_A_DAY * np.exp(mood) * (ratio if at >= step else 1) * (_WEEKEND if day.weekday() > 4 else 1)  # noqa: PLR2004
            count = rng.poisson(rate)
            times = np.where(
                rng.random(count) < _EVENING_SHARE, rng.uniform(_EVENING, 23, count), rng.uniform(7, _EVENING, count)
            )
            for hour, room in zip(times, rng.choice(ROOMS, count, p=_ROOM_SHARES), strict=True):
                if room in rooms and hour < hours[1]:
                    talks.append((clock.at(day, hour), str(room)))
        # In bulk, for speed. The last statement links them into the graph, as keeping an exchange does.
        rows, start = json.dumps(talks), "json_extract(value, '$[0]')"
        pair = f"json_each(?), (SELECT 0 AS turn, '{PEOPLE[0]}' AS who UNION SELECT 1, '{PEOPLE[1]}')"
        with record.transaction():
            record.run(f"INSERT INTO exchanges SELECT key, {start}, {start} + 9, NULL FROM json_each(?)", rows)  # noqa: S608
            record.run(f"INSERT INTO participants SELECT key, who FROM {pair}", rows)  # noqa: S608
            turn = f"key, turn, {start} + 5 * turn, {start} + 5 * turn + 4, json_extract(value, '$[1]'), who, 'en', 0"
            record.run(f"INSERT INTO turns SELECT {turn} FROM {pair}", rows)  # noqa: S608
            record.run("UPDATE exchanges SET reading = NULL")
        question = f"When did we start talking {'more' if ratio > 1 else 'less'}?"
        answer = Desk(house).ask(Request(question, PEOPLE[0]))
    assert answer.verdict in {"no", "answered"}, answer.text
    return answer.figures.get("change")
