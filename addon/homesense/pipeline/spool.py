"""Where clips wait to be heard, and words wait to be named: encrypted, outside backups, and for a day at most."""

import threading
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homesense.domain.audio import Clip, Sound, from_pcm, to_pcm
from homesense.domain.clock import NEVER, Timed
from homesense.domain.errors import StoreError
from homesense.domain.observation import Observation, Outcome, Utterance
from homesense.pipeline.in_order import InOrder
from homesense.pipeline.sealed import SealedFiles

_LONGEST_STAY = timedelta(hours=24)
_MOST_SECONDS = 16 * 3600  # About 1.8 GB, and several usual days of sound.


@dataclass(frozen=True)
class Entry:
    """A clip in the spool. Once it is `heard`, its audio is gone."""

    id: str
    source: str
    room: str
    start: datetime
    end: datetime
    arrived: datetime
    heard: Observation | None = None

    @property
    def seconds(self) -> float:
        """How long the clip lasts."""
        return (self.end - self.start).total_seconds()


class Spool:
    """A sealed file for each clip. Any thread may use it. With no folder, it lives in memory."""

    def __init__(self, folder: Path | None, key: bytes, refusal: str | None = None) -> None:
        """With a `refusal`, it writes nothing, for that reason."""
        self._files = SealedFiles(folder, key, refusal)
        self._lock = threading.RLock()
        self._entries: dict[str, Entry] = {}
        self._all, self._waiting = InOrder[Entry](), InOrder[Entry]()
        for header, array in self._files.recover():
            self._enter(_entry_in(header, array))

    def __contains__(self, clip_id: str) -> bool:
        return clip_id in self._entries

    def entries(self) -> list[Entry]:
        """Everything in the spool, earliest sound first."""
        with self._lock:
            return self._all.clips.copy()

    def waiting(self) -> list[Entry]:
        """The clips that are still audio, earliest first."""
        with self._lock:
            return self._waiting.clips.copy()

    def waiting_near(self, sound: Timed, seconds: float = 0) -> list[Entry]:
        """Those of them that overlap a sound, or are less than some seconds from it."""
        with self._lock:
            return self._waiting.near(sound, seconds)

    @property
    def backlog(self) -> int:
        """How many clips are still audio."""
        return len(self._waiting.clips)

    @property
    def earliest(self) -> datetime:
        """When the earliest sound in it began."""
        return next((entry.start for entry in self._all.clips[:1]), NEVER)

    @property
    def trouble(self) -> str | None:
        """Why the disk has failed it, until `try_writing` works."""
        return self._files.trouble

    def try_writing(self) -> None:
        """Raise unless a clip of any length could be kept now."""
        with self._lock:
            self._files.try_writing()

    def add(self, clip: Clip, arrived: datetime) -> None:
        """Keep a clip. On return it is safe on the disk."""
        entry = Entry(clip.id, clip.source, clip.room, clip.start, clip.end, arrived)
        # Scaled to its peak, so that 16 bits lose nothing of a very quiet file.
        peak = float(np.abs(clip.samples).max(initial=1e-9))
        with self._lock:
            self._write(entry, {"peak": peak}, np.frombuffer(to_pcm(clip.samples / np.float32(peak)), "<i2"))

    def audio(self, clip_id: str) -> Clip | None:
        """A waiting clip, unless it has been dropped."""
        with self._lock:
            entry = self._entries.get(clip_id)
            if entry is None or entry.heard:
                return None
            if not (content := self._files.read(clip_id)):
                self.drop(clip_id)
                return None
        header, array = content
        samples = from_pcm(array.tobytes()) * np.float32(header["peak"])
        return Clip(entry.id, entry.source, entry.room, entry.start, samples)

    def put_heard(self, observation: Observation) -> None:
        """Replace a clip's audio with what was heard in it, unless it was dropped meanwhile."""
        with self._lock:
            if entry := self._entries.get(observation.clip):
                utterances = [asdict(each) | {"voice": None} for each in observation.utterances]
                voices = np.array([each.voice for each in observation.utterances], "<f4")
                header = {"sounds": [asdict(sound) for sound in observation.sounds], "utterances": utterances}
                self._write(replace(entry, heard=observation), header, voices)

    def keep_only(self, wanted: Callable[[Utterance], bool]) -> None:
        """Remove the other utterances, and the clips that this leaves with none."""
        for heard in (entry.heard for entry in self.entries() if entry.heard):
            if not (left := tuple(filter(wanted, heard.utterances))):
                self.drop(heard.clip)
            elif left != heard.utterances:
                try:
                    self.put_heard(replace(heard, utterances=left))
                except StoreError:  # A full disk must not keep what is unwanted.
                    self.drop(heard.clip)

    def drop(self, clip_id: str) -> None:
        """Remove a clip, if it is there."""
        with self._lock:
            self._strike(self._entries.pop(clip_id, None))
            self._files.remove(clip_id)

    def expire(self, age: Callable[[datetime], timedelta]) -> list[Entry]:
        """Drop what has stayed too long, and the oldest audio of whoever has most in a full spool. Gives what went."""
        dropped: list[Entry] = []
        queues: defaultdict[str, deque[Entry]] = defaultdict(deque)
        for entry in self.entries():
            if age(entry.arrived) >= _LONGEST_STAY:
                dropped.append(entry)
            elif not entry.heard:
                queues[entry.source].append(entry)
        shares = {source: sum(each.seconds for each in queue) for source, queue in queues.items()}
        while sum(shares.values()) > _MOST_SECONDS:
            dropped.append(entry := queues[max(shares, key=shares.__getitem__)].popleft())
            shares[entry.source] -= entry.seconds
        for entry in dropped:
            self.drop(entry.id)
        return dropped

    def move_back_to(self, now: datetime) -> None:
        """Redate what arrived at a time that has not come, since the clock has leapt back. It would wait till then."""
        ahead = [entry for entry in self.entries() if entry.arrived > now]
        leap = max((entry.arrived - now for entry in ahead), default=timedelta())
        for entry in ahead:
            moved = replace(entry, start=entry.start - leap, end=entry.end - leap, arrived=entry.arrived - leap)
            with suppress(StoreError):  # The next start tries again.
                if heard := entry.heard:
                    said = [replace(each, start=each.start - leap, end=each.end - leap) for each in heard.utterances]
                    self._enter(moved)
                    self.put_heard(replace(heard, start=moved.start, end=moved.end, utterances=tuple(said)))
                elif clip := self.audio(entry.id):
                    self.add(replace(clip, start=moved.start), moved.arrived)

    def _write(self, entry: Entry, header: dict[str, Any], array: NDArray[Any]) -> None:
        self._files.write(header | {"entry": asdict(replace(entry, heard=None))}, array)
        self._enter(entry)

    def _enter(self, entry: Entry) -> None:
        self._strike(self._entries.get(entry.id))
        self._entries[entry.id] = entry
        self._all.add(entry)
        if not entry.heard:
            self._waiting.add(entry)

    def _strike(self, entry: Entry | None) -> None:
        if entry:
            self._all.remove(entry)
            if not entry.heard:
                self._waiting.remove(entry)


def _entry_in(header: dict[str, Any], array: NDArray[Any]) -> Entry:
    entry = Entry(**header["entry"])
    if "utterances" not in header:
        return entry
    said = [Utterance(**each | {"voice": voice}) for each, voice in zip(header["utterances"], array, strict=True)]
    sounds = tuple(Sound(**sound) for sound in header["sounds"])
    place = (entry.id, entry.source, entry.room, entry.start, entry.end)
    return replace(entry, heard=Observation(*place, Outcome.HEARD, sounds, tuple(said)))
