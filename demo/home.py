"""A whole home, running: the servers, the family's logins and the sentinels."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import aiohttp

from demo import installing, servers
from demo.dashboard import add_dashboard
from demo.family import FAMILY, HOUSE_SEED, Line, Person, spoken
from demo.logins import Json, Login
from demo.programs import LOOPBACK, Program
from demo.speakers import Speakers
from demo.waiting import DemoError, until
from homesense.domain.house import Broker
from homesense.simulate.rooms import House
from homesense.simulate.sentinels import VirtualSentinels


@dataclass(frozen=True)
class Home:
    """The first of the family is Home Assistant's administrator. `entry` is the integration's config entry."""

    broker: Program
    engine: Program
    home_assistant: Program
    zone: ZoneInfo
    logins: dict[Person, Login]
    entry: str
    sentinels: VirtualSentinels
    speakers: Speakers

    @property
    def admin(self) -> Login:
        """The administrator's login."""
        return self.logins[FAMILY[0]]

    def check_running(self) -> None:
        """Fail if a server has died."""
        for program in (self.broker, self.engine, self.home_assistant):
            program.check()

    async def state(self) -> Json:
        """The engine's state, through Home Assistant."""
        self.check_running()
        return await until("the engine", self.admin.household)

    async def unheard(self) -> tuple[float, int]:
        """The seconds of audio that the sentinels hold, and the clips that wait in the engine."""
        return self.sentinels.waiting_seconds, (await self.state())["backlog"]

    async def until_listening(self) -> None:
        """Wait until every sentinel listens."""

        async def listening() -> bool:
            state = await self.state()
            if missing := [each["detail"] for each in state["problems"] if each["kind"] == "model_missing"]:
                raise DemoError(f"The engine lacks a model; run scripts/setup models. {missing[0]}")
            return bool(state["ready"]) and self.sentinels.listening

        await until("the sentinels to listen", listening)

    async def until_heard(self) -> None:
        """Wait until the engine has listened to all that was said. Filing a conversation comes later."""
        # Asked directly, since Home Assistant's copy of an empty backlog may be old news.
        headers = {"Authorization": f"Bearer {servers.token_of(self.engine)}"}

        async def heard() -> bool:
            async with self.admin.session.get(f"{self.engine.url}/api/state", headers=headers) as response:
                return not (await response.json())["backlog"]

        await until("the engine to hear what was said", heard, progress=self.unheard)

    async def say(self, *lines: Line, at: datetime | None = None, seed: int = 0) -> None:
        """Speak lines into the rooms, just now or `at` some past time, and wait until the sentinels have sent them."""

        async def sent() -> bool:
            return not self.sentinels.waiting_seconds

        await asyncio.to_thread(lambda: self.sentinels.play(spoken(lines, seed), at))
        await until("the sentinels to send what they heard", sent, progress=self.unheard)


@dataclass
class Plot:
    """Servers and logins, with no HomeSense in Home Assistant yet. `keys` are those of the sentinels added so far."""

    broker: Program
    engine: Program
    home_assistant: Program
    zone: ZoneInfo
    logins: dict[Person, Login]
    stack: AsyncExitStack
    keys: dict[str, str] = field(default_factory=dict)
    _home: Home | None = None

    async def install(self, *, speakers: bool = False) -> Home:
        """Add whatever nobody has added yet, and switch the sentinels on."""
        if self._home:
            return self._home
        admin, house = self.logins[FAMILY[0]], House(HOUSE_SEED)
        entries = await admin.command("config_entries/get", domain="homesense")
        entry = entries[0]["entry_id"] if entries else await installing.add_homesense(admin, self.engine)
        keys = {room: self.keys.get(room) or await installing.add_sentinel(admin, entry, room) for room in house.rooms}
        fitted = Speakers(house.rooms if speakers else ())
        sentinels = VirtualSentinels(house, Broker(LOOPBACK, self.broker.port), keys, fitted.fittings)
        self.stack.enter_context(sentinels)
        programs = self.broker, self.engine, self.home_assistant
        self._home = home = Home(*programs, self.zone, self.logins, entry, sentinels, fitted)
        await home.until_listening()
        await add_dashboard(admin, house.rooms, sounds=bool((await home.state())["models"]["sounds"]))
        return home


@asynccontextmanager
async def running_plot(folder: Path, zone: ZoneInfo, port: int | None = None) -> AsyncIterator[Plot]:
    """A new engine, and a Home Assistant that has only MQTT and three users. `port` is Home Assistant's."""
    async with AsyncExitStack() as stack:
        broker = stack.enter_context(servers.broker(folder))
        engine = stack.enter_context(servers.engine(folder, broker.port))
        home_assistant = stack.enter_context(servers.home_assistant(folder, zone.key, port))
        await broker.start()
        await asyncio.gather(engine.start(), home_assistant.start())

        session = await stack.enter_async_context(aiohttp.ClientSession())
        admin = await installing.onboard(session, home_assistant, FAMILY[0])
        logins = {FAMILY[0]: admin} | {each: await installing.add_user(admin, each) for each in FAMILY[1:]}
        await installing.add_mqtt(admin, broker)
        yield Plot(broker, engine, home_assistant, zone, logins, stack)


@asynccontextmanager
async def running_home(
    folder: Path, zone: ZoneInfo, port: int | None = None, *, speakers: bool = False
) -> AsyncIterator[Home]:
    """A home that is installed and listening, with nobody a resident yet."""
    async with running_plot(folder, zone, port) as plot:
        yield await plot.install(speakers=speakers)
