"""The last good copy of each database, and the damaged files that such copies have replaced."""

import json
import shutil
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path

from homesense.domain.clock import from_epoch
from homesense.domain.errors import DamagedError, StoreError, UnwritableError
from homesense.store import copies, essentials
from homesense.store.database import Database
from homesense.store.files import write_durably

_DAY = 86_400
# A copy a day of anything larger would wear out an SD card.
_DAILY_UP_TO = 100 * 2**20
_ROOM_LEFT = 200 * 2**20


class _OvertakenError(Exception):
    """Something was erased while it was being copied."""


class Spares:
    """Thread-safe. They lie where no backup looks, and each erasure takes away those that it would have changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._erasures: Counter[str] = Counter()
        self._essentials: essentials.Essentials | None = None
        self.replaced = self._read_replaced()
        """The files that were damaged, until someone accepts what replaced them, with the date of that."""

    @property
    def essentials_path(self) -> Path:
        """Where the record's essentials are kept."""
        return self._folder / "essentials.json"

    def note_essentials(self, record: Database) -> None:
        """Keep the essentials, if they have changed."""
        with record.held() as connection, self._lock:
            if (found := essentials.read(connection)) != self._essentials:
                self._make_folder()
                essentials.save(self.essentials_path, found)
                self._essentials = found

    def renew(self, database: Database) -> None:
        """Copy a database if its copy is old and there is room. That also checks it."""
        path = database.path
        if path is None or not self._is_due(path):
            return
        draft = self._folder / f"{path.name}.draft"
        with suppress(_OvertakenError), ExitStack() as stack:
            with database.held():
                source, erasures = stack.enter_context(copies.snapshot(path)), self._erasures[path.name]

            def unless_overtaken() -> None:
                if self._erasures[path.name] != erasures:
                    raise _OvertakenError

            self._make_folder()
            copies.shred(draft)
            stack.callback(copies.shred, draft)
            try:
                copies.copy(source, draft, unless_overtaken)
            except DamagedError:
                database.check()
                raise
            with self._lock:
                unless_overtaken()
                draft.replace(self._folder / path.name)

    def erase(self, name: str, *, thoroughly: bool) -> None:
        """Be rid of all that is held of a database. Call it inside the transaction that erases from that."""
        with self._lock:
            self._erasures[name] += 1
            if thoroughly and name.startswith("record"):
                self._essentials = None
                copies.shred(self.essentials_path)
            for path in (self._folder / name, *self._folder.glob(f"damaged-*-{name}*")):
                if thoroughly:
                    copies.shred(path)
                else:  # Overwriting years of record would hold up the watch, and it has no words.
                    with suppress(OSError):
                        path.unlink()

    def suspect(self, name: str) -> None:
        """Have a database checked whole when it is next opened."""
        self._make_folder()
        write_durably(self._folder / f"{name}.suspect", b"")

    def suspected(self, name: str) -> bool:
        """Whether a database is to be checked whole. Asking clears that."""
        try:
            (self._folder / f"{name}.suspect").unlink()
        except OSError:
            return False
        return True

    def replace(self, path: Path) -> None:
        """Set a damaged database aside, and put its last good copy, if there is one, in its place."""
        spare, stamp = self._folder / path.name, time.time_ns()
        good = _is_good(spare)
        self._make_folder()
        # Noted first, so that a crash cannot hide what has happened.
        self._write_replaced(self.replaced | {path.name: from_epoch(spare.stat().st_mtime) if good else None})
        try:
            for ending in reversed(copies.COMPANIONS):
                with suppress(FileNotFoundError):
                    Path(f"{path}{ending}").rename(self._folder / f"damaged-{stamp}-{path.name}{ending}")
            if good:
                spare.rename(path)  # There may be no room for another copy.
        except OSError as error:
            raise UnwritableError(f"{path}: damaged, and cannot be set aside: {error.strerror}") from error

    def accept(self) -> None:
        """Keep what replaced the damaged files, and destroy those."""
        with self._lock:
            for path in self._folder.glob("damaged-*"):
                copies.shred(path)
            self._write_replaced({})

    def expire(self, before: datetime) -> None:
        """Destroy damaged words that were set aside before some instant, since nothing else would ever expire them."""
        for path in self._folder.glob("damaged-*-words.db*"):
            with suppress(OSError):
                if path.stat().st_ctime < before.timestamp():
                    copies.shred(path)

    def _is_due(self, path: Path) -> bool:
        size = path.stat().st_size
        with suppress(FileNotFoundError):
            age = time.time() - (self._folder / path.name).stat().st_mtime
            if 0 <= age < (_DAY if size < _DAILY_UP_TO else 7 * _DAY):
                return False
        return shutil.disk_usage(path.parent).free > size + _ROOM_LEFT

    def _make_folder(self) -> None:
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise UnwritableError(f"{self._folder}: {error.strerror}") from error

    def _read_replaced(self) -> dict[str, datetime | None]:
        with suppress(OSError, ValueError, AttributeError, TypeError):
            found = json.loads((self._folder / "replaced.json").read_bytes())
            return {name: at and datetime.fromisoformat(at) for name, at in found.items()}
        return {}

    def _write_replaced(self, replaced: dict[str, datetime | None]) -> None:
        if replaced != self.replaced:
            write_durably(self._folder / "replaced.json", json.dumps(replaced, default=datetime.isoformat).encode())
            self.replaced = replaced


def _is_good(path: Path) -> bool:
    with suppress(StoreError), copies.snapshot(path) as connection:
        return copies.is_sound(connection)
    return False
