"""The nudges that were made or suggested, and how those whom they concerned answered."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from sqlite3 import Row

from homesense.domain.ambience import Nudge
from homesense.domain.clock import from_epoch
from homesense.domain.decisions import Cue, Evidence, Plan, Policy, Trace
from homesense.domain.nudging import Entry, Grounds
from homesense.domain.preferences import Verdict
from homesense.store.database import Database


def add(record: Database, entry: Entry) -> None:
    """Keep a new nudge."""
    row: dict[str, object] = {
        "id": entry.id,
        "room": entry.room,
        "nudge": entry.nudge.value,
        "at": entry.at.timestamp(),
        "conditions": json.dumps(entry.conditions),
        "grounds": entry.grounds and json.dumps(asdict(entry.grounds)),
        "suggested": entry.suggested,
        "done": entry.done and entry.done.timestamp(),
    }
    with record.transaction():
        record.put("nudges", row, key="id")
        for resident in entry.grounds.people if entry.grounds else ():
            record.run("INSERT INTO nudged (nudge, resident) VALUES (?, ?)", entry.id, resident)


def put_done(record: Database, nudge: str, at: datetime | None) -> None:
    """Note when a suggestion was carried out, or that it was not after all."""
    record.run("UPDATE nudges SET done = ? WHERE id = ?", at and at.timestamp(), nudge)


def put_answers(record: Database, nudge: str, resident: str, answers: Sequence[Verdict]) -> None:
    """Keep a resident's answers to a nudge that concerned them."""
    record.run("UPDATE nudged SET answers = ? WHERE nudge = ? AND resident = ?", json.dumps(answers), nudge, resident)


def one(record: Database, nudge: str) -> Entry | None:
    """A nudge, if it is still kept."""
    return next((_entry(record, row) for row in record.run("SELECT * FROM nudges WHERE id = ?", nudge)), None)


def latest(record: Database, room: str, resident: str | None, limit: int) -> list[Entry]:
    """What was done in a room, and what was suggested to a resident there, newest first."""
    rows = record.run(
        "SELECT * FROM nudges WHERE room = ? AND (done IS NOT NULL OR id IN "
        "(SELECT nudge FROM nudged WHERE resident = ?)) ORDER BY coalesce(done, at) DESC LIMIT ?",
        room,
        resident,
        limit,
    )
    return [_entry(record, row) for row in rows]


def of_resident(record: Database, resident: str) -> list[Entry]:
    """All that concerned a resident, newest first."""
    rows = record.run(
        "SELECT * FROM nudges WHERE id IN (SELECT nudge FROM nudged WHERE resident = ?) ORDER BY at DESC", resident
    )
    return [_entry(record, row) for row in rows]


def changes(record: Database, room: str, since: datetime, *, suggestions: bool = False) -> list[tuple[datetime, Nudge]]:
    """When each of a room's nudges was carried out, and perhaps when the rest were suggested."""
    rows = record.run(
        "SELECT coalesce(done, at), nudge FROM nudges WHERE room = ? AND at >= ? AND (done IS NOT NULL OR ?)",
        room,
        since.timestamp(),
        suggestions,
    )
    return [(from_epoch(at), Nudge(nudge)) for at, nudge in rows]


def delete(record: Database, nudge: str) -> None:
    """Remove a nudge that came to nothing."""
    record.run("DELETE FROM nudges WHERE id = ?", nudge)


def delete_before(record: Database, instant: datetime) -> None:
    """Remove old nudges."""
    record.run("DELETE FROM nudges WHERE at < ?", instant.timestamp())


def unlink_resident(record: Database, resident: str) -> None:
    """Erase that nudges concerned a resident, and their grounds."""
    record.run("DELETE FROM nudged WHERE resident = ?", resident)


def unlink_since(record: Database, instant: datetime) -> None:
    """Erase whom the latest nudges concerned, and their grounds."""
    record.run("DELETE FROM nudged WHERE nudge IN (SELECT id FROM nudges WHERE at >= ?)", instant.timestamp())


def _entry(record: Database, row: Row) -> Entry:
    answers = record.run("SELECT resident, answers FROM nudged WHERE nudge = ?", row["id"])
    return Entry(
        row["id"],
        row["room"],
        Nudge(row["nudge"]),
        from_epoch(row["at"]),
        json.loads(row["conditions"]),
        row["grounds"] and _grounds(row["grounds"]),
        bool(row["suggested"]),
        row["done"] and from_epoch(row["done"]),
        {resident: tuple(map(Verdict, json.loads(given))) for resident, given in answers},
    )


def _grounds(text: str) -> Grounds:
    values = json.loads(text)
    kept = values["trace"]
    trace = Trace(
        Policy(kept["policy"]),
        kept["plan"] and Plan(kept["plan"]),
        tuple(Evidence(Cue(each["cue"]), tuple(each["whose"])) for each in kept["evidence"]),
        kept["context"] and Cue(kept["context"]),
        kept["by_model"],
    )
    return Grounds(tuple(values["people"]), tuple(values["wearers"]), trace, values["confidence"])
