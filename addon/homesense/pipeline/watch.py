"""The urgent lane: listen for Kokora in every clip, newest first, without waiting for the clip to end."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta

import numpy as np

from homesense.domain.allowance import Allowance, Rate
from homesense.domain.audio import SAMPLE_RATE, Clip, Span, cut
from homesense.domain.clock import Clock, Period, Timed, gap
from homesense.hearing.shadows import is_shadow
from homesense.hearing.speech import levelled, speech_odds, speech_spans
from homesense.pipeline.spool import Spool
from homesense.pipeline.watchlist import Job, Watchlist

# Long enough that "stop" is seldom taken without its "for two hours".
_PHRASE_ENDS_SECONDS = 0.45
# Someone who never draws breath is listened to this often, with enough overlap to hold a whole command.
_UNBROKEN_SECONDS = 3.0
_OVERLAP_SECONDS = 2.5
# A new command waits for the step that is under way, so an old clip is taken a little at a time.
_STEP_SECONDS = 4.0
# Speech this short may be the name alone, with the rest still to come.
_NAME_SECONDS = 1.2
_REST_WITHIN_SECONDS = 1.5
_MARGIN_SECONDS = 0.3
# Speech that began this lately may not have been noticed yet. With unbroken speech, it must fit in a step.
_ONSET_SECONDS = 0.7
_SAME_MOMENT_SECONDS = 0.05
_STALLED = timedelta(seconds=3)
# Checking a command takes seconds and may fail on a faint copy, so among equally new audio the loudest goes first.
_EQUALLY_NEW = timedelta(seconds=1)
# A microphone gives a second of new sound a second. A source that claims more would always be the newest.
_NEW, _NEW_SECONDS = timedelta(seconds=5), Rate(2, 30)


class Watch:
    """Hands each piece of speech to `listen` once, but for faint copies.

    `step` belongs to one thread; the rest is for any.
    """

    def __init__(self, spool: Spool, clock: Clock) -> None:
        self._spool = spool
        self._clock = clock
        self._lock = threading.Lock()
        self._shares: defaultdict[str, Allowance] = defaultdict(lambda: Allowance(_NEW_SECONDS))
        self._jobs = Watchlist()
        for each in spool.waiting():
            self._jobs.put(Job(each.id, each.source, each.room, each.start, each.end, clock(), whole=True))

    def note(self, clip: Clip, *, whole: bool, spooled: bool = True) -> None:
        """Take a clip that is still growing, or one that is whole. Unless that is `spooled`, it is held here."""
        with self._lock:
            job = self._jobs.get(clip.id) or Job(clip.id, clip.source, clip.room, clip.start, clip.end, self._clock())
            if not job.whole:
                job.end, job.updated, job.whole = clip.end, self._clock(), whole
                job.growing = None if whole and spooled else clip
                job.loudness = float(np.abs(clip.samples[-round(_OVERLAP_SECONDS * SAMPLE_RATE) :]).max(initial=0))
                self._jobs.put(job)

    def pending(self, clip_id: str) -> bool:
        """Whether a clip may still hold a command that has not been heard."""
        return self._jobs.get(clip_id) is not None

    def behind(self, sound: Timed) -> bool:
        """Whether some room's copy of a sound has arrived and has yet to be listened to."""
        with self._lock:
            return any(
                gap(Period(job.start + timedelta(seconds=job.scanned), job.end), sound) < -_MARGIN_SECONDS
                for job in self._jobs.around(sound, _SAME_MOMENT_SECONDS)
            )

    def goes_on(self, speech: Clip) -> bool:
        """Whether what its microphone heard next has yet to be listened to, or to turn out to be silence."""
        with self._lock:
            return any(
                job.source == speech.source
                and (job.start - speech.end).total_seconds() + job.scanned < _SAME_MOMENT_SECONDS
                and (speech.end - job.end).total_seconds() < _SAME_MOMENT_SECONDS
                for job in self._jobs.around(speech, _SAME_MOMENT_SECONDS)
            )

    def newer(self, speech: Timed) -> bool:
        """Whether sound that is as new as some speech, or newer, is waiting to be scanned."""
        now = self._clock()
        with self._lock:
            return any(speech.end - job.end < _EQUALLY_NEW and not self._greedy(job, now) for job in self._next(now))

    def unheard(self, room: str, start: datetime, end: datetime) -> bool:
        """Whether some of a room's sound between two instants has arrived, and has not been handed on."""
        with self._lock:
            return any(
                job.room == room and job.start + timedelta(seconds=job.handed_on) < end and start < job.end
                for job in self._jobs.around(Period(start, end), _SAME_MOMENT_SECONDS)
            )

    def growing(self) -> list[Clip]:
        """The clips that are still on their way."""
        with self._lock:
            return [job.growing for job in self._jobs.held() if job.growing]

    def earliest_growing(self) -> datetime | None:
        """The start of the earliest clip that is still on its way."""
        return min((clip.start for clip in self.growing()), default=None)

    def step(self, listen: Callable[[Clip], object]) -> bool:
        """Scan some of the newest audio that needs it. False if none does."""
        now = self._clock()
        with self._lock:
            if not (due := self._next(now)):
                return False
            due = [each for each in due if not self._greedy(each, now)] or due
            newest = max(each.end for each in due)
            job = max((each for each in due if newest - each.end < _EQUALLY_NEW), key=lambda each: each.loudness)
            if now - job.end < _NEW:
                unseen = (job.end - job.start).total_seconds() - job.looked_at
                self._shares[job.source].take(now.timestamp(), min(max(unseen, _MARGIN_SECONDS), _STEP_SECONDS))
            growing, ended = job.growing, job.whole or now - job.updated >= _STALLED
        reached_end = True
        try:
            if clip := growing or self._spool.audio(job.id):
                job.looked_at = clip.seconds  # If this audio breaks the detector, it is not tried again.
                upto = min(clip.seconds, job.scanned + _STEP_SECONDS)
                speech = self._next_speech(clip, job, upto, last=ended and upto == clip.seconds)
                job.looked_at, reached_end = upto, upto == clip.seconds
                if speech and not is_shadow(speech, self.elsewhere(speech)):
                    listen(speech)
        finally:
            with self._lock:
                job.handed_on = job.scanned
                if ended and reached_end and job.growing is growing:
                    self._jobs.remove(job)
        return True

    def _next(self, now: datetime) -> list[Job]:
        return [job for job in self._jobs.foremost(_EQUALLY_NEW.total_seconds()) if self._due(job, now)]

    def _greedy(self, job: Job, now: datetime) -> bool:
        return self._shares[job.source].left(now.timestamp()) < _STEP_SECONDS

    @staticmethod
    def _due(job: Job, now: datetime) -> bool:
        return job.whole or not job.growing or job.growing.seconds > job.looked_at or now - job.updated >= _STALLED

    def _next_speech(self, clip: Clip, job: Job, upto: float, *, last: bool) -> Clip | None:
        if not job.scanned and not job.tail:
            job.tail = self._end_of_clip_before(clip)
        rest = _piece(clip, job.scanned, upto)
        spans = _speech_in(rest)
        ended = [span for span in spans if rest.seconds - span[1] >= _PHRASE_ENDS_SECONDS]
        unbroken = len(ended) < len(spans) and (last or rest.seconds - spans[-1][0] >= _UNBROKEN_SECONDS)
        if not ended and not unbroken:
            job.scanned += max(0.0, (spans[0][0] if spans else rest.seconds) - _ONSET_SECONDS)
            return None
        span = spans[-1] if unbroken else ended[-1]
        end = min(rest.seconds, span[1] + _MARGIN_SECONDS)
        speech = _after(job.tail, _piece(rest, spans[0][0] - _MARGIN_SECONDS, end))
        job.scanned += max(end, next((start for start, _ in spans if start > span[0]), rest.seconds) - _ONSET_SECONDS)
        job.tail = _tail(speech, rest.at(span[0]), unbroken=unbroken)
        return speech

    def elsewhere(self, speech: Clip) -> Iterator[Clip]:
        """What other sentinels heard at the time. All of it is listened to as well, before or after."""
        yield from (clip for clip in self.growing() if clip.source != speech.source and gap(clip, speech) < 0)
        for entry in self._spool.waiting_near(speech):
            if entry.source != speech.source and (clip := self._spool.audio(entry.id)):
                yield clip

    def _end_of_clip_before(self, clip: Clip) -> Clip | None:
        """A command may be cut in two with its clips. They are scanned in any order, so the later fetches the other."""
        for entry in self._spool.waiting_near(clip, _REST_WITHIN_SECONDS):
            if entry.source == clip.source and entry.start < clip.start and (before := self._spool.audio(entry.id)):
                end = _piece(before, before.seconds - _OVERLAP_SECONDS, before.seconds)
                if spans := _speech_in(end):
                    unbroken = end.seconds - spans[-1][1] < _PHRASE_ENDS_SECONDS
                    spoken = _piece(end, 0, spans[-1][1] + _MARGIN_SECONDS)
                    return _tail(spoken, end.at(spans[-1][0]), unbroken=unbroken)
        return None


def _speech_in(clip: Clip) -> list[Span]:
    return speech_spans(speech_odds(levelled(clip.samples)), pause=_PHRASE_ENDS_SECONDS)


def _tail(speech: Clip, last_phrase: datetime, *, unbroken: bool) -> Clip | None:
    """The end of some speech, if a command may go on from it."""
    start = (last_phrase - speech.start).total_seconds()
    if not unbroken and speech.seconds - start > _NAME_SECONDS + _MARGIN_SECONDS:
        return None
    return _piece(speech, max(start - _MARGIN_SECONDS, speech.seconds - _OVERLAP_SECONDS), speech.seconds)


def _after(tail: Clip | None, speech: Clip) -> Clip:
    between = (speech.start - tail.end).total_seconds() if tail else 0.0
    if tail is None or not -_MARGIN_SECONDS < between < _REST_WITHIN_SECONDS:
        return speech
    silence = np.zeros(max(0, round(between * SAMPLE_RATE)), np.float32)
    return replace(speech, start=tail.start, samples=np.concatenate([tail.samples, silence, speech.samples]))


def _piece(clip: Clip, start: float, end: float) -> Clip:
    return replace(clip, start=clip.at(max(0.0, start)), samples=cut(clip.samples, start, end))
