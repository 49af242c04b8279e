"""The virtual sentinels' loudspeakers, which remember what came out of them."""

from collections import deque
from collections.abc import Iterable

import numpy as np
from scipy.signal import correlate

from homesense.domain.audio import Samples
from homesense.sentinels.fittings import Fittings

_REMEMBERED_FRAMES = 2000  # A minute.
_PART_SAMPLES = 800  # A short part is still whole when a busy machine leaves gaps.
_ALIKE = 0.95


class Speakers:
    """One for each room. No microphone hears them."""

    def __init__(self, rooms: Iterable[str]) -> None:
        self._frames: dict[str, deque[Samples]] = {room: deque(maxlen=_REMEMBERED_FRAMES) for room in rooms}
        self.fittings = {room: Fittings(frames.append) for room, frames in self._frames.items()}

    def that_played(self, sound: Samples) -> list[str]:
        """The rooms whose speakers have lately given out the loudest part of a sound, at any volume."""
        part = sound[max(int(np.abs(sound).argmax()) - _PART_SAMPLES // 2, 0) :][:_PART_SAMPLES].astype(float)

        def holds_it(frames: deque[Samples]) -> bool:
            played = np.concatenate([np.zeros_like(part), *frames.copy()])
            power = np.abs(correlate(played**2, np.ones_like(part), "valid")) * (part @ part)
            return bool((correlate(played, part, "valid") / np.sqrt(power + 1e-9)).max() > _ALIKE)

        return [room for room, frames in self._frames.items() if holds_it(frames)]
