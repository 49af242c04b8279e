"""Someone who is talking gets an Ollama before work that nobody waits for. It usually serves one request at a time."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import httpx

from homesense.domain.errors import ModelError

_CONNECTED = ("connection.connect_tcp.complete", "connection.start_tls.complete")


class GaveWayError(ModelError):
    """Nothing is wrong with Ollama, but someone is talking to it. Ask again later."""

    def __init__(self) -> None:
        super().__init__("Ollama is needed for a talk")


class Precedence:
    """Thread-safe."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._claims = self._ever = 0
        self._lines: set[socket.socket] = set()

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Keep background work off Ollama, and hang up on any that is under way, which makes Ollama drop it."""
        with self._lock:
            self._claims, self._ever = self._claims + 1, self._ever + 1
            for line in self._lines:
                _hang_up(line)
        try:
            yield
        finally:
            with self._lock:
                self._claims -= 1

    @contextmanager
    def giving_way(self) -> Iterator[Callable[[httpx.Request], None]]:
        """Around background work. It gives a hook for its requests."""
        lines: set[socket.socket] = set()
        with self._lock:
            if self._claims:
                raise GaveWayError
            before = self._ever

        def trace(event: str, details: dict[str, Any]) -> None:
            if event in _CONNECTED:
                lines.add(line := details["return_value"].get_extra_info("socket"))
                with self._lock:
                    self._lines.add(line)
                    if self._ever != before:
                        _hang_up(line)

        try:
            yield lambda request: request.extensions.update(trace=trace)
        except ModelError:
            if self._ever != before:
                raise GaveWayError from None
            raise
        finally:
            with self._lock:
                self._lines -= lines


@cache
def precedence_at(url: str) -> Precedence:  # noqa: ARG001 - it is the cache's key
    """The one for an address, whichever model is asked there."""
    return Precedence()


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):  # It has closed already.
        line.shutdown(socket.SHUT_RDWR)
