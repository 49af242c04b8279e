"""Work that a feature does on the event loop, begun from any thread."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial

from homesense.app.lanes import survive

Work = Callable[[], Coroutine[None, None, object]]


class Tasks:
    """What is asked of it while it is not running is dropped."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._tasks: set[asyncio.Task[object]] = set()

    @property
    def open(self) -> bool:
        """Whether it is running."""
        return self._loop is not None

    @asynccontextmanager
    async def running(self, *lasting: Work) -> AsyncIterator[None]:
        """Take work, beginning with some that lasts. Leaving cancels all of it."""
        self._loop = asyncio.get_running_loop()
        for work in lasting:
            self._begin(work)
        try:
            yield
        finally:
            self._loop = None
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def soon(self, work: Callable[[], object]) -> None:
        """Call something on the loop."""
        if loop := self._loop:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(work)

    def start(self, work: Work) -> None:
        """Begin a task. If it fails, that is logged without its message."""
        self.soon(partial(self._begin, work))

    def _begin(self, work: Work) -> None:
        if self.open:
            self._tasks.add(task := asyncio.create_task(work()))
            task.add_done_callback(self._tasks.discard)
            task.add_done_callback(lambda _: task.cancelled() or survive(task.result))
