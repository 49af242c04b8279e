"""Where clips wait to be heard, and words wait to be named: encrypted, outside backups, and for a day at most."""

import hashlib
import io
import json
import logging
import os
import threading
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from numpy.typing import NDArray

from homesense.domain.audio import Clip, Sound, from_pcm, to_pcm
from homesense.domain.errors import StoreError
from homesense.domain.observation import Observation, Outcome, Utterance
from homesense.store.files import write_durably

_LOGGER = logging.getLogger(__name__)
_LONGEST_STAY = timedelta(hours=24)
_MOST_SECONDS = 16 * 3600  # About 1.8 GB, and several usual days of sound.
_NONCE = 12
_FORMAT = b"homesense spool 1"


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

    def __init__(self, folder: Path | None, key: bytes) -> None:
        self._folder = folder
        self._cipher = ChaCha20Poly1305(key)
        self._lock = threading.RLock()
        self._entries: dict[str, Entry] = {}
        self._memory: dict[str, bytes] = {}
        if folder:
            folder.mkdir(mode=0o700, exist_ok=True)
            for path in [each for each in folder.iterdir() if each.is_file()]:
                self._recover(path)

    def __contains__(self, clip_id: str) -> bool:
        return clip_id in self._entries

    def entries(self) -> list[Entry]:
        """Everything in the spool, earliest sound first."""
        with self._lock:
            return sorted(self._entries.values(), key=lambda entry: (entry.start, entry.id))

    def waiting(self) -> list[Entry]:
        """The clips that are still audio, earliest first."""
        return [entry for entry in self.entries() if entry.heard is None]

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
            try:
                header, array = self._open(self._path(clip_id).read_bytes() if self._folder else self._memory[clip_id])
            except (OSError, InvalidTag, ValueError):
                _LOGGER.warning("A clip in the spool is damaged, and was dropped")
                self.drop(clip_id)
                return None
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
            self._entries.pop(clip_id, None)
            self._memory.pop(clip_id, None)
            if self._folder:
                self._path(clip_id).unlink(missing_ok=True)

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
                    self._entries[entry.id] = moved
                    self.put_heard(replace(heard, start=moved.start, end=moved.end, utterances=tuple(said)))
                elif clip := self.audio(entry.id):
                    self.add(replace(clip, start=moved.start), moved.arrived)

    def _path(self, clip_id: str) -> Path:
        assert self._folder
        return self._folder / hashlib.sha256(clip_id.encode()).hexdigest()[:32]

    def _write(self, entry: Entry, header: dict[str, Any], array: NDArray[Any]) -> None:
        plain = io.BytesIO()
        header = header | {"entry": asdict(replace(entry, heard=None))}
        plain.write(json.dumps(header, default=datetime.isoformat).encode() + b"\n")
        np.save(plain, array, allow_pickle=False)
        nonce = os.urandom(_NONCE)
        sealed = nonce + self._cipher.encrypt(nonce, plain.getvalue(), _FORMAT)
        if self._folder:
            write_durably(self._path(entry.id), sealed)
        else:
            self._memory[entry.id] = sealed
        self._entries[entry.id] = entry

    def _open(self, sealed: bytes) -> tuple[dict[str, Any], NDArray[Any]]:
        plain = io.BytesIO(self._cipher.decrypt(sealed[:_NONCE], sealed[_NONCE:], _FORMAT))
        return json.loads(plain.readline(), object_hook=_with_instants), np.load(plain, allow_pickle=False)

    def _recover(self, path: Path) -> None:
        try:
            header, array = self._open(path.read_bytes())
        except (OSError, InvalidTag, ValueError):
            _LOGGER.warning("A file in the spool cannot be opened, and was removed")
            path.unlink()
            return
        entry = Entry(**header["entry"])
        if path != self._path(entry.id):  # A draft that a crash left behind. Its clip was never acknowledged.
            path.unlink()
            return
        if "utterances" in header:
            said = [
                Utterance(**each | {"voice": voice}) for each, voice in zip(header["utterances"], array, strict=True)
            ]
            sounds = tuple(Sound(**sound) for sound in header["sounds"])
            place = (entry.id, entry.source, entry.room, entry.start, entry.end)
            entry = replace(entry, heard=Observation(*place, Outcome.HEARD, sounds, tuple(said)))
        self._entries[entry.id] = entry


def _with_instants(values: dict[str, Any]) -> dict[str, Any]:
    return values | {key: datetime.fromisoformat(values[key]) for key in ("start", "end", "arrived") if key in values}
