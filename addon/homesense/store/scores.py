"""The scores alone of read exchanges, which is all that years of lamps need and is quick to fetch."""

from datetime import datetime
from typing import Any

from homesense.domain.clock import Period, from_epoch
from homesense.domain.reading import Dimension
from homesense.store.database import Database

Scored = tuple[Any, ...]
"""An exchange's number of turns, and then its score or None in each dimension."""

_SCORES = ", ".join(f"json_extract(reading, '$.scores.{each}')" for each in Dimension)
_SCORED = f"(SELECT max(position) + 1 FROM turns WHERE exchange = id), {_SCORES}"  # noqa: S608 - constants
# Only the end has an index. No exchange lasts a day.
_BEGAN_WITHIN = "end BETWEEN ?1 AND ?2 + 86400 AND start >= ?1 AND start < ?2 AND reading IS NOT NULL"


def within(record: Database, period: Period) -> list[tuple[float, Scored]]:
    """The read exchanges that began in a period, each after its start as a Unix time."""
    sql = f"SELECT start, {_SCORED} FROM exchanges WHERE {_BEGAN_WITHIN}"  # noqa: S608 - constants
    return [(row[0], row[1:]) for row in record.run(sql, period.start.timestamp(), period.end.timestamp())]


def of_pairs(record: Database, resident: str, period: Period) -> list[tuple[str, float, Scored]]:
    """The same for a resident's exchanges with exactly one other person, who comes first."""
    rows = record.run(
        f"SELECT (SELECT resident FROM participants WHERE exchange = id AND resident != ?3), start, {_SCORED} "  # noqa: S608
        f"FROM exchanges WHERE {_BEGAN_WITHIN} "
        "AND (SELECT count(*) = 2 AND max(resident = ?3) FROM participants WHERE exchange = id)",
        period.start.timestamp(),
        period.end.timestamp(),
        resident,
    )
    return [(row[0], row[1], row[2:]) for row in rows]


def first_reaching(record: Database, dimension: Dimension, score: float) -> datetime | None:
    """When the first exchange with at least some score began."""
    sql = "SELECT start FROM exchanges WHERE json_extract(reading, ?) >= ? ORDER BY end LIMIT 1"
    rows = record.run(sql, f"$.scores.{dimension}", score)
    return from_epoch(rows[0][0]) if rows else None
