"""A consent, or a room's raise, counts from when it was given. After a leap back, that time may not have come."""

from dataclasses import replace

from homesense.domain.house_clock import HouseClock
from homesense.store import residents, rooms
from homesense.store.database import Database


def redate(record: Database, clock: HouseClock) -> None:
    """Give each its true distance from now."""
    with record.held():
        for resident in residents.everyone(record).values():
            if (consents := {name: clock.redated(at) for name, at in resident.consents.items()}) != resident.consents:
                residents.put(record, replace(resident, consents=consents))
        for room in rooms.every_room(record).values():
            if room.raised_at and (raised_at := clock.redated(room.raised_at)) != room.raised_at:
                rooms.put(record, replace(room, raised_at=raised_at))
