"""Smoke alarms and crashes, in full and safety-only rooms alike, without waiting for the slow lane."""

import threading
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import TypeVar

import numpy as np

from homesense.care.crashes import Crash, Crashes
from homesense.care.lookout import Lookout
from homesense.domain.audio import Clip, Sound, SoundEvent, cut
from homesense.domain.care import Cause
from homesense.domain.clock import Clock, Period
from homesense.domain.observation import Observation
from homesense.hearing.beeps import Beep, alarms_in, bangs_in, beeps_in
from homesense.hearing.sounds import events_in
from homesense.models.sounds import SoundModel

MOST_WAITING = 200
_MOST_REMEMBERED = 200
_LOOK_AGAIN_SECONDS = 1.5
# A timer's few beeps, and the chirp of a flat battery, also score as a smoke alarm.
_ALARM_SECONDS = 6.0
_BEEPING_SHARE = 0.25
_BEFORE_A_BANG_SECONDS, _AFTER_A_BANG_SECONDS = 0.3, 1.7
_MOST_BANGS = 2  # In one clip. Hammering and washing-up have more, and a fall does not.
_CRASHES = frozenset({"Thump, thud", "Thunk", "Smash, crash", "Shatter", "Breaking", "Bang"})
_CRASH_SCORE = 0.3  # As for a door.
_NOT_A_FALL = frozenset({SoundEvent.DOOR, SoundEvent.TELEVISION, SoundEvent.COOKING})
_RINGS = timedelta(seconds=1.5)  # A cry in the fall itself does not show that all is well.
_A_ROUND = timedelta(seconds=30)

Fetch = Callable[[], Clip | None]
K = TypeVar("K")
V = TypeVar("V")


class Alarms:
    """`step` belongs to one thread, and the rest is for any."""

    def __init__(
        self, lookout: Lookout, crashes: Crashes, clock: Clock, spoke_since: Callable[[str, datetime], bool]
    ) -> None:
        self.fresh = threading.Event()
        self._lookout, self._crashes, self._clock, self._spoke_since = lookout, crashes, clock, spoke_since
        self._lock = threading.Lock()
        self._waiting: dict[str, tuple[Clip, bool]] = {}
        self._old: list[Fetch] = []
        self._looked: dict[str, float] = {}
        self._beeps: dict[tuple[str, str], list[Beep]] = {}

    def note(self, clip: Clip, *, whole: bool) -> None:
        """Take a clip, or more of one."""
        with self._lock:
            if whole or clip.seconds - self._looked.get(clip.id, 0.0) >= _LOOK_AGAIN_SECONDS:
                self._waiting = _last(self._waiting | {clip.id: (clip, whole)}, MOST_WAITING)
                self.fresh.set()

    def note_old(self, clips: Iterable[Fetch]) -> None:
        """Take the clips that were waiting before a restart, earliest first."""
        self._old = list(clips)
        self.fresh.set()

    def take_tagged(self, observation: Observation) -> None:
        """A second chance, for an alarm that has no standard pattern and was tagged in the slow lane."""
        long = (observation.end - observation.start).total_seconds() >= _ALARM_SECONDS
        if long and SoundEvent.ALARM in events_in(observation.sounds):
            self._lookout.take_sound(Cause.SMOKE_ALARM, observation.room, observation.source, observation)

    def step(self, tagger: SoundModel | None) -> bool:
        """Look at the newest clip. False if none waits."""
        self._settle_crashes()
        with self._lock:
            newest = max(self._waiting, key=lambda each: self._waiting[each][0].end, default=None)
            if newest is None and not self._old:
                return False
            clip, whole = (None, True) if newest is None else self._waiting.pop(newest)
            if clip:
                self._looked = _last(self._looked | {clip.id: clip.seconds}, _MOST_REMEMBERED)
        if (clip := clip or self._old.pop()()) and (clip := self._lookout.audible(clip)):
            beeps = beeps_in(clip)
            if not self._find_pattern(clip, beeps) and whole and tagger:
                self._tag(clip, beeps, tagger)
        return True

    def _find_pattern(self, clip: Clip, beeps: list[Beep]) -> bool:
        if not beeps:
            return False
        self._beeps = _last(self._beeps | {(clip.source, clip.id): beeps}, _MOST_REMEMBERED)
        # The pauses in a pattern are long enough to end a clip.
        heard = (beep for (source, _), each in self._beeps.items() if source == clip.source for beep in each)
        found = alarms_in(sorted(each for each in heard if _near(each.start, clip)))
        if found:
            self._lookout.take_sound(Cause.SMOKE_ALARM, clip.room, clip.source, found[-1])
        return bool(found)

    def _tag(self, clip: Clip, beeps: list[Beep], tagger: SoundModel) -> None:
        """A tagger can cost more than Whisper, so it gets only what beeps or bangs."""
        beeping = sum(each.seconds for each in beeps) >= _BEEPING_SHARE * max(clip.seconds, _ALARM_SECONDS)
        if beeping and clip.seconds >= _ALARM_SECONDS and SoundEvent.ALARM in events_in(tagger.tag(clip.samples)):
            self._lookout.take_sound(Cause.SMOKE_ALARM, clip.room, clip.source, clip)
        bangs = bangs_in(clip.samples)
        for at in bangs if len(bangs) <= _MOST_BANGS else ():
            if _is_crash(tagger.tag(cut(clip.samples, at - _BEFORE_A_BANG_SECONDS, at + _AFTER_A_BANG_SECONDS))):
                when = Period(clip.at(at), min(clip.end, clip.at(at + _AFTER_A_BANG_SECONDS)))
                self._crashes.add(Crash(clip.room, clip.source, when, float(np.abs(clip.samples).max())))

    def _settle_crashes(self) -> None:
        """A crash is a sign if nobody then speaks in the room where it was loudest."""
        while crash := self._crashes.due(self._clock()):
            if not self._spoke_since(crash.room, crash.when.start + _RINGS):
                self._lookout.take_sound(Cause.CRASH, crash.room, crash.source, crash.when)
        self._crashes.save()


def _is_crash(sounds: tuple[Sound, ...]) -> bool:
    crashed = any(each.label in _CRASHES and each.score >= _CRASH_SCORE for each in sounds)
    return crashed and not events_in(sounds) & _NOT_A_FALL


def _near(instant: datetime, clip: Clip) -> bool:
    return clip.start - _A_ROUND < instant < clip.end + _A_ROUND


def _last(items: dict[K, V], most: int) -> dict[K, V]:
    return dict(list(items.items())[-most:])
