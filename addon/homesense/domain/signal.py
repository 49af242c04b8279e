"""How a lower package tells a higher one that something happened, without importing it."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Signal(Generic[P]):
    """Calls its listeners in order, on the sender's thread."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def connect(self, listener: Callable[P, object]) -> None:
        """Call `listener` at each `send` from now on."""
        self._listeners.append(listener)

    def send(self, *args: P.args, **kwargs: P.kwargs) -> None:
        """Tell every listener. If any fails, that is raised once the rest have heard, as one may erase or alert."""
        with ExitStack() as stack:
            for listener in reversed(self._listeners):
                stack.callback(listener, *args, **kwargs)
