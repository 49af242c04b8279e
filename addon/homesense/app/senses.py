"""Load every model, and note which serves each job."""

import gc
import logging
import os
import sys
import threading
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial

from homesense.care.triage import load_triage
from homesense.domain.errors import ModelError
from homesense.domain.people import Voiceprint
from homesense.domain.profiles import GPU, PROFILES, SMALL_BOX, Profile
from homesense.domain.settings import ModelChoice
from homesense.domain.status import Serving
from homesense.hearing.ears import Ears
from homesense.hearing.kokora import load_spotter
from homesense.hearing.self_test import time_sounds, time_voice, time_words
from homesense.hearing.words import Transcriber
from homesense.models import machine
from homesense.models.diarisation import Diariser, load_diariser
from homesense.models.sounds import OFF, SoundModel, load_sounds
from homesense.models.voices import FIRST_CHOICE, VoiceModel, load_voices
from homesense.models.whisper import load_whisper
from homesense.pipeline.stages import Senses
from homesense.reading.builtin import load_reader
from homesense.reading.languages import JUDGED

_LOGGER = logging.getLogger(__name__)
JOBS = ("words", "voices", "sounds", "reader")
_NICENESS = 10
_SPOTTER_THREADS = 2  # Someone is waiting for the pause.
_MOST_THREADS = 4  # Whisper gains little from more.
# large-v3 takes about 3.1 GB in float16 and each window about 0.3 GB more, which leaves room in 6 GB for the rest.
_GPU_BATCH = 4


class JobError(ModelError):
    """The model for one job is missing."""

    def __init__(self, job: str, cause: ModelError) -> None:
        super().__init__(str(cause))
        self.job = job


def load_senses(
    choice: ModelChoice, voiceprints: Sequence[Voiceprint], *, live: bool, languages: Collection[str] = tuple(JUDGED)
) -> tuple[Senses, dict[str, Serving]]:
    """All the models. For `live` use they leave a core free, and all but the spotter yield to other work."""
    threads = max(1, min(machine.cores() - live, _MOST_THREADS))
    with _job("words"):
        spotter = load_spotter(threads=min(machine.cores(), _SPOTTER_THREADS) if live else threads)

    def load_rest() -> tuple[Senses, dict[str, Serving]]:
        ears, serving = load_ears(choice, voiceprints, threads, tested=live)
        with _job("reader"):
            reader = load_reader(threads=1, languages=languages)
        quicker = _quicker(ears, threads) if live and not ears.transcriber.batched else None
        senses = Senses(spotter, ears, reader.read, quicker, cache(partial(load_triage, threads=1)))
        return senses, serving | {"reader": Serving(reader.name)}

    # A model's own threads take their priority from the thread that loads it.
    with ThreadPoolExecutor(1, initializer=step_back) as loader:
        return loader.submit(load_rest).result() if live else load_rest()


def load_ears(
    choice: ModelChoice, voiceprints: Sequence[Voiceprint], threads: int, *, tested: bool
) -> tuple[Ears, dict[str, Serving]]:
    """The models that hear: on the GPU if there is one and it passes the self-test, and otherwise on the CPU."""
    profile, trouble = PROFILES.get(choice.profile) or machine.usual_profile(), None
    if profile is GPU:
        try:
            if not machine.has_cuda():
                raise ModelError("there is no NVIDIA GPU with a driver")  # noqa: TRY301 - one way to fall back
            return _ears(choice, voiceprints, profile, threads, tested=True)
        except ModelError as error:
            profile, trouble = machine.cpu_profile(), f"the CPU is used in place of the GPU, since {error}"
        _LOGGER.warning("%s", trouble)
        gc.collect()  # To give the GPU's memory back.
    ears, serving = _ears(choice, voiceprints, profile, threads, tested=tested)
    return ears, serving | {"words": replace(serving["words"], fallback=trouble or serving["words"].fallback)}


def step_back() -> None:
    """Lower the calling thread's priority, where threads have their own."""
    if sys.platform == "linux":
        thread = threading.get_native_id()
        os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + _NICENESS)


def models_document(serving: Mapping[str, Serving]) -> dict[str, str | None]:
    """The models as the command line and the API give them."""
    return dict.fromkeys(JOBS) | {job: each.model for job, each in serving.items()}


def _ears(
    choice: ModelChoice, voiceprints: Sequence[Voiceprint], profile: Profile, threads: int, *, tested: bool
) -> tuple[Ears, dict[str, Serving]]:
    serving: dict[str, Serving] = {}
    with _job("words"):
        whisper, serving["words"] = load_whisper(choice.words or profile.words, threads=threads, device=profile.device)
    with _job("voices"):
        voices, serving["voices"] = _voices(choice.voices, voiceprints, profile.device)
    sounds, serving["sounds"] = _sounds(choice.sounds or (None if profile.sounds else OFF), threads, profile.device)
    diariser = None
    if choice.turns:
        diariser, serving["turns"] = _diariser(choice.turns, profile.device)
    ears = Ears(Transcriber(whisper, batch=_GPU_BATCH if profile is GPU else None), voices, sounds, diariser)
    if tested:
        with _job("words"):
            time_words(ears)
        with _job("voices"):
            time_voice(ears)
        try:
            time_sounds(ears)
        except ModelError as error:
            if profile is GPU:
                raise
            ears, serving["sounds"] = replace(ears, sounds=None), Serving(None, str(error))
    return ears, serving


def _quicker(ears: Ears, threads: int) -> Ears | None:
    try:
        whisper = load_whisper(SMALL_BOX.words, threads=threads)[0]
    except ModelError as error:
        _LOGGER.warning("There is no quicker model to catch up with: %s", error)
        return None
    return Ears(Transcriber(whisper, careful=False), ears.voices, None)


def _voices(chosen: str | None, voiceprints: Sequence[Voiceprint], device: str) -> tuple[VoiceModel, Serving]:
    """Voiceprints hold on to their model, unless someone chooses another."""
    if chosen or not voiceprints:
        return load_voices(chosen, threads=1, device=device)
    model, serving = load_voices(voiceprints[-1].model, threads=1, device=device)
    if model.name != FIRST_CHOICE:
        serving = Serving(model.name, f"the voices were enrolled with it; {FIRST_CHOICE} needs a new enrolment")
    return model, serving


def _sounds(chosen: str | None, threads: int, device: str) -> tuple[SoundModel | None, Serving]:
    try:
        return load_sounds(chosen, threads=threads, device=device)
    except ModelError as error:
        return None, Serving(None, str(error))  # Speech goes on without.


def _diariser(name: str, device: str) -> tuple[Diariser | None, Serving]:
    try:
        return load_diariser(name, device=device), Serving(name)
    except ModelError as error:
        return None, Serving("builtin", str(error))


@contextmanager
def _job(job: str) -> Iterator[None]:
    try:
        yield
    except ModelError as error:
        raise JobError(job, error) from error
