"""Ten years of usual days, on disk: five simulated weeks, and one of them repeated back through time."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, time
from pathlib import Path
from zoneinfo import ZoneInfo

from benchmarks.ask_year import DAY, ROOMS, TODAY, simulate, stored
from homesense.domain.clock import Period, from_epoch
from homesense.privacy.house import House
from homesense.store import coverage

# A usual day has 700 turns, 8 incidents and 3,500 clips. Talks drawn for one slot count once, which leaves about 93.
_TALKS, _INCIDENT_ODDS, _CLIPS = 133, 0.087, 3450
_DAYS, _WEEKS_BACK, _WEEK = 36, 517, 7 * 86_400
_TIMES = {"start", "end", "day"}
# No answer reads a closed day's clips, so only the five weeks have theirs.
_REPEATED = ("exchanges", "participants", "turns", "scores", "talks", "incidents", "days", "episodes")


@contextmanager
def decade(language: str) -> Iterator[House]:
    """The house. It keeps UTC, so that every repeated day has the same length."""
    year = replace(
        simulate(language, 10, talks_a_day=_TALKS, incident_odds=_INCIDENT_ODDS, days_=_DAYS), zone=ZoneInfo("UTC")
    )
    year.heard = {TODAY - DAY * back: (0, 24) for back in range(_DAYS + 1)}
    start = datetime.combine(TODAY - DAY * (_DAYS - 1), time(), UTC).timestamp()
    with tempfile.TemporaryDirectory() as folder, stored(year, Path(folder), other_clips=_CLIPS) as house:
        record = house.store.record
        record.run("PRAGMA synchronous = OFF")
        record.run("PRAGMA foreign_keys = OFF")
        record.run("PRAGMA cache_size = -400000")
        with record.transaction():
            for table in ("days", "episodes"):
                record.run(f"DELETE FROM {table} WHERE start < ?", start)  # noqa: S608
            for table in _REPEATED:
                _repeat(house, table, start)
            # A pause every day, as each one adds rows to the coverage.
            for back in range(1, _WEEKS_BACK * 7 + 1):
                begins = start - back * 86_400
                coverage.add_listening(record, ROOMS, Period(from_epoch(begins), from_epoch(begins + 86_000)))
            record.run("INSERT INTO losses SELECT room, start + 9, start + 19 FROM listening WHERE rowid % 20 = 0")
        for pragma in ("wal_checkpoint(TRUNCATE)", "synchronous = FULL", "foreign_keys = ON", "cache_size = -2000"):
            record.run(f"PRAGMA {pragma}")
        yield house


def _repeat(house: House, table: str, start: float) -> None:
    record = house.store.record
    columns = [row["name"] for row in record.run(f"PRAGMA table_info({table})")]
    key = "id" if table == "exchanges" else "exchange"
    inside = f"start >= {start} AND start < {start + _WEEK}"
    chosen = f"{key} IN (SELECT id FROM exchanges WHERE {inside})" if key in columns else inside  # noqa: S608
    record.run(f"CREATE TEMP TABLE week AS SELECT * FROM {table} WHERE {chosen}")  # noqa: S608
    values = ", ".join(
        f"{each} - ?1" if each in _TIMES else f"?2 || {each}" if each == key else each for each in columns
    )
    for back in range(_WEEKS_BACK, 0, -1):
        record.run(f"INSERT INTO {table} SELECT {values} FROM week WHERE ?2 NOT NULL", back * _WEEK, f"w{999 - back}-")  # noqa: S608
    record.run("DROP TABLE week")
