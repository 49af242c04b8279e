"""From the end of a call for help to the event in a real Home Assistant, with 200 clips waiting and Ollama hung."""

import asyncio
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count, cycle, islice
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np

from benchmarks.figures import Figure
from demo import installing, isolation, servers
from demo.family import FAMILY
from demo.home import Plot, running_plot
from demo.logins import Json
from demo.programs import LOOPBACK, ROOT
from demo.waiting import expect, until
from homesense.domain.audio import SAMPLE_RATE, Samples, cut
from homesense.domain.house import Broker
from homesense.sentinels.device import Device
from homesense.simulate.rooms import LEAD_IN_SECONDS, ROOMS, House, Say
from homesense.simulate.voices import speak

_TARGET_SECONDS = 4
_WAITING = 200
_GIVE_UP_SECONDS = 10
_BLOCK_SECONDS = 0.03
_OLDEST_SECONDS = 2 * 86_400
_EVENT = "event.homesense_emergency"
_VOICES = ("john", "kristin", "bryce")
_SMALL_TALK = ("Did you remember to buy the milk today?", "No, I will get some on my way home.")
_CALLS = (
    "Help, I've fallen and I can't get up!",
    "Somebody help me!",
    "Call an ambulance!",
    "Help me, please, I can't breathe!",
    "Please help, I need an ambulance!",
    "Help! Somebody, please help!",
)


class _Stage:
    """A home in which someone is in care, and a sentinel in each room."""

    def __init__(self, plot: Plot, devices: Mapping[str, Device]) -> None:
        self._plot, self._admin, self._devices, self._house = plot, plot.logins[FAMILY[0]], devices, House(101)
        self._ages = count(_OLDEST_SECONDS, -20)
        self._talk = [
            self._house.record([Say(room, speak(line, voice))])
            for room, voice, line in zip(ROOMS, _VOICES, cycle(_SMALL_TALK), strict=False)
        ]

    async def trial(self, number: int) -> float | None:
        """The seconds that a call took, or None if no event came within ten."""
        say = Say(ROOMS[(number + number // 3) % 3], speak(_CALLS[number], _VOICES[number % 3]), spot=number)
        scene = self._house.record([say], say.end + _GIVE_UP_SECONDS)
        await self._fill_queue()
        async with self._admin.subscription("subscribe_events", event_type="state_changed") as changes:
            raised, began = asyncio.create_task(_raised(changes)), time.monotonic()
            await asyncio.to_thread(self._play, scene, began, raised)
            raised.cancel()
            seconds = raised.result() - began - LEAD_IN_SECONDS - say.end if raised.done() else None
        # What the resident calls off is over, so the next call is a new emergency.
        for alert in (await self._admin.command("homesense/care/alerts"))["alerts"]:
            if alert["may_acknowledge"] and not alert["acknowledged"]:
                await self._admin.command("homesense/care/acknowledge", alert_id=alert["id"])
        return seconds

    async def _backlog(self) -> int:
        engine = self._plot.engine
        headers = {"Authorization": f"Bearer {servers.token_of(engine)}"}
        async with self._admin.session.get(f"{engine.url}/api/state", headers=headers) as response:
            return int((await response.json())["backlog"])

    async def _fill_queue(self) -> None:
        """Send old talk, as sentinels do after an outage. Some spare makes up for what is heard meanwhile."""
        while (lacking := _WAITING + 20 - await self._backlog()) > 0:
            for scene in islice(cycle(self._talk), lacking // len(ROOMS) + 1):
                age = next(self._ages)
                for room, device in self._devices.items():
                    device.hear(scene[room], age=age)
            for device in self._devices.values():
                await asyncio.to_thread(device.flush, 300)

    def _play(self, scene: Mapping[str, Samples], began: float, raised: asyncio.Task[float]) -> None:
        for at in np.arange(0, len(scene[ROOMS[0]]) / SAMPLE_RATE, _BLOCK_SECONDS).tolist():
            due = began + at + _BLOCK_SECONDS
            time.sleep(max(0.0, due - time.monotonic()))
            if raised.done():
                return
            for room, device in self._devices.items():
                device.hear(cut(scene[room], at, at + _BLOCK_SECONDS), age=time.monotonic() - due)


async def _raised(changes: AsyncIterator[Json]) -> float:
    while True:
        change = (await anext(changes))["data"]
        if change["entity_id"] == _EVENT and change["new_state"]["attributes"].get("event_type") == "raised":
            return time.monotonic()


@asynccontextmanager
async def _stage(folder: Path) -> AsyncIterator[_Stage]:
    async with AsyncExitStack() as stack:
        held: list[asyncio.StreamWriter] = []
        hung = await asyncio.start_server(lambda _, writer: held.append(writer), LOOPBACK, 0)
        stack.callback(hung.close)
        plot = await stack.enter_async_context(running_plot(folder, ZoneInfo("UTC")))
        url = f"http://{LOOPBACK}:{hung.sockets[0].getsockname()[1]}"
        (config := folder / "engine.toml").write_text(f'[ollama]\nurl = "{url}"\nmodel = "hung"\n')
        plot.engine.stop()
        plot.engine.command += ["--config", config]
        await plot.engine.start()
        admin = plot.logins[FAMILY[0]]
        entry = await installing.add_homesense(admin, plot.engine)
        broker = Broker(LOOPBACK, plot.broker.port)
        devices = {room: Device(broker, await installing.add_sentinel(admin, entry, room)) for room in ROOMS}
        for device in devices.values():
            device.start()
            stack.callback(device.stop)
        await admin.command("homesense/residents/join", name=FAMILY[0].name)
        await admin.command("homesense/residents/update", consents={"care": True})

        async def listening() -> bool:
            return all(device.listening for device in devices.values())

        await until("the sentinels to listen", listening)
        yield _Stage(plot, devices)
        expect(held, "The engine never tried Ollama")


async def _trials(times: int) -> list[float | None]:
    with tempfile.TemporaryDirectory() as folder:
        async with _stage(Path(folder)) as stage:
            return [await stage.trial(number) for number in range(times)]


def _rows(trials: Sequence[float | None]) -> list[Figure]:
    """A call that raised no event is a miss, so the worst is then not measured."""
    seconds = [each for each in trials if each is not None]
    name, detail = "Call for help to the event", f"{len(seconds)} of {len(trials)} raised"
    worst = max(seconds) if len(seconds) == len(trials) else None
    return [
        Figure(f"{name}: median", statistics.median(seconds) if seconds else None, "s", None, _TARGET_SECONDS, detail),
        Figure(f"{name}: worst", worst, "s", None, _TARGET_SECONDS, f"{_WAITING} clips waiting, Ollama hung"),
    ]


def figures(data: Path, *, tuning: bool) -> list[Figure]:  # noqa: ARG001 - it needs no recordings
    """The median and the worst. It wants the machine to itself, and runs in a process and a network of its own."""
    times = len(_CALLS) // 2 if tuning else len(_CALLS)
    for voice in _VOICES:
        speak(f"It is {time.ctime()}.", voice)  # Fetches it while there is a network. A cached line would not.
    command = [sys.executable, "-m", "benchmarks.care_latency", str(times)]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False, text=True)  # noqa: S603 - ourselves
    # If it failed, it has said why, and the other parts can still run.
    return _rows([None] * times if done.returncode else json.loads(done.stdout.splitlines()[-1]))


if __name__ == "__main__":
    isolation.isolate()
    if not isolation.isolated():
        print(isolation.NOT_ISOLATED, file=sys.stderr)
    print(json.dumps(asyncio.run(_trials(int(sys.argv[1])))))
