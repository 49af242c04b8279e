"""The real decider nudges Home Assistant's own test lights. The engine is in this process, so its clock can skip."""

from contextlib import AsyncExitStack
from datetime import timedelta
from types import SimpleNamespace

import aiohttp
import pytest

from demo import installing, nudging, servers
from demo.family import KITCHEN, NORA, PIP
from demo.waiting import until
from homesense.app.engine import running_engine
from homesense.domain.clock import utc_now
from homesense.domain.house import Broker
from homesense.domain.settings import Config
from homesense.domain.status import Serving
from tests.mosquitto import free_port

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]
BRIGHTNESS, BRIGHTER = 180, 218


async def test_a_dark_kitchen_is_brightened_and_a_thumb_down_puts_it_back(tmp_path, puppets, monkeypatch):
    monkeypatch.setattr(
        "homesense.app.lanes.load_senses", lambda *_, **__: (puppets.senses, {"words": Serving("none")})
    )
    monkeypatch.setattr("homesense.app.nudging._STEP_SECONDS", 0.1)
    ahead = timedelta()
    async with AsyncExitStack() as stack:
        broker = stack.enter_context(servers.broker(tmp_path))
        home_assistant = stack.enter_context(servers.home_assistant(tmp_path, "UTC"))
        await broker.start()
        await home_assistant.start()
        config = Config(tmp_path / "engine", port=free_port(), broker=Broker("127.0.0.1", broker.port))
        await stack.enter_async_context(running_engine(config, lambda: utc_now() + ahead))
        admin = await installing.onboard(await stack.enter_async_context(aiohttp.ClientSession()), home_assistant, NORA)
        pip = await installing.add_user(admin, PIP)
        await installing.add_mqtt(admin, broker)
        address = SimpleNamespace(url=f"http://127.0.0.1:{config.port}", folder=config.data)
        await installing.add_sentinel(admin, await installing.add_homesense(admin, address), KITCHEN)
        await nudging.fit_out(admin, pip)

        async def at(brightness):
            return (await nudging.light(admin))["brightness"] == brightness

        async def placed():
            nonlocal ahead
            ahead += timedelta(minutes=5)
            return (await nudging.kitchen(pip))["now"]

        async def decided(last):
            now = (await nudging.kitchen(pip))["now"]
            return now if now and now["action"] and now["at"] != last["at"] else None

        assert await at(BRIGHTNESS)
        now = await until("Pip to be placed", placed)
        for _ in range(8):
            ahead += timedelta(minutes=5)
            now = await until("a round", lambda last=now: decided(last))
            if nudges := (await nudging.kitchen(pip))["nudges"]:
                break
        assert [(each["nudge"], each["trace"]["context"]) for each in nudges] == [("bright", "dark")]
        (shown,) = (await nudging.kitchen(admin))["nudges"]
        assert (shown["trace"], shown["conditions"]["lux"]) == (None, nudging.LUX)
        await until("the fade", lambda: at(BRIGHTER))

        await pip.command("homesense/ambience/answer", nudge_id=shown["id"], answer="down")
        await until("the light to be put back", lambda: at(BRIGHTNESS))
        learned = (await pip.command("homesense/ambience/me"))["preferences"]
        assert next(each for each in learned if (each["context"], each["nudge"]) == ("dark", "bright"))["leaning"] < 0
        assert "homesense/ambience/" not in home_assistant.log.read_text()  # As a traceback would have it.
