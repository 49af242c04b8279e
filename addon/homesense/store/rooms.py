"""Rooms, who has claimed them, and their sentinels."""

from dataclasses import asdict, replace

from homesense.domain.clock import from_epoch
from homesense.domain.house import Mode, Room, Sentinel
from homesense.store.database import Database


def every_room(record: Database) -> dict[str, Room]:
    """All rooms by id."""
    return {
        row["id"]: replace(
            Room(**row),
            mode=Mode(row["mode"]),
            before_off=Mode(row["before_off"]),
            raised_at=row["raised_at"] and from_epoch(row["raised_at"]),
            lowered_from=row["lowered_from"] and Mode(row["lowered_from"]),
            raise_to=row["raise_to"] and Mode(row["raise_to"]),
        )
        for row in record.run("SELECT * FROM rooms ORDER BY rowid")
    }


def put(record: Database, room: Room) -> None:
    """Add a room, or keep a change to one."""
    record.put("rooms", asdict(room) | {"raised_at": room.raised_at and room.raised_at.timestamp()}, key="id")


def delete(record: Database, room: str) -> None:
    """Remove a room that has no sentinel. What was heard there keeps the room's id."""
    record.run("DELETE FROM rooms WHERE id = ?", room)


def claims(record: Database, room: str) -> dict[str, bool]:
    """Those whose room it is, and whether each agrees to the raise that is waiting."""
    return {row["resident"]: bool(row["agrees"]) for row in record.run("SELECT * FROM claims WHERE room = ?", room)}


def claimed_by(record: Database, resident: str) -> list[str]:
    """The rooms that a resident has marked as theirs."""
    return [row["room"] for row in record.run("SELECT room FROM claims WHERE resident = ? ORDER BY room", resident)]


def put_claim(record: Database, room: str, resident: str, *, mine: bool) -> None:
    """Mark a room as a resident's, or no longer."""
    if mine:
        record.run("INSERT OR IGNORE INTO claims (room, resident) VALUES (?, ?)", room, resident)
    else:
        record.run("DELETE FROM claims WHERE room = ? AND resident = ?", room, resident)


def put_agreement(record: Database, room: str, resident: str) -> None:
    """Note that a resident agrees to the raise that is waiting, if the room is theirs."""
    record.run("UPDATE claims SET agrees = 1 WHERE room = ? AND resident = ?", room, resident)


def clear_agreements(record: Database, room: str) -> None:
    """Agreement to one raise never carries over to the next."""
    record.run("UPDATE claims SET agrees = 0 WHERE room = ?", room)


def sentinels(record: Database) -> list[Sentinel]:
    """All sentinels."""
    return [Sentinel(**row) for row in record.run("SELECT * FROM sentinels ORDER BY rowid")]


def put_sentinel(record: Database, sentinel: Sentinel) -> None:
    """Add a sentinel, or keep a change to one."""
    record.put("sentinels", asdict(sentinel), key="id")


def delete_sentinel(record: Database, sentinel: str) -> None:
    """Remove a sentinel. Its room stays, with its mode and claims, for the next one."""
    record.run("DELETE FROM sentinels WHERE id = ?", sentinel)
