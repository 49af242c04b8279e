"""What counts as a fault: any error but the project's own, a message that is not clear, or no end."""

import signal
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from homesense.domain.errors import HomeSenseError

HANG_SECONDS = 2.0
"""Of processor time, so that a busy machine makes no hang."""
_LONGEST_MESSAGE = 400


@dataclass(frozen=True)
class Parser:
    """`make` gives a bad input, and `take` hands it to the product. `count` is how many the benchmark tries."""

    name: str
    count: int
    make: Callable[[Random], Any]
    take: Callable[[Any], object]


class _Hang(BaseException):
    """Not an Exception, or the code that hangs might catch it."""


def is_clear(message: str) -> bool:
    """Whether a message is one short line that can be shown."""
    return 0 < len(message) <= _LONGEST_MESSAGE and message.isprintable()


def fault_in(parser: Parser, given: object, seconds: float = HANG_SECONDS) -> str | None:
    """What went wrong with an input, if anything. Call it on the main thread."""

    def stop(*_: object) -> None:
        raise _Hang

    before = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        parser.take(given)
    except HomeSenseError as error:
        return None if is_clear(str(error)) else f"unclear message from {_place(error)}"
    except _Hang as error:
        return f"hang in {_place(error)}"
    except Exception as error:  # noqa: BLE001 - which is what is being looked for
        return f"{type(error).__name__} in {_place(error)}"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
    return None


def _place(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    frame = next((each for each in reversed(frames) if "/homesense/" in each.filename), frames[-1])
    return f"{Path(frame.filename).name}:{frame.lineno}"
