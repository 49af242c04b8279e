"""When each room was really being listened to. Outside those times, silence in the record means nothing."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import accumulate

from homesense.domain.clock import Period, Timed, from_epoch
from homesense.store.database import Database

_Span = tuple[float, float]
"""Unix times, since making instants of years of them is slow."""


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
    return {room: _periods(spans) for room, spans in _heard(record, period).items()}


def heard_anywhere(record: Database, period: Period) -> list[Period]:
    """The same for all rooms together. They may overlap."""
    return _periods(sorted({each for spans in _heard(record, period).values() for each in spans}))


def first_heard(record: Database) -> datetime | None:
    """When the record begins: the first listening, or the first sound or talk, which may have been sent late."""
    seconds = record.run(
        "SELECT min(at) FROM (SELECT min(start) AS at FROM listening UNION ALL SELECT min(start) FROM observations "
        "UNION ALL SELECT min(start) FROM packs "
        "UNION ALL SELECT start FROM (SELECT start FROM exchanges ORDER BY end LIMIT 1))"
    )[0][0]
    return None if seconds is None else from_epoch(seconds)


def _heard(record: Database, period: Period) -> dict[str, list[_Span]]:
    heard, lost = (_within(record, table, period) for table in ("listening", "losses"))
    return {room: _apart_from(spans, lost[room]) for room, spans in heard.items()}


def _within(record: Database, table: str, period: Period) -> dict[str, list[_Span]]:
    found: dict[str, list[_Span]] = defaultdict(list)
    sql = f"SELECT room, max(start, ?1), min(end, ?2) FROM {table} WHERE end > ?1 AND +start < ?2"  # noqa: S608
    for room, start, end in record.run(sql, period.start.timestamp(), period.end.timestamp()):
        found[room].append((start, end))
    for spans in found.values():
        spans.sort()
    return found


def _apart_from(spans: Iterable[_Span], losses: Sequence[_Span]) -> list[_Span]:
    """Years hold many of both, so each span meets only the losses near it."""
    starts, ends = [start for start, _ in losses], list(accumulate((end for _, end in losses), max))
    parts = []
    for start, end in spans:
        since = start
        for lost_from, lost_until in losses[bisect_right(ends, start) : bisect_left(starts, end)]:
            parts.append((since, min(lost_from, end)))
            since = max(since, lost_until)
        parts.append((since, end))
    return [part for part in parts if part[0] < part[1]]


def _periods(spans: Iterable[_Span]) -> list[Period]:
    return [Period(from_epoch(start), from_epoch(end)) for start, end in spans]
