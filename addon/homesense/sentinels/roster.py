"""The household's sentinels: adding and removing them, and keeping each told what it may do."""

import secrets
import threading

from homesense.domain.clock import NEVER
from homesense.domain.errors import ConflictError, NotFoundError
from homesense.domain.house import Mode, Room, Sentinel
from homesense.privacy.house import House
from homesense.sentinels.hub import Hub
from homesense.sentinels.messages import Chime, Orders
from homesense.store import rooms

_MOST_SENTINELS = 100


class Roster:
    """No sentinel is told to listen until the engine can hear "Kokora, stop"."""

    def __init__(self, house: House, hub: Hub) -> None:
        self._house = house
        self._hub = hub
        self._lock = threading.Lock()
        self._able = False
        # Kept in memory, so that a pause goes out whatever state the record is in.
        self._modes: dict[str, Mode] = {}
        self._read_modes()
        house.modes.changed.connect(self._read_modes)
        house.pause.changed.connect(self._give_orders)

    def begin_listening(self) -> None:
        """Let the sentinels send, as far as the pause and their rooms allow."""
        self._able = True
        self._give_orders()

    def add(self, name: str, room: Room) -> tuple[Sentinel, str]:
        """A new sentinel, and the key to paste into it."""
        record = self._house.store.record
        sentinel = Sentinel(secrets.token_hex(6), name, room.id, secrets.token_bytes(32))
        with record.transaction():
            if len(rooms.sentinels(record)) >= _MOST_SENTINELS:
                raise ConflictError(f"A house has at most {_MOST_SENTINELS} sentinels")
            rooms.put_sentinel(record, sentinel)
        self._read_modes()
        return sentinel, self._hub.key_for(sentinel)

    def remove(self, sentinel_id: str) -> None:
        """Remove a sentinel. Its key stops working."""
        if sentinel_id not in self._modes:
            raise NotFoundError("There is no such sentinel")
        rooms.delete_sentinel(self._house.store.record, sentinel_id)
        self._hub.remove(sentinel_id)
        self._read_modes()

    def announce(self) -> None:
        """Chime in every room that is not off."""
        for sentinel_id, mode in self._modes.items():
            if mode is not Mode.OFF:
                self._hub.chime(sentinel_id, Chime.CONFIRMED)

    def documents(self) -> list[dict[str, object]]:
        """The sentinels as the API gives them."""
        return [
            {"id": each.id, "name": each.name, "room": each.room, "online": self._hub.online(each.id)}
            for each in rooms.sentinels(self._house.store.record)
        ]

    def _read_modes(self) -> None:
        record = self._house.store.record
        with record.held():
            known, modes = rooms.every_room(record), {}
            for sentinel in rooms.sentinels(record):
                self._hub.add(sentinel, known[sentinel.room].name)  # Adding again is how it is moved or renamed.
                modes[sentinel.id] = known[sentinel.room].mode
            for sentinel_id, mode in modes.items():
                if mode.exceeds(self._modes.get(sentinel_id, mode)):
                    # Going through off makes it discard what it took before the room was told, in an outage too.
                    self._hub.order(sentinel_id, Orders(Mode.OFF))
            self._modes = modes
        self._give_orders()

    def _give_orders(self) -> None:
        with self._lock:
            until, keeps_safety = self._house.pause.until, self._able and self._house.pause.keeps_safety
            shown = None if until == NEVER else until
            for sentinel_id, mode in self._modes.items():
                if self._able or until or mode is Mode.OFF:
                    self._hub.order(sentinel_id, Orders(mode, until is not None, shown, keeps_safety))
