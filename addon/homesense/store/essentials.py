"""The few rows of the record that say how things stand now: enough to know the sentinels, pause and raise an alert."""

import base64
import json
import sqlite3
from pathlib import Path
from typing import Any

from homesense.domain.errors import DamagedError
from homesense.store.database import Database, marks
from homesense.store.files import write_durably

TABLES = (
    "facts",
    "rooms",
    "sentinels",
    "residents",
    "claims",
    "voiceprints",
    "ignored_voices",
    "ollama_agreements",
    "voice_choices",
    "wearables",
    "blanks",
    "alerts",
)
# The past refers to these. A resident who has gone is erased, with that past, by the list of the forgotten.
_NEVER_EMPTIED = {"rooms", "residents"}

Essentials = dict[str, list[dict[str, Any]]]


def read(record: sqlite3.Connection) -> Essentials:
    """Those of a record of any version."""
    present = {row[0] for row in record.execute("SELECT name FROM sqlite_master")}
    found = {}
    for table in (each for each in TABLES if each in present):
        rows = record.execute(f"SELECT * FROM {table}")  # noqa: S608 - our own names
        columns = [each[0] for each in rows.description]
        found[table] = [dict(zip(columns, row, strict=True)) for row in rows]
    return found


def lay_over(record: Database, essentials: Essentials) -> None:
    """Bring an older or an empty record up to date, so that no consent that was withdrawn comes back."""
    with record.transaction():
        record.run("PRAGMA defer_foreign_keys = ON")
        for table in (each for each in TABLES if each in essentials):
            if table not in _NEVER_EMPTIED:
                record.run(f"DELETE FROM {table}")  # noqa: S608
            elif table == "residents":
                # A login may since have passed from a resident who was forgotten to a new one.
                record.run("UPDATE residents SET login = NULL, consents = '{}'")
            for row in essentials[table]:
                if table in _NEVER_EMPTIED:
                    record.put(table, row, key="id")
                else:
                    record.run(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(list(row))})", *row.values())  # noqa: S608


def save(path: Path, essentials: Essentials) -> None:
    """Keep them in a file."""
    write_durably(
        path, json.dumps(essentials, default=lambda blob: {"base64": base64.b64encode(blob).decode()}).encode()
    )


def load(path: Path) -> Essentials:
    """Those in a file, or none if there is no file."""
    try:
        return dict(json.loads(path.read_bytes(), object_hook=_with_blobs))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, TypeError) as error:
        raise DamagedError(f"{path}: cannot be read") from error


def _with_blobs(values: dict[str, Any]) -> object:
    return base64.b64decode(values["base64"]) if values.keys() == {"base64"} else values
