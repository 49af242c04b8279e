"""When each room was really being listened to. Outside those times, silence in the record means nothing."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import accumulate

from homesense.domain.clock import Period, Timed, from_epoch
from homesense.store.database import Database


def add_listening(record: Database, rooms: Iterable[str], period: Period) -> None:
    """Note that rooms were heard throughout a period. One that follows on from the last lengthens it."""
    start, end = period.start.timestamp(), period.end.timestamp()
    with record.transaction():
        for room in rooms:
            last = record.run("SELECT rowid FROM listening WHERE end = ? AND room = ?", start, room)
            if last:
                record.run("UPDATE listening SET end = ? WHERE rowid = ?", end, last[0][0])
            else:
                record.run("INSERT INTO listening VALUES (?, ?, ?)", room, start, end)


def add_loss(record: Database, room: str, sound: Timed) -> None:
    """Note that a room's sound was dropped unheard."""
    record.run("INSERT INTO losses VALUES (?, ?, ?)", room, sound.start.timestamp(), sound.end.timestamp())


def heard_periods(record: Database, period: Period) -> dict[str, list[Period]]:
    """For each room, the parts of a period in which it was listened to and nothing was lost."""
    heard, lost = (_within(record, table, period) for table in ("listening", "losses"))
    return {room: _apart_from(periods, lost[room]) for room, periods in heard.items()}


def first_heard(record: Database) -> datetime | None:
    """When the record begins: the first listening, or the first sound or talk, which may have been sent late."""
    seconds = record.run(
        "SELECT min(at) FROM (SELECT min(start) AS at FROM listening UNION ALL SELECT min(start) FROM observations "
        "UNION ALL SELECT start FROM (SELECT start FROM exchanges ORDER BY end LIMIT 1))"
    )[0][0]
    return None if seconds is None else from_epoch(seconds)


def _within(record: Database, table: str, period: Period) -> dict[str, list[Period]]:
    found: dict[str, list[Period]] = defaultdict(list)
    sql = f"SELECT room, max(start, ?1), min(end, ?2) FROM {table} WHERE end > ?1 AND start < ?2 ORDER BY start"  # noqa: S608
    for room, start, end in record.run(sql, period.start.timestamp(), period.end.timestamp()):
        found[room].append(Period(from_epoch(start), from_epoch(end)))
    return found


def _apart_from(periods: Iterable[Period], losses: Sequence[Period]) -> list[Period]:
    """Years hold many of both, so each period meets only the losses near it."""
    starts, ends = [each.start for each in losses], list(accumulate((each.end for each in losses), max))
    return [
        part
        for each in periods
        for part in _without(each, losses[bisect_right(ends, each.start) : bisect_left(starts, each.end)])
    ]


def _without(period: Period, losses: Iterable[Period]) -> list[Period]:
    parts, start = [], period.start
    for loss in losses:
        parts.append(Period(start, min(loss.start, period.end)))
        start = max(start, loss.end)
    return [part for part in [*parts, Period(start, period.end)] if part.start < part.end]
