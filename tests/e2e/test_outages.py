import pytest

from demo import checks
from demo.browser import visit
from demo.installing import add_sentinel, remove_sentinel, sentinel_in
from demo.registry import sentinel_devices, sentinel_entities
from demo.waiting import until

pytestmark = [pytest.mark.e2e, pytest.mark.asyncio(loop_scope="session")]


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
        assert await engines_entities(home) == before
    finally:
        await home.broker.start()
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


async def test_a_removed_sentinels_device_goes(home):
    admin, name = home.admin, sentinel_in("Garage")
    await add_sentinel(admin, home.entry, "Garage")
    entities = await until("the new sentinel", lambda: sentinel_entities(admin, name))

    await remove_sentinel(admin, home.entry, "Garage")

    async def gone():
        return name not in await sentinel_devices(admin)

    await until("its device to go", gone)
    assert not set(entities.values()) & set(await admin.states())
    await checks.check_sentinels(home)
