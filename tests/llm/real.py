"""A real Ollama from scripts/setup-ollama, on a loopback port."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.mosquitto import free_port

PREFIX = Path(__file__).parents[2] / ".tools/ollama"


@contextmanager
def real_ollama(home: Path) -> Iterator[str]:
    port = free_port()
    settings = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "OLLAMA_HOST": f"127.0.0.1:{port}",
        "OLLAMA_MODELS": str(PREFIX / "models"),
        "OLLAMA_NO_CLOUD": "1",
    }
    quiet = subprocess.DEVNULL
    with subprocess.Popen([PREFIX / "bin/ollama", "serve"], env=settings, stdout=quiet, stderr=quiet) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
