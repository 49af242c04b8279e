"""Servers that run as child processes, listen on loopback, and never outlive us."""

import os
import shutil
import socket
import subprocess
from pathlib import Path
from typing import Self

from demo.waiting import DemoError, until

ROOT = Path(__file__).resolve().parent.parent
LOOPBACK = "127.0.0.1"
_STOP_SECONDS = 15


def free_port() -> int:
    """A port on which nothing listens just now."""
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def on_path(*names: str) -> str | None:
    """The first of some programs to be found. Debian keeps several in sbin, off an ordinary user's path."""
    path = os.pathsep.join((os.environ.get("PATH", os.defpath), "/usr/sbin", "/usr/local/sbin", "/sbin"))
    return next((found for name in names if (found := shutil.which(name, path=path))), None)


class Program:
    """Keeps its port, its folder and its log across a restart. Leaving the `with` block stops it."""

    def __init__(self, name: str, folder: Path, port: int | None = None) -> None:
        self.name = name
        self.folder = folder / name
        self.log = folder / f"{name}.log"
        self.port = port or free_port()
        self.command: list[str | Path] = []
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def url(self) -> str:
        """Its address, if it speaks HTTP."""
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def pid(self) -> int:
        """Its process, while it runs."""
        assert self._process
        return self._process.pid

    async def start(self) -> None:
        """Run it, and wait until it takes connections."""
        # If we are killed outright, only the kernel can end it.
        tether = [setpriv, "--pdeathsig", "KILL"] if (setpriv := on_path("setpriv")) else []
        # Without cached bytecode, Home Assistant takes three times as long to start.
        # With this checkout on its path, Home Assistant would find our custom_components in place of its own folder's.
        dropped = {"PYTHONDONTWRITEBYTECODE", "PYTHONPATH"}
        environment = {key: value for key, value in os.environ.items() if key not in dropped}
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(  # noqa: ASYNC220, S603 - our own command, and it returns at once
                [*tether, *self.command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=environment,
                start_new_session=True,  # Ctrl-C reaches only us, so that things stop in order.
            )
        await until(f"{self.name} to start", self._listens)

    def stop(self) -> None:
        """End it, by force if it takes too long."""
        if process := self._process:
            self._process = None
            process.terminate()
            try:
                process.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()

    def check(self) -> None:
        """Fail if it has ended of its own accord."""
        if self._process and (status := self._process.poll()) is not None:
            last_words = "\n".join(self.log.read_text(errors="replace").splitlines()[-5:])
            raise DemoError(f"{self.name} ended with status {status}:\n{last_words}")

    async def _listens(self) -> bool:
        self.check()
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0
