"""Small files that must survive a power cut whole."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from homesense.domain.errors import DamagedError, StoreError, UnwritableError

DRAFT = ".draft"
_SECRET_BYTES = 32


def write_durably(path: Path, content: bytes) -> None:
    """Replace a file in one step, readable by its owner alone. On return it is on the disk."""
    draft = path.with_name(path.name + DRAFT)
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    except OSError as error:
        with suppress(OSError):  # Nothing else would ever expire it.
            draft.unlink()
        raise UnwritableError(f"{path}: {error.strerror}") from error


def overwrite(path: Path, content: bytes) -> None:
    """Write into the room that a file has already, which works on a full disk. A power cut may leave half of it."""
    try:
        with path.open("r+b") as file:
            file.write(content)
            file.truncate()
            os.fsync(file.fileno())
    except OSError as error:
        raise UnwritableError(f"{path}: {error.strerror}") from error


def secret_in(path: Path) -> bytes:
    """The 32 random bytes that a file holds as hexadecimal digits. They are made on first use."""
    if not path.exists():
        write_durably(path, secrets.token_hex(_SECRET_BYTES).encode() + b"\n")
    try:
        secret = bytes.fromhex(path.read_text(encoding="ascii"))
    except OSError as error:
        raise StoreError(f"{path}: {error.strerror}") from error
    except ValueError:
        secret = b""
    if len(secret) != _SECRET_BYTES:
        raise DamagedError(f"{path}: damaged; restore it from a backup, or delete it to have a new one made")
    return secret


def replaceable_secret_in(path: Path, *, must_last: bool) -> bytes:
    """A key to what only waits, and is lost with it anyway. The lack of one must not keep the engine from starting."""
    with suppress(DamagedError, UnwritableError):
        return secret_in(path)
    secret = secrets.token_bytes(_SECRET_BYTES)
    try:
        write_durably(path, secret.hex().encode() + b"\n")
    except UnwritableError:
        if must_last:
            raise
    return secret
