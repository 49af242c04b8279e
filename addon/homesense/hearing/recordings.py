"""Find the recordings in a file or folder, and cut each into clips."""

import hashlib
import logging
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from pathlib import Path

import numpy as np

from homesense.domain.audio import LONGEST_CLIP_SECONDS, SAMPLE_RATE, Clip, Samples
from homesense.domain.errors import InputError
from homesense.hearing.decode import decode
from homesense.hearing.timeline import in_order, months_come_first, starts_of
from homesense.store.folder import holds_store

UNNAMED_ROOM = "Room"

_LOGGER = logging.getLogger(__name__)
_LONGEST = LONGEST_CLIP_SECONDS * SAMPLE_RATE
_CUT_WITHIN = 10 * SAMPLE_RATE
_CUT_STEP = SAMPLE_RATE // 100
_LULL_STEPS = 20  # Longer than the silence inside a word, before a "p" or "t".
# Any other ending is tried, so that audio under an odd name is heard or reported, never lost.
_NOT_AUDIO = re.compile(
    r"\.(txt|md|rtf|pdf|docx?|xlsx?|od[ts]|[ct]sv|jsonl?|xml|ya?ml|toml|ini|cfg|log|db|sqlite|html?|url|lnk"
    r"|jpe?g|png|gif|bmp|webp|heic|svg|ico|srt|vtt|lrc|rttm|stm|uem|textgrid|cue|m3u8?|pls|zip|gz|tar|7z"
    r"|bak|tmp|part|crdownload|asd|pkf?|reapeaks|aup3?|xmp|md5|sha256|py|sh|identifier)$|~$"
)
_CLUTTER = re.compile(r"\.|~\$|(__macosx|@eadir|\$recycle\.bin|system volume information|icon\r|readme|license)$")
_DATE_FOLDER = re.compile(r"\d{4}([-_. ]?\d\d?){0,2}|\d\d?[-_.]\d\d?[-_.]\d{4}")


@dataclass(frozen=True)
class Recording:
    """One audio file. `name` is its path from the folder that was given, and `start` is in UTC."""

    path: Path
    name: str
    room: str
    start: datetime


@dataclass(frozen=True)
class Recordings:
    """Each resident's enrolment files, or None with no voices folder, and the recordings in time order."""

    voices: Mapping[str, tuple[Path, ...]] | None
    files: tuple[Recording, ...]


def find_recordings(path: Path, zone: tzinfo) -> Recordings:
    """What a file or folder holds. Times in names are in `zone` unless they say otherwise."""
    try:
        if path.is_dir():
            root, (voices, rooms) = path, _layout(path)
        else:
            path.stat()
            root, voices, rooms = path.parent, None, {_room_of_lone(path): [path]}
    except FileNotFoundError as error:
        raise InputError(f"{path}: no such file or folder") from error
    except OSError as error:
        raise InputError(f"{error.filename}: cannot be read: {str(error.strerror).lower()}") from error
    names = {file: _shown(file.relative_to(root).as_posix()) for files in rooms.values() for file in files}
    month_first = months_come_first(names.values())
    found = []
    for room, files in rooms.items():
        starts = starts_of({file: names[file] for file in files}, zone, month_first=month_first)
        found += [Recording(file, names[file], room, starts[file]) for file in files]
    return Recordings(voices, tuple(sorted(found, key=lambda recording: (recording.start, recording.name))))


def clips_of(recording: Recording) -> Iterator[Clip]:
    """The whole recording as clips that Whisper can take, with no gaps, holding one at a time."""
    offset = 0
    for samples in _pieces(recording.path):
        start = recording.start + timedelta(seconds=offset / SAMPLE_RATE)
        digest = hashlib.sha256(f"{recording.room}\0{start.isoformat()}\0".encode() + samples.tobytes())
        yield Clip(digest.hexdigest()[:32], recording.name, recording.room, start, samples)
        offset += len(samples)


def _pieces(path: Path) -> Iterator[Samples]:
    held: list[Samples] = []
    for block in decode(path):
        held.append(block)
        while sum(map(len, held)) > _LONGEST:
            samples = np.concatenate(held)
            end = _LONGEST - _CUT_WITHIN + _quietest(samples[_LONGEST - _CUT_WITHIN : _LONGEST])
            held = [samples[end:]]
            yield samples[:end]
    yield np.concatenate(held)


def _quietest(samples: Samples) -> int:
    lulls = np.convolve(samples.reshape(-1, _CUT_STEP).var(axis=1), np.ones(_LULL_STEPS), "valid")
    return (int(lulls.argmin()) + _LULL_STEPS // 2) * _CUT_STEP


def _layout(root: Path) -> tuple[dict[str, tuple[Path, ...]] | None, dict[str, list[Path]]]:
    entries = _entries(root)
    voices = [entry for entry in entries if entry.is_dir() and entry.name.casefold() == "voices"]
    rooms = [entry for entry in entries if entry.is_dir() and entry.name.casefold() == "rooms"]
    places = [entry for entry in entries if entry not in voices + rooms]
    if rooms:
        for stray in places:
            if any(_files(stray)):
                _LOGGER.warning("%s: left out, as it is in neither rooms/ nor voices/", stray)
        places = [entry for folder in rooms for entry in _entries(folder)]
    by_room: dict[str, list[Path]] = {}
    for place in places:
        for file in _files(place):
            folders = file.relative_to(place.parent).parts[:-1]
            room = next((name for name in folders if not _DATE_FOLDER.fullmatch(name)), UNNAMED_ROOM)
            by_room.setdefault(_shown(room), []).append(file)
    if not by_room:
        raise InputError(f"{root}: holds no recordings; put them in it, or in rooms/<Room>/ inside it")
    return (_voices(voices) if voices else None), by_room


def _voices(folders: list[Path]) -> dict[str, tuple[Path, ...]]:
    voices: dict[str, tuple[Path, ...]] = {}
    for entry in (entry for folder in folders for entry in _entries(folder)):
        if not (files := tuple(_files(entry))):
            raise InputError(f"{entry}: holds no recordings of this voice")
        name = _shown(entry.name if entry.is_dir() else entry.stem)
        voices[name] = voices.get(name, ()) + files
    if not voices:
        raise InputError(f"{folders[0]}: holds no voices; add a folder for each person, or remove it")
    return voices


def _room_of_lone(file: Path) -> str:
    folder = file.absolute().parent
    return _shown(folder.name) if folder.parent.name.casefold() == "rooms" else UNNAMED_ROOM


def _files(path: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    if not path.is_dir():
        # A broken link is kept so that it is reported. A pipe is not, as opening it would wait for ever.
        if path.is_file() or not path.exists():
            yield path
    elif (real := path.resolve()) not in above:  # A link may lead back up.
        for entry in _entries(path):
            yield from _files(entry, above | {real, path.parent.resolve()})


def _entries(folder: Path) -> list[Path]:
    entries = [entry for entry in folder.iterdir() if not _CLUTTER.match(entry.name.casefold())]
    entries = [entry for entry in entries if not holds_store(entry)]
    kept = [entry for entry in entries if entry.is_dir() or not _NOT_AUDIO.search(entry.name.casefold())]
    return sorted(kept, key=lambda entry: (in_order(entry), entry))


def _shown(name: str) -> str:
    """The same text whichever system wrote the name: macOS splits accents, and old archives are not UTF-8."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))
