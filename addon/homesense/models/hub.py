"""Fetch a model's files once. Whatever is on disk is used without touching the network."""

import logging
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from homesense.domain.errors import ModelError

_LOGGER = logging.getLogger(__name__)
_REFUSALS = {401, 403, 404}


def models_folder() -> Path:
    """Where converted models live. Downloads go to the hub's own cache, under `HF_HOME`."""
    if folder := os.environ.get("HOMESENSE_MODELS"):
        return Path(folder)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "homesense" / "models"


def fetch(name: str, files: Sequence[str], *, optional: bool = False) -> Path:
    """The folder of a model given as a hub name or a folder. `files` are patterns; the first must match.

    When the hub refuses an `optional` model that is remembered, so that later starts stay off the network.
    """
    if (folder := Path(name).expanduser()).is_dir():
        return folder
    if name.count("/") != 1 or name.startswith(("/", ".", "~")):
        raise ModelError(f"{name}: neither a folder nor a hub name such as openai/whisper-small")
    fetched = _note("fetched", name)
    if fetched.exists() and any((folder := Path(fetched.read_text())).glob(files[0])):
        return folder
    refused = _note("refused", name)
    if optional and refused.exists():
        raise ModelError(refused.read_text())
    try:
        folder = _download(name, files)
    except Exception as error:  # The hub's client raises many unrelated types.
        status = _status(error)
        if status not in _REFUSALS:
            raise ModelError(f"{name}: cannot be downloaded; is the internet reachable?") from error
        reason = f"{name}: the model hub refused the download (HTTP {status})"
        _write(refused, reason)
        raise ModelError(reason) from error
    if not any(folder.glob(files[0])):
        raise ModelError(f"{name}: holds no {files[0]}")
    _write(fetched, str(folder))
    return folder


def forget_refusals() -> None:
    """Let the next load ask the hub again for the models that it refused."""
    shutil.rmtree(models_folder() / "refused", ignore_errors=True)


def _download(name: str, files: Sequence[str]) -> Path:
    from huggingface_hub import snapshot_download  # noqa: PLC0415 - slow, and seldom needed

    _LOGGER.info("Fetching %s", name)
    return Path(snapshot_download(name, allow_patterns=list(files)))


def _status(error: BaseException | None) -> int | None:
    while error is not None:
        if (status := getattr(getattr(error, "response", None), "status_code", None)) is not None:
            return int(status)
        error = error.__cause__
    return None


def _note(kind: str, name: str) -> Path:
    return models_folder() / kind / name.replace("/", "--")


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    except OSError as error:
        raise ModelError(f"{path.parent}: {error.strerror}; set HOMESENSE_MODELS to a writable folder") from error
