"""Who has been forgotten, so that no older copy of the store brings them back. It holds only hashes of random ids."""

import hashlib
import re
import threading
from collections.abc import Iterable
from pathlib import Path

from homesense.domain.errors import StoreError
from homesense.store.files import write_durably

_MARK = re.compile(rb"[0-9a-f]{64}")


class Forgotten:
    """Thread-safe. With no path, nothing is kept."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._lock = threading.Lock()
        self.marks = marks_in(path) if path else frozenset[str]()

    def __contains__(self, resident: str) -> bool:
        return mark_of(resident) in self.marks

    def add(self, marks: Iterable[str]) -> None:
        """Note some more. On return that is on the disk."""
        with self._lock:
            if (joined := self.marks.union(marks)) != self.marks:
                if self._path:
                    write_durably(self._path, "".join(f"{each}\n" for each in sorted(joined)).encode())
                self.marks = joined


def mark_of(resident: str) -> str:
    """What the list holds for a resident."""
    return hashlib.sha256(resident.encode()).hexdigest()


def marks_in(path: Path) -> frozenset[str]:
    """Whatever is still whole in a file."""
    try:
        return frozenset(each.decode() for each in _MARK.findall(path.read_bytes()))
    except FileNotFoundError:
        return frozenset()
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error
