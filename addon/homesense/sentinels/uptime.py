"""Clocks that nobody sets."""

import math

from homesense.domain.clock import uptime

__all__ = ["FarClock", "uptime"]

# Crystals differ by some 50 parts in a million, so an estimate of twice this age is within 3 ms.
_ESTIMATE_SECONDS = 30


class FarClock:
    """A sentinel's uptime in terms of ours. The quickest recent packet sets it, so delays do not."""

    def __init__(self) -> None:
        self._current = self._previous = math.inf
        self._since = -math.inf

    def note(self, uptime_ms: int, now: float) -> None:
        """Takes in a packet that was sealed at `uptime_ms` and is here now."""
        if now - self._since > _ESTIMATE_SECONDS:
            self._previous = self._current if now - self._since < 2 * _ESTIMATE_SECONDS else math.inf
            self._current, self._since = math.inf, now
        self._current = min(self._current, now - uptime_ms / 1000)

    def ours(self, uptime_ms: int) -> float:
        """Our uptime at that uptime of the sentinel's."""
        return uptime_ms / 1000 + min(self._current, self._previous)
