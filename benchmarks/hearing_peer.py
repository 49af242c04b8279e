"""The peer: faster-whisper as most people call it, once for each clip."""

import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from typing import Any

from homesense.domain.audio import Samples
from homesense.models import machine
from homesense.models.whisper import load_whisper


def peer_hears(clips: Sequence[tuple[Samples, str]]) -> list[tuple[str, float]]:
    """The text and the CPU seconds for each clip in its language. Like ours, each call has one thread."""
    with ProcessPoolExecutor(machine.cores(), get_context("spawn")) as pool:
        return list(pool.map(_hear, clips))


def _hear(clip: tuple[Samples, str]) -> tuple[str, float]:
    whisper, began = _small(), time.process_time()
    segments, _ = whisper.transcribe(clip[0], language=clip[1], beam_size=5, vad_filter=True)
    return "".join(segment.text for segment in segments), time.process_time() - began


@cache
def _small() -> Any:  # noqa: ANN401 - faster-whisper has no types
    return load_whisper("small", threads=1)[0]
