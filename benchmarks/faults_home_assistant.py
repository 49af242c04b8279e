"""A real Home Assistant that is restarted, hung and absent, and one that starts without the engine.

During each fault someone presses a help button. It has recovered once its emergency event has fired for that press,
and HomeSense's entities and the sentinel's are available.
"""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from zoneinfo import ZoneInfo

import aiohttp

from benchmarks import faults_engine
from benchmarks.faults_house import RECOVERY_SECONDS, hung
from benchmarks.faults_probes import recovery
from benchmarks.figures import Figure
from demo import installing, isolation
from demo.family import FAMILY
from demo.home import Plot, running_plot
from demo.programs import LOOPBACK
from demo.registry import sentinel_entities
from demo.waiting import DemoError, until
from homesense.domain.house import Broker
from homesense.sentinels.device import Device
from homesense.sentinels.messages import Button

_HUNG_SECONDS = 50  # Past the heartbeats, so that the engine gives its connections up.
# Home Assistant tries an entry again after 5, 10, 20, 40 and 80 s. This ends just after the fourth try.
_ENGINE_AWAY_SECONDS = 80
_EVENT, _OPEN = "event.homesense_emergency", "binary_sensor.homesense_emergency"
_ROOM = "Kitchen"


class _Stage:
    def __init__(self, plot: Plot, sentinel: Device, connectivity: str) -> None:
        self._admin, self._sentinel, self._connectivity = plot.logins[FAMILY[0]], sentinel, connectivity
        self._last: str | None = None

    def press(self) -> None:
        self._sentinel.press(Button.HELP)

    async def recovers(self, name: str, detail: str = "") -> Figure:
        began = time.monotonic()
        try:
            self._last = await until(name, self._new_alert, patience=3 * RECOVERY_SECONDS)
        except DemoError:
            return recovery(name, None)
        figure = recovery(name, time.monotonic() - began, detail)
        await self._admin.command("homesense/care/acknowledge", alert_id=self._last)
        return figure

    async def _new_alert(self) -> str | None:
        with suppress(DemoError, aiohttp.ClientError, KeyError):  # It is still starting.
            states = await self._admin.states()
            alert: str = states[_EVENT]["attributes"]["alert_id"]
            if alert != self._last and states[_OPEN]["state"] == states[self._connectivity]["state"] == "on":
                return alert
        return None


async def _trials(folder: Path) -> AsyncIterator[Figure]:
    async with AsyncExitStack() as stack:
        plot = await stack.enter_async_context(running_plot(folder, ZoneInfo("UTC")))
        engine, home_assistant, admin = plot.engine, plot.home_assistant, plot.logins[FAMILY[0]]
        engine.stop()
        engine.command[:1] = faults_engine.COMMAND
        await engine.start()
        entry = await installing.add_homesense(admin, engine)
        sentinel = Device(Broker(LOOPBACK, plot.broker.port), await installing.add_sentinel(admin, entry, _ROOM))
        sentinel.start()
        stack.callback(sentinel.stop)
        await admin.command("homesense/residents/join", name=FAMILY[0].name)
        await admin.command("homesense/residents/update", consents={"care": True})

        async def connectivity() -> str | None:
            return (await sentinel_entities(admin, installing.sentinel_in(_ROOM))).get("Connectivity")

        stage, booting = _Stage(plot, sentinel, await until("the sentinel", connectivity)), "from its port opening"

        await asyncio.to_thread(home_assistant.stop)
        stage.press()
        await home_assistant.start()
        yield await stage.recovers("Home Assistant restarted", booting)

        with hung(home_assistant.pid):
            stage.press()
            await asyncio.sleep(_HUNG_SECONDS)
        yield await stage.recovers("Home Assistant hung")

        await asyncio.gather(*(asyncio.to_thread(each.stop) for each in (engine, home_assistant)))
        await engine.start()
        stage.press()
        await home_assistant.start()
        yield await stage.recovers("Home Assistant absent", booting)

        await asyncio.gather(*(asyncio.to_thread(each.stop) for each in (engine, home_assistant)))
        await home_assistant.start()
        await installing.until_running(admin)
        await asyncio.sleep(_ENGINE_AWAY_SECONDS)
        await engine.start()
        stage.press()
        yield await stage.recovers("Engine absent when Home Assistant starts")


def figures() -> Iterator[Figure]:
    """It starts this process over in a network of its own."""
    isolation.isolate()

    async def every_figure(folder: Path) -> list[Figure]:
        return [each async for each in _trials(folder)]

    with tempfile.TemporaryDirectory() as folder:
        yield from asyncio.run(every_figure(Path(folder)))
