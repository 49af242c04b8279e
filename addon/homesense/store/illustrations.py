"""Pictures of residents' memories, and the household's choice of what draws them."""

from datetime import datetime

from homesense.domain.clock import from_epoch
from homesense.store import facts
from homesense.store.database import Database

_ILLUSTRATOR = "illustrator"


def illustrator(record: Database) -> str | None:
    """The AI task entity that the household has opted in to."""
    return str(found) if (found := facts.get(record, _ILLUSTRATOR)) else None


def put_illustrator(record: Database, entity: str | None) -> None:
    """Keep the household's choice."""
    facts.put(record, _ILLUSTRATOR, entity)


def want(notes: Database, resident: str, memory: str, scene: str, at: datetime) -> None:
    """Note that a memory should get a picture."""
    notes.run("INSERT INTO illustrations VALUES (?, ?, ?, ?, 0, NULL)", memory, resident, scene, at.timestamp())


def counts(notes: Database, resident: str, since: datetime) -> tuple[int, int]:
    """How many pictures a resident has, and how many were wanted since some time."""
    sql = "SELECT count(picture), total(at >= ?) FROM illustrations WHERE resident = ?"
    kept, lately = notes.run(sql, since.timestamp(), resident)[0]
    return kept, int(lately)


def take_wanted(notes: Database, resident: str) -> tuple[str, str] | None:
    """A memory and its scene, which is given only this once."""
    with notes.transaction():
        for row in notes.run("SELECT memory, scene FROM illustrations WHERE resident = ? AND NOT asked", resident):
            notes.run("UPDATE illustrations SET asked = 1 WHERE memory = ?", row["memory"])
            return row["memory"], row["scene"]
    return None


def put_picture(notes: Database, memory: str, content: bytes | None) -> None:
    """Keep or remove a picture. One whose memory has gone is dropped."""
    notes.run("UPDATE illustrations SET picture = ? WHERE memory = ?", content, memory)


def picture(notes: Database, resident: str, memory: str) -> bytes | None:
    """A memory's picture."""
    rows = notes.run("SELECT picture FROM illustrations WHERE resident = ? AND memory = ?", resident, memory)
    return rows[0]["picture"] if rows else None


def listed(notes: Database, resident: str) -> list[dict[str, str]]:
    """The memories that have a picture, the latest first."""
    sql = (
        "SELECT memory, text, scene, drawn.at FROM illustrations AS drawn JOIN memories ON id = memory "
        "WHERE drawn.resident = ? AND picture IS NOT NULL ORDER BY drawn.rowid DESC"
    )
    return [
        {
            "memory_id": row["memory"],
            "text": row["text"],
            "at": from_epoch(row["at"]).isoformat(),
            "scene": row["scene"],
        }
        for row in notes.run(sql, resident)
    ]
