"""Looking at, copying and destroying SQLite files from outside their own connection."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from homesense.domain.errors import DamagedError, StoreError, UnwritableError

COMPANIONS = ("", "-wal", "-shm")
"""The endings of the files that make up one database."""
_BLOCK = 2**16
_PAGES_A_STEP = 1024
_KINDS = {
    sqlite3.SQLITE_CORRUPT: DamagedError,
    sqlite3.SQLITE_NOTADB: DamagedError,
    sqlite3.SQLITE_CANTOPEN: UnwritableError,
    sqlite3.SQLITE_FULL: UnwritableError,
    sqlite3.SQLITE_IOERR: UnwritableError,
    sqlite3.SQLITE_READONLY: UnwritableError,
}


def error_from(error: sqlite3.Error, path: Path | None) -> StoreError:
    """One of SQLite's errors as our own."""
    primary = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return _KINDS.get(primary, StoreError)(f"{path or 'the store'}: {error}")


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """A file as it is at this instant, whatever is written to it meanwhile. Nothing is changed."""
    try:
        with closing(_reading(path)) as connection:
            yield connection
    except sqlite3.Error as error:
        raise error_from(error, path) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes.
        raise DamagedError(f"{path}: its tables cannot be read") from error


def copy(source: sqlite3.Connection, target: Path, between_steps: Callable[[], object] = lambda: None) -> None:
    """Write a snapshot to a single new file, and check it. If that fails, or `between_steps` raises, none is left."""
    try:
        with closing(sqlite3.connect(target)) as made:
            source.backup(made, pages=_PAGES_A_STEP, progress=lambda *_: between_steps())
            made.execute("PRAGMA journal_mode = DELETE")
            if not is_sound(made):
                raise DamagedError(f"{target.name}: the copy fails its check")  # noqa: TRY301
    except BaseException as error:
        with suppress(OSError):
            target.unlink()
        if isinstance(error, sqlite3.Error):
            raise error_from(error, target) from error
        raise


def is_sound(connection: sqlite3.Connection) -> bool:
    """Whether every page is in order. It reads them all."""
    verdict = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    # Debian 12's SQLite sees a NULL in any REAL column that lies between the columns of a WITHOUT ROWID table's key.
    # It comes to values only once the pages have passed.
    if null := re.fullmatch(r"NULL value in (\w+)\.(\w+)", verdict):
        return not connection.execute(f"SELECT 1 FROM {null[1]} WHERE typeof([{null[2]}]) = 'null'").fetchone()  # noqa: S608
    return bool(verdict == "ok")


def shred(path: Path) -> None:
    """Overwrite and remove a file, if it is there."""
    try:
        with suppress(FileNotFoundError):
            size = path.stat().st_size
            # A disk that is too full to overwrite it must not hold up an erasure.
            with suppress(OSError), path.open("r+b") as file:
                file.writelines(bytes(min(_BLOCK, size - at)) for at in range(0, size, _BLOCK))
                file.flush()
                os.fsync(file.fileno())
            path.unlink()
    except OSError as error:
        raise UnwritableError(f"{path}: {error.strerror}") from error


def _reading(path: Path) -> sqlite3.Connection:
    try:
        return _begun(path, "mode=ro")
    except sqlite3.OperationalError:
        # A journal's index cannot be made on a disk that is full or read-only. This goes without the journal.
        if os.access(path.parent, os.W_OK) and os.statvfs(path.parent).f_bavail:
            raise
        return _begun(path, "immutable=1")


def _begun(path: Path, how: str) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True, isolation_level=None)
    try:
        connection.execute("BEGIN")
        connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except (sqlite3.Error, UnicodeDecodeError):
        connection.close()
        raise
    return connection
