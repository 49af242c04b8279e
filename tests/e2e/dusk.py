"""Pip in a dark kitchen, with Home Assistant's test lights. The engine is in this process, so its clock can skip."""

from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import patch

import aiohttp

from demo import installing, nudging, servers
from demo.dashboard import add_dashboard
from demo.family import KITCHEN, LIVING_ROOM, NORA, PIP
from demo.waiting import until
from homesense.app.running import running_engine
from homesense.domain.ambience import ROUND
from homesense.domain.clock import utc_now
from homesense.domain.house import Broker
from homesense.domain.settings import Config
from tests.mosquitto import free_port


class Dusk:
    def __init__(self, config, home_assistant):
        self.config, self.home_assistant, self.engine = config, home_assistant, AsyncExitStack()
        self.admin = self.pip = None
        # At another hour, the morning or the lateness would be a need too.
        self._ahead = utc_now().replace(hour=17, minute=31, second=0) - utc_now()

    async def start_engine(self):
        await self.engine.enter_async_context(running_engine(self.config, lambda: utc_now() + self._ahead))

    def skip(self, time: timedelta):
        self._ahead += time

    async def room(self, name, login=None):
        rooms = (await (login or self.pip).command("homesense/ambience/get"))["rooms"]
        return next(each for each in rooms if each["name"].lower() == name.lower())

    async def nudge_in(self, name):
        """Go the rounds until a room has its first nudge."""

        async def nudged():
            if nudges := (await self.room(name))["nudges"]:
                return nudges[0]
            before = (await self.room(name))["now"]
            self.skip(ROUND)
            if before:
                await until("a round", lambda: decided(before))
            return None

        async def decided(before):
            now = (await self.room(name))["now"]
            return now and now["action"] and now["at"] != before["at"]

        return await until("a nudge", nudged)


@asynccontextmanager
async def dusk(folder):
    async with AsyncExitStack() as stack:
        stack.enter_context(patch("homesense.app.nudging._STEP_SECONDS", 0.1))
        broker = stack.enter_context(servers.broker(folder))
        home_assistant = stack.enter_context(servers.home_assistant(folder, "UTC"))
        await broker.start()
        await home_assistant.start()
        config = Config(folder / "engine", port=free_port(), broker=Broker("127.0.0.1", broker.port))
        home = Dusk(config, home_assistant)
        await stack.enter_async_context(home.engine)
        await home.start_engine()
        session = await stack.enter_async_context(aiohttp.ClientSession())
        home.admin = admin = await installing.onboard(session, home_assistant, NORA)
        home.pip = await installing.add_user(admin, PIP)
        await installing.add_mqtt(admin, broker)
        address = SimpleNamespace(url=f"http://127.0.0.1:{config.port}", folder=config.data)
        entry = await installing.add_homesense(admin, address)
        for room in (KITCHEN, LIVING_ROOM):
            await installing.add_sentinel(admin, entry, room)
        await add_dashboard(admin, (), sounds=False)
        await nudging.fit_out(admin, home.pip)
        yield home
