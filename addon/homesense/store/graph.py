"""Searches of the household graph. Each begins from one resident's own links, or from the sounds of some rooms."""

# ruff: noqa: S608 - only this module's own constants are put into SQL

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from sqlite3 import Row

from homesense.domain.reading import Dimension
from homesense.store.database import Database, marks

Window = tuple[float, float]
"""From one Unix time up to another. A thing belongs to the window in which it began."""
_A_KIND_OF = {Dimension.TENSION: "quarrel", Dimension.WARMTH: "warm_moment", Dimension.WITHDRAWAL: "rebuff"}


@dataclass(frozen=True)
class Search:
    """The rows of one table that meet a condition. Only the functions below make one."""

    table: str
    where: str
    values: tuple[object, ...]

    def also(self, condition: str, *values: object) -> "Search":
        """A narrower search."""
        return Search(self.table, f"{self.where} AND {condition}", (*self.values, *values))

    def among(self, people: Iterable[str], barred: Iterable[str], room: str | None) -> "Search":
        """Only those with all of `people` and none of the `barred`, that touched a room."""
        search = self.also("instr(rooms, ?)", f"\n{room}\n") if room else self
        for each in people:
            search = search.also("instr(people, ?)", f"\n{each}\n")
        for each in barred:
            search = search.also("NOT instr(people, ?)", f"\n{each}\n")
        return search


def talks(resident: str) -> Search:
    """A resident's exchanges, as far as they were in earshot."""
    return Search("talks", "resident = ?", (resident,))


def showing(search: Search, dimension: Dimension, least: float) -> Search:
    """Of some talks, those that score enough in a dimension, or hold the kind of incident that it stands for."""
    return search.also(f"({dimension.value} >= ? OR instr(kinds, ?))", least, _A_KIND_OF.get(dimension))


def judged(search: Search, *, read: bool) -> Search:
    """Of some talks, those that a reader could judge, or those that it could not."""
    return search.also("judged = ?", read)


def incidents(resident: str, kinds: Sequence[str]) -> Search:
    """The standing incidents that a resident was part of."""
    return Search("incidents", f"resident = ? AND kind IN ({marks(kinds)})", (resident, *kinds))


def episodes(kind: str, rooms: Collection[str]) -> Search:
    """The episodes of a sound in some rooms."""
    return Search("episodes", f"kind = ? AND room IN ({marks(list(rooms))})", (kind, *rooms))


def _within(search: Search) -> str:
    return (
        f"FROM json_each(?) AS span CROSS JOIN {search.table} WHERE {search.where} "
        "AND start >= json_extract(span.value, '$[0]') AND start < json_extract(span.value, '$[1]')"
    )


def tally(record: Database, search: Search, windows: Sequence[Window]) -> tuple[int, float]:
    """How many there are in some windows, and their seconds."""
    count, seconds = record.run(
        f"SELECT count(*), total(end - start) {_within(search)}", json.dumps(windows), *search.values
    )[0]
    return count, seconds


def occupied(record: Database, search: Search, windows: Sequence[Window]) -> list[int]:
    """The positions of the windows that hold any."""
    inside = "start >= json_extract(span.value, '$[0]') AND start < json_extract(span.value, '$[1]')"
    held = f"SELECT 1 FROM {search.table} WHERE {search.where} AND {inside}"
    sql = f"SELECT key FROM json_each(?) AS span WHERE EXISTS ({held})"
    return [row[0] for row in record.run(sql, json.dumps(windows), *search.values)]


def outline(record: Database, search: Search, windows: Sequence[Window]) -> list[Row]:
    """The start, end and first room of each in some windows."""
    room = "room" if search.table == "episodes" else "substr(rooms, 2, instr(substr(rooms, 2), char(10)) - 1)"
    return record.run(f"SELECT start, end, {room} {_within(search)}", json.dumps(windows), *search.values)


def rows(record: Database, search: Search, windows: Sequence[Window], most: int, *, newest: bool) -> Iterator[Row]:
    """The first few in some windows, which are in order and apart; or the last few, newest first."""
    sql = (
        f"SELECT * FROM {search.table} WHERE {search.where} AND start >= ? AND start < ? "
        f"ORDER BY start {'DESC' if newest else 'ASC'} LIMIT ?"
    )
    for window in reversed(windows) if newest else windows:
        found = record.run(sql, *search.values, *window, most)
        yield from found
        if not (most := most - len(found)):
            return


def listed(text: str) -> tuple[str, ...]:
    """The ids in one of the graph's lists."""
    return tuple(text.strip("\n").split("\n"))


def listening(record: Database, table: str, window: Window) -> list[Row]:
    """The room, start and end of the rows of `listening` or `losses` that touch a window."""
    return record.run(f"SELECT room, start, end FROM {table} WHERE end > ? AND start < ?", *window)


def extent(record: Database) -> Window | None:
    """From the first thing that was heard, or listened for, to the start of the last."""
    ends = [
        f"(SELECT {edge}(start) FROM {table})"
        for table in ("scores", "observations", "packs")
        for edge in ("min", "max")
    ] + ["(SELECT min(start) FROM (SELECT start FROM listening ORDER BY end LIMIT 100))"]
    found = [each for each in record.run(f"SELECT {', '.join(ends)}")[0] if each is not None]
    return (min(found), max(found)) if found else None


def anything_began(record: Database, windows: Sequence[Window]) -> set[int]:
    """The positions of the windows in which any clip or exchange began."""
    return {at for table in ("scores", "observations") for at in occupied(record, Search(table, "1", ()), windows)}


def rooms_heard(record: Database) -> list[str]:
    """Every room that the record mentions. It reads all of it, so it is for stores of files."""
    return [row[0] for row in record.run("SELECT room FROM turns UNION SELECT room FROM observations")]


def days(record: Database, zone: str, window: Window) -> dict[float, bool]:
    """By their starts, whether each of the graph's days in a window had its sounds named."""
    sql = "SELECT start, tagged FROM days WHERE zone = ? AND start >= ? AND start < ?"
    return {row[0]: bool(row[1]) for row in record.run(sql, zone, *window)}


def add_day(
    record: Database, zone: str, day: Window, found: Iterable[tuple[str, float, str, float]], *, tagged: bool
) -> None:
    """Keep a day with its episodes, each a kind, start, room and end. Days cut in another zone all go."""
    with record.transaction():
        if record.run("SELECT 1 FROM (SELECT zone FROM days LIMIT 1) WHERE zone != ?", zone):
            record.run("DELETE FROM days")
        record.run("DELETE FROM days WHERE start = ?", day[0])
        record.run("INSERT INTO days VALUES (?, ?, ?, ?)", *day, zone, tagged)
        for episode in found:
            record.run("INSERT INTO episodes VALUES (?, ?, ?, ?, ?)", *episode, day[0])
