"""Reminders, their occasions and each resident's choices about them, in the notes."""

import json
from dataclasses import asdict
from datetime import time

from homesense.domain.clock import from_epoch
from homesense.domain.reminders import Choices, Cue, Daily, Mark, Moment, Occasion, Once, Proof, Reminder, Way, When
from homesense.store import owners
from homesense.store.database import Database


def every(notes: Database) -> dict[str, Reminder]:
    """Everyone's reminders by id, in the order in which they were made."""
    return {
        row["id"]: Reminder(
            row["id"],
            row["resident"],
            row["text"],
            row["language"],
            _when(row["tied"]),
            _mark(row["made"]),
            from_epoch(row["since"]),
            row["done_when"] and Proof(**json.loads(row["done_when"])),
            bool(row["medicine"]),
            bool(row["private"]),
            None if row["reworded"] is None else from_epoch(row["reworded"]),
        )
        for row in notes.run("SELECT * FROM reminders ORDER BY rowid")
    }


def put(notes: Database, reminder: Reminder) -> None:
    """Keep a reminder, new or changed."""
    row = {key: getattr(reminder, key) for key in ("id", "resident", "text", "language", "medicine", "private")}
    row |= {"tied": _when_text(reminder.when), "made": _mark_text(reminder.made), "since": reminder.since.timestamp()}
    row["reworded"] = reminder.reworded and reminder.reworded.timestamp()
    row["done_when"] = reminder.done_when and json.dumps(asdict(reminder.done_when))
    with notes.transaction():
        owners.add(notes, reminder.resident)
        notes.put("reminders", row, key="id")


def delete(notes: Database, reminder: str) -> None:
    """Remove a reminder and its record."""
    notes.run("DELETE FROM reminders WHERE id = ?", reminder)


def occasions(notes: Database) -> list[Occasion]:
    """Every occasion, in the order in which they were opened, whatever the clock said."""
    return [
        Occasion(
            row["id"],
            row["reminder"],
            row["slot"],
            from_epoch(row["due"]),
            from_epoch(row["opened"]),
            row["asked"],
            None if row["last_asked"] is None else from_epoch(row["last_asked"]),
            bool(row["pushed"]),
            bool(row["closed"]),
            row["said_no"] and _mark(row["said_no"]),
            row["done"] and _mark(row["done"]),
        )
        for row in notes.run("SELECT * FROM reminder_occasions ORDER BY rowid")
    ]


def put_occasion(notes: Database, resident: str, occasion: Occasion, *, most: int) -> None:
    """Keep an occasion, and no more than the latest few of its reminder."""
    row = {key: getattr(occasion, key) for key in ("id", "reminder", "slot", "asked", "pushed", "closed")}
    row |= {key: (at := getattr(occasion, key)) and at.timestamp() for key in ("due", "opened", "last_asked")}
    row |= {key: (mark := getattr(occasion, key)) and _mark_text(mark) for key in ("said_no", "done")}
    with notes.transaction():
        notes.put("reminder_occasions", row | {"resident": resident}, key="id")
        notes.run(
            "DELETE FROM reminder_occasions WHERE rowid IN "
            "(SELECT rowid FROM reminder_occasions WHERE reminder = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            occasion.reminder,
            most,
        )


def choices(notes: Database) -> dict[str, Choices]:
    """The choices of those who have made any."""
    found = {row["resident"]: json.loads(row["chosen"]) for row in notes.run("SELECT * FROM reminder_choices")}
    return {
        resident: Choices(**chosen | {key: tuple(each) for key, each in chosen.items() if isinstance(each, list)})
        for resident, chosen in found.items()
    }


def put_choices(notes: Database, resident: str, chosen: Choices) -> None:
    """Keep a resident's choices."""
    with notes.transaction():
        owners.add(notes, resident)
        notes.put("reminder_choices", {"resident": resident, "chosen": json.dumps(asdict(chosen))}, key="resident")


def _mark(text: str) -> Mark:
    values = json.loads(text)
    return Mark(**values | {"how": Way(values["how"]), "at": from_epoch(values["at"])})


def _mark_text(mark: Mark) -> str:
    return json.dumps(asdict(mark) | {"at": mark.at.timestamp()})


def _when(text: str) -> When:
    values = json.loads(text)
    if "at" in values:
        return Once(from_epoch(values["at"]))
    if "time" in values:
        return Daily(time.fromisoformat(values["time"]), tuple(values["days"]))
    return Cue(Moment(values["moment"]), values["what"], values["repeat"])


def _when_text(when: When) -> str:
    if isinstance(when, Once):
        return json.dumps({"at": when.at.timestamp()})
    return json.dumps({"time": when.time.isoformat(), "days": when.days} if isinstance(when, Daily) else asdict(when))
