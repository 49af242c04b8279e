"""A real Ollama that is absent, hung, and restarted in the middle of a request.

The only model to be had fails the engine's self-test. So the engine has recovered once it reports that verdict, and
each trial starts an engine anew, since one that has its verdict asks nothing more.
"""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks import faults_probes as probes
from benchmarks.faults_house import House, hung, running_house, seconds_until, wait_for
from benchmarks.figures import Figure
from tests.llm.real import PREFIX
from tests.mosquitto import free_port

_MODEL = "smol"


def figures() -> Iterator[Figure]:
    """During each fault, Ana calls for help and then pauses the house."""
    with ExitStack() as stack:
        home, port = Path(stack.enter_context(tempfile.TemporaryDirectory())), free_port()
        (config := home / "engine.toml").write_text(f'[ollama]\nurl = "http://127.0.0.1:{port}"\nmodel = "{_MODEL}"\n')
        house = stack.enter_context(running_house("--config", str(config)))

        def trouble() -> str:
            return house.engine.problems().get("ollama_unusable", "")

        def recovered(name: str) -> Figure:
            return probes.recovery(name, seconds_until(lambda: "self-test" in trouble()))

        yield probes.holds("Ollama absent: a Repair", seconds_until(trouble) is not None)
        yield from _urgent("Ollama absent", house)
        with _ollama(home, port) as server:
            yield recovered("Ollama absent")
            with hung(server.pid):
                _start_anew(house)
                yield from _urgent("Ollama hung", house)
                yield probes.holds("Ollama hung: a Repair", seconds_until(trouble) is not None)
            yield recovered("Ollama hung")
            with hung(server.pid):
                _start_anew(house)
                server.terminate()
        with _ollama(home, port):
            yield recovered("Ollama restarted")


def _urgent(name: str, house: House) -> Iterator[Figure]:
    yield probes.urgent(f"{name}: a call for help", probes.call_for_help(house))
    probes.call_off(house)
    yield probes.urgent(f"{name}: a spoken pause", probes.say_stop(house))
    probes.resume(house)


def _start_anew(house: House) -> None:
    house.engine.stop()
    house.engine.start()
    wait_for("the sentinels to listen", house.listening)


@contextmanager
def _ollama(home: Path, port: int) -> Iterator[subprocess.Popen[bytes]]:
    settings = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "OLLAMA_HOST": f"127.0.0.1:{port}",
        "OLLAMA_MODELS": str(PREFIX / "models"),
        "OLLAMA_NO_CLOUD": "1",
    }
    quiet = subprocess.DEVNULL
    with subprocess.Popen([PREFIX / "bin/ollama", "serve"], env=settings, stdout=quiet, stderr=quiet) as server:  # noqa: S603 - our own
        try:
            yield server
        finally:
            server.terminate()
