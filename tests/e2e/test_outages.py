import asyncio

import pytest

from demo import checks
from demo.browser import visit
from demo.installing import add_sentinel, remove_sentinel, sentinel_in, until_running
from demo.registry import sentinel_devices, sentinel_entities
from demo.waiting import until

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]
BROKER = "binary_sensor.homesense_broker"


async def connectivity(home):
    return [(await sentinel_entities(home.admin, sentinel_in(room)))["Connectivity"] for room in home.sentinels.devices]


async def engines_entities(home):
    states = await home.admin.states()
    return {entity: each["state"] for entity, each in states.items() if ".homesense_" in entity}


async def test_the_sentinels_return_after_the_broker_loses_everything(home):
    sentinels, before = await connectivity(home), await engines_entities(home)

    async def reported():
        return not (await home.state())["broker"]

    home.broker.stop()
    try:
        await home.admin.see(dict.fromkeys(sentinels, "unavailable"))
        await until("the engine to miss the broker", reported)
        await home.admin.see({BROKER: "off"})
        assert await engines_entities(home) == before | {BROKER: "off"}
    finally:
        await home.broker.start()
    await home.admin.see({BROKER: "on"})
    await checks.check_sentinels(home)


async def test_everything_returns_after_the_engine_was_away(home, browser):
    sentinels, before = await connectivity(home), await engines_entities(home)
    async with visit(browser, home.admin) as page:
        await checks.check_dashboard(home, page)
        home.engine.stop()
        try:
            await home.admin.see(dict.fromkeys([*sentinels, *before], "unavailable"))
            await page.locator("[data-status=unreachable]").wait_for()
        finally:
            await home.engine.start()
        await home.admin.see(before)
        await home.until_listening()
        await checks.check_sentinels(home)
        await page.locator("[data-status]").wait_for(state="detached")
        await checks.check_dashboard(home, page)


async def test_a_removed_sentinel_with_a_disabled_entity_stays_gone_when_everything_restarts(home):
    admin, name = home.admin, sentinel_in("Garage")
    await add_sentinel(admin, home.entry, "Garage")

    async def discovered():
        entities = await sentinel_entities(admin, name)
        return "Sound level" in entities and entities

    async def gone():
        registered = {each["entity_id"] for each in await admin.command("config/entity_registry/list")}
        left = set(entities.values()) & {*registered, *await admin.states()}
        return not left and name not in await sentinel_devices(admin)

    entities = await until("the new sentinel", discovered)
    await admin.command("config/entity_registry/update", entity_id=entities["Sound level"], disabled_by="user")
    await remove_sentinel(admin, home.entry, "Garage")
    await until("its device to go", gone)

    # The broker stays up, so that it would hand out any discovery that was left on it.
    await asyncio.gather(*(asyncio.to_thread(each.stop) for each in (home.engine, home.home_assistant)))
    await home.engine.start()
    await home.home_assistant.start()
    await until_running(admin)
    await home.until_listening()
    await checks.check_sentinels(home)
    assert await gone()
    assert name not in {each["name"] for each in (await admin.command("homesense/sentinels/list"))["sentinels"]}
