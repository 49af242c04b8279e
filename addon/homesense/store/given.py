"""A file that someone names, which may be huge, or have no end."""

import io
from pathlib import Path

from homesense.domain.errors import InputError

MIB = 2**20


def content_of(path: Path, most_mib: int = 1) -> bytes:
    """The file's bytes. It may be a pipe, so its size is found by reading."""
    try:
        with path.open("rb") as file:
            content = file.read(most_mib * MIB + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if len(content) > most_mib * MIB:
        raise InputError(f"{path}: larger than {most_mib} MiB, the most that such a file may be")
    return content


def utf8_in(path: Path) -> str:
    """A small text file, exactly as it was written but for its line ends."""
    try:
        return io.TextIOWrapper(io.BytesIO(content_of(path)), "utf-8-sig").read()
    except UnicodeError:
        raise InputError(f"{path}: not UTF-8 text") from None
