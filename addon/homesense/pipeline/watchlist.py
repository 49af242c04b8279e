"""The clips that the watch has yet to finish with, kept so that no question costs a look at a whole backlog."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from homesense.domain.audio import Clip
from homesense.domain.clock import Period, Timed
from homesense.pipeline.in_order import InOrder


@dataclass
class Job:
    """A clip, and how far into it the watch has got, in seconds."""

    id: str
    source: str
    room: str
    start: datetime
    end: datetime
    updated: datetime
    growing: Clip | None = None
    """The audio so far, in memory only. None once the whole clip is in the spool."""
    whole: bool = False
    looked_at: float = 0.0
    scanned: float = 0.0
    handed_on: float = 0.0
    """What `scanned` was after the last step."""
    loudness: float = 0.0
    tail: Clip | None = None
    """The last speech scanned, if a command may have begun in it."""


class Watchlist:
    """It has no lock of its own."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._held: dict[str, Job] = {}
        self._spooled: defaultdict[str, InOrder[Job]] = defaultdict(InOrder)

    def get(self, clip_id: str) -> Job | None:
        """A clip's job, while there is one."""
        return self._jobs.get(clip_id)

    def put(self, job: Job) -> None:
        """Add a job, or put it in its new place once its clip is in the spool. It then changes its times no more."""
        self._jobs[job.id] = job
        if job.growing:
            self._held[job.id] = job
        else:
            self._held.pop(job.id, None)
            self._spooled[job.source].add(job)

    def remove(self, job: Job) -> None:
        """Take out a job that is there."""
        del self._jobs[job.id]
        if not self._held.pop(job.id, None):
            self._spooled[job.source].remove(job)

    def held(self) -> list[Job]:
        """Those whose audio is in memory, which are few."""
        return list(self._held.values())

    def around(self, sound: Timed, seconds: float) -> list[Job]:
        """At least all that are less than some seconds from a sound."""
        return [*self._held.values(), *(job for each in self._spooled.values() for job in each.near(sound, seconds))]

    def foremost(self, seconds: float) -> list[Job]:
        """At least all that end less than some seconds before their sentinel's last."""
        ends = [(each, each.clips[-1].end) for each in self._spooled.values() if each.clips]
        return [*self._held.values(), *(job for each, end in ends for job in each.near(Period(end, end), seconds))]
