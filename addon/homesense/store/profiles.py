"""What the companion is told about each resident: their agreements, profile, personas and drafts."""

import json
from dataclasses import asdict

from homesense.domain.clock import from_epoch
from homesense.domain.companion import Agreed, Draft, Persona, Profile
from homesense.store import owners
from homesense.store.database import Database


def agreed(notes: Database, resident: str) -> Agreed:
    """What a resident has agreed to."""
    for row in notes.run("SELECT * FROM companion_agreements WHERE resident = ?", resident):
        return Agreed(row["ollama"], row["illustrator"], bool(row["assist"]), bool(row["share_drafts"]))
    return Agreed()


def put_agreed(notes: Database, resident: str, chosen: Agreed) -> None:
    """Keep a resident's agreements. Drafts that were shared are so no longer, unless that agreement stands."""
    owners.add(notes, resident)
    notes.put("companion_agreements", {"resident": resident, **asdict(chosen)}, key="resident")
    notes.run("UPDATE drafts SET shared = shared AND ? WHERE resident = ?", chosen.share_drafts, resident)


def profile(notes: Database, resident: str) -> Profile:
    """A resident's profile, which starts empty."""
    for row in notes.run("SELECT * FROM profiles WHERE resident = ?", resident):
        lists = (tuple(json.loads(row[key])) for key in ("interests", "avoid"))
        return Profile(row["revision"], row["biography"], row["family_notes"], *lists)
    return Profile()


def put_profile(notes: Database, resident: str, written: Profile) -> None:
    """Keep a profile."""
    owners.add(notes, resident)
    lists = {key: json.dumps(getattr(written, key), ensure_ascii=False) for key in ("interests", "avoid")}
    notes.put("profiles", {"resident": resident, **asdict(written), **lists}, key="resident")


def personas(notes: Database, resident: str) -> list[Persona]:
    """A resident's personas, the oldest first."""
    sql = "SELECT id, name, manner, voice, revision, length(photo) FROM personas WHERE resident = ? ORDER BY rowid"
    return [Persona(row[0], row[1], row[2], row[3], row[4], bool(row[5])) for row in notes.run(sql, resident)]


def put_persona(notes: Database, resident: str, persona: Persona) -> None:
    """Keep a persona. Its photo stays as it is."""
    owners.add(notes, resident)
    row = {key: value for key, value in asdict(persona).items() if key != "has_photo"}
    notes.put("personas", {"resident": resident, **row}, key="id")


def delete_persona(notes: Database, persona: str) -> None:
    """Remove a persona and its photo."""
    notes.run("DELETE FROM personas WHERE id = ?", persona)


def photo(notes: Database, resident: str, persona: str) -> bytes | None:
    """A persona's photo."""
    rows = notes.run("SELECT photo FROM personas WHERE resident = ? AND id = ?", resident, persona)
    return rows[0]["photo"] if rows else None


def put_photo(notes: Database, persona: str, picture: bytes | None) -> None:
    """Keep or remove a persona's photo."""
    notes.run("UPDATE personas SET photo = ? WHERE id = ?", picture, persona)


def drafts(notes: Database, resident: str) -> list[Draft]:
    """The drafts that wait, the oldest first."""
    rows = notes.run("SELECT * FROM drafts WHERE resident = ? ORDER BY rowid", resident)
    return [Draft(row["id"], row["text"], from_epoch(row["at"]), bool(row["shared"])) for row in rows]


def add_draft(notes: Database, resident: str, remark: str, draft: Draft) -> None:
    """Keep a draft for as long as the remark that it came of."""
    values = (draft.id, resident, remark, draft.text, draft.at.timestamp(), draft.shared)
    notes.run("INSERT INTO drafts VALUES (?, ?, ?, ?, ?, ?)", *values)


def delete_draft(notes: Database, draft: str) -> None:
    """Remove a draft."""
    notes.run("DELETE FROM drafts WHERE id = ?", draft)
