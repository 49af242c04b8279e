"""How residents may be reached, and the log of their calls."""

import json
from dataclasses import asdict, replace
from datetime import datetime, time
from typing import Any

from homesense.domain.clock import Period, Timed, from_epoch
from homesense.domain.voice import Farewell, LoggedCall, Manners, QuietHours, Reach
from homesense.store import coverage, facts, rooms
from homesense.store.database import Database

MOST_CALLS = 200
_INSTANTS = ("start", "opened", "end")


def document(choices: Reach | Manners) -> dict[str, Any]:
    """Some choices as JSON, for the record and the API alike."""
    hours = choices.quiet_hours
    return asdict(choices) | {"quiet_hours": hours and {"start": f"{hours.start:%H:%M}", "end": f"{hours.end:%H:%M}"}}


def choices(record: Database) -> dict[str, Reach]:
    """The choices of each resident who has made any."""
    found = {row["resident"]: _values(json.loads(row["choices"])) for row in record.run("SELECT * FROM voice_choices")}
    return {resident: replace(Reach(**each), drop_in=tuple(each["drop_in"])) for resident, each in found.items()}


def put_choices(record: Database, resident: str, chosen: Reach) -> None:
    """Keep a resident's choices."""
    record.put("voice_choices", {"resident": resident, "choices": json.dumps(document(chosen))}, key="resident")


def manners(record: Database) -> Manners:
    """The household's choices."""
    return Manners(**_values(values)) if (values := facts.get(record, "manners")) else Manners()


def put_manners(record: Database, chosen: Manners) -> None:
    """Keep the household's choices."""
    facts.put(record, "manners", document(chosen))


def put_call(record: Database, call: LoggedCall) -> None:
    """Log a call, or how it went on. One whose resident has left is not logged, and a caller who has is not named."""
    row = asdict(call) | {key: at.timestamp() for key in _INSTANTS if (at := getattr(call, key))}
    with record.transaction():
        present = {each["id"] for each in record.run("SELECT id FROM residents")}
        if call.resident in present:
            record.put("calls", row | {"caller": call.caller if call.caller in present else None}, key="id")
        # Counted apart, so that ringing cannot push a drop-in out of the log.
        record.run(
            "DELETE FROM calls WHERE id IN (SELECT id FROM calls WHERE resident = ? AND (opened IS NULL) = ? "
            "ORDER BY start DESC LIMIT -1 OFFSET ?)",
            call.resident,
            call.opened is None,
            MOST_CALLS,
        )


def calls(record: Database, resident: str) -> list[LoggedCall]:
    """The calls to a resident, newest first."""
    return [
        replace(
            LoggedCall(**row),
            start=from_epoch(row["start"]),
            opened=row["opened"] and from_epoch(row["opened"]),
            end=row["end"] and from_epoch(row["end"]),
            browser=bool(row["browser"]),
            dropped_in=bool(row["dropped_in"]),
            ending=row["ending"] and Farewell(row["ending"]),
        )
        for row in record.run("SELECT * FROM calls WHERE resident = ? ORDER BY start DESC", resident)
    ]


def note_unheard(record: Database, period: Timed) -> None:
    """Note that the house was not heard, for a call or a playback. It is every room's loss, so it names none."""
    with record.transaction():
        for room in rooms.every_room(record):
            coverage.add_loss(record, room, period)


def close_calls(record: Database, now: datetime, longest_seconds: float) -> list[Period]:
    """End any call that a crash left open, and give the times when calls were open."""
    sql = "UPDATE calls SET end = min(?, start + ?), ending = ? WHERE end IS NULL RETURNING opened, end"
    with record.transaction():
        for opened, end in record.run(sql, now.timestamp(), longest_seconds, Farewell.LOST):
            if opened is not None:
                note_unheard(record, Period(from_epoch(opened), from_epoch(end)))
    rows = record.run("SELECT opened, end FROM calls WHERE opened IS NOT NULL ORDER BY opened")
    return [Period(from_epoch(start), from_epoch(end)) for start, end in rows]


def _values(values: dict[str, Any]) -> dict[str, Any]:
    hours = values["quiet_hours"]
    return values | {"quiet_hours": hours and QuietHours(*(time.fromisoformat(hours[key]) for key in ("start", "end")))}
