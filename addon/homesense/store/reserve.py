"""Room on the disk that is taken beforehand, for what must outlive a restart when the disk is full."""

import json
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from homesense.domain.errors import StoreError
from homesense.store.files import overwrite, write_durably

_BYTES = 2**15  # About forty alerts.


class Reserve:
    """Lines of JSON in a file that never changes its size. It belongs to one thread at a time, and never raises."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._content = b""
        with suppress(OSError):
            self._content = path.read_bytes()
        if len(self._content) != _BYTES:
            self.keep(())

    def lines(self) -> list[str]:
        """Those that are whole."""
        return [line for line in self._content.decode(errors="replace").splitlines() if _is_whole(line)]

    def keep(self, lines: Iterable[str]) -> None:
        """Hold these in place of the last, or as many of the first as fit."""
        encoded = [f"{each}\n".encode() for each in lines]
        fitting = sum(total <= _BYTES for total in accumulate(map(len, encoded)))
        if (content := b"".join(encoded[:fitting]).ljust(_BYTES)) != self._content:
            with suppress(StoreError):  # A read-only disk. The next call tries again.
                (overwrite if len(self._content) == _BYTES else write_durably)(self._path, content)
                self._content = content


def _is_whole(line: str) -> bool:
    with suppress(ValueError, RecursionError):
        return isinstance(json.loads(line), dict)
    return False
