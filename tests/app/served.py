"""`homesense serve` in a process of its own."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tests.app.callers import Api
from tests.mosquitto import free_port

HOMESENSE = Path(sys.executable).with_name("homesense")
_PATIENCE = 300  # The slow lane yields to everything else on the machine.


def eventually(condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + _PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return result


class Served(Api):
    """All that it writes, but for models, is under `root`: its data, its log and its temporary files."""

    def __init__(self, root: Path, broker_port: int, *options: str, **environment: str) -> None:
        self.root, self.folder, self.log = root, root / "data", root / "log"
        self.port = free_port()
        self.process: subprocess.Popen[bytes] | None = None
        (root / "tmp").mkdir()
        self._environment = os.environ | {"TMPDIR": str(root / "tmp")} | environment
        self._command = [
            str(HOMESENSE),
            "serve",
            "--verbose",
            "--data",
            str(self.folder),
            "--port",
            str(self.port),
        ]
        self._command += ["--broker", "127.0.0.1", "--broker-port", str(broker_port), *options]

    def start(self, *wrapper: str, **environment: str) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [*wrapper, *self._command],
                stdout=log,
                stderr=log,
                cwd=self.root,
                env=self._environment | environment,
                start_new_session=True,
            )
        eventually(self._answers)

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int | None:
        """Gives its exit status, if it was ever started."""
        if self.process is None:
            return None
        if self.process.poll() is None:
            os.killpg(self.process.pid, how)  # The group is ours alone, and holds any wrapper too.
        return self.process.wait()

    def _answers(self) -> bool:
        assert self.process
        assert self.process.poll() is None, self.log.read_text()
        with suppress(OSError):
            return bool(self.state["broker"])
        return False
