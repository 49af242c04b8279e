"""A real mosquitto on a free loopback port."""

import getpass
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Self

_START_SECONDS = 20


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Mosquitto:
    """Keeps its port, and nothing else, across a restart. `settings` are lines for its configuration."""

    def __init__(self, *settings: str) -> None:
        self.port = free_port()
        self._settings = settings
        self._process: subprocess.Popen[bytes] | None = None
        self._folder: Path | None = None

    def start(self) -> None:
        # Debian keeps the broker in sbin, which is not on an ordinary user's path.
        program = shutil.which("mosquitto", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        if program is None:
            raise RuntimeError("mosquitto is not installed")
        self._folder = Path(tempfile.mkdtemp(prefix="mosquitto-"))
        settings, log = self._folder / "mosquitto.conf", self._folder / "log"
        lines = (
            f"user {getpass.getuser()}",  # Run by root, it would become a user who cannot read our files.
            "persistence false",
            "set_tcp_nodelay true",
            f"listener {self.port} 127.0.0.1",
            "allow_anonymous true",
            *self._settings,
        )
        settings.write_text("\n".join(lines) + "\n")
        with log.open("wb") as output:
            self._process = subprocess.Popen([program, "-c", settings], stdout=output, stderr=output)
        deadline = time.monotonic() + _START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.02)
        said = self.log
        self.stop()
        raise RuntimeError(f"mosquitto did not start: {said}")

    def stop(self) -> None:
        if self._process is not None:
            self._process.terminate()
            self._process.wait()
            self._process = None
        if self._folder is not None:
            shutil.rmtree(self._folder)
            self._folder = None

    def restart(self) -> None:
        self.stop()
        self.start()

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def log(self) -> str:
        return (self._folder / "log").read_text() if self._folder else ""

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
