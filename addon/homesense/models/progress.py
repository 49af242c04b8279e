"""One bar of bytes for a download, on standard error.

Left alone, the hub's client draws three bars on a terminal, and elsewhere only counts files.
"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from huggingface_hub.utils.tqdm import tqdm

_TERMINAL_SECONDS = 0.2
_LOG_SECONDS = 5.0


@contextmanager
def bar_for(model: str) -> Iterator[type[tqdm]]:
    """A class for the client's `tqdm_class`. Its bars are closed on leaving, so an error starts a line."""
    with ExitStack() as bars:

        class Bar(tqdm):
            def __init__(self, *args: Any, **options: Any) -> None:  # noqa: ANN401 - whatever tqdm takes
                shown = options.get("unit") == "B" and not str(options.get("name")).endswith("transfer")
                interval = _TERMINAL_SECONDS if sys.stderr.isatty() else _LOG_SECONDS
                options.update(desc=model, disable=not shown, bar_format=None, mininterval=interval)
                super().__init__(*args, **options)  # type: ignore[no-untyped-call]
                bars.callback(self.close)

            def set_description(self, *_: object, **__: object) -> None:
                """Keep the model's name."""

        yield Bar
