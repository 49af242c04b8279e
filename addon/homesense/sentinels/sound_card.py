"""The local microphone and speaker, through PortAudio."""

import importlib
import queue
from collections.abc import Generator
from types import ModuleType

import numpy as np
import soxr

from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.errors import InputError
from homesense.sentinels.messages import Chime
from homesense.sentinels.uptime import uptime

_BLOCK_SECONDS = 0.1
_MOST_BLOCKS = 100
_UNPLUGGED_SECONDS = 5
_NOTE_SECONDS = 0.16
_LOUDNESS = 0.3
# In hertz. Falling means that less is heard, and rising that more is.
_TUNES = {
    Chime.PAUSED: (784, 523),
    Chime.FORGOTTEN: (784, 659, 523),
    Chime.CONFIRMED: (880,),
    Chime.RESUMED: (523, 659, 784),
}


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
    """Whether there is such a device to play chimes on."""
    try:
        portaudio = _portaudio()
    except InputError:
        return False
    try:
        portaudio.query_devices(_device(name), "output")
    except (portaudio.PortAudioError, ValueError):
        return False
    return True


def play(chime: Chime, name: str | None) -> None:
    """Plays a chime, and returns when it is over."""
    portaudio = _portaudio()
    rate = portaudio.query_devices(_device(name), "output")["default_samplerate"]
    time = np.arange(round(rate * _NOTE_SECONDS)) / rate
    envelope = _LOUDNESS * np.sin(np.pi * np.sqrt(time / _NOTE_SECONDS))
    tune = np.concatenate([envelope * np.sin(2 * np.pi * pitch * time) for pitch in _TUNES[chime]])
    portaudio.play(tune.astype(np.float32), rate, blocking=True, device=_device(name))


def _device(name: str | None) -> int | str | None:
    return int(name) if name and name.isdecimal() else name


def _portaudio() -> ModuleType:
    # Importing it loads PortAudio, which a file or a camera does not need.
    try:
        return importlib.import_module("sounddevice")
    except OSError as error:
        raise InputError("A microphone needs PortAudio. On Debian: apt install libportaudio2") from error
