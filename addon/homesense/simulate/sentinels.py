"""Virtual sentinels: the real protocol, with a simulated house's rooms for microphones."""

import threading
from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import cycle
from typing import Self

from homesense.domain.audio import SAMPLE_RATE
from homesense.domain.clock import utc_now
from homesense.domain.errors import InputError
from homesense.domain.house import Broker
from homesense.sentinels.device import Device
from homesense.sentinels.fittings import Fittings
from homesense.simulate.rooms import LEAD_IN_SECONDS, House, Say

_TONE_SECONDS = 8  # Played in a loop, a second at a time.


class VirtualSentinels:
    """One for each room that has a key. Between scenes they hear their empty rooms, and so report a level."""

    def __init__(
        self, house: House, broker: Broker, keys: Mapping[str, str], fittings: Mapping[str, Fittings] | None = None
    ) -> None:
        if unknown := sorted(set(keys) - set(house.rooms)):
            raise InputError(f"{', '.join(unknown)}: not among this house's rooms")
        self.devices = {
            room: Device(broker, key, continuous=True, fittings=(fittings or {}).get(room))
            for room, key in keys.items()
        }
        self._house = house
        self._microphones = threading.Lock()
        self._stopping = threading.Event()
        self._tone = threading.Thread(target=self._hear_empty_rooms, name="homesense-room-tone", daemon=True)

    def __enter__(self) -> Self:
        for device in self.devices.values():
            device.start()
        self._tone.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._tone.join()
        for device in self.devices.values():
            device.stop()

    @property
    def listening(self) -> bool:
        """Whether every one of them may send."""
        return all(device.listening for device in self.devices.values())

    @property
    def waiting_seconds(self) -> float:
        """How much audio the engine has yet to make safe."""
        return sum(device.waiting_seconds for device in self.devices.values())

    def play(self, says: Iterable[Say], at: datetime | None = None) -> None:
        """Let the rooms hear a scene that began `at` some past time, or else one that has just ended.

        A past scene is sent as a sentinel sends what it held through an outage. This does not wait for it to arrive.
        """
        recordings = self._house.record(says)
        with self._microphones:
            for room, device in self.devices.items():
                seconds = len(recordings[room]) / SAMPLE_RATE - LEAD_IN_SECONDS
                device.hear(recordings[room], age=(utc_now() - at).total_seconds() - seconds if at else 0)
                device.flush(0)

    def _hear_empty_rooms(self) -> None:
        tone = self._house.record([], _TONE_SECONDS)
        for start in cycle(range(0, _TONE_SECONDS * SAMPLE_RATE, SAMPLE_RATE)):
            if self._stopping.wait(1):
                return
            with self._microphones:
                for room, device in self.devices.items():
                    device.hear(tone[room][start : start + SAMPLE_RATE])
