"""The data folder: what lies where, what kind of store it is, and who has it open."""

import fcntl
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from homesense.domain.errors import StoreError
from homesense.store import facts
from homesense.store.database import Database

_RECORD = "record.db"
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


def holds_store(folder: Path) -> bool:
    """Whether a store has been made in a folder."""
    return (folder / _RECORD).is_file()


@contextmanager
def open_store(folder: Path | None, kind: Kind) -> Iterator[Store]:
    """Open or make the store in a folder, for this process alone. With no folder, nothing touches the disk."""
    with ExitStack() as stack:
        if folder:
            _refuse_other_kind(folder, kind)
            _prepare(folder, stack)
        copy = folder and folder / PRIVATE / "record-before-upgrade.db"
        record = stack.enter_context(closing(Database(folder and folder / _RECORD, "record", copy=copy)))
        if facts.get(record, "kind") not in {None, kind}:
            raise OtherKindError(f"{folder}: {_WRONG_KIND[kind]}")
        words = stack.enter_context(closing(Database(folder and folder / PRIVATE / "words.db", "words")))
        notes = stack.enter_context(closing(Database(folder and folder / "notes.db", "notes")))
        facts.put(record, "kind", kind)
        yield Store(record, words, notes)


def _refuse_other_kind(folder: Path, kind: Kind) -> None:
    """Look without writing, so that a store that is refused is not migrated either."""
    path = folder.absolute() / _RECORD
    if not path.is_file():
        return
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
            found = connection.execute("SELECT json_extract(value, '$') FROM facts WHERE key = 'kind'").fetchone()
    except sqlite3.Error:
        return  # It is checked again once it is open.
    if found and found[0] != kind:
        raise OtherKindError(f"{folder}: {_WRONG_KIND[kind]}")


def _prepare(folder: Path, stack: ExitStack) -> None:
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
