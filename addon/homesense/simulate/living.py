"""A simulated house in real time, whose sentinels have speakers that every microphone hears."""

import threading
import time
from collections import deque
from collections.abc import Mapping
from functools import partial
from typing import Self

import numpy as np
from scipy.signal import fftconvolve

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.house import Broker
from homesense.sentinels.device import Device
from homesense.sentinels.duty import Light
from homesense.sentinels.fittings import Fittings
from homesense.sentinels.pieces import PIECE_SAMPLES, PIECE_SECONDS
from homesense.simulate.rooms import House

_AIR_SECONDS = 60
_TONE_SECONDS = 7
_SPEAKER_SPOT = 5
_RINGING_SAMPLES = SAMPLE_RATE // 2
_REMEMBERED = 20_000  # Ten minutes of frames.


class LivingHouse:
    """Times are `time.monotonic`'s. No sentinel cancels its echo, whatever `full_duplex` has it claim."""

    def __init__(
        self, house: House, broker: Broker, keys: Mapping[str, str], *, loudness: float = 1.0, full_duplex: bool = False
    ) -> None:
        self.lights: dict[str, Light] = {}
        self.heard: dict[str, deque[tuple[float, Samples]]] = {room: deque(maxlen=_REMEMBERED) for room in keys}
        """Each frame that a microphone took, with the time of its first sample."""
        self.played: dict[str, deque[tuple[float, Samples]]] = {room: deque(maxlen=_REMEMBERED) for room in keys}
        self.devices = {
            room: Device(
                broker,
                key,
                on_light=partial(self.lights.__setitem__, room),
                continuous=True,
                fittings=Fittings(partial(self._sound, room), full_duplex=full_duplex),
            )
            for room, key in keys.items()
        }
        self._house = house
        self._from_speaker = {
            room: np.stack([loudness * _cut(house.responses(room, _SPEAKER_SPOT)[each]) for each in keys])
            for room in keys
        }
        self._air = np.zeros((len(keys), _AIR_SECONDS * SAMPLE_RATE), np.float32)
        self._lock = threading.Lock()
        self._began, self._taken = time.monotonic(), 0
        self._next = dict.fromkeys(keys, 0)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="homesense-air", daemon=True)

    def __enter__(self) -> Self:
        for device in self.devices.values():
            device.start()
        self._began = time.monotonic()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join()
        for device in self.devices.values():
            device.stop()

    def say(self, room: str, samples: Samples, spot: int = 0) -> float:
        """Begin a sound of under a minute in a room, and return the time at which it will end."""
        responses = self._house.responses(room, spot)
        sound = fftconvolve(np.stack([_cut(responses[each]) for each in self.devices]), samples[None], axes=1)
        return self._began + (self._add(sound, self._now()) + len(samples)) / SAMPLE_RATE

    def _now(self) -> int:
        return round((time.monotonic() - self._began) * SAMPLE_RATE)

    def _sound(self, room: str, frame: Samples) -> None:
        if len(frame):
            self.played[room].append((time.monotonic(), frame))
            # Frames that come on time follow each other with no seam.
            at = self._next[room] if abs(self._now() - self._next[room]) < PIECE_SAMPLES else self._now()
            self._next[room] = self._add(fftconvolve(self._from_speaker[room], frame[None], axes=1), at) + len(frame)

    def _add(self, sound: Samples, at: int) -> int:
        with self._lock:
            at = max(at, self._taken)
            self._air[:, np.arange(at, at + sound.shape[1]) % self._air.shape[1]] += sound
        return at

    def _listen(self) -> None:
        tone = self._house.record([], _TONE_SECONDS)
        while True:
            start = self._began + self._taken / SAMPLE_RATE
            if self._stopping.wait(max(0.0, start + PIECE_SECONDS - time.monotonic())):
                return
            with self._lock:
                span = np.arange(self._taken, self._taken + PIECE_SAMPLES)
                frames = self._air[:, span % self._air.shape[1]]
                self._air[:, span % self._air.shape[1]] = 0
                self._taken += PIECE_SAMPLES
            for (room, device), air in zip(self.devices.items(), frames, strict=True):
                frame = np.clip(air + tone[room][span % len(tone[room])], -1, 1)
                self.heard[room].append((start, frame))
                device.hear(frame, age=time.monotonic() - start - PIECE_SECONDS)


def _cut(response: Samples) -> Samples:
    return np.pad(response, (0, _RINGING_SAMPLES))[:_RINGING_SAMPLES].astype(np.float32)
