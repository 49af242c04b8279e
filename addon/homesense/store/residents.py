"""Residents and their voiceprints."""

import json
import secrets
from dataclasses import asdict, replace
from sqlite3 import Row

import numpy as np

from homesense.domain.care import Carer, Circle, Role
from homesense.domain.clock import from_epoch
from homesense.domain.people import Consent, Resident, Voiceprint
from homesense.store.database import Database


def new_id() -> str:
    """An id that says nothing about its owner."""
    return secrets.token_hex(8)


def everyone(record: Database) -> dict[str, Resident]:
    """All residents by id, in the order in which they joined."""
    found = {}
    for row in record.run("SELECT * FROM residents ORDER BY rowid"):
        consents = {Consent(name): from_epoch(at) for name, at in json.loads(row["consents"]).items()}
        found[row["id"]] = replace(Resident(**row), consents=consents, circle=_circle(row["circle"]))
    return found


def names(record: Database) -> dict[str, str]:
    """Each resident's name by id."""
    return {resident.id: resident.name for resident in everyone(record).values()}


def put(record: Database, resident: Resident) -> None:
    """Add a resident, or keep a change to one."""
    consents = json.dumps({consent: at.timestamp() for consent, at in resident.consents.items()})
    row = asdict(resident)
    record.put("residents", row | {"consents": consents, "circle": json.dumps(row["circle"])}, key="id")


def delete(record: Database, resident: str) -> None:
    """Remove a resident with their voiceprint and claims. Their exchanges must be gone first."""
    record.run("DELETE FROM residents WHERE id = ?", resident)


def voiceprints(record: Database) -> list[Voiceprint]:
    """Every resident's voiceprint."""
    return [voiceprint_from(row["resident"], row) for row in record.run("SELECT * FROM voiceprints ORDER BY rowid")]


def put_voiceprint(record: Database, voiceprint: Voiceprint) -> None:
    """Keep a resident's voiceprint in place of any earlier one."""
    record.put("voiceprints", {"resident": voiceprint.resident} | voiceprint_row(voiceprint), key="resident")


def voiceprint_from(owner: str, row: Row) -> Voiceprint:
    """The voiceprint in a row."""
    seconds = np.frombuffer(row["seconds"], "<f4")
    return Voiceprint(owner, row["model"], np.frombuffer(row["vectors"], "<f4").reshape(len(seconds), -1), seconds)


def voiceprint_row(voiceprint: Voiceprint) -> dict[str, object]:
    """A voiceprint's columns, but for its owner."""
    return {
        "model": voiceprint.model,
        "vectors": voiceprint.vectors.astype("<f4").tobytes(),
        "seconds": voiceprint.seconds.astype("<f4").tobytes(),
    }


def _circle(text: str) -> Circle:
    values = json.loads(text)
    carers = tuple(Carer(**each | {"role": Role(each["role"])}) for each in values.pop("carers", ()))
    return Circle(carers, **values)
