"""Voices that are known only to be ignored."""

from homesense.domain.people import Voiceprint
from homesense.store.database import Database
from homesense.store.residents import voiceprint_from, voiceprint_row


def names(record: Database) -> dict[str, str]:
    """What the household calls each, by id."""
    return dict(map(tuple, record.run("SELECT id, name FROM ignored_voices ORDER BY rowid")))


def voiceprints(record: Database) -> list[Voiceprint]:
    """Their voiceprints. The ids are no resident's, so they have consented to nothing."""
    return [voiceprint_from(row["id"], row) for row in record.run("SELECT * FROM ignored_voices ORDER BY rowid")]


def add(record: Database, name: str, voiceprint: Voiceprint) -> None:
    """Keep a voice to ignore."""
    record.put("ignored_voices", {"id": voiceprint.resident, "name": name} | voiceprint_row(voiceprint), key="id")


def delete(record: Database, voice: str) -> None:
    """Remove one, and leave no trace of it in the file."""
    record.run("DELETE FROM ignored_voices WHERE id = ?", voice)
    record.scrub(rewrite=True)
