"""What the memory aid noticed by itself: stays and sightings. They lie beside the words, outside backups."""

import json
from collections.abc import Collection
from datetime import datetime, timedelta

from homesense.domain.clock import Period, from_epoch
from homesense.domain.memory import Sighting, Stay, Trace
from homesense.store.database import Database, marks

_TIMES = {"stays": "end", "sightings": "at"}


def add_stay(words: Database, resident: str, stay: Stay, bridge: timedelta) -> None:
    """Keep a stay. One that begins within `bridge` of the last of its kind, and in the same room, lengthens it."""
    start, end = stay.start.timestamp(), stay.end.timestamp()
    with words.transaction():
        last = words.run(
            "SELECT rowid, * FROM stays WHERE resident = ? AND trace = ? AND (room IS ? OR trace = ?) AND end >= ? "
            "ORDER BY rowid DESC LIMIT 1",
            *(resident, stay.trace, stay.room, Trace.HEARD, start - bridge.total_seconds()),
        )
        if not last or last[0]["room"] != stay.room or last[0]["start"] > start:
            words.run("INSERT INTO stays VALUES (?, ?, ?, ?, ?)", resident, stay.trace, stay.room, start, end)
        elif end > last[0]["end"]:
            words.run("UPDATE stays SET end = ? WHERE rowid = ?", end, last[0]["rowid"])


def stays(words: Database, resident: str, period: Period) -> list[Stay]:
    """A resident's stays that touch a period, in order."""
    sql = "SELECT * FROM stays WHERE resident = ? AND end >= ? AND start <= ? ORDER BY start"
    rows = words.run(sql, resident, *_seconds(period))
    return [Stay(from_epoch(row["start"]), from_epoch(row["end"]), Trace(row["trace"]), row["room"]) for row in rows]


def add_sighting(words: Database, resident: str, sighting: Sighting) -> None:
    """Keep a sighting."""
    values = (resident, sighting.room, sighting.at.timestamp(), sighting.activity, json.dumps(dict(sighting.things)))
    words.run("INSERT INTO sightings VALUES (?, ?, ?, ?, ?)", *values)


def sightings(words: Database, resident: str, period: Period, most: int = -1) -> list[Sighting]:
    """A resident's sightings in a period, the latest first."""
    sql = "SELECT * FROM sightings WHERE resident = ? AND at BETWEEN ? AND ? ORDER BY at DESC LIMIT ?"
    rows = words.run(sql, resident, *_seconds(period), most)
    return [Sighting(row["room"], from_epoch(row["at"]), row["activity"], json.loads(row["things"])) for row in rows]


def delete_sightings(words: Database, resident: str) -> None:
    """Remove a resident's sightings."""
    words.run("DELETE FROM sightings WHERE resident = ?", resident)


def any_within(words: Database, period: Period) -> bool:
    """Whether anything was noticed in a period."""
    tables = ("stays WHERE end >= ?1 AND start <= ?2", "sightings WHERE at BETWEEN ?1 AND ?2")
    return any(words.run(f"SELECT 1 FROM {each} LIMIT 1", *_seconds(period)) for each in tables)  # noqa: S608


def cut(words: Database, room: str | None, period: Period) -> None:
    """Remove a period from one room's traces or from all. Those of no room vouch for every room, and lose it too."""
    where = "coalesce(room = ?3, 1) AND end >= ?1 AND start <= ?2"
    values = (*_seconds(period), room)
    rows = words.run(f"DELETE FROM stays WHERE {where} RETURNING *", *values)  # noqa: S608
    for row in rows:
        # A voice may have been heard only once at either end, so its stay goes whole.
        for start, end in () if row["trace"] == Trace.HEARD else ((row["start"], values[0]), (values[1], row["end"])):
            if start < end:
                words.run("INSERT INTO stays VALUES (?, ?, ?, ?, ?)", *row[:3], start, end)
    words.run("DELETE FROM sightings WHERE coalesce(room = ?3, 1) AND at BETWEEN ?1 AND ?2", *values)


def any_stale(words: Database, residents: Collection[str], before: datetime) -> bool:
    """Whether `keep_only` would remove anything."""
    return any(
        words.run(f"SELECT 1 FROM {_stale(table, residents)} LIMIT 1", before.timestamp(), *residents)  # noqa: S608
        for table in _TIMES
    )


def keep_only(words: Database, residents: Collection[str], before: datetime) -> None:
    """Remove all that is older than an instant, or is about anyone but some residents."""
    for table in _TIMES:
        words.run(f"DELETE FROM {_stale(table, residents)}", before.timestamp(), *residents)  # noqa: S608
    words.run("UPDATE stays SET start = ?1 WHERE start < ?1", before.timestamp())


def _stale(table: str, residents: Collection[str]) -> str:
    return f"{table} WHERE {_TIMES[table]} < ? OR resident NOT IN ({marks(list(residents))})"


def _seconds(period: Period) -> tuple[float, float]:
    return period.start.timestamp(), period.end.timestamp()
