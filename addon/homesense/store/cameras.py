"""The cameras that residents chose, and who has agreed to each."""

from homesense.domain.memory import Camera
from homesense.store import owners
from homesense.store.database import Database


def every_camera(notes: Database) -> list[Camera]:
    """All of them, the first chosen first."""
    with notes.held():
        rows, agreements = (
            notes.run("SELECT * FROM cameras ORDER BY rowid"),
            notes.run("SELECT * FROM camera_agreements"),
        )
    return [
        Camera(**row, agreements={each["resident"]: each["url"] for each in agreements if each["camera"] == row["id"]})
        for row in rows
    ]


def add(notes: Database, camera: Camera) -> None:
    """Keep a camera, to which nobody has agreed."""
    owners.add(notes, camera.resident)
    values = (camera.id, camera.resident, camera.entity, camera.name, camera.room)
    notes.run("INSERT INTO cameras VALUES (?, ?, ?, ?, ?)", *values)


def delete(notes: Database, camera: str) -> None:
    """Remove a camera and the agreements to it."""
    notes.run("DELETE FROM cameras WHERE id = ?", camera)


def agree(notes: Database, camera: str, resident: str, url: str) -> None:
    """Note an agreement, unless the camera has gone meanwhile."""
    owners.add(notes, resident)
    notes.run(
        "INSERT OR REPLACE INTO camera_agreements SELECT id, ?, ? FROM cameras WHERE id = ?", resident, url, camera
    )


def withdraw(notes: Database, camera: str, resident: str) -> None:
    """End an agreement."""
    notes.run("DELETE FROM camera_agreements WHERE camera = ? AND resident = ?", camera, resident)
