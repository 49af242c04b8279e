"""The house that the faults befall: an engine in a process of its own, mosquitto, and sentinels, all on loopback."""

import multiprocessing
import os
import signal
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPException
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import faults_engine
from homesense.domain.audio import SAMPLE_RATE, Samples
from homesense.domain.house import Broker
from homesense.sentinels.device import Device
from homesense.sentinels.messages import Fate, Receipt
from homesense.store import copies, residents
from homesense.store.database import Database
from tests.app.callers import Api, login
from tests.mosquitto import Mosquitto, free_port

Line = tuple[str, str, float]
RECOVERY_SECONDS = 60
_PATIENCE_SECONDS = 300
_POLL_SECONDS = 0.1
_CONSENT_SECONDS = 2  # A line is sent whole, so any sooner it would have been said before they consented.
_LOG_TAIL = 3000
_HISS = 0.001
# Each engine is a copy of a process that has imported everything, which is most of what a start costs.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload([faults_engine.__name__, __name__])


def seconds_until(condition: Callable[[], object], patience: float = 2 * RECOVERY_SECONDS) -> float | None:
    """How long it took to come true, or None if it never did. While the engine does not answer, nothing is true."""
    began = time.monotonic()
    while time.monotonic() - began < patience:
        with suppress(OSError, HTTPException, AssertionError):
            if condition():
                return time.monotonic() - began
        time.sleep(_POLL_SECONDS)
    return None


def wait_for(what: str, condition: Callable[[], object]) -> None:
    """Wait for something that a trial needs, and does not measure."""
    if seconds_until(condition, _PATIENCE_SECONDS) is None:
        raise TimeoutError(f"Gave up waiting for {what}")


@contextmanager
def hung(process: int) -> Iterator[None]:
    """A process of ours keeps its connections open, and answers none."""
    os.kill(process, signal.SIGSTOP)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.kill(process, signal.SIGCONT)


class Engine(Api):
    """`homesense serve`. It keeps its port, its folder and its log across a restart."""

    def __init__(self, folder: Path, log: Path, options: Sequence[str], *, real: bool) -> None:
        self.folder, self.log, self.port = folder, log, free_port()
        self._words = ["serve", "--verbose", "--data", str(folder), "--port", str(self.port), *options]
        self._real = real
        self.process: BaseProcess | None = None

    def launch(self) -> None:
        """Start it, and return at once."""
        self.process = _PROCESSES.Process(
            target=faults_engine.become, args=(self._words, self.log), kwargs={"real": self._real}, daemon=True
        )
        self.process.start()

    def start(self) -> None:
        """Start it, and wait until it has its models or has ended."""
        self.launch()
        wait_for("the engine", lambda: not self.alive or self.state["ready"])

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        """End it, if it runs."""
        if self.process and self.process.pid and self.alive:
            os.kill(self.process.pid, how)
            self.process.join()

    @property
    def alive(self) -> bool:
        """Whether its process is there."""
        return self.process is not None and self.process.is_alive()

    def problems(self) -> dict[str, str]:
        """What Home Assistant would show as Repairs: the detail of each kind."""
        return {each["kind"]: each["detail"] for each in self.state["problems"]}


class Sentinel(Device):
    """One that remembers which clips the engine has called safe, by the engine's names for them."""

    def __init__(self, broker: Broker, key: str) -> None:
        super().__init__(broker, key)
        self.acknowledged: set[str] = set()
        self._puppets, self._chance = faults_engine.cast(), np.random.default_rng(0)
        take, boot = self._ring.acknowledge, self._uplink._boot.hex()  # noqa: SLF001 - it is part of each name

        def note(receipt: Receipt, counter: int) -> None:
            if receipt.fate is Fate.SAFE:
                self.acknowledged.add(f"{self.id}-{boot}-{receipt.clip}")
            take(receipt, counter)

        self._ring.acknowledge = note  # type: ignore[method-assign]

    def say(self, *lines: Line, age: float = 0) -> None:
        """Hear lines of the script as one clip, which ended `age` seconds ago."""
        self.play(np.concatenate([np.pad(self._puppets.speak(*line), SAMPLE_RATE // 3) for line in lines]), age=age)

    def play(self, sound: Samples, *, age: float = 0) -> None:
        """Hear any sound in a quiet room."""
        padded = np.pad(sound, (SAMPLE_RATE, SAMPLE_RATE // 3))
        self.hear(padded + self._chance.normal(0, _HISS, len(padded)).astype(np.float32), age=age)
        self.flush(0)


@dataclass(frozen=True)
class House:
    """Ana and Ben live here, and Ana is in care."""

    broker: Mosquitto
    engine: Engine
    sentinels: dict[str, Sentinel]

    def listening(self) -> bool:
        """Whether the engine has every sentinel, and each may send."""
        online = all(each["online"] for each in self.engine.ask({}, "GET", "sentinels")["sentinels"])
        return online and all(each.listening for each in self.sentinels.values())

    def rows(self, sql: str, file: str = "record.db") -> list[Any]:
        """Look into one of the databases, beside the engine."""
        with copies.snapshot(self.engine.folder / file) as connection:
            return connection.execute(sql).fetchall()


@contextmanager
def running_house(
    *options: str, rooms: Sequence[str] = ("Kitchen", "Study"), folder: Path | None = None, real: bool = False
) -> Iterator[House]:
    """A house that is listening. `options` are for `serve`, and `folder` is its data folder.

    With `real` models nobody is enrolled, and sentinels must `play` real speech.
    """
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        broker = stack.enter_context(Mosquitto())
        options = ("--broker", "127.0.0.1", "--broker-port", str(broker.port), *options)
        engine = Engine(folder or scratch / "data", scratch / "log", options, real=real)
        stack.callback(engine.stop, signal.SIGKILL)
        engine.start()
        if not engine.alive:
            raise RuntimeError(f"The engine ended: {engine.log.read_text()}")
        house = House(broker, engine, {})
        for room in rooms:
            sentinel = Sentinel(Broker("127.0.0.1", broker.port), engine.add_sentinel(room)["key"])
            sentinel.start()
            stack.callback(sentinel.stop)
            house.sentinels[room] = sentinel
        if not real:
            _move_in(engine)
            time.sleep(_CONSENT_SECONDS)
        wait_for("the sentinels to listen", house.listening)
        try:
            yield house
        except Exception as error:
            error.add_note(f"The engine's log ends:\n{engine.log.read_text()[-_LOG_TAIL:]}")
            raise


def _move_in(engine: Engine) -> None:
    with closing(Database(engine.folder / "record.db", "record")) as record:
        for name in ("Ana", "Ben"):
            resident = engine.ask(login(name), "POST", "residents", {"name": name})["id"]
            residents.put_voiceprint(record, faults_engine.cast().voiceprint(resident, name))
            engine.ask(login(name), "PATCH", "residents/me", {"consents": {"reflection": True, "care": name == "Ana"}})
