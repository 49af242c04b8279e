"""Fetch a model's files once. Whatever is on disk is used without touching the network."""

import errno
import hashlib
import logging
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from http import HTTPStatus
from pathlib import Path

from homesense.domain.errors import ModelError

_LOGGER = logging.getLogger(__name__)
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)
_REFUSALS = {401, 403, 404}
_DISK_FAULTS = {errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES, errno.ENOTDIR}


class RefusedError(ModelError):
    """The hub answered, and will not give this model."""


def models_folder() -> Path:
    """Where converted models live. Downloads go to the hub's own cache, under `HF_HOME`."""
    if folder := os.environ.get("HOMESENSE_MODELS"):
        return Path(folder)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "homesense" / "models"


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Make a folder under `models_folder()`, and say what to do if it cannot be written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise ModelError(f"{folder}: {error.strerror}; set HOMESENSE_MODELS to a writable folder") from error


def fetch(name: str, files: Sequence[str], *, optional: bool = False, token: str | None = None) -> Path:
    """The folder of a model given as a hub name or a folder.

    `files` are patterns. The first must match; it may offer alternatives, as in "a.bin|b.onnx".
    When the hub refuses an `optional` model that is remembered, so that later starts stay off the network.
    """
    if name and (folder := Path(name).expanduser()).is_dir():
        return folder
    if not _HUB_NAME.fullmatch(name):
        raise ModelError(f"{name}: neither a folder nor a hub name such as openai/whisper-small")
    needed = files[0].split("|")
    # Callers may want different files of one model, so each list has a note of its own.
    fetched = _note("fetched", f"{name}-{hashlib.sha256(repr(sorted(files)).encode()).hexdigest()[:12]}")
    if fetched.exists() and _holds(folder := Path(fetched.read_text()), needed):
        return folder
    refused = _note("refused", name)
    if optional and refused.exists():
        raise RefusedError(refused.read_text())
    try:
        folder = _download(name, [*needed, *files[1:]], token)
    except Exception as error:  # The hub's client raises many unrelated types.
        failure = _explained(name, error)
        if optional and isinstance(failure, RefusedError):
            _write(refused, str(failure))
        raise failure from error
    if not _holds(folder, needed):
        raise ModelError(f"{name}: holds no {' or '.join(needed)}")
    _write(fetched, str(folder))
    return folder


def forget_refusals() -> None:
    """Let the next load ask the hub again for the models that it refused."""
    shutil.rmtree(models_folder() / "refused", ignore_errors=True)


def _holds(folder: Path, patterns: Sequence[str]) -> bool:
    # The cache is made of links, which outlive the files that they point to.
    return any(file.exists() for pattern in patterns for file in folder.glob(pattern))


def _download(name: str, files: list[str], token: str | None) -> Path:
    from huggingface_hub import snapshot_download  # noqa: PLC0415 - slow, and seldom needed

    from homesense.models.progress import bar_for  # noqa: PLC0415 - it imports the same

    _LOGGER.info("Fetching %s", name)
    try:
        with bar_for(name) as bar:
            return Path(snapshot_download(name, allow_patterns=files, token=token, tqdm_class=bar))
    except Exception as error:
        # A mirror may hold a model's files, and no listing of the commit that it names.
        if _status(error) != HTTPStatus.NOT_FOUND or (folder := _download_singly(name, files, token)) is None:
            raise
        return folder


def _download_singly(name: str, files: list[str], token: str | None) -> Path | None:
    """None if nothing matches, or if the files came from several commits."""
    from huggingface_hub import hf_hub_download, model_info  # noqa: PLC0415 - slow, and seldom needed

    held = [each.rfilename for each in model_info(name, token=token).siblings or ()]
    wanted = [each for each in held if any(fnmatchcase(each, pattern) for pattern in files)]
    folders = {Path(hf_hub_download(name, each, token=token)).parents[each.count("/")] for each in wanted}
    return folders.pop() if len(folders) == 1 else None


def _status(error: BaseException | None) -> int | None:
    while error is not None:
        if status := getattr(getattr(error, "response", None), "status_code", None):
            return int(status)
        error = error.__cause__
    return None


def _explained(name: str, error: BaseException | None) -> ModelError:
    if (status := _status(error)) in _REFUSALS:
        return RefusedError(f"{name}: the model hub refused the download (HTTP {status})")
    if status is not None:
        return ModelError(f"{name}: the model hub failed (HTTP {status}); try again later")
    while error is not None:
        if isinstance(error, OSError) and error.errno in _DISK_FAULTS:
            return ModelError(f"{name}: cannot be saved: {error.strerror}; set HF_HOME to another folder")
        error = error.__cause__
    return ModelError(f"{name}: cannot be downloaded; is the internet reachable?")


def _note(kind: str, name: str) -> Path:
    return models_folder() / kind / name.replace("/", "--")


def _write(path: Path, text: str) -> None:
    # Another process may be starting too, and must not read half a note.
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    with writing_in(path.parent):
        draft.write_text(text)
        draft.replace(path)
