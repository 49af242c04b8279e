"""The local microphone and speaker, through PortAudio."""

import importlib
import queue
from collections.abc import Generator
from types import ModuleType
from typing import Any

import numpy as np
import soxr

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.errors import InputError
from homesense.sentinels.uptime import uptime

_BLOCK_SECONDS = 0.03  # One frame of a call.
_MOST_BLOCKS = 300
_UNPLUGGED_SECONDS = 5


def microphones() -> list[str]:
    """A line for each device that can record: its number and its name."""
    devices = _portaudio().query_devices()
    return [f"{each['index']}  {each['name']}" for each in devices if each["max_input_channels"]]


def record(name: str | None) -> Generator[tuple[Samples, float], None, None]:
    """Blocks from a microphone, each with its age in seconds. Closing the generator closes the microphone."""
    portaudio = _portaudio()
    label = f"microphone {name}" if name else "the default microphone"
    blocks: queue.Queue[tuple[Samples, float]] = queue.Queue(_MOST_BLOCKS)

    def keep(block: Samples, *_: object) -> None:
        if not blocks.full():
            blocks.put((block[:, 0].copy(), uptime()))

    try:
        # Many cards refuse 16 kHz, so each is opened at its own rate.
        rate = portaudio.query_devices(_device(name), "input")["default_samplerate"]
        resampler = soxr.ResampleStream(rate, SAMPLE_RATE, 1, dtype="float32")
        size = round(rate * _BLOCK_SECONDS)
        with portaudio.InputStream(rate, size, _device(name), 1, "float32", callback=keep):
            while True:
                block, ended = blocks.get(timeout=_UNPLUGGED_SECONDS)
                yield resampler.resample_chunk(block), uptime() - ended
    except queue.Empty:
        raise InputError(f"{label}: it gives no audio") from None
    except (portaudio.PortAudioError, ValueError) as error:
        found = "--list-microphones shows the choices" if microphones() else "this machine has no microphone"
        cause = str(error).splitlines()[0].rstrip(":")
        raise InputError(f"{label}: cannot be opened ({cause}); {found}") from error


def has_speaker(name: str | None) -> bool:
    """Whether there is such a device to play on."""
    try:
        portaudio = _portaudio()
    except InputError:
        return False
    try:
        portaudio.query_devices(_device(name), "output")
    except (portaudio.PortAudioError, ValueError):
        return False
    return True


class Loudspeaker:
    """A speaker that is open only while it sounds, so that other programs can use it too."""

    def __init__(self, name: str | None) -> None:
        self._device = _device(name)
        self._stream: Any = None
        self._resampler: Any = None

    def play(self, samples: Samples) -> None:
        """Plays the next block. An empty one closes the speaker."""
        stream, self._stream = self._stream, None  # One that fails is opened afresh.
        if not len(samples):
            if stream:
                stream.stop()
                stream.close()
            return
        if stream is None:
            rate = _portaudio().query_devices(self._device, "output")["default_samplerate"]
            self._resampler = soxr.ResampleStream(SAMPLE_RATE, rate, 1, dtype="float32", quality="LQ")
            stream = _portaudio().OutputStream(rate, device=self._device, channels=1, dtype="float32")
            stream.start()
            # Blocks come just in time, so without a lead the card would run dry between them.
            stream.write(np.zeros(round(2 * rate * _BLOCK_SECONDS), np.float32))
        stream.write(self._resampler.resample_chunk(samples))
        self._stream = stream


def _device(name: str | None) -> int | str | None:
    return int(name) if name and name.isdecimal() else name


def _portaudio() -> ModuleType:
    # Importing it loads PortAudio, which a file or a camera does not need.
    try:
        return importlib.import_module("sounddevice")
    except OSError as error:
        raise InputError("A microphone needs PortAudio. On Debian: apt install libportaudio2") from error
