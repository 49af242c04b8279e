"""The choices for ambience, and what its decider has learned."""

import json
from collections.abc import Collection, Sequence
from dataclasses import asdict
from datetime import time
from typing import Any

from homesense.domain.ambience import Nudge
from homesense.domain.nudging import Claim, Licence, Setup
from homesense.domain.preferences import Memory
from homesense.domain.voice import QuietHours
from homesense.store.database import Database


def document(setup: Setup) -> dict[str, Any]:
    """A room's choices as JSON."""
    hours = setup.quiet_hours
    return asdict(setup) | {"quiet_hours": hours and {"start": f"{hours.start:%H:%M}", "end": f"{hours.end:%H:%M}"}}


def setups(record: Database) -> dict[str, Setup]:
    """The choices of each room that has any."""
    return {
        row["room"]: _setup(json.loads(row["setup"])) for row in record.run("SELECT room, setup FROM ambience_rooms")
    }


def put_setup(record: Database, room: str, setup: Setup) -> None:
    """Keep a room's choices."""
    record.put("ambience_rooms", {"room": room, "setup": json.dumps(document(setup))}, key="room")


def claims(record: Database) -> list[Claim]:
    """Every resident's wearable."""
    return [Claim(**row) for row in record.run("SELECT * FROM wearables ORDER BY rowid")]


def put_claims(record: Database, resident: str, chosen: Sequence[Claim]) -> None:
    """Replace a resident's wearable."""
    with record.transaction():
        record.run("DELETE FROM wearables WHERE resident = ?", resident)
        for each in chosen:
            record.put("wearables", asdict(each), key="resident, vital")


def memory(record: Database) -> Memory:
    """What the decider knew when it was last stored."""
    people = record.run("SELECT resident, memory FROM ambience_residents")
    rooms = record.run("SELECT room, memory FROM ambience_rooms WHERE memory IS NOT NULL")
    return Memory({key: json.loads(text) for key, text in people}, {key: json.loads(text) for key, text in rooms})


def put_memory(record: Database, known: Memory, agreed: Collection[str]) -> None:
    """Replace it. Nothing is kept of a resident who has not `agreed`, or of a room that was never set up."""
    with record.transaction():
        record.run("DELETE FROM ambience_residents")
        record.run("UPDATE ambience_rooms SET memory = NULL")
        for resident in known.residents.keys() & set(agreed):
            record.run("INSERT INTO ambience_residents VALUES (?, ?)", resident, json.dumps(known.residents[resident]))
        for room, part in known.rooms.items():
            record.run("UPDATE ambience_rooms SET memory = ? WHERE room = ?", json.dumps(part), room)


def known_residents(record: Database) -> set[str]:
    """Those of whom ambience holds anything."""
    rows = record.run(
        "SELECT resident FROM ambience_residents UNION SELECT resident FROM wearables UNION SELECT resident FROM nudged"
    )
    return {row["resident"] for row in rows}


def _setup(values: dict[str, Any]) -> Setup:
    hours = values["quiet_hours"]
    return Setup(
        Licence(values["mode"]),
        values["ceiling"] and Licence(values["ceiling"]),
        tuple(values["devices"]),
        values["sensors"],
        {Nudge(nudge): each for nudge, each in values["media"].items()},
        hours and QuietHours(time.fromisoformat(hours["start"]), time.fromisoformat(hours["end"])),
        values["daily_limit"],
        values["ollama"],
    )
