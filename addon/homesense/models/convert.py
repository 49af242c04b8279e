"""Convert a Transformers model to 8-bit CTranslate2, once.

It runs in a process of its own, so that the engine does not keep torch and the full-size weights in memory.
"""

import hashlib
import logging
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from homesense.domain.errors import ModelError
from homesense.models.hub import fetch, models_folder, writing_in

_LOGGER = logging.getLogger(__name__)
_FILES = ("config.json", "model.safetensors", "*.json", "merges.txt", "vocab.txt", "*.model")


def converted(name: str, keep: Sequence[str]) -> Path:
    """The folder of the converted model, with the files in `keep` copied beside it."""
    source = Path(name).expanduser()
    label = name.replace("/", "--")
    if source.is_dir():
        label = f"{source.name}-{hashlib.sha256(bytes(source.resolve())).hexdigest()[:12]}"
    target = models_folder() / "converted" / label
    if (target / "model.bin").exists():
        return target
    source = fetch(name, _FILES)
    _LOGGER.info("Converting %s; this happens once", name)
    with writing_in(target.parent), tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        draft = Path(scratch) / "model"
        options = ["--model", str(source), "--output_dir", str(draft), "--quantization", "int8"]
        options += ["--copy_files", *keep] if keep else []
        run_converter(name, "ctranslate2.converters.transformers", options)
        if not (target / "model.bin").exists():  # Another process may have finished first.
            shutil.rmtree(target, ignore_errors=True)
            draft.rename(target)
    return target


def run_converter(name: str, module: str, arguments: Sequence[str]) -> None:
    """Run a module as a program, with its last words as the error if it fails."""
    # Without -P, a file in the user's current folder could stand in for a library.
    command = [sys.executable, "-P", "-m", module, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)  # noqa: S603 - our own Python
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or f"the converter ended with {done.returncode}"
        raise ModelError(f"{name}: cannot be converted: {cause}")
