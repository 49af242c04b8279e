"""Open an ONNX model on the CPU."""

from pathlib import Path
from typing import Any

from homesense.domain.errors import ModelError

_ONLY_FATAL = 4


def onnx_in(place: Path) -> Path | None:
    """The file itself, or the folder's ONNX model. Of several, the plainest name is the original."""
    if place.is_file():
        return place
    return min(place.glob("[!.]*.onnx"), key=lambda file: (len(file.name), file.name), default=None)


def open_onnx(path: Path, threads: int) -> Any:  # noqa: ANN401 - onnxruntime has no types
    """An `onnxruntime.InferenceSession`."""
    import onnxruntime  # noqa: PLC0415 - slow to import

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = _ONLY_FATAL  # Failures are raised as well.
    # Idle threads would otherwise spin, and one long input would keep its memory for good.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    try:
        return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # Its errors share no other base.
        raise unloadable(path, error) from error


def unloadable(name: Path | str, error: Exception) -> ModelError:
    """The error for a model that a library failed to load."""
    return ModelError(f"{name}: cannot be loaded: {cause_of(error)}")


def cause_of(error: Exception) -> str:
    """One line from a library's failure, which is often a page long."""
    return str(error).strip().partition("\n")[0] or type(error).__name__
