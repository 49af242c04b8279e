"""The speaker, screen and buttons of `homesense sentinel`."""

import os
import sys
import wave
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

from homesense.domain.audio import SAMPLE_RATE, Samples, to_pcm
from homesense.domain.errors import InputError
from homesense.sentinels import sound_card
from homesense.sentinels.device import Device
from homesense.sentinels.live import Lamps, Notice
from homesense.sentinels.messages import Button
from homesense.sentinels.mouth import Speaker

_BUTTONS = {button.name.lower(): button for button in Button}
_SWITCH = {"mute": True, "unmute": False}
_LONGEST_LINE = 100
_MOST_SAMPLES = 3600 * SAMPLE_RATE


def speaker(name: str | None, path: Path | None, stack: ExitStack) -> Speaker | None:
    """A WAV file if there is a path, or else a sound card if there is one."""
    if path is None:
        if sound_card.has_speaker(name):
            return sound_card.Loudspeaker(name).play
        if name:
            raise InputError(f"speaker {name}: no such device")
        return None
    try:
        file = stack.enter_context(open(path, "wb", opener=lambda at, flags: os.open(at, flags, 0o600)))  # noqa: SIM115
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or 'cannot be written').lower()}") from error
    recording = stack.enter_context(wave.open(file, "wb"))  # noqa: SIM115
    recording.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))

    def write(samples: Samples) -> None:
        if recording.getnframes() < _MOST_SAMPLES:
            recording.writeframes(to_pcm(samples))  # This mends the header too, so the file is always whole.
            file.flush()

    return write


def describe(shown: Notice | Lamps) -> str:
    """What a screen shows, as one line."""
    if isinstance(shown, Lamps):
        return "Lamps: " + ", ".join(f"{name} {colour.name.lower()}" for name, colour in asdict(shown).items()) + "."
    text = "".join(letter if letter.isprintable() else " " for letter in shown.text)
    return f"Screen: {text}" if text else "Screen cleared."


def read_buttons(device: Device, say: Callable[[str], None]) -> None:
    """Presses whatever standard input names, until it ends."""
    # Unbuffered, since a thread that holds a buffer's lock keeps Python from exiting cleanly.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as lines:
        while line := lines.readline(_LONGEST_LINE):
            word = line.decode(errors="replace").strip().lower()
            if word in _BUTTONS:
                device.press(_BUTTONS[word])
            elif word in _SWITCH:
                device.mute(on=_SWITCH[word])
            elif word:
                say(f"No such button. There are: {', '.join([*_BUTTONS, *_SWITCH])}.")
