"""Load Whisper for faster-whisper."""

from pathlib import Path
from typing import Any

from homesense.domain.errors import ModelError
from homesense.domain.status import Serving
from homesense.models.convert import converted
from homesense.models.hub import fetch

SIZES = ("tiny", "base", "small", "medium", "large-v3")
_READY_FILES = ("model.bin", "config.json", "preprocessor_config.json", "tokenizer.json", "vocabulary.*")
_KEEP = ("tokenizer.json", "preprocessor_config.json")


def load_whisper(name: str, *, threads: int = 0, device: str = "cpu") -> tuple[Any, Serving]:
    """A `faster_whisper.WhisperModel` from a size, a hub name or a folder, and what is serving."""
    from faster_whisper import WhisperModel  # noqa: PLC0415 - slow to import

    folder, serving = _locate(name)
    if not (folder / "tokenizer.json").exists():
        # faster-whisper would quietly download one.
        raise ModelError(f"{name}: holds no tokenizer.json")
    try:
        precision = "int8" if device == "cpu" else "float16"
        model = WhisperModel(str(folder), device=device, compute_type=precision, cpu_threads=threads)
    except (RuntimeError, ValueError, OSError) as error:
        raise ModelError(f"{name}: cannot be loaded: {error}") from error
    return model, serving


def _locate(name: str) -> tuple[Path, Serving]:
    if name in SIZES:
        first, second = f"Systran/faster-whisper-{name}", f"openai/whisper-{name}"
        try:
            return fetch(first, _READY_FILES, optional=True), Serving(first)
        except ModelError as error:
            return converted(second, _KEEP), Serving(second, fallback=str(error))
    folder = fetch(name, ("config.json", *_READY_FILES, "model.safetensors", "*.json", "merges.txt"))
    return (folder if (folder / "model.bin").exists() else converted(name, _KEEP)), Serving(name)
