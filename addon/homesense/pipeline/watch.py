"""The urgent lane: listen for Kokora in every clip, newest first, without waiting for the clip to end."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import numpy as np

from homesense.domain.audio import LONGEST_CLIP_SECONDS, SAMPLE_RATE, Clip, Span, cut
from homesense.domain.clock import Clock
from homesense.hearing.speech import levelled, speech_odds, speech_spans
from homesense.pipeline.spool import Spool

# Long enough that "stop" is seldom taken without its "for two hours".
_PHRASE_ENDS_SECONDS = 0.45
# Someone who never draws breath is listened to this often, with enough overlap to hold a whole command.
_UNBROKEN_SECONDS = 4.0
_OVERLAP_SECONDS = 2.5
# Speech this short may be the name alone, with the rest still to come.
_NAME_SECONDS = 1.2
_REST_WITHIN_SECONDS = 1.5
_MARGIN_SECONDS = 0.3
_STALLED = timedelta(seconds=3)


@dataclass
class _Job:
    start: datetime
    end: datetime
    updated: datetime
    growing: Clip | None = None
    """The audio so far, in memory only. None once the whole clip is in the spool."""
    looked_at: float = 0.0
    scanned: float = 0.0


class Watch:
    """Hands each piece of speech to `listen` once. `step` belongs to one thread; the rest is for any."""

    def __init__(self, spool: Spool, clock: Clock) -> None:
        self._spool = spool
        self._clock = clock
        self._lock = threading.Lock()
        self._jobs = {entry.id: _Job(entry.start, entry.end, clock()) for entry in spool.waiting()}
        self._tails: dict[str, Clip] = {}

    def note(self, clip: Clip, *, whole: bool) -> None:
        """Take a clip that is still growing, or one that is whole and in the spool."""
        with self._lock:
            job = self._jobs.setdefault(clip.id, _Job(clip.start, clip.end, self._clock(), clip))
            if job.growing:
                job.end, job.updated, job.growing = clip.end, self._clock(), None if whole else clip

    def pending(self, clip_id: str) -> bool:
        """Whether a clip may still hold a command that has not been heard."""
        return clip_id in self._jobs

    def earliest_growing(self) -> datetime | None:
        """The start of the earliest clip that is still on its way."""
        with self._lock:
            return min((job.start for job in self._jobs.values() if job.growing), default=None)

    def step(self, listen: Callable[[Clip], object]) -> bool:
        """Scan the newest audio that needs it. False if none does."""
        now = self._clock()
        with self._lock:
            due = [pair for pair in self._jobs.items() if self._due(pair[1], now)]
            if not due:
                self._tails = {
                    source: tail for source, tail in self._tails.items() if now - tail.end < 3 * _STALLED
                }
                return False
            clip_id, job = max(due, key=lambda pair: pair[1].end)
            growing, last = job.growing, job.growing is None or now - job.updated >= _STALLED
        try:
            if clip := growing or self._spool.audio(clip_id):
                job.looked_at = clip.seconds
                if speech := self._next_speech(clip, job, last=last):
                    listen(speech)
        finally:
            with self._lock:
                if last and job.growing is growing:
                    del self._jobs[clip_id]
        return True

    @staticmethod
    def _due(job: _Job, now: datetime) -> bool:
        return job.growing is None or job.growing.seconds > job.looked_at or now - job.updated >= _STALLED

    def _next_speech(self, clip: Clip, job: _Job, *, last: bool) -> Clip | None:
        rest = _piece(clip, job.scanned, clip.seconds)
        spans = speech_spans(speech_odds(levelled(rest.samples)), pause=_PHRASE_ENDS_SECONDS)
        ended = [span for span in spans if rest.seconds - span[1] >= _PHRASE_ENDS_SECONDS]
        unbroken = len(ended) < len(spans) and (last or rest.seconds - spans[-1][0] >= _UNBROKEN_SECONDS)
        if not ended and not unbroken:
            return None
        span = spans[-1] if unbroken else ended[-1]
        upto = min(rest.seconds, span[1] + _MARGIN_SECONDS)
        job.scanned += upto
        speech = self._with_tail(_piece(rest, spans[0][0] - _MARGIN_SECONDS, upto))
        self._keep_tail(rest, (span[0], upto), unbroken=unbroken)
        return speech

    def _keep_tail(self, clip: Clip, span: Span, *, unbroken: bool) -> None:
        if unbroken or span[1] - span[0] <= _NAME_SECONDS + _MARGIN_SECONDS:
            self._tails[clip.source] = _piece(
                clip, max(span[0] - _MARGIN_SECONDS, span[1] - _OVERLAP_SECONDS), span[1]
            )

    def _with_tail(self, speech: Clip) -> Clip:
        tail = self._tails.pop(speech.source, None)
        between = (speech.start - tail.end).total_seconds() if tail else 0.0
        if tail is None or not -_MARGIN_SECONDS < between < _REST_WITHIN_SECONDS:
            return speech
        if tail.seconds + between + speech.seconds > LONGEST_CLIP_SECONDS:
            return speech
        silence = np.zeros(max(0, round(between * SAMPLE_RATE)), np.float32)
        return replace(
            speech, start=tail.start, samples=np.concatenate([tail.samples, silence, speech.samples])
        )


def _piece(clip: Clip, start: float, end: float) -> Clip:
    return replace(clip, start=clip.at(max(0.0, start)), samples=cut(clip.samples, start, end))
