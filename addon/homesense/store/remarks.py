"""Residents' talks with the companion."""

from collections.abc import Iterable
from sqlite3 import Row

from homesense.domain.clock import Period, from_epoch
from homesense.domain.companion import Aim, Remark
from homesense.store import owners
from homesense.store.database import Database


def add(notes: Database, resident: str, remark: Remark, *, to_note: bool) -> None:
    """Keep a remark."""
    owners.add(notes, resident)
    values = (remark.id, resident, remark.talk, remark.at.timestamp(), remark.room, remark.text)
    notes.run(
        "INSERT INTO remarks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *values, remark.aim, remark.persona, to_note
    )


def count(notes: Database, resident: str) -> int:
    """How many a resident's talks hold."""
    return int(notes.run("SELECT count(*) FROM remarks WHERE resident = ?", resident)[0][0])


def exists(notes: Database, remark: str) -> bool:
    """Whether a remark is still kept."""
    return bool(notes.run("SELECT 1 FROM remarks WHERE id = ?", remark))


def latest(notes: Database, resident: str, most: int) -> list[Remark]:
    """A resident's last remarks and the replies to them, in order."""
    sql = "SELECT * FROM remarks WHERE resident = ? ORDER BY number DESC LIMIT ?"
    return [_remark(row) for row in reversed(notes.run(sql, resident, most))]


def talks(notes: Database, resident: str) -> list[str]:
    """The ids of a resident's talks, the latest first."""
    sql = "SELECT talk FROM remarks WHERE resident = ? GROUP BY talk ORDER BY min(number) DESC"
    return [row[0] for row in notes.run(sql, resident)]


def of_talk(notes: Database, resident: str, talk: str) -> list[Remark]:
    """One talk, in order."""
    sql = "SELECT * FROM remarks WHERE resident = ? AND talk = ? ORDER BY number"
    return [_remark(row) for row in notes.run(sql, resident, talk)]


def spoken(notes: Database, room: str | None, period: Period) -> list[str]:
    """The ids of what was said aloud during a period, in one room or in any."""
    sql = "SELECT id FROM remarks WHERE room = coalesce(?, room) AND at BETWEEN ? AND ?"
    return [row[0] for row in notes.run(sql, room, period.start.timestamp(), period.end.timestamp())]


def delete(notes: Database, remarks: Iterable[str]) -> None:
    """Remove some remarks, with the memories and drafts that came of them."""
    for remark in remarks:
        notes.run("DELETE FROM memories WHERE id IN (SELECT memory FROM remark_memories WHERE remark = ?)", remark)
        notes.run("DELETE FROM remarks WHERE id = ?", remark)


def to_note(notes: Database, resident: str, most: int) -> list[Remark]:
    """The oldest remarks that have yet to be looked over for memories."""
    sql = "SELECT * FROM remarks WHERE resident = ? AND to_note ORDER BY number LIMIT ?"
    return [_remark(row) for row in notes.run(sql, resident, most)]


def mark_noted(notes: Database, remark: str) -> None:
    """A remark has been looked over."""
    notes.run("UPDATE remarks SET to_note = 0 WHERE id = ?", remark)


def link(notes: Database, resident: str, remark: str, memory: str) -> None:
    """Note that a memory came of a remark."""
    notes.run("INSERT INTO remark_memories VALUES (?, ?, ?)", memory, resident, remark)


def _remark(row: Row) -> Remark:
    aim = Aim(row["aim"]) if row["aim"] else None
    return Remark(row["id"], row["talk"], from_epoch(row["at"]), row["room"], row["text"], aim, row["persona"])
