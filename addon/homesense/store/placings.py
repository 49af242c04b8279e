"""Where residents said that their things are."""

from homesense.domain.clock import Period, from_epoch
from homesense.domain.memory import Placing
from homesense.store import owners
from homesense.store.database import Database


def add(notes: Database, resident: str, placing: Placing, room: str | None) -> None:
    """Keep a placing."""
    owners.add(notes, resident)
    values = (placing.id, resident, placing.thing, placing.place, placing.language, placing.at.timestamp(), room)
    notes.run("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?)", *values)


def of(notes: Database, resident: str, most: int = -1) -> list[Placing]:
    """A resident's placings, the last kept first."""
    rows = notes.run("SELECT * FROM placings WHERE resident = ? ORDER BY rowid DESC LIMIT ?", resident, most)
    return [Placing(row["id"], row["thing"], row["place"], row["language"], from_epoch(row["at"])) for row in rows]


def delete(notes: Database, placing: str) -> None:
    """Remove one."""
    notes.run("DELETE FROM placings WHERE id = ?", placing)


def said_in(notes: Database, room: str, period: Period) -> list[str]:
    """The placings that were told in a room during a period."""
    span = (period.start.timestamp(), period.end.timestamp())
    return [row[0] for row in notes.run("SELECT id FROM placings WHERE room = ? AND at BETWEEN ? AND ?", room, *span)]
