"""One SQLite file: its migrations, its transactions, and scrubbing it after an erasure."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from homesense.domain.clock import NEVER
from homesense.domain.errors import DamagedError, StoreError, UnwritableError
from homesense.domain.signal import Signal
from homesense.store import copies

# Deleted rows are overwritten, and nothing spills into temporary files, but for `_rewrite` of a large one.
_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",
)
_REWRITTEN_IN_MEMORY = 64 * 2**20
_HURRIED_SECONDS = 0.5
_THREAD = threading.local()


@contextmanager
def hurried() -> Iterator[None]:
    """Let this thread's reads pass a long job, such as an erasure. They then see what was last committed."""
    before, _THREAD.hurried = getattr(_THREAD, "hurried", False), True
    try:
        yield
    finally:
        _THREAD.hurried = before


class Database:
    """A connection that any thread may use. With no path it lives in memory."""

    def __init__(
        self, path: Path | None, schema: str, *, copy: Path | None = None, like: sqlite3.Connection | None = None
    ) -> None:
        """Before a migration changes a file that holds anything, it is copied to `copy`. `like` fills a new one."""
        self.path = path
        self.damaged: Signal[[]] = Signal()
        self.trouble: str | None = None
        """Why a write has failed, until one is tried and works."""
        self._copy = copy
        self._lock = threading.RLock()
        self._held_since: float | None = None
        try:
            self._connection = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
        except sqlite3.Error as error:
            raise copies.error_from(error, path) from error
        self._connection.row_factory = sqlite3.Row
        with self.held():
            try:
                if like:
                    like.backup(self._connection)
                self._migrate(schema)
            except BaseException:
                self._connection.close()
                raise

    def run(self, sql: str, *values: object) -> list[sqlite3.Row]:
        """Run one statement, and give its rows."""
        hurry = getattr(_THREAD, "hurried", False) and sql.lstrip().startswith("SELECT")
        with self._soon(self.path) if hurry and self.path else self.held() as connection:
            return connection.execute(sql, values).fetchall()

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
            self._rewrite()
        if self.run("PRAGMA wal_checkpoint(TRUNCATE)")[0]["busy"]:
            raise StoreError(f"{self.path}: another program is reading it, so erased data is not yet wiped")

    def drop_copy(self, *, made_before: datetime = NEVER) -> None:
        """Overwrite and remove the copy from before a migration, which no erasure would otherwise reach."""
        with suppress(FileNotFoundError):
            if self._copy and self._copy.stat().st_mtime < made_before.timestamp():
                copies.shred(self._copy)

    def check(self) -> None:
        """Read the whole file, beside whatever else uses it, and tell of any damage."""
        if self.path:
            with suppress(DamagedError), copies.snapshot(self.path) as connection:
                if copies.is_sound(connection):
                    return
            self.damaged.send()

    def try_writing(self) -> None:
        """Raise unless the file can be written to. SQLite opens one that cannot without a word."""
        with self.transaction():
            self.run(f"PRAGMA user_version = {self.run('PRAGMA user_version')[0][0]}")
        self.trouble = None

    def refuse_writes(self) -> None:
        """Fail as a read-only file does, so that nothing seems to be kept that is not."""
        self.run("PRAGMA query_only = ON")

    def close(self) -> None:
        """Close the file."""
        with self.held():
            self._connection.close()

    @contextmanager
    def held(self) -> Iterator[sqlite3.Connection]:
        """Keep other threads out, and give SQLite's errors as our own."""
        with self._lock:
            outer = self._held_since
            self._held_since = outer or time.monotonic()
            try:
                yield self._connection
            except sqlite3.Error as cause:
                error = copies.error_from(cause, self.path)
                if isinstance(error, UnwritableError):
                    self.trouble = str(error)
                elif isinstance(error, DamagedError):
                    self.damaged.send()
                raise error from cause
            finally:
                self._held_since = outer

    def is_too_busy(self) -> bool:
        """Whether this thread is `hurried`, and a write would have it wait for a long job."""
        if not getattr(_THREAD, "hurried", False):
            return False
        if free := self._acquire_soon():
            self._lock.release()
        return not free

    def _acquire_soon(self) -> bool:
        now = time.monotonic()
        return self._lock.acquire(timeout=max(0.0, (self._held_since or now) + _HURRIED_SECONDS - now))

    @contextmanager
    def _soon(self, path: Path) -> Iterator[sqlite3.Connection]:
        """Our own connection, unless another thread has long had it."""
        if self._acquire_soon():
            try:
                with self.held() as connection:
                    yield connection
            finally:
                self._lock.release()
        else:
            with copies.snapshot(path) as connection:
                connection.row_factory = sqlite3.Row
                yield connection

    def _rewrite(self) -> None:
        """SQLite builds a whole copy first. A large one goes in a nameless file beside this, as /tmp may be memory."""
        with self.held():
            pages, size = (self.run(f"PRAGMA {each}")[0][0] for each in ("page_count", "page_size"))
            if self.path is None or pages * size <= _REWRITTEN_IN_MEMORY:
                self.run("VACUUM")
                return
            folder = self.run("SELECT quote(?)", str(self.path.absolute().parent))[0][0]
            try:
                self.run(f"PRAGMA temp_store_directory = {folder}")
                self.run("PRAGMA temp_store = FILE")
                self.run("VACUUM")
            finally:
                self.run("PRAGMA temp_store = MEMORY")
                self.run("PRAGMA temp_store_directory = ''")

    def _migrate(self, schema: str) -> None:
        steps = migrations(schema)
        version = self._connection.execute("PRAGMA user_version").fetchone()[0]
        refuse_newer(self.path, schema, version)
        for pragma in _PRAGMAS:
            self._connection.execute(f"PRAGMA {pragma}")
        if version == len(steps):
            return
        if self._copy and version:
            self._take_copy(self._copy)
        # All steps or none, so that the release before can still open what a failed upgrade leaves.
        script = ";\n".join(step.read_text(encoding="utf-8") for step in steps[version:])
        self._connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {len(steps)}; COMMIT;")

    def _take_copy(self, path: Path) -> None:
        self.drop_copy()
        try:
            copies.copy(self._connection, path)
        except UnwritableError as error:
            raise UnwritableError(f"{self.path}: not upgraded, since it cannot be copied first: {error}") from error


def migrations(schema: str) -> list[Traversable]:
    """The steps that make a database, in order. A file's version is how many of them it has had."""
    return sorted((files("homesense.store") / "migrations" / schema).iterdir(), key=lambda step: step.name)


def refuse_newer(path: Path | None, schema: str, version: int) -> None:
    """Raise if a file has had steps that this release does not know."""
    if version > len(migrations(schema)):
        raise StoreError(f"{path}: made by a newer HomeSense; update to open it")


def marks(values: Sequence[object]) -> str:
    """A placeholder for each value."""
    return ", ".join("?" * len(values))
