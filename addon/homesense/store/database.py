"""One SQLite file: its migrations, its transactions, and scrubbing it after an erasure."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

from homesense.domain.errors import StoreError

# Deleted rows are overwritten, and nothing spills into temporary files.
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",
)
_COPY_KEPT_SECONDS = 7 * 86_400
_BLOCK = 4096


class Database:
    """A connection that any thread may use. With no path it lives in memory."""

    def __init__(self, path: Path | None, schema: str, *, copy: Path | None = None) -> None:
        """Before a migration changes a file that holds anything, it is copied to `copy`."""
        self._path = path
        self._copy = copy
        self._lock = threading.RLock()
        with self.held():
            self._connection = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
            self._connection.row_factory = sqlite3.Row
            try:
                self._migrate(schema)
            except BaseException:
                self._connection.close()
                raise

    def run(self, sql: str, *values: object) -> list[sqlite3.Row]:
        """Run one statement, and give its rows."""
        with self.held():
            return self._connection.execute(sql, values).fetchall()

    def put(self, table: str, row: dict[str, object], *, key: str) -> None:
        """Insert a row or update it in place. REPLACE would delete it first, with all that cascades from it."""
        changes = ", ".join(f"{column} = excluded.{column}" for column in row)
        self.run(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(list(row))}) "  # noqa: S608 - our own names
            f"ON CONFLICT ({key}) DO UPDATE SET {changes}",
            *row.values(),
        )

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Make what is inside all or nothing, and keep other threads out meanwhile. It may be nested."""
        with self.held():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield

    def scrub(self, *, rewrite: bool) -> None:
        """Empty the journal, which still holds deleted rows.

        Moving rows between pages can leave stale copies that only a `rewrite` of the whole file removes.
        """
        if rewrite:
            self.run("VACUUM")
        if self.run("PRAGMA wal_checkpoint(TRUNCATE)")[0]["busy"]:
            raise StoreError(f"{self._path}: another program is reading it, so erased data is not yet wiped")

    def drop_copy(self, *, only_if_old: bool = False) -> None:
        """Overwrite and remove the copy from before a migration, which no erasure would otherwise reach."""
        if self._copy is None:
            return
        try:
            with suppress(FileNotFoundError):
                found = self._copy.stat()
                if only_if_old and time.time() - found.st_mtime < _COPY_KEPT_SECONDS:
                    return
                # A disk that is too full to overwrite it must not hold up an erasure.
                with suppress(OSError), self._copy.open("r+b") as file:
                    file.writelines(bytes(_BLOCK) for _ in range(0, found.st_size, _BLOCK))
                    file.flush()
                    os.fsync(file.fileno())
                self._copy.unlink()
        except OSError as error:
            raise StoreError(f"{self._copy}: {error.strerror}") from error

    def close(self) -> None:
        """Close the file."""
        with self.held():
            self._connection.close()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep other threads out, and give SQLite's errors as our own."""
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                raise StoreError(f"{self._path or 'the store'}: {error}") from error

    def _migrate(self, schema: str) -> None:
        steps = sorted((files("homesense.store") / "migrations" / schema).iterdir(), key=lambda step: step.name)
        version = self._connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(steps):
            raise StoreError(f"{self._path}: made by a newer HomeSense; update to open it")
        for pragma in _PRAGMAS:
            self._connection.execute(f"PRAGMA {pragma}")
        self.drop_copy(only_if_old=True)
        if self._copy and 0 < version < len(steps):
            self._take_copy(self._copy)
        for number, step in enumerate(steps[version:], version + 1):
            script = step.read_text(encoding="utf-8")
            self._connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;")

    def _take_copy(self, path: Path) -> None:
        self.drop_copy()
        try:
            with closing(sqlite3.connect(path)) as copy:
                self._connection.backup(copy)
        except sqlite3.Error as error:
            self.drop_copy()
            raise StoreError(f"{self._path}: not upgraded, since it cannot be copied first: {error}") from error


def marks(values: Sequence[object]) -> str:
    """A placeholder for each value."""
    return ", ".join("?" * len(values))
