"""What events are made from: the clips' sounds, and what Home Assistant reported."""

import json
from datetime import datetime

from homesense.domain.activity import Event, EventKind
from homesense.domain.audio import Sound
from homesense.domain.clock import Period, Timed, from_epoch
from homesense.domain.observation import Observation, Outcome
from homesense.store import packs
from homesense.store.database import Database


def add(record: Database, event: Event) -> None:
    """Keep an event that Home Assistant reported, once."""
    times = (event.start.timestamp(), event.end.timestamp())
    record.run("INSERT OR IGNORE INTO house_events VALUES (?, ?, ?, ?)", *times, event.room, event.kind)


def reported(record: Database, period: Period) -> list[Event]:
    """Home Assistant's events that began in a period."""
    rows = record.run("SELECT * FROM house_events WHERE start >= ? AND start < ?", *_seconds(period))
    return [
        Event(from_epoch(row["start"]), from_epoch(row["end"]), row["room"], EventKind(row["kind"])) for row in rows
    ]


def observed(record: Database, period: Period) -> list[Observation]:
    """The observations that began in a period. The record does not say which sentinel made one."""
    with record.held():
        rows = record.run("SELECT * FROM observations WHERE start >= ? AND start < ?", *_seconds(period))
        packed = list(packs.rows_within(record, *_seconds(period)))
    return [
        Observation(
            row["clip"],
            "",
            row["room"],
            from_epoch(row["start"]),
            from_epoch(row["end"]),
            Outcome(row["outcome"]),
            tuple(Sound(*pair) for pair in json.loads(row["sounds"] or "[]")),
        )
        for row in [*packed, *map(dict, rows)]
    ]


def any_began(record: Database, period: Period) -> bool:
    """Whether any clip or exchange began in a period."""
    return bool(
        record.run(
            "SELECT 1 FROM observations WHERE start >= ?1 AND start < ?2 "
            "UNION ALL SELECT 1 FROM exchanges WHERE end >= ?1 AND start >= ?1 AND start < ?2 LIMIT 1",
            *_seconds(period),
        )
    )


def latest(record: Database) -> datetime | None:
    """When the last clip or exchange began."""
    sql = "SELECT max(at) FROM (SELECT max(start) AS at FROM observations UNION SELECT max(start) FROM exchanges)"
    seconds = record.run(sql)[0][0]
    return None if seconds is None else from_epoch(seconds)


def delete(record: Database, room: str | None, period: Timed) -> None:
    """Remove Home Assistant's events that touch a period, in one room or in all."""
    record.run(
        "DELETE FROM house_events WHERE end > ? AND start <= ? AND room = coalesce(?, room)",
        *_seconds(period),
        room,
    )


def _seconds(period: Timed) -> tuple[float, float]:
    return period.start.timestamp(), period.end.timestamp()
