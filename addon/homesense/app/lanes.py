"""The two threads that work the pipeline: the watch for Kokora, and everything slower."""

import logging
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from homesense.app.senses import JobError, load_senses, step_back
from homesense.domain.errors import HomeSenseError
from homesense.domain.observation import Utterance
from homesense.domain.settings import ModelChoice
from homesense.domain.signal import Signal
from homesense.domain.status import Problem, Serving
from homesense.hearing.naming import Unnamed
from homesense.pipeline.filing import read_again
from homesense.pipeline.speakers import consenting
from homesense.pipeline.stages import Pipeline, Senses
from homesense.store import residents
from homesense.store.database import hurried

_LOGGER = logging.getLogger(__name__)
# A line waits this long for others to share Whisper's window with.
PATIENCE = timedelta(seconds=8)
_IDLE_SECONDS = 0.5
_AFTER_FAILURE_SECONDS = 5
_RETRY_MODELS_SECONDS = 300
_READ_AGAIN_SECONDS = 3600


class Lanes:
    """Loads the models, trying again until it can, and then works until it is stopped."""

    def __init__(self, pipeline: Pipeline, choice: ModelChoice) -> None:
        self.ready: Signal[[]] = Signal()
        self.reread: Signal[[]] = Signal()
        self.serving: dict[str, Serving] = {}
        self.missing: Problem | None = None
        self._pipeline = pipeline
        self._choice = choice
        self._stopping = threading.Event()
        self._audio = threading.Event()
        self._threads = [threading.Thread(target=self._urgent, name="homesense-watch", daemon=True)]

    def start(self) -> None:
        """Begin, and return at once."""
        self._threads[0].start()

    def wake(self) -> None:
        """There is new audio."""
        self._audio.set()

    def stop(self, seconds: float) -> bool:
        """Whether the lanes ended within some seconds. Whatever they were doing is safe to cut short."""
        self._stopping.set()
        self._audio.set()
        deadline = time.monotonic() + seconds
        for thread in self._threads:
            thread.join(max(0.0, deadline - time.monotonic()))
        return not any(thread.is_alive() for thread in self._threads)

    @hurried()
    def _urgent(self) -> None:
        if not (senses := self._load()):
            return
        self._pipeline.senses = senses
        slow = threading.Thread(target=self._slow, args=(senses,), name="homesense-hearing", daemon=True)
        slow.start()
        self._threads.append(slow)
        self.ready.send()
        while not self._stopping.is_set():
            self._audio.clear()
            if not survive(lambda: self._pipeline.watch_step(senses)):
                self._audio.wait(_IDLE_SECONDS)

    def _slow(self, senses: Senses) -> None:
        step_back()
        pipeline, record, next_reading = self._pipeline, self._pipeline.house.store.record, time.monotonic()

        def speakers(said: Sequence[Utterance], arrived: Sequence[datetime]) -> list[str | Unnamed]:
            return consenting(record, residents.voiceprints(record), senses.ears.voices, said, arrived)

        while not self._stopping.is_set():
            busy = survive(lambda: pipeline.file_step(senses, speakers) or pipeline.hear_step(senses, PATIENCE))
            if not busy and time.monotonic() >= next_reading:
                next_reading = time.monotonic() + _READ_AGAIN_SECONDS
                if survive(lambda: read_again(pipeline.house, senses.read)):
                    self.reread.send()
            if not busy:
                self._stopping.wait(_AFTER_FAILURE_SECONDS if busy is None else _IDLE_SECONDS)

    def _load(self) -> Senses | None:
        while not self._stopping.is_set():
            try:
                voiceprints = residents.voiceprints(self._pipeline.house.store.record)
                senses, self.serving = load_senses(self._choice, voiceprints, live=True)
            except Exception as error:  # noqa: BLE001 - a library that will not import must become a Repair too
                self.missing = Problem(
                    "model_missing", error.job if isinstance(error, JobError) else "words", str(error)
                )
                _LOGGER.error("Not listening, since a model is missing: %s", error)  # noqa: TRY400
                self._stopping.wait(_RETRY_MODELS_SECONDS)
            else:
                self.missing = None
                return senses
        return None


def survive(step: Callable[[], object]) -> bool | None:
    """Whether a step found work, or None if it failed. A library's message might quote words, so it is not logged."""
    try:
        return bool(step())
    except HomeSenseError as error:
        _LOGGER.error("%s", error)  # noqa: TRY400
    except Exception as error:  # noqa: BLE001
        _LOGGER.error("%s at\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))  # noqa: TRY400
    return None
