"""Days of scores, added up where they lie, which is all that years of lamps need and is quick to fetch."""

# ruff: noqa: S608 - only this module's own constants are put into SQL

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from sqlite3 import Row

from homesense.domain.clock import Period, from_epoch
from homesense.domain.reading import Dimension
from homesense.domain.week import HEAVIEST_TURNS, Day, Tally
from homesense.store.database import Database

_WEIGHT = f"min(turns, {HEAVIEST_TURNS})"
# A reading may have judged nothing, and only then does the exchange itself have to be looked at.
_IS_READ = (
    f"CASE WHEN coalesce({', '.join(Dimension)}) NOT NULL THEN 1 "
    "ELSE (SELECT reading NOT NULL FROM exchanges WHERE id = exchange) END"
)
_TALLIES = ", ".join(
    f"count({each}), total(CASE WHEN {each} NOT NULL THEN {_WEIGHT} END), total({_WEIGHT} * {each})"
    for each in Dimension
)
_HIGHEST = ", ".join(f"coalesce(max({each}), 0)" for each in Dimension)
_WITHIN = "start >= ?1 AND start < ?2"


def days(record: Database, spans: Mapping[date, Period]) -> Iterator[Day]:
    """Of some days, those on which read exchanges began."""
    for day, span in spans.items():
        (row,) = record.run(f"SELECT total({_IS_READ}), {_TALLIES} FROM scores WHERE {_WITHIN}", *_seconds(span))
        if row[0]:
            yield _day(day, row)


def days_of_pairs(
    record: Database, resident: str, spans: Mapping[date, Period]
) -> Iterator[tuple[str, Day, dict[Dimension, float]]]:
    """The same for a resident's exchanges with exactly one other person, with that person and the highest scores."""
    sql = (
        f"SELECT total({_IS_READ}), {_TALLIES}, {_HIGHEST}, iif(one = ?3, other, one) AS partner "
        f"FROM pairs CROSS JOIN scores USING (start, exchange) WHERE {_WITHIN} AND ?3 IN (one, other) GROUP BY partner"
    )
    for day, span in spans.items():
        for row in record.run(sql, *_seconds(span), resident):
            if row[0]:
                yield row[-1], _day(day, row), dict(zip(Dimension, row[-1 - len(Dimension) :], strict=False))


def first_reaching(record: Database, dimension: Dimension, score: float) -> datetime | None:
    """When the first exchange with at least some score began."""
    rows = record.run(f"SELECT start FROM scores WHERE {dimension} >= ? ORDER BY start LIMIT 1", score)
    return from_epoch(rows[0][0]) if rows else None


def _day(day: date, row: Row) -> Day:
    return Day(day, int(row[0]), {each: Tally(*row[1 + 3 * at : 4 + 3 * at]) for at, each in enumerate(Dimension)})


def _seconds(span: Period) -> tuple[float, float]:
    return span.start.timestamp(), span.end.timestamp()
