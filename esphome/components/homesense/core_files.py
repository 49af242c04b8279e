"""Brings firmware/core into a build. Symbolic links would not survive a clone on Windows."""

from pathlib import Path

from esphome.core import CORE, EsphomeError
from esphome.helpers import copy_file_if_changed

_CORE = Path(__file__).resolve().parents[3] / "firmware" / "core"


def copy_core() -> None:
    """Makes the build's src/homesense_core match the core. ESPHome compiles whatever is under src."""
    sources = {path.name: path for path in _CORE.glob("*.[ch]")}
    if not sources:
        raise EsphomeError(f"{_CORE} is missing: the homesense component needs the whole of its repository")
    folder = CORE.relative_src_path("homesense_core")
    for name, source in sources.items():
        copy_file_if_changed(source, folder / name)
    for copy in folder.glob("*.[ch]"):
        if copy.name not in sources:
            copy.unlink()
