"""What is usual for one signal of a room or a person: a running median and spread, in three numbers."""

from dataclasses import dataclass
from math import copysign

# About three days of someone being at home. A season or a new habit is followed; a bad evening is not.
_REMEMBERED = 300
# Two hours of readings.
_ENOUGH = 24
_OUTLIER = 3


@dataclass(frozen=True)
class Usual:
    """`spread` is the typical distance from the `middle`."""

    middle: float
    spread: float
    count: int = 1

    @property
    def known(self) -> bool:
        """Whether it rests on enough readings to judge one by."""
        return self.count >= _ENOUGH


def with_reading(usual: Usual | None, value: float, least_spread: float) -> Usual:
    """One more reading. However wild it is, it pulls no harder than one at the edge of the usual."""
    if usual is None:
        return Usual(value, least_spread)
    count, off = min(usual.count + 1, _REMEMBERED), value - usual.middle
    spread = max(usual.spread, least_spread)
    pull = copysign(min(abs(off), spread), off) * 2 if usual.known else off
    distance = min(abs(off), _OUTLIER * spread) if usual.known else abs(off)
    return Usual(usual.middle + pull / count, spread + (distance - spread) / count, count)
