"""The data folder: what lies where, what kind of store it is, and who has it open."""

import fcntl
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import partial
from pathlib import Path

from homesense.domain.errors import StoreError, UnwritableError
from homesense.domain.signal import Signal
from homesense.store import copies, facts, rescue
from homesense.store.database import Database, migrations, refuse_newer
from homesense.store.files import replaceable_secret_in
from homesense.store.forgotten import Forgotten
from homesense.store.spares import Spares

_LOGGER = logging.getLogger(__name__)
_LEAST_ROOM = 20 * 2**20
RECORD, NOTES, FORGOTTEN, SPARES = "record.db", "notes.db", "forgotten", "spares"
PRIVATE = "private"
"""The folder that no backup may hold: the words, the spool and its key."""
# borg, restic and tar can be told to skip any folder with this tag (the Cache Directory Tagging standard).
_NO_BACKUP = "Signature: 8a477f597d28d172789f06886806bc55\n# Words and audio. Keep this folder out of backups.\n"


class Kind(StrEnum):
    """Whose words a store holds."""

    HOUSEHOLD = "household"
    """Made by `serve`, under its residents' consent."""
    FILES = "files"
    """Made from the user's own files."""


class OtherKindError(StoreError):
    """The store is not of the kind that was asked for."""


_WRONG_KIND = {
    Kind.FILES: "this store was made by `homesense serve`; opening it here would bypass its residents' consent",
    Kind.HOUSEHOLD: "this store holds imported files; give `homesense serve` a folder of its own",
}


@dataclass(frozen=True)
class Store:
    """An open store. Words have a file of their own, so that the record can be backed up without them."""

    record: Database
    words: Database
    notes: Database
    """What residents told Kokora to keep. It is backed up, and small enough to rewrite at each erasure."""
    forgotten: Forgotten
    spares: Spares | None = None
    standing_in: str | None = None
    """Why the databases are mere stand-ins in memory, if they are."""
    must_reopen: Signal[[]] = field(default_factory=Signal)
    """A file has turned out to be damaged, or the real ones can be used again."""

    @property
    def databases(self) -> tuple[Database, Database, Database]:
        """All three."""
        return self.record, self.words, self.notes

    def key_in(self, path: Path) -> bytes:
        """A key to what only waits. Stand-ins keep nothing, so any key will do for them."""
        return replaceable_secret_in(path, must_last=not self.standing_in)

    def drop_copies(self, database: Database, *, thoroughly: bool = True) -> None:
        """Be rid of every other copy of a database. Call it inside the transaction that erases from it."""
        database.drop_copy()
        if self.spares and database.path:
            self.spares.erase(database.path.name, thoroughly=thoroughly)

    def drop_old_copies(self, before: datetime) -> None:
        """Be rid of the copies from before an upgrade, and of damaged words, that are older than some instant."""
        for database in self.databases:
            database.drop_copy(made_before=before)
        if self.spares:
            self.spares.expire(before)


def holds_store(folder: Path) -> bool:
    """Whether a store has been made in a folder."""
    return (folder / RECORD).is_file()


def can_be_written(folder: Path) -> bool:
    """Whether a store's files are writable, with room for any upgrade that is due."""
    paths = [each for each in (folder, *_paths(folder)) if each.exists()]
    needed = sum(each.stat().st_size for each in paths[1:] if _is_older(each)) + _LEAST_ROOM
    return all(os.access(each, os.W_OK) for each in paths) and shutil.disk_usage(folder).free > needed


@contextmanager
def open_store(folder: Path | None, kind: Kind) -> Iterator[Store]:
    """Open or make the store in a folder, for this process alone. With no folder, nothing touches the disk."""
    with ExitStack() as stack:
        if folder:
            look_at(folder, kind)
            claim(folder, stack)
            store = _open(folder, kind, stack)
        else:
            record, words, notes = (stack.enter_context(closing(Database(None, each.stem))) for each in _paths(Path()))
            store = Store(record, words, notes, Forgotten(None))
        if facts.get(store.record, "kind") not in {None, kind}:
            raise OtherKindError(f"{folder}: {_WRONG_KIND[kind]}")
        facts.put(store.record, "kind", kind)
        yield store


def look_at(folder: Path, kind: Kind, *, called: Path | None = None) -> None:
    """Refuse a store of the other kind, or with any newer file, before anything in it is changed."""
    for path in (each for each in _paths(folder) if each.is_file()):
        version, found = 0, None
        with suppress(StoreError), copies.snapshot(path) as connection:  # It is looked at again once it is open.
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if path.name == RECORD:
                found = connection.execute("SELECT json_extract(value, '$') FROM facts WHERE key = 'kind'").fetchone()
        refuse_newer(called or path, path.stem, version)
        if found and found[0] != kind:
            raise OtherKindError(f"{called or folder}: {_WRONG_KIND[kind]}")


def claim(folder: Path, stack: ExitStack) -> None:
    """Make the folder if need be, and keep other processes out of it until the stack is closed."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / PRIVATE).mkdir(mode=0o700, exist_ok=True)
        if not (tag := folder / PRIVATE / "CACHEDIR.TAG").exists():
            tag.write_text(_NO_BACKUP, encoding="ascii")
        fcntl.flock(stack.enter_context(tag.open()), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise StoreError(f"{folder}: another HomeSense is using this store") from None
    except FileExistsError:
        raise StoreError(f"{folder}: a store is a folder, and this is a file") from None
    except OSError as error:
        raise StoreError(f"{folder}: {error.strerror}") from error


def _is_older(path: Path) -> bool:
    with suppress(StoreError), copies.snapshot(path) as connection:
        return bool(connection.execute("PRAGMA user_version").fetchone()[0] < len(migrations(path.stem)))
    return False


def _paths(folder: Path) -> tuple[Path, Path, Path]:
    return folder / RECORD, folder / PRIVATE / "words.db", folder / NOTES


def _open(folder: Path, kind: Kind, stack: ExitStack) -> Store:
    spares = Spares(folder / PRIVATE / SPARES) if kind is Kind.HOUSEHOLD else None
    # Until an engine has run here, a file that will not open may be some other program's.
    rescuer = spares if (folder / "identity").exists() else None

    def opened(path: Path) -> Database:
        copy = folder / PRIVATE / f"{path.stem}-before-upgrade.db"
        return rescue.opened(path, copy, rescuer) if rescuer else Database(path, path.stem, copy=copy)

    try:
        with ExitStack() as real:
            record, words, notes = (real.enter_context(closing(opened(each))) for each in _paths(folder))
            words.drop_copy()  # Words expire, and a copy's would not.
            stack.push(real.pop_all())
    except UnwritableError as error:
        if rescuer is None:
            raise
        _LOGGER.error("%s. Nothing can be kept, but the pause and alerts go on.", error)  # noqa: TRY400
        record, words, notes = (
            stack.enter_context(closing(rescue.standing_in(each, rescuer))) for each in _paths(folder)
        )
        return Store(record, words, notes, Forgotten(folder / FORGOTTEN), standing_in=str(error))
    store = Store(record, words, notes, Forgotten(folder / FORGOTTEN), spares)
    for database in store.databases:
        database.damaged.connect(partial(_found_damaged, store, database))
    return store


def _found_damaged(store: Store, database: Database) -> None:
    if store.spares and database.path:
        with suppress(StoreError):  # If it cannot be noted, a restart would only find the same.
            store.spares.suspect(database.path.name)
            store.must_reopen.send()
