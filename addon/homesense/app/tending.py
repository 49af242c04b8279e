"""The engine's account of what it heard and what it missed."""

import logging
from collections.abc import Callable
from datetime import timedelta

from homesense.domain.clock import Period
from homesense.domain.status import Problem
from homesense.pipeline.stages import Pipeline
from homesense.store import coverage, rooms

_LOGGER = logging.getLogger(__name__)
_NOTE_EVERY = timedelta(minutes=1)  # Each note is a write to what may be an SD card.


class Tending:
    """`hearing` says whether a sentinel is online, listening and not deaf."""

    def __init__(self, pipeline: Pipeline, hearing: Callable[[str], bool]) -> None:
        self._pipeline = pipeline
        self._house = pipeline.house
        self._hearing = hearing
        self._since = self._house.clock()
        self._throughout: set[str] | None = None

    def note_listening(self) -> None:
        """Call it every second or so. A room counts for a minute only if it was heard at every call."""
        record, now = self._house.store.record, self._house.clock()
        heard = {each.room for each in rooms.sentinels(record) if self._hearing(each.id)}
        self._throughout = heard if self._throughout is None else self._throughout & heard
        if timedelta() <= now - self._since < _NOTE_EVERY:
            return
        period, throughout, self._since, self._throughout = (
            Period(self._since, now),
            self._throughout,
            now,
            heard,
        )
        # Anything much longer is a machine that slept, or a clock that jumped.
        if timedelta() < now - period.start < 2 * _NOTE_EVERY:
            coverage.add_listening(
                record, [room for room in throughout if self._house.gate.keeps(room, period)], period
            )

    def drop_oldest(self, ahead: timedelta) -> None:
        """Drop what would have waited too long by some time `ahead`, and record it as unheard."""
        if dropped := self._pipeline.spool.expire(lambda arrived: self._house.clock.age(arrived) + ahead):
            _LOGGER.warning("%d clips were dropped unheard, since this machine has fallen behind", len(dropped))
            self._pipeline.note_unheard(dropped)

    def problem(self) -> Problem | None:
        """Whether the engine is falling behind."""
        return Problem("falling_behind") if self._pipeline.behind else None
