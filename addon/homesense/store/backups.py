"""A household's store as one file, without words or sound, and back again."""

import json
import lzma
import shutil
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from homesense import __version__
from homesense.domain.errors import ConflictError, DamagedError, InputError, StoreError
from homesense.store import copies
from homesense.store.folder import FORGOTTEN, NOTES, PRIVATE, RECORD, SPARES, Kind, claim, holds_store, look_at
from homesense.store.forgotten import Forgotten, marks_in

_FORMAT = 1
_MANIFEST = "homesense-backup.json"
_DATABASES = (RECORD, NOTES)
# The list of the forgotten goes last, so that it has everyone who was forgotten while the rest was copied.
_PLAIN = ("pause.json", "token", "identity", "tls.pem", "prompt.txt", FORGOTTEN)
_LARGEST_PLAIN = 2**20


def back_up(folder: Path, target: Path) -> None:
    """Write a backup. The engine may be running."""
    if not holds_store(folder):
        raise InputError(f"{folder}: there is no store here")
    look_at(folder, Kind.HOUSEHOLD)
    if target.exists() and not (target.is_file() and zipfile.is_zipfile(target)):
        raise InputError(f"{target}: something else is there already")
    with _told_as(target), tempfile.TemporaryDirectory(dir=target.parent, prefix=".homesense-") as scratch:
        with zipfile.ZipFile(draft := Path(scratch, "draft"), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(_MANIFEST, json.dumps({"format": _FORMAT, "version": __version__}))
            for name in (each for each in _DATABASES if (folder / each).exists()):
                with copies.snapshot(folder / name) as source:
                    copies.copy(source, Path(scratch, name))
                archive.write(Path(scratch, name), name)
                Path(scratch, name).unlink()
            for name in (each for each in _PLAIN if (folder / each).exists()):
                archive.writestr(name, (folder / name).read_bytes())
        draft.chmod(0o600)
        draft.replace(target)


def restore(source: Path, folder: Path, *, replace: bool) -> None:
    """Unpack a backup for an engine that is not running. Whoever the folder knows to be forgotten stays so."""
    with ExitStack() as stack:
        archive = stack.enter_context(_archive(source))
        if holds_store(folder) and not replace:
            raise ConflictError(f"{folder}: there is a store here already; --replace sets it aside")
        claim(folder, stack)
        stack.enter_context(_told_as(folder))
        unpacked = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=folder / PRIVATE)))
        names = _unpack(archive, source, unpacked)
        Forgotten(unpacked / FORGOTTEN).add(marks_in(folder / FORGOTTEN))
        _set_aside(folder)
        # The record goes last, as it is what makes the folder a store.
        for name in sorted({*names, FORGOTTEN}, key=lambda each: each == RECORD):
            with suppress(FileNotFoundError):
                (unpacked / name).replace(folder / name)


@contextmanager
def _archive(source: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with _told_as(source):
            if source.is_char_device():  # It may have no end, and that is where an archive's list is sought.
                raise zipfile.BadZipFile  # noqa: TRY301
            archive = zipfile.ZipFile(source)
            newer = archive.getinfo(_MANIFEST).file_size > _LARGEST_PLAIN
            newer = newer or json.loads(archive.read(_MANIFEST))["format"] > _FORMAT
            archive.getinfo(RECORD)
    except (zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError, RuntimeError):
        raise InputError(f"{source}: not a HomeSense backup, or not all of one") from None
    with archive:
        if newer:
            raise InputError(f"{source}: made by a newer HomeSense; update to open it")
        yield archive


def _unpack(archive: zipfile.ZipFile, source: Path, folder: Path) -> list[str]:
    members = [each for each in archive.infolist() if each.filename in (*_DATABASES, *_PLAIN)]
    if any(each.filename in _PLAIN and each.file_size > _LARGEST_PLAIN for each in members):
        raise InputError(f"{source}: damaged: one of its small files is larger than 1 MiB")
    if sum(each.file_size for each in members) > shutil.disk_usage(folder).free:
        raise StoreError(f"{source}: there is not enough room to unpack it")
    try:
        for member in members:
            Path(archive.extract(member, folder)).chmod(0o600)
            if member.filename in _DATABASES:
                with copies.snapshot(folder / member.filename) as connection:
                    if not copies.is_sound(connection):
                        raise DamagedError  # noqa: TRY301
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, DamagedError):
        raise InputError(f"{source}: damaged") from None
    look_at(folder, Kind.HOUSEHOLD, called=source)
    return [each.filename for each in members]


def _set_aside(folder: Path) -> None:
    """Under the name of damaged files, so that erasures reach them."""
    spares, stamp = folder / PRIVATE / SPARES, time.time_ns()
    spares.mkdir(mode=0o700, exist_ok=True)
    for path in [each for each in spares.iterdir() if not each.name.startswith("damaged-")]:
        copies.shred(path)
    for name in (f"{each}{ending}" for each in _DATABASES for ending in copies.COMPANIONS):
        with suppress(FileNotFoundError):
            (folder / name).rename(spares / f"damaged-{stamp}-{name}")


@contextmanager
def _told_as(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
