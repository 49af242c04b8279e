"""Opening a household's databases when they are damaged, or cannot be written to. The engine has to run anyway."""

import logging
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from homesense.domain.errors import DamagedError, StoreError
from homesense.store import copies, essentials
from homesense.store.database import Database
from homesense.store.spares import Spares

_LOGGER = logging.getLogger(__name__)
_RECORD = "record"


def opened(path: Path, copy: Path, spares: Spares) -> Database:
    """A database. If it is damaged, it is set aside, and its last good copy or an empty one serves instead."""
    try:
        return _unless_damaged(path, copy, spares)
    except DamagedError as error:
        _LOGGER.error("%s. It is being set aside.", error)  # noqa: TRY400
    spares.replace(path)
    database = Database(path, path.stem, copy=copy)
    if path.stem == _RECORD:
        essentials.lay_over(database, _last_essentials(spares))
    return database


def standing_in(path: Path, spares: Spares) -> Database:
    """A database in memory, with as much of the real one as an engine needs that can keep nothing."""
    if path.stem == "notes":
        with suppress(StoreError), copies.snapshot(path) as notes:
            return Database(None, path.stem, like=notes)
    database = Database(None, path.stem)
    if path.stem == _RECORD:
        # Those that were noted come first, since the record's journal may be out of reach.
        found = _last_essentials(spares)
        with suppress(StoreError), copies.snapshot(path) as record:
            found = found or essentials.read(record)
        essentials.lay_over(database, found)
    return database


def _unless_damaged(path: Path, copy: Path, spares: Spares) -> Database:
    if path.stem == _RECORD and spares.essentials_path.exists() and not (path.exists() and path.stat().st_size):
        raise DamagedError(f"{path}: missing or empty")
    if path.exists():
        # Without writing: closing a damaged database would fold its journal into it.
        with copies.snapshot(path) as connection:
            if spares.suspected(path.name) and not copies.is_sound(connection):
                raise DamagedError(f"{path}: fails its check")
            essentials.read(connection)
    with ExitStack() as stack:
        database = stack.enter_context(closing(Database(path, path.stem, copy=copy)))
        database.try_writing()
        stack.pop_all()
    return database


def _last_essentials(spares: Spares) -> essentials.Essentials:
    with suppress(DamagedError):
        return essentials.load(spares.essentials_path)
    return {}
