"""What is counted of a cared-for resident: their low or worrying remarks, and their routine."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from homesense.domain.alerts import Stir
from homesense.domain.care import Level
from homesense.domain.clock import Period, Timed, from_epoch
from homesense.store.database import Database

QUARTER = timedelta(minutes=15)


def quarter_of(instant: datetime) -> int:
    """The number of the quarter of an hour that holds an instant."""
    return int(instant.timestamp() // QUARTER.total_seconds())


def period_of(quarter: int) -> Period:
    """When a quarter of an hour is."""
    start = from_epoch(0) + quarter * QUARTER
    return Period(start, start + QUARTER)


def add_remark(record: Database, resident: str, room: str, said: Timed, level: Level) -> bool:
    """Count a remark. One that was heard twice keeps the graver level. True if it is new."""
    times = said.start.timestamp(), said.end.timestamp()
    with record.transaction():
        if record.run(
            "UPDATE care_remarks SET level = max(level, ?4) "
            "WHERE resident = ?1 AND (start = ?2 OR (end > ?2 AND start < ?3)) RETURNING 1",
            resident,
            *times,
            int(level),
        ):
            return False
        record.run("INSERT INTO care_remarks VALUES (?, ?, ?, ?, ?, 1)", resident, *times, room, int(level))
    return True


def break_row(record: Database, resident: str, at: datetime) -> None:
    """Note that an ordinary remark came after the others."""
    sql = "UPDATE care_remarks SET in_a_row = 0 WHERE resident = ? AND in_a_row AND end <= ?"
    record.run(sql, resident, at.timestamp())


def in_a_row(record: Database, resident: str, since: datetime) -> int:
    """How many remarks since some time no ordinary one has followed."""
    sql = "SELECT count(*) FROM care_remarks WHERE resident = ? AND in_a_row AND start >= ?"
    return int(record.run(sql, resident, since.timestamp())[0][0])


def remarks(record: Database, resident: str) -> list[tuple[datetime, str, Level]]:
    """When and where each remark was made, and its level."""
    rows = record.run("SELECT start, room, level FROM care_remarks WHERE resident = ? ORDER BY start", resident)
    return [(from_epoch(start), room, Level(level)) for start, room, level in rows]


def put_stir(record: Database, resident: str, quarter: int, stir: Stir) -> None:
    """Keep what a quarter of an hour showed."""
    record.run("INSERT OR REPLACE INTO care_routine VALUES (?, ?, ?)", resident, quarter, stir)


def routine(record: Database, resident: str) -> dict[int, Stir]:
    """What each watched quarter of an hour showed, in order."""
    rows = record.run("SELECT quarter, stir FROM care_routine WHERE resident = ? ORDER BY quarter", resident)
    return {quarter: Stir(stir) for quarter, stir in rows}


def forget(record: Database, room: str | None, period: Timed) -> None:
    """Remove the remarks from a period, in one room or in all, and the routine of that time."""
    with record.transaction():
        sql = "DELETE FROM care_remarks WHERE end > ? AND start < ? AND room = coalesce(?, room)"
        record.run(sql, period.start.timestamp(), period.end.timestamp(), room)
        sql = "DELETE FROM care_routine WHERE quarter BETWEEN ? AND ?"
        record.run(sql, quarter_of(period.start), quarter_of(period.end))


def expire(record: Database, residents: Iterable[str], before: datetime) -> None:
    """Remove what is older than some instant."""
    with record.transaction():
        for each in residents:
            record.run("DELETE FROM care_remarks WHERE resident = ? AND start < ?", each, before.timestamp())
            record.run("DELETE FROM care_routine WHERE resident = ? AND quarter < ?", each, quarter_of(before))
