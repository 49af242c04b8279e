"""A sentinel as a real process, and the files that it hears and plays."""

import json
import subprocess
import threading
import wave
from pathlib import Path

import numpy as np

from homesense.domain.audio import SAMPLE_RATE, to_pcm
from tests.sentinels.house import PATIENCE, until

VECTORS = json.loads((Path(__file__).parents[1] / "sentinels" / "vectors.json").read_text("utf-8"))
LISTENING, SAFETY_ONLY = "Listening.", "Listening, for safety only."
PAUSED, SAFETY_PAUSE = "Paused. Nothing is heard.", "Paused, but listening for safety."
OFF, MUTED = "Turned off. Nothing is heard.", "Muted. Nothing is heard."
WAITING, IN_CALL = "Waiting for the engine. Nothing is heard.", "In a call. The other end hears this room."
_LIGHTS = {LISTENING, SAFETY_ONLY, PAUSED, SAFETY_PAUSE, OFF, MUTED, WAITING, IN_CALL}


def write_wav(path, samples):
    with wave.open(str(path), "wb") as recording:
        recording.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        recording.writeframes(to_pcm(samples))
    return path


def ramp(pieces):
    """PCM with no zeros, in which no stretch comes twice."""
    return np.arange(1, 1 + round(480 * pieces), dtype="<i2").tobytes()


def without_silence(pcm):
    samples = np.frombuffer(pcm, "<i2")
    return samples[samples != 0].tobytes()


class Program:
    """It has a speaker, a screen and buttons, and the key of the shared vectors."""

    def __init__(self, command, folder, port, samples):
        self.pcm, self.lines = to_pcm(samples), []
        self._played = folder / "played.wav"
        files = ["--file", write_wav(folder / "heard.wav", samples), "--play-to", self._played]
        options = ["--key", VECTORS["key"], "--broker", "127.0.0.1", "--port", str(port), "--screen", "--buttons"]
        self._process = subprocess.Popen(
            [*command, *options, *files], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        for line in self._process.stdout:
            self.lines.append(line.split(maxsplit=1)[1].strip())

    @property
    def light(self):
        return next((line for line in reversed(self.lines) if line in _LIGHTS), None)

    def shows(self, light):
        return until(lambda: self.light == light)

    @property
    def played(self):
        pcm = self._played.read_bytes()[44:]  # The header lags while the file is being written.
        return pcm[: len(pcm) // 2 * 2]

    def press(self, word):
        self._process.stdin.write(f"{word}\n")
        self._process.stdin.flush()

    def wait(self):
        return self._process.wait(PATIENCE)

    def stop(self):
        """A sanitizer's finding, a leak included, shows in the exit status."""
        self._process.terminate()
        try:
            assert self.wait() == 0
        finally:
            self._process.kill()
            self._reader.join()
            self._process.stdin.close()
            self._process.stdout.close()
