"""Each room's mode, devices and sensors, and who may change them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from homesense.domain.errors import ConflictError, NotAllowedError, NotFoundError
from homesense.domain.house import Mode
from homesense.domain.nudging import Licence, Setup
from homesense.domain.people import Caller
from homesense.domain.signal import Signal
from homesense.privacy.access import Audience, may
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.store import ambience


def may_set_up(caller: Caller) -> bool:
    """Whether a caller may choose devices and raise modes. That opens nothing about a person."""
    return may(caller, Audience.RESIDENTS) or may(caller, Audience.ADMINS)


class Choices:
    """Thread-safe. It answers from memory."""

    def __init__(self, house: House, directory: Directory) -> None:
        self.changed: Signal[[]] = Signal()
        self.setups: Mapping[str, Setup] = ambience.setups(house.store.record)
        self._house, self._directory = house, directory

    def of(self, room: str) -> Setup:
        """A room's choices."""
        return self.setups.get(room, Setup())

    def licence(self, room: str) -> Licence:
        """What may be done in a room just now. Where nothing is heard, neither is "not that", nor a guest."""
        deaf = self._house.gate.shut or self._directory.mode(room) in {None, Mode.OFF}
        return Licence.OFF if deaf else self.of(room).mode

    def refresh(self) -> None:
        """Notice rooms that have come or gone."""
        with self._house.store.record.held():
            self._directory.refresh()
            self.setups = {room: each for room, each in self.setups.items() if room in self._directory.rooms}

    def set_mode(self, caller: Caller, room: str, mode: Licence) -> None:
        """Anyone lowers a mode. It is first turned on by a person, and then only suggests."""

        def changed(setup: Setup) -> Setup:
            if caller.automation:
                return replace(setup, mode=min(mode, setup.ceiling or Licence.OFF, key=lambda each: each.rank))
            if mode.rank > setup.mode.rank and not may_set_up(caller):
                raise NotAllowedError("Only a resident or an administrator can turn ambience up")
            if setup.ceiling is None:
                return setup if mode is Licence.OFF else replace(setup, mode=Licence.SUGGEST, ceiling=Licence.SUGGEST)
            return replace(setup, mode=mode, ceiling=mode)

        self._change(room, changed)

    def set_up(self, caller: Caller, room: str, changes: Mapping[str, Any]) -> None:
        """Change anything but the mode."""
        if not may_set_up(caller):
            raise NotAllowedError("Only a resident or an administrator can set ambience up")

        def changed(setup: Setup) -> Setup:
            elsewhere = {device for other, each in self.setups.items() if other != room for device in each.devices}
            if taken := elsewhere & set(changes.get("devices", ())):
                raise ConflictError(f"{min(taken)} is chosen for another room")
            return replace(setup, **changes)

        self._change(room, changed)

    def _change(self, room: str, changed: Callable[[Setup], Setup]) -> None:
        record = self._house.store.record
        with record.held():
            self.refresh()
            if room not in self._directory.rooms:
                raise NotFoundError("There is no such room")
            setup = changed(before := self.of(room))
            # Turning it down works on a full disk too, until the next restart.
            if setup.mode.rank < before.mode.rank:
                self.setups = {**self.setups, room: setup}
                self.changed.send()
            ambience.put_setup(record, room, setup)
            self.setups = {**self.setups, room: setup}
        self.changed.send()
