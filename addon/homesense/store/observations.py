"""What each clip held, without words or voices; and the spans that were asked to be forgotten."""

import json
from datetime import datetime

from homesense.domain.audio import LONGEST_CLIP_SECONDS
from homesense.domain.clock import Period, from_epoch
from homesense.domain.observation import Observation, Outcome
from homesense.store.database import Database

_IN_ROOM = "room = ?1 AND start BETWEEN ?2 - ?4 AND ?3 AND end > ?2"


def add(record: Database, observation: Observation) -> None:
    """Keep an observation, once."""
    sounds = [(sound.label, round(sound.score, 2)) for sound in observation.sounds]
    record.run(
        "INSERT OR IGNORE INTO observations VALUES (?, ?, ?, ?, ?, ?)",
        observation.clip,
        observation.room,
        observation.start.timestamp(),
        observation.end.timestamp(),
        observation.outcome,
        json.dumps(sounds) if sounds else None,
    )


def known(record: Database, clip: str) -> bool:
    """Whether a clip has been filed already."""
    return bool(record.run("SELECT 1 FROM observations WHERE clip = ?", clip))


def slots_with_sound(record: Database, period: Period, seconds: int) -> set[int]:
    """With a period cut into slots of some seconds, the numbers of those in which a clip began, in any room."""
    sql = "SELECT DISTINCT cast((start - ?1) / ?3 AS INTEGER) FROM observations WHERE start >= ?1 AND start < ?2"
    return {row[0] for row in record.run(sql, period.start.timestamp(), period.end.timestamp(), seconds)}


def take_speech(record: Database, room: str, period: Period) -> list[Period]:
    """Delete a room's observations in a period, and give the times at which they held speech."""
    values = (room, period.start.timestamp(), period.end.timestamp(), LONGEST_CLIP_SECONDS)
    rows = record.run(f"SELECT * FROM observations WHERE {_IN_ROOM}", *values)  # noqa: S608 - a constant
    record.run(f"DELETE FROM observations WHERE {_IN_ROOM}", *values)  # noqa: S608
    return [
        Period(from_epoch(row["start"]), from_epoch(row["end"]))
        for row in rows
        if row["outcome"] in {Outcome.HEARD, Outcome.DUPLICATE}
    ]


def delete_within(record: Database, period: Period) -> bool:
    """Delete every room's observations that reach into a period. True if there were any."""
    return bool(
        record.run(
            "DELETE FROM observations WHERE start BETWEEN ?1 - ?3 AND ?2 AND end > ?1 RETURNING 1",
            period.start.timestamp(),
            period.end.timestamp(),
            LONGEST_CLIP_SECONDS,
        )
    )


def add_blank(record: Database, room: str | None, period: Period) -> None:
    """Note that nothing from a period may be kept, in one room or in all."""
    record.run("INSERT INTO blanks VALUES (?, ?, ?)", room, period.start.timestamp(), period.end.timestamp())


def blanks(record: Database, room: str, period: Period) -> list[Period]:
    """The forgotten spans that touch a period in a room."""
    rows = record.run(
        "SELECT * FROM blanks WHERE coalesce(room, ?1) = ?1 AND end > ?2 AND start < ?3",
        room,
        period.start.timestamp(),
        period.end.timestamp(),
    )
    return [Period(from_epoch(row["start"]), from_epoch(row["end"])) for row in rows]


def drop_blanks(record: Database, before: datetime) -> None:
    """Forget that spans ending before an instant were ever forgotten."""
    record.run("DELETE FROM blanks WHERE end < ?", before.timestamp())
