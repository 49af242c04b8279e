"""Residents' memories, and the vectors that they are found by."""

from collections.abc import Collection

from homesense.domain.clock import Period, from_epoch
from homesense.domain.memory import Memory
from homesense.store import owners
from homesense.store.database import Database, marks


def add(notes: Database, resident: str, memory: Memory, room: str | None) -> None:
    """Keep a memory."""
    owners.add(notes, resident)
    values = (memory.id, resident, memory.text, memory.at.timestamp(), memory.importance, room)
    notes.run("INSERT INTO memories VALUES (?, ?, ?, ?, ?, ?)", *values)


def of(notes: Database, resident: str) -> list[Memory]:
    """A resident's memories, the last kept first."""
    rows = notes.run("SELECT * FROM memories WHERE resident = ? ORDER BY rowid DESC", resident)
    return [Memory(row["id"], row["text"], from_epoch(row["at"]), row["importance"]) for row in rows]


def set_importance(notes: Database, memory: str, importance: float) -> None:
    """Change how much a memory matters."""
    notes.run("UPDATE memories SET importance = ? WHERE id = ?", importance, memory)


def delete(notes: Database, memory: str) -> None:
    """Remove a memory and its vectors."""
    notes.run("DELETE FROM memories WHERE id = ?", memory)


def said_in(notes: Database, room: str, period: Period) -> list[str]:
    """The memories that were told in a room during a period."""
    span = (period.start.timestamp(), period.end.timestamp())
    return [row[0] for row in notes.run("SELECT id FROM memories WHERE room = ? AND at BETWEEN ? AND ?", room, *span)]


def vectors(notes: Database, resident: str, model: str) -> dict[str, bytes]:
    """What a model has made of a resident's memories so far."""
    sql = "SELECT id, vector FROM memories JOIN memory_vectors ON memory = id WHERE resident = ? AND model = ?"
    return {row["id"]: row["vector"] for row in notes.run(sql, resident, model)}


def put_vector(notes: Database, memory: str, model: str, vector: bytes) -> None:
    """Keep a vector, unless its memory went while it was being made."""
    notes.run("INSERT OR REPLACE INTO memory_vectors SELECT id, ?, ? FROM memories WHERE id = ?", model, vector, memory)


def keep_vectors_of(notes: Database, models: Collection[str]) -> None:
    """Remove the vectors of every other model."""
    notes.run(f"DELETE FROM memory_vectors WHERE model NOT IN ({marks(list(models))})", *models)  # noqa: S608
