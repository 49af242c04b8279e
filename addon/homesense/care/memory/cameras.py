"""Which cameras the memory aid may look through. A camera sees everyone, so it takes everyone's agreement."""

import secrets
from enum import StrEnum

from homesense.domain.errors import ConflictError, NotFoundError
from homesense.domain.house import Mode
from homesense.domain.memory import Camera
from homesense.domain.people import Consent, Resident
from homesense.domain.settings import OllamaChoice
from homesense.domain.signal import Signal
from homesense.privacy.circles import Circles
from homesense.privacy.house import House
from homesense.store import cameras, ignored, residents, rooms

MOST_CAMERAS = 8
_AGREEMENT = "camera"


class Status(StrEnum):
    """Whether a camera is in use, or the first reason why not."""

    ON = "on"
    NO_OLLAMA = "no_ollama"
    NOT_AGREED = "not_agreed"
    SOMEONE_DECLINED = "someone_declined"
    ROOM_NOT_FULL = "room_not_full"
    PAUSED = "paused"


class Cameras:
    """Thread-safe and blocking."""

    def __init__(self, house: House, circles: Circles, ollama: OllamaChoice | None) -> None:
        self.ollama = ollama
        self.changed: Signal[[]] = Signal()
        self._house, self._circles, self._notes = house, circles, house.store.notes
        house.consents.changed.connect(self.sweep)

    def statuses(self) -> list[tuple[Camera, Status]]:
        """Every camera, as things stand this moment."""
        return [(each, self._status(each)) for each in cameras.every_camera(self._notes)]

    def on(self) -> list[Camera]:
        """Those that are in use."""
        return [camera for camera, status in self.statuses() if status is Status.ON]

    def choose(self, resident: str, entity: str, name: str, room: str) -> None:
        """Add a camera. That opens nothing yet."""
        record = self._house.store.record
        with record.held(), self._notes.transaction():
            chosen = cameras.every_camera(self._notes)
            self._circles.in_care(resident)
            if room not in rooms.every_room(record):
                raise NotFoundError("There is no such room")
            if any(each.entity == entity for each in chosen):
                raise ConflictError("That camera has been chosen already")
            if len(chosen) >= MOST_CAMERAS:
                raise ConflictError(f"A household has at most {MOST_CAMERAS} cameras")
            cameras.add(self._notes, Camera(secrets.token_hex(8), resident, entity, name, room))

    def agree(self, subject: Resident, camera: str, url: str) -> None:
        """Note that a resident agrees to a camera, whose pictures go to the address that they were shown."""
        self._find(camera)
        if self.ollama is None or url != self.ollama.url:
            raise ConflictError("That is not the address of the engine's Ollama")

        def agreed() -> None:
            with self._notes.transaction():
                cameras.agree(self._notes, camera, subject.id, url)
            self.changed.send()

        self._circles.once_agreed(subject, _AGREEMENT, agreed)

    def withdraw(self, subject: str, camera: str) -> None:
        """End a resident's agreement, or their guardian's request for it."""
        self._circles.withdraw(subject, _AGREEMENT)
        cameras.withdraw(self._notes, self._find(camera).id, subject)

    def remove(self, camera: str) -> None:
        """Remove a camera."""
        cameras.delete(self._notes, self._find(camera).id)

    def sweep(self) -> None:
        """Remove the cameras of those who no longer agree to care, so that agreeing again does not revive them."""
        everyone = residents.everyone(self._house.store.record)
        for each in cameras.every_camera(self._notes):
            if each.resident in everyone and Consent.CARE not in everyone[each.resident].consents:
                cameras.delete(self._notes, each.id)

    def _find(self, camera: str) -> Camera:
        if found := next((each for each in cameras.every_camera(self._notes) if each.id == camera), None):
            return found
        raise NotFoundError("There is no such camera")

    def _status(self, camera: Camera) -> Status:
        record, url = self._house.store.record, self.ollama and self.ollama.url
        everyone, room = residents.everyone(record), rooms.every_room(record).get(camera.room)
        cared_for = camera.resident in everyone and Consent.CARE in everyone[camera.resident].consents
        reasons = {
            Status.NO_OLLAMA: url is None,
            Status.NOT_AGREED: not cared_for or any(camera.agreements.get(each) != url for each in everyone),
            Status.SOMEONE_DECLINED: bool(ignored.names(record)),
            Status.ROOM_NOT_FULL: room is None or room.mode is not Mode.FULL,
            Status.PAUSED: self._house.pause.until is not None,
        }
        return next((status for status, holds in reasons.items() if holds), Status.ON)
