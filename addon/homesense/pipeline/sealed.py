"""The spool's files: each a line of JSON and an array, encrypted together."""

import hashlib
import io
import json
import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from numpy.typing import NDArray

from homesense.domain.errors import UnwritableError
from homesense.store.files import write_durably

_LOGGER = logging.getLogger(__name__)
_NONCE = 12
_FORMAT = b"homesense spool 1"
_LONGEST_CLIP_BYTES = 2**20

Content = tuple[dict[str, Any], NDArray[Any]]
"""A header, whose `entry` has the clip's `id`, and an array."""


class SealedFiles:
    """One for each clip. It has no lock of its own. With no folder, they live in memory."""

    def __init__(self, folder: Path | None, key: bytes, refusal: str | None) -> None:
        self.trouble: str | None = None
        self._folder, self._cipher, self._refusal = folder, ChaCha20Poly1305(key), refusal
        self._memory: dict[str, bytes] = {}
        self._left_over: set[Path] = set()
        self._make_folder()

    def recover(self) -> Iterator[Content]:
        """What an earlier run left. Whatever else is in the folder is removed."""
        for path in [each for each in self._folder.glob("*") if each.is_file()] if self._folder else ():
            content = self._open(path)
            # Under another name, it is a draft that a crash left behind. Its clip was never acknowledged.
            if content and path == self._path(content[0]["entry"]["id"]):
                yield content
            else:
                self._remove(path)

    def read(self, clip_id: str) -> Content | None:
        """A clip's file, unless it is damaged."""
        return self._open(self._path(clip_id) if self._folder else self._memory[clip_id])

    def write(self, header: dict[str, Any], array: NDArray[Any]) -> None:
        """Make or replace a clip's file. On return it is safe on the disk."""
        plain, nonce, clip_id = io.BytesIO(), os.urandom(_NONCE), header["entry"]["id"]
        plain.write(json.dumps(header, default=datetime.isoformat).encode() + b"\n")
        np.save(plain, array, allow_pickle=False)
        sealed = nonce + self._cipher.encrypt(nonce, plain.getvalue(), _FORMAT)
        if self._folder:
            self._write(self._path(clip_id), sealed)
        else:
            self._memory[clip_id] = sealed

    def remove(self, clip_id: str) -> None:
        """It never fails, since a pause must go through on a read-only disk. The file goes when it can."""
        self._memory.pop(clip_id, None)
        if self._folder:
            self._remove(self._path(clip_id))

    def try_writing(self) -> None:
        """Raise unless a clip of any length could be kept now."""
        if self._folder:
            self._make_folder()
            self._write(trial := self._folder / "trial", bytes(_LONGEST_CLIP_BYTES))
            self.trouble = None
            for path in (trial, *self._left_over):
                self._remove(path)

    def _path(self, clip_id: str) -> Path:
        assert self._folder
        return self._folder / hashlib.sha256(clip_id.encode()).hexdigest()[:32]

    def _make_folder(self) -> None:
        if self._folder:
            with suppress(OSError):  # The first write says why.
                self._folder.mkdir(mode=0o700, exist_ok=True)

    def _open(self, source: Path | bytes) -> Content | None:
        try:
            sealed = source.read_bytes() if isinstance(source, Path) else source
            plain = io.BytesIO(self._cipher.decrypt(sealed[:_NONCE], sealed[_NONCE:], _FORMAT))
            return json.loads(plain.readline(), object_hook=_with_instants), np.load(plain, allow_pickle=False)
        except (OSError, InvalidTag, ValueError):
            _LOGGER.warning("A file in the spool cannot be opened, and is dropped")
            return None

    def _write(self, path: Path, content: bytes) -> None:
        if self._refusal:
            self.trouble = self._refusal
            raise UnwritableError(self._refusal)
        try:
            write_durably(path, content)
        except UnwritableError as error:
            # Without the clip's own file name, or every clip would be a new problem.
            self.trouble = str(error).replace(str(path), str(path.parent))
            raise
        self._left_over.discard(path)

    def _remove(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
            self._left_over.discard(path)
        except OSError as error:
            self._left_over.add(path)
            self.trouble = self.trouble or f"{path.parent}: {error.strerror}"


def _with_instants(values: dict[str, Any]) -> dict[str, Any]:
    return values | {key: datetime.fromisoformat(values[key]) for key in ("start", "end", "arrived") if key in values}
