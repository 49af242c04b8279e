"""Builds the real component for ESPHome's host platform, and runs it.

That platform has no MQTT client or audio, so the build uses copies of ESPHome's own with the platform checks lifted.
They are GPL, and are made afresh from the installed package.
"""

import fcntl
import os
import shutil
import subprocess
import time
from pathlib import Path

import numpy as np
from PIL import Image

from homesense.domain.audio import to_pcm
from tests.esphome.dashboard import HERE, KEY, ROOT, esphome, installed, tool
from tests.sentinels.house import until

BUILD = ROOT / ".tools" / "esphome-host"  # Kept, so that only what changed is compiled again.

_EMPTY = "import esphome.config_validation as cv\nCONFIG_SCHEMA = cv.Schema({})\n"
_JSON = """
namespace esphome::json {
SerializationBuffer<> build_json(const json_build_t &) { return SerializationBuffer<>(0); }
bool parse_json(const std::string &, const json_parse_t &) { return false; }
JsonBuilder::JsonBuilder() {}
SerializationBuffer<> JsonBuilder::serialize() { return SerializationBuffer<>(0); }
}
"""
_QUEUE = '#include "esphome/core/lock_free_queue.h"'


def _edit(path, *replacements):
    text = path.read_text()
    for old, new in replacements:
        assert old in text, f"ESPHome's {path.name} has changed"
        text = text.replace(old, new)
    path.write_text(text)


def _lift(scratch):
    for name in ("mqtt", "json", "audio"):
        shutil.copytree(installed() / "components" / name, scratch / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(HERE / "bench", scratch / "bench", ignore=shutil.ignore_patterns("__pycache__"))
    mqtt = scratch / "mqtt"
    _edit(
        mqtt / "__init__.py",
        ("cv.only_on_esp32", "cv.valid"),
        ("            PLATFORM_BK72XX,", '            "host",'),
        ("_platform_filter() + ", ""),
    )
    for name in ("mqtt_client.h", "mqtt_backend_esp32.h", "mqtt_backend_esp32.cpp"):
        _edit(mqtt / name, ("USE_ESP32", "USE_HOST"))
    _edit(mqtt / "mqtt_client.cpp", ("ip.is_set()", "true"))
    _edit(mqtt / "mqtt_backend_esp32.h", (_QUEUE, f"#define USE_ESP32\n{_QUEUE}\n#undef USE_ESP32"))
    _edit(scratch / "json" / "__init__.py", ('cg.add_library("bblanchon/ArduinoJson", "7.4.3")', "pass"))
    (scratch / "json" / "json_util.cpp").write_text('#include "json_util.h"' + _JSON)
    for path in (scratch / "audio").glob("audio_*"):
        path.unlink()
    _edit(
        scratch / "audio" / "__init__.py",
        ("cv.only_on_esp32", "cv.valid"),
        ('AUTO_LOAD = ["ring_buffer"]', ""),
        ("def to_code", "def _unused"),
    )
    for name, text in (("noise/__init__.py", _EMPTY), ("include/lwip/ip_addr.h", ""), ("include/lwip/err.h", "")):
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch / name).write_text(text)
        os.utime(scratch / name, (1, 1))  # Or all that includes it is compiled again.


def build(folder):
    """Leaves the program in a folder, and gives its path."""
    tool("g++")
    BUILD.mkdir(parents=True, exist_ok=True)
    with (BUILD / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        scratch = BUILD / "components"
        shutil.rmtree(scratch, ignore_errors=True)
        _lift(scratch)
        values = {"homesense_key": KEY, "scratch": scratch, "stubs": HERE / "stubs", "build": BUILD / "build"}
        options = [str(word) for pair in values.items() for word in ("-s", *pair)]
        status, said = esphome(*options, "compile", HERE / "host.yaml", folder=BUILD, ESPHOME_DATA_DIR=str(BUILD))
        assert status == 0, f"If a header or a library is missing, run scripts/setup-esphome.\n{said[-6000:]}"
        return Path(shutil.copy(next(BUILD.glob("build/**/program")), folder))


class Board:
    """The program, running in a folder that is its flash."""

    def __init__(self, program, folder, port, key="", light="colour"):
        self.program, self.folder, self.process = program, folder, None
        (folder / "port").write_text(str(port))
        (folder / "key").write_text(key)
        (folder / "light").write_text(light)

    def start(self):
        places = {"ESPHOME_PREFDIR": str(self.folder), "ESPHOME_SNAPSHOT_DIR": str(self.folder)}
        (self.folder / "speaker.raw").write_bytes(b"")
        with (self.folder / "log").open("wb") as log:
            self.process = subprocess.Popen(
                [self.program], stdin=subprocess.PIPE, stdout=log, stderr=log, cwd=self.folder, env=places, bufsize=0
            )

    def pull_the_plug(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.pull_the_plug()

    def await_listening(self):
        until(lambda: self.latest("microphone") == "on" and self.latest("sound") == "end")
        time.sleep(0.8)  # Its own speaker's echo, and then a pre-roll.

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    @property
    def events(self):
        assert self.process.poll() is None, self.log
        return [line.partition("bench: ")[2] for line in self.log.split("\n")[:-1] if "bench: " in line]

    def latest(self, part):
        return next((event.split()[1] for event in reversed(self.events) if event.startswith(f"{part} ")), None)

    @property
    def played(self):
        return (self.folder / "speaker.raw").read_bytes()

    def tell(self, command, *, awaiting="done"):
        before = self.events.count(awaiting)
        self.process.stdin.write(f"{command}\n".encode())
        until(lambda: self.events.count(awaiting) > before)

    def say(self, samples):
        """Returns once it has been said, in real time."""
        (self.folder / "said.raw").write_bytes(to_pcm(samples))
        self.tell("say", awaiting="said")

    def tap(self):
        self.tell("button on")
        time.sleep(0.1)
        self.tell("button off")

    def photograph(self):
        name = f"{time.monotonic_ns()}.bmp"
        self.tell(f"photograph {name}")
        with Image.open(self.folder / name) as picture:
            return np.asarray(picture.convert("RGB"))
