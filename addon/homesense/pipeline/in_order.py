"""Clips kept in the order of their sound, so that no question about one costs a look at a whole backlog."""

from bisect import bisect_left, insort
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Generic, Protocol, TypeVar

from homesense.domain.clock import Timed, gap


class _Named(Timed, Protocol):
    @property
    def id(self) -> str: ...


_Clip = TypeVar("_Clip", bound=_Named)
_PLACE, _START = attrgetter("start", "id"), attrgetter("start")


class InOrder(Generic[_Clip]):
    """Earliest first. It has no lock of its own."""

    def __init__(self) -> None:
        self.clips: list[_Clip] = []
        self._longest = timedelta()

    def add(self, clip: _Clip) -> None:
        """Put a clip in its place."""
        insort(self.clips, clip, key=_PLACE)
        self._longest = max(self._longest, clip.end - clip.start)

    def remove(self, clip: _Clip) -> None:
        """Take out a clip that is there."""
        del self.clips[bisect_left(self.clips, _PLACE(clip), key=_PLACE)]

    def near(self, sound: Timed, seconds: float) -> list[_Clip]:
        """Those less than some seconds from a sound. With none, those that overlap it."""
        margin = timedelta(seconds=seconds)
        between = slice(self._first_from(sound.start - margin - self._longest), self._first_from(sound.end + margin))
        return [each for each in self.clips[between] if gap(each, sound) < seconds]

    def _first_from(self, instant: datetime) -> int:
        return bisect_left(self.clips, instant, key=_START)
