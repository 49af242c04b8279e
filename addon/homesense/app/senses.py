"""Load every model, and note which serves each job."""

import os
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from homesense.domain.errors import ModelError
from homesense.domain.people import Voiceprint
from homesense.domain.settings import ModelChoice
from homesense.domain.status import Serving
from homesense.hearing.ears import Ears
from homesense.hearing.kokora import load_spotter
from homesense.hearing.words import Transcriber
from homesense.models.sounds import SoundModel, load_sounds
from homesense.models.voices import FIRST_CHOICE, VoiceModel, load_voices
from homesense.models.whisper import load_whisper
from homesense.pipeline.filing import Read
from homesense.pipeline.stages import Senses
from homesense.reading.builtin import load_reader

JOBS = ("words", "voices", "sounds", "reader")
_NICENESS = 10
_MOST_THREADS = 4  # Whisper gains little from more.


class JobError(ModelError):
    """The model for one job is missing."""

    def __init__(self, job: str, cause: ModelError) -> None:
        super().__init__(str(cause))
        self.job = job


def load_senses(
    choice: ModelChoice, voiceprints: Sequence[Voiceprint], *, live: bool
) -> tuple[Senses, dict[str, Serving]]:
    """All the models. For `live` use they leave a core free, and all but the spotter yield to other work."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    threads = max(1, min(cores - live, _MOST_THREADS))
    with _job("words"):
        spotter = load_spotter(threads=1 if live else threads)
    if not live:
        ears, read, serving = _load_slow(choice, voiceprints, threads)
    else:
        # A model's own threads take their priority from the thread that loads it.
        with ThreadPoolExecutor(1, initializer=step_back) as loader:
            ears, read, serving = loader.submit(_load_slow, choice, voiceprints, threads).result()
    return Senses(spotter, ears, read), serving


def step_back() -> None:
    """Lower the calling thread's priority, where threads have their own."""
    if sys.platform == "linux":
        thread = threading.get_native_id()
        os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + _NICENESS)


def models_document(serving: Mapping[str, Serving]) -> dict[str, str | None]:
    """The models as the command line and the API give them."""
    return {job: serving[job].model if job in serving else None for job in JOBS}


def _load_slow(
    choice: ModelChoice, voiceprints: Sequence[Voiceprint], threads: int
) -> tuple[Ears, Read, dict[str, Serving]]:
    serving: dict[str, Serving] = {}
    with _job("words"):
        whisper, serving["words"] = load_whisper(choice.words, threads=threads)
    with _job("voices"):
        voices, serving["voices"] = _voices(choice.voices, voiceprints)
    sounds, serving["sounds"] = _sounds(choice.sounds, threads)
    with _job("reader"):
        reader = load_reader(threads=1)
    return Ears(Transcriber(whisper), voices, sounds), reader.read, serving | {"reader": Serving(reader.name)}


def _voices(chosen: str | None, voiceprints: Sequence[Voiceprint]) -> tuple[VoiceModel, Serving]:
    """Voiceprints hold on to their model, unless someone chooses another."""
    if chosen or not voiceprints:
        return load_voices(chosen, threads=1)
    model, serving = load_voices(voiceprints[-1].model, threads=1)
    if model.name != FIRST_CHOICE:
        serving = Serving(
            model.name, f"the voices were enrolled with it; {FIRST_CHOICE} needs a new enrolment"
        )
    return model, serving


def _sounds(chosen: str | None, threads: int) -> tuple[SoundModel | None, Serving]:
    try:
        return load_sounds(chosen, threads=threads)
    except ModelError as error:
        return None, Serving(None, str(error))  # Speech goes on without.


@contextmanager
def _job(job: str) -> Iterator[None]:
    try:
        yield
    except ModelError as error:
        raise JobError(job, error) from error
