import hmac

import pytest
from homeassistant.components import persistent_notification
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import CLIENT_ID, MockConfigEntry

# Imported before Home Assistant looks, or the plugin's own package of that name wins.
import custom_components.homesense  # noqa: F401
from dialogs import TEXTS, Dialog
from fake_engine import TOKEN, FakeEngine, resident, until, voice

SECRET = bytes(range(32))


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr("custom_components.homesense.coordinator.FIRST_RETRY_SECONDS", 0.01)
    monkeypatch.setattr("custom_components.homesense.name_steps.POLL_SECONDS", 0.01)
    monkeypatch.setattr("custom_components.homesense.placing.RETRY_SECONDS", 0.01)
    monkeypatch.setattr("custom_components.homesense.link.SETTLE_SECONDS", 0)
    monkeypatch.setattr("custom_components.homesense.outputs.START_SECONDS", 0)
    monkeypatch.setattr("custom_components.homesense.outputs.CHARACTERS_A_SECOND", 10_000)
    monkeypatch.setattr("custom_components.homesense.outputs.POLL_SECONDS", 0.01)


@pytest.fixture
async def engine(hass, enable_custom_integrations, socket_enabled):
    assert await async_setup_component(hass, "homeassistant", {})
    engine = FakeEngine()
    await engine.start()
    yield engine
    for entry in hass.config_entries.async_entries("homesense"):
        await hass.config_entries.async_unload(entry.entry_id)
    await engine.stop()


@pytest.fixture
def sign(hass_storage):
    """Fixes the integration's secret, and signs as it should."""
    hass_storage["homesense.secret"] = {"version": 1, "data": {"secret": SECRET.hex()}}
    return lambda identity: hmac.new(SECRET, identity.encode(), "sha256").hexdigest()


@pytest.fixture
def new_entry(hass, engine):
    entry = MockConfigEntry(domain="homesense", unique_id="e1", data={"url": engine.url, "token": TOKEN})
    entry.add_to_hass(hass)
    return entry


@pytest.fixture
async def entry(hass, engine, new_entry, sign):
    """An entry that is loaded and following the event stream."""
    assert await hass.config_entries.async_setup(new_entry.entry_id)
    polled = new_entry.runtime_data.data
    await until(lambda: engine.sockets and engine.asked("GET sentinels"))
    await engine.push()
    await until(lambda: new_entry.runtime_data.data is not polled)
    await hass.async_block_till_done()
    engine.requests.clear()
    return new_entry


@pytest.fixture
def push(hass, engine, entry):
    """Changes the engine's state, and waits for the change to arrive."""

    async def push(**changes):
        await engine.push(**changes)
        await until(lambda: entry.runtime_data.data.raw == engine.state)
        await hass.async_block_till_done()

    return push


@pytest.fixture
async def users(hass):
    await hass.auth.async_create_user("Owner")
    return {
        "admin": await hass.auth.async_create_user("Ana", group_ids=["system-admin"]),
        "user": await hass.auth.async_create_user("Ben", group_ids=["system-users"]),
        "system": await hass.auth.async_create_system_user("Supervisor", group_ids=["system-admin"]),
    }


@pytest.fixture
def token_of(hass, users):
    async def token_of(kind):
        client_id = None if kind == "system" else CLIENT_ID
        refresh = await hass.auth.async_create_refresh_token(users[kind], client_id)
        return hass.auth.async_create_access_token(refresh)

    return token_of


@pytest.fixture
def connect(hass, hass_ws_client, token_of):
    """Opens a WebSocket connection as a kind of user."""

    async def connect(kind):
        return await hass_ws_client(hass, await token_of(kind))

    return connect


@pytest.fixture
def notices(hass):
    shown = persistent_notification._async_get_or_create_notifications(hass)  # noqa: SLF001
    return lambda: [notice["message"] for notice in shown.values()]


@pytest.fixture
async def setup(hass, engine):
    flows = hass.config_entries.flow
    return Dialog(flows, TEXTS["config"], await flows.async_init("homesense", context={"source": "user"}))


@pytest.fixture
def options(hass, entry):
    async def options(choice=None):
        flows = hass.config_entries.options
        dialog = Dialog(flows, TEXTS["options"], await flows.async_init(entry.entry_id))
        if choice:
            await dialog.choose(choice)
        return dialog

    return options


@pytest.fixture
def repairs(issue_registry):
    return lambda: {each.translation_key for each in issue_registry.issues.values() if each.domain == "homesense"}


@pytest.fixture
async def family(hass, engine, entry):
    engine.residents = [resident("Ana"), resident("Ben")]
    await entry.runtime_data.refresh_residents()
    await hass.async_block_till_done()
    engine.requests.clear()


@pytest.fixture
async def link(engine, family, push):
    """The engine's end of the voice link."""
    await push(voice=voice())
    await until(lambda: "link" in engine.lines and engine.lines["link"].told("outputs"))
    return engine.lines["link"]


@pytest.fixture
def put(hass, area_registry, entity_registry):
    """Registers an entity of some other integration, in an area."""

    def put(entity_id, area, state, platform="other", **attributes):
        domain, name = entity_id.split(".")
        entity = entity_registry.async_get_or_create(domain, platform, name, suggested_object_id=name)
        entity_registry.async_update_entity(entity_id, area_id=area and area_registry.async_get_or_create(area).id)
        hass.states.async_set(entity_id, state, attributes)
        return entity

    return put
