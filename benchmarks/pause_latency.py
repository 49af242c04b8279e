"""From the end of "Kokora, stop" until no sentinel listens, through a real broker and engine, in real time."""

import signal
import statistics
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count, cycle, islice
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure, report
from homesense.domain.audio import SAMPLE_RATE, Samples, cut
from homesense.domain.house import Broker
from homesense.sentinels.device import Device
from homesense.simulate.rooms import LEAD_IN_SECONDS, ROOMS, House, Say
from homesense.simulate.voices import speak
from tests.app.callers import ADMIN
from tests.app.served import Served, eventually
from tests.mosquitto import Mosquitto

_TARGET_SECONDS = 3
_TRIALS = 6
_WAITING = 200
_GIVE_UP_SECONDS = 10
_BLOCK_SECONDS = 0.03
_VOICES = ("john", "kristin", "bryce")
_COMMAND = "Kokora, stop."
_SMALL_TALK = ("Did you remember to buy the milk today?", "No, I will get some on my way home.")
_STORY = "and then we walked along the river until we came to the old stone bridge"
_OLDEST_SECONDS = 2 * 86_400


class _Stage:
    """An engine with its usual models, and a sentinel in each room."""

    def __init__(self, engine: Served, devices: Mapping[str, Device]) -> None:
        self._engine, self._devices, self._house = engine, devices, House(101)
        self._ages = count(_OLDEST_SECONDS, -20)
        self._talk = [
            self._house.record([Say(room, speak(line, voice))])
            for room, voice, line in zip(ROOMS, _VOICES, cycle(_SMALL_TALK), strict=False)
        ]

    def trials(self, *, waiting: int = 0, unbroken: bool = False, times: int = _TRIALS) -> list[float | None]:
        """The seconds that each command took, or None for one that did not pause within ten."""
        found = []
        for number, voice in enumerate(islice(cycle(_VOICES), times)):
            command, story = speak(_COMMAND, voice), speak(_STORY, voice)
            # Each trial puts the command at another point between two of the watch's looks.
            before = [story, story[: len(story) * (number + 1) // times]] if unbroken else []
            say = Say(ROOMS[(number + number // 3) % 3], np.concatenate([*before, command]))
            after = [Say(say.room, np.tile(story, 3), say.end, spot=0)] if unbroken else []
            scene = self._house.record([Say(say.room, say.samples, spot=0), *after], say.end + _GIVE_UP_SECONDS)
            self._engine.ask(ADMIN, "POST", "resume")
            eventually(lambda: all(device.listening for device in self._devices.values()))
            self._fill_queue(waiting)
            found.append(self._play(scene, LEAD_IN_SECONDS + say.end))
        return found

    def empty_queue(self) -> None:
        """A pause drops what waits, which is quicker than hearing it."""
        self._engine.ask(ADMIN, "POST", "pause")
        eventually(lambda: not self._engine.state["backlog"])

    def _fill_queue(self, waiting: int) -> None:
        """Send old talk, as sentinels do after an outage. Some spare makes up for what is heard meanwhile."""
        if not waiting:
            eventually(lambda: not self._engine.state["backlog"])
        while waiting and (lacking := waiting + 10 - self._engine.state["backlog"]) > 0:
            for scene in islice(cycle(self._talk), lacking // len(ROOMS) + 1):
                age = next(self._ages)
                for room, device in self._devices.items():
                    device.hear(scene[room], age=age)
            for device in self._devices.values():
                device.flush(300)

    def _play(self, scene: Mapping[str, Samples], phrase_ends: float) -> float | None:
        began = time.monotonic()
        for at in np.arange(0, len(scene[ROOMS[0]]) / SAMPLE_RATE, _BLOCK_SECONDS).tolist():
            due = began + at + _BLOCK_SECONDS
            time.sleep(max(0.0, due - time.monotonic()))
            if not any(device.listening for device in self._devices.values()):
                return time.monotonic() - began - phrase_ends
            for room, device in self._devices.items():
                device.hear(cut(scene[room], at, at + _BLOCK_SECONDS), age=time.monotonic() - due)
        return None


@contextmanager
def _stage() -> Iterator[_Stage]:
    with ExitStack() as stack:
        port = stack.enter_context(Mosquitto()).port
        engine = Served(Path(stack.enter_context(tempfile.TemporaryDirectory())), port)
        stack.callback(engine.stop, signal.SIGKILL)
        engine.start()
        devices = {room: Device(Broker("127.0.0.1", port), engine.add_sentinel(room)["key"]) for room in ROOMS}
        for device in devices.values():
            device.start()
            stack.callback(device.stop)
        yield _Stage(engine, devices)


def _rows(name: str, trials: Sequence[float | None], target: float | None) -> list[Figure]:
    """Whether commands are caught is measured elsewhere, so a miss is counted here and not timed."""
    seconds = [each for each in trials if each is not None]
    detail = f"{len(seconds)} of {len(trials)} caught"
    return [
        Figure(f"Phrase to paused, {name}: {label}", of(seconds) if seconds else None, "s", None, target, detail)
        for label, of in (("median", statistics.median), ("worst", max))
    ]


def figures(times: int = _TRIALS) -> Iterator[Figure]:
    """The median and the worst in a quiet house, behind a queue, and inside unbroken speech."""
    with _stage() as stage:
        yield from _rows("quiet house", stage.trials(times=times), _TARGET_SECONDS)
        yield from _rows(f"{_WAITING} clips waiting", stage.trials(waiting=_WAITING, times=times), _TARGET_SECONDS)
        stage.empty_queue()
        yield from _rows("in unbroken speech", stage.trials(unbroken=True, times=times), None)


if __name__ == "__main__":
    raise SystemExit(report("pause latency", figures()))
