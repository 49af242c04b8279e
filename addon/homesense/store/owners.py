"""The residents who have anything in the notes."""

from homesense.store.database import Database


def add(notes: Database, resident: str) -> None:
    """Make room for a resident's notes, if there is none yet."""
    notes.run("INSERT OR IGNORE INTO owners VALUES (?)", resident)


def ids(notes: Database) -> set[str]:
    """All of them."""
    return {row["id"] for row in notes.run("SELECT id FROM owners")}


def delete(notes: Database, resident: str) -> None:
    """Remove all of a resident's notes."""
    notes.run("DELETE FROM owners WHERE id = ?", resident)
