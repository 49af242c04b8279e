"""Exchanges made to order."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from hypothesis import strategies as st

from homesense.domain.reading import Dimension, Incident, IncidentKind, Reading
from homesense.domain.talk import Turn
from homesense.dynamics.exchanges import exchange_of

MONDAY = datetime(2026, 3, 2, tzinfo=UTC)
SUNDAY = date(2026, 3, 8)
PAIRS = [("Ana", "Ben"), ("Ben", "Cleo"), ("Ana", "Cleo")]


def talk(day=0, hour=18, people=PAIRS[0], *, incident=None, repair=False, seconds=(3, 3), start=None, **scores):
    """Two turns each, in the kitchen, `day` days after MONDAY."""
    at, turns = start or MONDAY + timedelta(days=day, hours=hour), []
    for index, who in enumerate(people * 2):
        end = at + timedelta(seconds=seconds[index % len(seconds)])
        turns.append(Turn(at, end, "kitchen", who, f"Something about marzipan, number {index}.", "en"))
        at = end + timedelta(seconds=1)
    incidents = (Incident(IncidentKind(incident), tuple(people[:2]), (0, 1)),) if incident else ()
    reading = Reading("test", {each: scores.get(each, 0.0) for each in Dimension}, repair, incidents=incidents)
    return replace(exchange_of(turns), reading=reading)


def week_of(weeks_ago=0, *, pairs=PAIRS, hours=(8, 18), **how):
    return [talk(day - 7 * weeks_ago, hour, pairs[day % len(pairs)], **how) for day in range(7) for hour in hours]


SCORES = st.sampled_from([None, 0.0, 0.0, 0.13, 0.3, 0.57, 1.0])
TALKS = st.integers(0, 30).flatmap(
    lambda count: st.lists(
        st.builds(
            talk,
            st.integers(0, 6) | st.integers(-28, 6),
            st.integers(0, 23),
            st.sampled_from([*PAIRS, ("Ana", "Ben", "Cleo")]),
            incident=st.sampled_from([None, *IncidentKind]),
            repair=st.booleans(),
            **{each.value: SCORES for each in Dimension},
        ),
        min_size=count,
        max_size=count,
        unique_by=lambda each: each.id,
    )
)
