"""A limit on a rate, which lets a burst through."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    """So much a second in the long run, and a `burst` at once."""

    a_second: float
    burst: float


class Allowance:
    """What is left of a rate. It has no clock and no lock of its own."""

    def __init__(self, rate: Rate) -> None:
        self.refused = -math.inf
        """When it last said no."""
        self._rate, self._left, self._at = rate, rate.burst, -math.inf

    def left(self, now: float) -> float:
        """How much could be taken."""
        self._left = min(self._left + max(0.0, now - self._at) * self._rate.a_second, self._rate.burst)
        self._at = now
        return self._left

    def take(self, now: float, amount: float = 1) -> bool:
        """Whether there was that much. If not, nothing is taken."""
        if self.left(now) < amount:
            self.refused = now
            return False
        self._left -= amount
        return True
