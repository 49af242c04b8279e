"""Place one room's files in time, by their names or else by when they were written."""

import logging
import re
from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, datetime, timedelta, tzinfo
from pathlib import Path, PurePosixPath

from homesense.domain.audio import SAMPLE_RATE
from homesense.domain.clock import from_epoch, utc_now
from homesense.domain.errors import InputError
from homesense.hearing.decode import decode
from homesense.hearing.file_times import time_in

_LOGGER = logging.getLogger(__name__)
_COPIED_TOGETHER = timedelta(seconds=2)  # FAT keeps times no finer.
_BETWEEN_FILES = timedelta(seconds=1)


def months_come_first(names: Collection[str]) -> bool:
    """Whether dates such as 03-02-2026 start with the month, going by those that read only one way."""
    readings = [(name, _named(name, month_first=False), _named(name, month_first=True)) for name in names]
    settled = [by_day is None for _, by_day, by_month in readings if (by_day is None) != (by_month is None)]
    if settled:
        return all(settled)
    if doubtful := [name for name, by_day, by_month in readings if by_day != by_month]:
        _LOGGER.warning("%s: taking the day to come before the month; start with the year to be sure", doubtful[0])
    return False


def starts_of(files: Mapping[Path, str], zone: tzinfo, *, month_first: bool) -> dict[Path, datetime]:
    """When each file starts, in UTC, given the name that each is shown by."""
    starts: dict[Path, datetime] = {}
    taken: set[datetime] = set()
    for path in sorted(files, key=in_order):
        if named := _named(files[path], month_first=month_first):
            starts[path] = named.astimezone(UTC) if named.tzinfo else _local(named, zone, path, taken)
            taken.add(starts[path])
    undated = [path for path in files if path not in starts]
    if starts and undated:
        _LOGGER.warning("%s: its name gives no time, so it is placed by when it was written", files[undated[0]])
    return starts | dict(_one_after_another(undated))


def in_order(path: Path) -> list[int | str]:
    """A sort key that puts "take 2" before "take 10", and a file before its "(1)" copy."""
    parts = re.split(r"(\d+)", str(path.parent / path.stem).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _named(name: str, *, month_first: bool) -> datetime | None:
    # The date may be in the folders, and only the time of day in the file's own name.
    own = PurePosixPath(name).name
    return time_in(own, month_first=month_first) or time_in(name, month_first=month_first)


def _local(wall: datetime, zone: tzinfo, path: Path, taken: Collection[datetime]) -> datetime:
    first, second = (wall.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    if second <= first:
        return first
    # In autumn an hour comes twice. The second shows in the file's own time, or in a name used before.
    written = _written(path)
    if first <= written < second + (second - first):
        return second if written >= second else first
    return second if first in taken else first


def _one_after_another(paths: list[Path]) -> Iterator[tuple[Path, datetime]]:
    written = {path: _written(path) for path in paths}
    batches: list[list[Path]] = []
    for path in sorted(paths, key=written.__getitem__):
        if not batches or written[path] - written[batches[-1][-1]] > _COPIED_TOGETHER:
            batches.append([])
        batches[-1].append(path)
    last: tuple[Path, datetime] | None = None
    for batch in batches:
        # Copying writes files in any order, so within a batch their names are the better guide.
        for path in sorted(batch, key=in_order):
            start = written[batch[0]]
            if last:
                start = max(start, last[1] + _length(last[0]) + _BETWEEN_FILES)
            yield (last := (path, start))


def _written(path: Path) -> datetime:
    try:
        return from_epoch(path.stat().st_mtime)
    except OSError:
        return utc_now()  # It will be reported as unreadable when its turn comes.


def _length(path: Path) -> timedelta:
    """By decoding, since headers lie or only estimate."""
    try:
        return timedelta(seconds=sum(map(len, decode(path))) / SAMPLE_RATE)
    except InputError:
        return timedelta()
