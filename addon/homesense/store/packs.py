"""Old observations, a day to a row. They keep all but their clip's name, with times to the millisecond."""

import json
import lzma
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import accumulate, pairwise
from typing import Any

from homesense.domain.errors import DamagedError
from homesense.store.database import Database

# Long after any copy of a clip or any erasure can reach them, and after the trends' rhythm has last read them.
_PACKED_AFTER = timedelta(days=45).total_seconds()
_DAY = 86_400
_MILLI = 1000
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**20}]


def pack_next(record: Database, now: datetime) -> bool:
    """Pack the oldest day, as UTC cuts it. False if it is not old enough."""
    with record.transaction():
        first, last = (record.run(f"SELECT {edge}(start) FROM observations")[0][0] for edge in ("min", "max"))  # noqa: S608
        if first is None or (until := (first // _DAY + 1) * _DAY) > min(now.timestamp(), last) - _PACKED_AFTER:
            return False
        rows = record.run("DELETE FROM observations WHERE start < ? RETURNING *", until)
        rows.sort(key=lambda row: row["start"])
        starts = [0, *(round((row["start"] - first) * _MILLI) for row in rows)]
        # Like with like compresses best.
        columns = [
            [later - earlier for earlier, later in pairwise(starts)],
            [round((row["end"] - row["start"]) * _MILLI) for row in rows],
            *([row[name] for row in rows] for name in ("room", "outcome", "sounds")),
        ]
        content = lzma.compress(json.dumps(columns, separators=(",", ":")).encode(), filters=_FILTERS)
        record.run("INSERT INTO packs VALUES (?, ?, ?)", first, rows[-1]["start"], content)
    return True


def rows_within(record: Database, start: float, end: float) -> Iterator[dict[str, Any]]:
    """The packed observations that began in a span of Unix times, as their rows were."""
    sql = "SELECT start, content FROM packs WHERE start BETWEEN ?1 - ?3 AND ?2 AND end >= ?1 ORDER BY start"
    for first, content in record.run(sql, start, end, _DAY):
        try:
            steps, *columns = json.loads(lzma.decompress(content))
        except lzma.LZMAError as error:
            raise DamagedError(f"{record.path}: a day of old observations cannot be read") from error
        for number, (since, length, room, outcome, sounds) in enumerate(zip(accumulate(steps), *columns, strict=True)):
            if start <= (at := first + since / _MILLI) < end:
                times = {"start": at, "end": at + length / _MILLI}
                yield {"clip": f"{first}-{number}", "room": room, "outcome": outcome, "sounds": sounds, **times}
