"""From the engine's errand to a phone and back, with Home Assistant's own mobile_app and a stand-in push service."""

import shutil
import sys
from datetime import timedelta
from importlib.util import find_spec
from unittest.mock import Mock

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from homeassistant.const import MATCH_ALL
from homeassistant.core import Context, CoreState, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from dialogs import INTEGRATION
from fake_engine import WORDS, until

EVENT, SENSOR = "event.homesense_emergency", "binary_sensor.homesense_emergency"
TIME = "2026-03-08T19:30:00.000+00:00"
PUBLIC = {"alert_id": "a1", "level": 3, "room": "Kitchen", "time": TIME}
ACKNOWLEDGE = "POST care/alerts/a1/acknowledge"


async def tell(link, number=1, event="raised", person="person.ana"):
    return await link.request(
        "emergency", alert="a1", number=number, event=event, room="kitchen", time=TIME, person=person
    )


async def mention(link, alert="c1", **details):
    values = {"people": ["person.ana", "person.ben"], "room": None, "time": None} | details
    return await link.request("care_notice", alert=alert, number=1, **values)


@pytest.fixture
def fired(hass):
    """The events as a state trigger that ignores `unavailable` sees them."""
    found = []

    @callback
    def changed(event):
        old, new = event.data["old_state"], event.data["new_state"]
        if event.data["entity_id"] == EVENT and old and new and "unavailable" not in (old.state, new.state):
            found.append(new.attributes["event_type"])

    hass.bus.async_listen("state_changed", changed)
    return found


@pytest.fixture
def names():
    """What phones call themselves, where that is not their id."""
    return {}


@pytest.fixture
async def phones(hass, users, socket_enabled, monkeypatch, names):
    """What Ana's and Ben's phones were pushed. Ben also has a tablet that takes no notifications."""
    pushed = {"Ana": [], "Ben": []}
    # mobile_app imports the camera and the voice pipeline, which nothing here uses.
    for library in {"turbojpeg", "pymicro_vad", "pyspeex_noise"} - sys.modules.keys():
        if not find_spec(library):
            monkeypatch.setitem(sys.modules, library, Mock())

    async def push(request):
        body = await request.json()
        pushed[body["push_token"]].append(body)
        return web.json_response({}, status=201)

    app = web.Application()
    app.router.add_post("/", push)
    async with TestServer(app, host="127.0.0.1") as server:
        people = {"Ana": users["admin"].id, "Ben": users["user"].id}
        for name, device in (("Ben", "Tablet"), ("Ana", "Ana's phone"), ("Ben", "Ben phone")):
            able = {"push_token": name, "push_url": str(server.make_url("/"))} if "phone" in device else {}
            data = {"app_data": able, "device_id": device, "device_name": names.get(device, device)}
            data |= {"user_id": people[name]}
            data |= dict.fromkeys(("app_id", "app_name", "app_version", "manufacturer", "model", "os_version"), "1")
            data |= {"os_name": "Android", "webhook_id": str(hash(device)), "supports_encryption": False}
            MockConfigEntry(domain="mobile_app", title=device, data=data).add_to_hass(hass)
            er.async_get(hass).async_get_or_create("device_tracker", "mobile_app", device, suggested_object_id=device)
        trackers = {"Ana": ["device_tracker.ana_s_phone"], "Ben": ["device_tracker.tablet", "device_tracker.ben_phone"]}
        persons = [
            {"id": name, "name": name, "user_id": people[name], "device_trackers": trackers[name]} for name in people
        ]
        assert await async_setup_component(hass, "person", {"person": persons})
        assert await async_setup_component(hass, "mobile_app", {})
        await hass.async_block_till_done()
        yield pushed


@pytest.fixture
async def blueprint(hass, phones, link, tmp_path, caplog):
    shutil.copytree(INTEGRATION.parents[1] / "blueprints", tmp_path / "blueprints")
    hass.config.config_dir = str(tmp_path)
    config = {"id": "it", "alias": "It", "use_blueprint": {"path": "homesense/care_alerts.yaml", "input": {}}}
    assert await async_setup_component(hass, "automation", {"automation": config})
    assert hass.states.is_state("automation.it", "on")
    yield
    await hass.services.async_call("automation", "turn_off", {"entity_id": "automation.it"}, True)
    assert not [each for each in caplog.get_records("call") if "emplate" in each.name and each.levelname != "DEBUG"]


async def tap(hass, user_id, alert="a1"):
    data = {"action": f"HOMESENSE_ACKNOWLEDGE_{alert}"}
    hass.bus.async_fire("mobile_app_notification_action", data, context=Context(user_id=user_id))
    await hass.async_block_till_done()


async def test_the_entities_hold_the_level_room_and_time(hass, link, push):
    assert await tell(link)
    shown = dict(hass.states.get(EVENT).attributes)
    assert {key: shown[key] for key in shown.keys() - {"event_types", "friendly_name"}} == PUBLIC | {
        "event_type": "raised",
        "person": "person.ana",
    }
    emergency = {"id": "a1", "room": "kitchen", "time": TIME, "acknowledged": False}
    await push(care={"emergency": emergency})
    assert hass.states.is_state(SENSOR, "on")
    assert PUBLIC.items() <= hass.states.get(SENSOR).attributes.items()
    await push(care={"emergency": emergency | {"acknowledged": True}})
    assert hass.states.is_state(SENSOR, "off")


async def test_nothing_fires_until_automations_listen_nor_twice(hass, engine, entry, link, fired, hass_storage):
    hass.set_state(CoreState.starting)
    assert not await tell(link)
    hass.set_state(CoreState.running)
    assert [await tell(link), await tell(link), await tell(link, 2, "escalated")] == [True] * 3
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=1))
    await until(lambda: "2 escalated" in str(hass_storage.get("homesense.alerts")))
    del hass.data["homesense_delivered"]  # As a restart would.
    await hass.config_entries.async_reload(entry.entry_id)
    await until(lambda: engine.lines["link"] is not link)
    assert [await tell(engine.lines["link"], 2, "escalated"), await tell(engine.lines["link"])] == [True] * 2
    assert fired == ["raised", "escalated"]


async def test_it_fires_when_only_the_link_is_left(hass, engine, entry, link, fired):
    engine.refuse("GET info", "store", 500)
    for socket in list(engine.sockets):
        await socket.close()
    await until(lambda: hass.states.is_state(EVENT, "unavailable"))
    assert await tell(link)
    assert fired == ["raised"]


async def test_with_no_automation_the_carer_and_the_household_hear_all_the_same(hass, phones, link, notices):
    await tell(link)
    await until(lambda: phones["Ana"])
    assert "may need help" in phones["Ana"][0]["message"]
    assert "Kitchen" not in str(phones)
    assert "in Kitchen, since 12:30" in notices()[0]
    await tell(link, 2, "acknowledged", None)
    assert (notices(), phones["Ben"]) == ([], [])


@pytest.mark.usefixtures("blueprint")
async def test_phones_ring_in_turn_and_are_cleared(hass, link, phones, notices):
    await tell(link)
    await hass.async_block_till_done()
    (rung,) = phones["Ana"]
    assert (rung["title"], rung["message"], phones["Ben"], notices()) == (
        "Someone needs help",
        "Kitchen, 12:30",
        [],
        [],
    )
    data = rung["data"]
    assert (data["push"]["sound"]["critical"], data["channel"], data["ttl"]) == (1, "alarm_stream", 0)
    assert data["url"] == data["clickAction"] == "/dashboard-homesense/care"
    assert data["actions"] == [{"action": "HOMESENSE_ACKNOWLEDGE_a1", "title": "I am coming"}]
    await tell(link, 2, "escalated", None)
    await hass.async_block_till_done()
    assert (len(phones["Ana"]), len(phones["Ben"]), len(notices())) == (2, 1, 1)
    await tell(link, 3, "acknowledged", None)
    await hass.async_block_till_done()
    for pushed in phones.values():
        assert (pushed[-1]["message"], pushed[-1]["data"]["tag"]) == ("clear_notification", data["tag"])


@pytest.mark.usefixtures("blueprint")
@pytest.mark.parametrize("names", [{"Ana's phone": "iPhone", "Ben phone": "iphone"}])
@pytest.mark.parametrize("carer", ["Ana", "Ben"])
async def test_a_phone_with_a_namesake_is_still_told_and_the_engine_hears_of_it(hass, link, phones, carer):
    await tell(link, person=f"person.{carer.lower()}")
    await hass.async_block_till_done()
    assert (phones[carer][0]["title"], phones[carer][0]["message"]) == ("Someone needs help", "Kitchen, 12:30")
    await tell(link, 2, "acknowledged", None)
    await hass.async_block_till_done()
    assert [each["message"] for each in phones[carer] if "data" not in each] == ["Kitchen, 12:30"]
    await link.request("care_check", people=[f"person.{carer.lower()}"])
    assert link.told("result")["value"]["phones"] is False


@pytest.mark.usefixtures("blueprint")
async def test_the_button_acknowledges_as_whoever_tapped(hass, engine, users, sign, phones):
    engine.overrides[ACKNOWLEDGE] = lambda: web.json_response({"words": [WORDS]})
    await tap(hass, None)
    assert not engine.asked(ACKNOWLEDGE)
    await tap(hass, users["user"].id)
    assert [each.caller for each in engine.requests if each.route == ACKNOWLEDGE] == [
        {"X-HomeSense-Login": sign(users["user"].id)}
    ]
    assert phones == {"Ana": [], "Ben": []}
    engine.refuse(ACKNOWLEDGE, "not_allowed", 403)
    await tap(hass, users["user"].id)
    assert (phones["Ana"], "not acknowledged" in phones["Ben"][0]["message"]) == ([], True)


@pytest.mark.usefixtures("blueprint")
async def test_a_reload_rings_nobody_again_and_a_long_outage_is_told_once(hass, entry, link, phones):
    await tell(link)
    await hass.config_entries.async_reload(entry.entry_id)
    await hass.config_entries.async_unload(entry.entry_id)
    for half_hours, minutes in enumerate((10, 40, 70), 1):
        hass.states.async_remove(EVENT)
        hass.states.async_set(EVENT, "unavailable", timestamp=dt_util.utcnow().timestamp() - 60 * minutes)
        async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=30 * half_hours))
        await hass.async_block_till_done()
    assert [len(each) for each in phones.values()] == [2, 1]
    assert "cannot be reached" in phones["Ben"][0]["message"]


async def test_a_tap_is_good_only_for_its_own_alert(hass, engine, entry, users):
    acknowledge = {"action": "homesense.acknowledge", "data": {"alert_id": "a1"}}
    config = {"triggers": {"trigger": "event", "event_type": "mobile_app_notification_action"}, "actions": acknowledge}
    assert await async_setup_component(hass, "automation", {"automation": config})
    await tap(hass, users["user"].id, "another")
    assert not engine.asked(ACKNOWLEDGE)


async def test_the_action_takes_the_open_emergency_and_returns_no_words(hass, engine, push, users):
    def acknowledge(user_id):
        return hass.services.async_call("homesense", "acknowledge", {}, True, Context(user_id=user_id), None, True)

    with pytest.raises(ServiceValidationError, match="no emergency"):
        await acknowledge(users["user"].id)
    await push(care={"emergency": {"id": "a1", "room": "kitchen", "time": TIME, "acknowledged": False}})
    engine.overrides[ACKNOWLEDGE] = lambda: web.json_response({"words": [WORDS]})
    for nobody in (None, users["system"].id):
        with pytest.raises(ServiceValidationError, match="logged-in user"):
            await acknowledge(nobody)
    assert await acknowledge(users["user"].id) == {"acknowledged": True}


@pytest.mark.usefixtures("blueprint")
async def test_what_is_no_emergency_reaches_one_phone_and_nothing_that_a_housemate_can_see(hass, link, phones):
    seen = []
    hass.bus.async_listen(MATCH_ALL, callback(lambda event: seen.append(event)))  # noqa: PLW0108
    assert [await mention(link), await mention(link)] == [True, True]
    assert not await mention(link, "c2", people=["person.nobody"])
    assert await mention(link, "c2", people=["person.nobody", "person.ben"], room="kitchen", time=TIME)
    await hass.async_block_till_done()
    plain = "There is something for you in the Care view in Home Assistant."
    assert [[each["message"] for each in pushed] for pushed in phones.values()] == [
        [plain],
        [f"{plain} (Kitchen, 12:30)"],
    ]
    assert seen == []


@pytest.mark.usefixtures("blueprint")
async def test_the_engine_is_told_what_is_lacking_and_that_becomes_repairs(hass, link, push, repairs):
    await link.request("care_check", people=["person.ana", "person.ben"])
    assert link.told("result")["value"] == {"automation": True, "phones": True}
    await hass.services.async_call("automation", "turn_off", {"entity_id": "automation.it"}, True)
    await link.request("care_check", people=["person.ana", "person.nobody"])
    assert link.told("result")["value"] == {"automation": False, "phones": False}
    kinds = {"care_no_automation", "care_no_carer", "care_no_phone"}
    await push(problems=[{"kind": kind, "subject": "", "detail": ""} for kind in kinds])
    assert kinds <= repairs()


async def test_a_carer_drops_in_and_is_chosen_as_themselves(hass, engine, entry, connect, users, sign):
    client = await connect("user")
    await client.send_json_auto_id({"type": "homesense/care/drop_in", "alert_id": "a1", "room_id": "hall"})
    assert (await client.receive_json())["success"]
    assert (await client.receive_json())["event"]["type"] == "ready"
    (request,) = [each for each in engine.requests if each.route == "GET care/alerts/a1/call"]
    assert (request.values, request.caller) == ({"room": "hall"}, {"X-HomeSense-Login": sign(users["user"].id)})
    hass.states.async_set("person.ana", "home", {"user_id": users["admin"].id, "friendly_name": "Ana " * 50})
    await client.send_json_auto_id(
        {"type": "homesense/care/update", "carers": [{"person": "person.ana", "role": "carer"}]}
    )
    assert (await client.receive_json())["success"]
    ((carer,),) = [each["carers"] for each in engine.asked("PATCH residents/me/care")]
    assert (len(carer["id"]), len(carer["name"]) < 100) == (64, True)
    await client.close()
