"""A simulated house: what each room's microphone hears of the sounds made in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy.signal import fftconvolve, oaconvolve

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.errors import InputError, ModelError

ROOMS = ("Kitchen", "Living room", "Study")
LEAD_IN_SECONDS = 2.0
"""Background before a scene's time zero, from which a trigger learns its floor."""
_LEAD_OUT_SECONDS = 2.0

# Furnished rooms in an ordinary home.
_SMALLEST_METRES, _LARGEST_METRES = (3.2, 3.0, 2.4), (6.0, 4.8, 2.8)
_REVERBERATION_SECONDS = (0.25, 0.5)
_WALL_METRES = 0.4
_NEAREST_METRES = 0.8
_SPOTS = 6
_REFLECTIONS = 24  # Enough for the first 40 dB of decay in rooms of this size.

_OWN_ROOM_DB = -8.0  # Puts a line at about -30 dBFS.
_GAIN_SPREAD_DB = 4.0
_HISS_DB = -62.0
# Against the talker's own room. Chosen so that a line sets off about 2.3 of three triggers.
_NEXT_DOOR_DB = (-24.0, -13.0)
_FURTHER_DB = (-44.0, -31.0)

_Points = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Say:
    """A sound made in a room, `at` seconds into a scene: a line, a television, the washing-up.

    Sounds with the same `spot` come from the same place in their room. Without one, each has its own.
    """

    room: str
    samples: Samples = field(repr=False)
    at: float = 0.0
    spot: int | None = None

    @property
    def end(self) -> float:
        """When it ends, in seconds into the scene."""
        return self.at + len(self.samples) / SAMPLE_RATE


@dataclass(frozen=True)
class _Acoustics:
    """Impulse responses within one room."""

    spot_to_microphone: list[Samples]
    spot_to_door: list[Samples]
    door_to_microphone: Samples


class House:
    """Rooms in a row with a microphone each and the doors open. A seed always gives the same house."""

    def __init__(self, seed: int, rooms: Sequence[str] = ROOMS) -> None:
        self.seed = seed
        self.rooms = tuple(rooms)
        random = np.random.default_rng(seed)
        self._gain_db = random.uniform(-_GAIN_SPREAD_DB, _GAIN_SPREAD_DB, len(rooms))
        self._acoustics = [_furnish(random) for _ in rooms]
        apart = np.abs(np.subtract.outer(range(len(rooms)), range(len(rooms))))
        leak = np.where(
            apart == 1, random.uniform(*_NEXT_DOOR_DB, apart.shape), random.uniform(*_FURTHER_DB, apart.shape)
        )
        self._leak_db = np.triu(leak, 1) + np.triu(leak, 1).T

    def record(self, says: Iterable[Say], seconds: float | None = None) -> dict[str, Samples]:
        """Each room's recording, in which a sound begins at `LEAD_IN_SECONDS + say.at`.

        `seconds` is the scene's length after the lead-in. By default it runs a little past the last sound.
        """
        says = list(says)
        for say in says:
            if say.room not in self.rooms or say.at < 0:
                raise InputError(f"{say.room} at {say.at} s: not a place and time in this house")
        if seconds is None:
            seconds = max((say.end for say in says), default=0.0) + _LEAD_OUT_SECONDS
        length = round((LEAD_IN_SECONDS + seconds) * SAMPLE_RATE)
        recordings = {}
        for index, room in enumerate(self.rooms):
            hiss = np.random.default_rng([self.seed, index, length]).standard_normal(length, np.float32)
            air = hiss * _amplitude(_HISS_DB)
            for say in says:
                start = round((LEAD_IN_SECONDS + say.at) * SAMPLE_RATE)
                heard = oaconvolve(say.samples, self._response(say, index))[: max(0, length - start)]
                air[start : start + len(heard)] += heard
            recordings[room] = np.clip(air * _amplitude(self._gain_db[index]), -1, 1).astype(np.float32)
        return recordings

    def responses(self, room: str, spot: int) -> dict[str, Samples]:
        """How each room's microphone hears a click at a spot in a room."""
        click = Say(room, np.zeros(0, np.float32), spot=spot)
        gains = map(_amplitude, self._gain_db)
        return {
            name: self._response(click, at) * gain
            for at, (name, gain) in enumerate(zip(self.rooms, gains, strict=True))
        }

    def _response(self, say: Say, listener: int) -> Samples:
        talker = self.rooms.index(say.room)
        spot = say.spot
        if spot is None:
            spot = int(np.random.default_rng([self.seed, round(say.at * 1000), len(say.samples)]).integers(_SPOTS))
        there, here = self._acoustics[talker], self._acoustics[listener]
        if talker == listener:
            return here.spot_to_microphone[spot % _SPOTS] * _amplitude(_OWN_ROOM_DB)
        through_door = fftconvolve(there.spot_to_door[spot % _SPOTS], here.door_to_microphone)
        scale = _amplitude(_OWN_ROOM_DB + self._leak_db[talker, listener]) / _gain(through_door)
        return np.asarray(through_door * scale, dtype=np.float32)


def _furnish(random: np.random.Generator) -> _Acoustics:
    try:
        import pyroomacoustics as acoustics  # noqa: PLC0415 - only in the demo extra
    except ImportError as error:
        raise ModelError("simulated rooms need the demo extra: pip install 'homesense[demo]'") from error

    size = random.uniform(_SMALLEST_METRES, _LARGEST_METRES)
    absorption, _ = acoustics.inverse_sabine(random.uniform(*_REVERBERATION_SECONDS), size)
    room = acoustics.ShoeBox(size, SAMPLE_RATE, materials=acoustics.Material(absorption), max_order=_REFLECTIONS)
    microphone = _place(random, size, height=1.0)
    door = np.array([0.1, size[1] * random.uniform(0.2, 0.8), 1.2])
    while len(room.sources) < _SPOTS:
        spot = _place(random, size, height=random.uniform(1.2, 1.7))
        if np.linalg.norm(spot - microphone) >= _NEAREST_METRES:
            room.add_source(spot)
    room.add_source(door + 0.01)  # A source may not stand on a microphone.
    room.add_microphone_array(np.stack([microphone, door], axis=1))
    room.compute_rir()
    (*to_microphone, from_door), (*to_door, _) = ([r.astype(np.float32) for r in row] for row in room.rir)
    # One scale for the room, so that nearer spots stay louder.
    scale = float(np.mean([_gain(response) for response in to_microphone]))
    return _Acoustics([response / scale for response in to_microphone], to_door, from_door)


def _place(random: np.random.Generator, size: _Points, height: float) -> _Points:
    return np.append(random.uniform(_WALL_METRES, size[:2] - _WALL_METRES), height)


def _gain(response: Samples) -> float:
    """How much a response amplifies speech, whose energy lies between 150 and 3,000 Hz."""
    frequencies = np.fft.rfftfreq(len(response), 1 / SAMPLE_RATE)
    band = np.fft.rfft(response)[slice(*np.searchsorted(frequencies, (150, 3000)))]
    return float(np.sqrt(np.mean(np.abs(band) ** 2)))


def _amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))
