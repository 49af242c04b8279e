"""What has already made a sign, so that several rooms, both lanes and a restart still make only one."""

import json
import threading
import zlib
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from pathlib import Path

from homesense.domain.care import Cause, Level, Sign
from homesense.domain.clock import Clock, Period, from_epoch, gap
from homesense.domain.errors import StoreError
from homesense.hearing.kokora.spelling import sound_of
from homesense.store.files import write_durably

_MOST_REMEMBERED = 1000  # More sentences than a day's backlog holds.
_SPOOL_LASTS = timedelta(hours=25)
_SHARED = 0.4  # Of the shorter's length. Margins and clocks make neighbouring sentences overlap by less.
_SOUNDS_ALIKE = 0.35
_SOUNDS_KEPT = timedelta(minutes=1)
# An alarm that goes on is a sign again after this long. Rooms' copies of a crash lie within a second.
_APART_SECONDS = {Cause.SMOKE_ALARM: 60.0, Cause.CRASH: 2.0}


@dataclass
class _Mark:
    cause: Cause
    level: Level
    room: str
    when: Period
    sounds: frozenset[int] = frozenset()
    """Which pairs of letters it had. Two rooms may hear two different calls at once, one of them on television."""

    def covers(self, other: "_Mark") -> bool:
        apart = gap(self.when, other.when)
        if self.cause is not other.cause or self.cause in _APART_SECONDS:
            return self.cause is other.cause and apart < _APART_SECONDS[self.cause]
        shorter = min((each.end - each.start).total_seconds() for each in (self.when, other.when))
        graver = other.level > self.level and (other.level is Level.EMERGENCY or self.level is Level.ORDINARY)
        alike = len(self.sounds & other.sounds) >= _SOUNDS_ALIKE * min(len(self.sounds), len(other.sounds))
        return -apart > _SHARED * shorter and not graver and (self.room == other.room or alike)


class Signed:
    """Thread-safe. The file holds only the room and time of the last day's emergencies."""

    def __init__(self, path: Path | None, clock: Clock) -> None:
        self._path, self._clock = path, clock
        self._lock = threading.Lock()
        self._marks: deque[_Mark] = deque(maxlen=_MOST_REMEMBERED)
        with suppress(OSError, ValueError, TypeError, OverflowError):  # Without it, a sign may come twice.
            for cause, room, start, end in json.loads(path.read_bytes()) if path else ():
                self._marks.append(_Mark(Cause(cause), Level.EMERGENCY, room, Period(*map(from_epoch, (start, end)))))
        self._saved = self._rows()

    def first(self, sign: Sign, text: str = "") -> bool:
        """Whether nothing has stood for this sign yet. From now on it does."""
        pairs = pairwise(sound_of(text) if sign.grade.level is Level.EMERGENCY else "")
        sounds = frozenset(zlib.crc32("".join(pair).encode()) for pair in pairs)
        mark = _Mark(sign.cause, sign.grade.level, sign.room, Period(sign.start, sign.end), sounds)
        with self._lock:
            if any(each.covers(mark) for each in self._marks):
                return False
            self._marks.append(mark)
        return True

    def tidy(self) -> None:
        """Drop what is old, and save the rest. Saving late means that a power cut repeats a sign and loses none."""
        now = self._clock()
        with self._lock:
            self._marks = deque((each for each in self._marks if now - each.when.end < _SPOOL_LASTS), _MOST_REMEMBERED)
            for each in self._marks:
                each.sounds = each.sounds if now - each.when.end < _SOUNDS_KEPT else frozenset()
            rows = self._rows()
        if self._path and rows != self._saved:
            with suppress(StoreError):
                write_durably(self._path, json.dumps(rows).encode())
                self._saved = rows

    def _rows(self) -> list[tuple[str, str, float, float]]:
        return [
            (each.cause, each.room, each.when.start.timestamp(), each.when.end.timestamp())
            for each in self._marks
            if each.level is Level.EMERGENCY
        ]
