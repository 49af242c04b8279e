"""Wait for things whose pace depends on how busy the machine is."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

_Found = TypeVar("_Found")
# The engine yields to all other work, so on a busy machine one batch of clips can take minutes.
_PATIENCE_SECONDS = 300
_POLL_SECONDS = 0.4


class DemoError(Exception):
    """Something did not happen, or was not as it should be."""


def expect(holds: object, otherwise: str) -> None:
    """Fail with a message unless something holds."""
    if not holds:
        raise DemoError(otherwise)


async def until(
    what: str,
    look: Callable[[], Awaitable[_Found | None]],
    *,
    progress: Callable[[], Awaitable[object]] | None = None,
    patience: float = _PATIENCE_SECONDS,
) -> _Found:
    """The first true thing that `look` gives. The patience starts afresh whenever `progress` changes."""
    deadline, last = time.monotonic() + patience, None
    while True:
        if found := await look():
            return found
        if progress and (now := await progress()) != last:
            deadline, last = time.monotonic() + patience, now
        expect(time.monotonic() < deadline, f"Gave up waiting for {what}")
        await asyncio.sleep(_POLL_SECONDS)
