"""Reminders and the day ahead, with Home Assistant's own to-do and calendar components."""

import asyncio
import logging
from datetime import timedelta

import pytest
from aiohttp import web
from homeassistant.auth.permissions import PolicyPermissions
from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_capture_events

from fake_engine import WORDS, until, voice

THEIRS = "residents/id-ana/reminders"
TABLETS = {"id": "r1", "text": WORDS, "done": True, "due": "2026-03-02T08:00:00+02:00", "repeats": True}
CALL = {"id": "r2", "text": "call Ben", "done": False, "due": "2026-03-02T18:00:00+02:00", "repeats": False}
EIGHT = {"kind": "daily", "time": "08:00"}


@pytest.fixture
def command(connect):
    async def command(kind, name, **values):
        socket = await connect(kind)
        await socket.send_json_auto_id({"type": f"homesense/care/{name}", **values})
        answer = await socket.receive_json()
        return answer["result"] if answer["success"] else answer["error"]["code"]

    return command


@pytest.fixture
def restrict(users):
    """Lets Ben read only some entities."""

    def restrict(*entities):
        policy = {"entities": {"entity_ids": dict.fromkeys(entities, True)}}
        users["user"].__dict__["permissions"] = PolicyPermissions(policy, users["user"].perm_lookup)

    return restrict


@pytest.fixture
def tell(hass, link):
    async def tell(watch=(), **lists):
        assert await link.request("reminders", watch=watch, lists={f"id-{who}": each for who, each in lists.items()})
        await hass.async_block_till_done()
        return link.told("result")["value"]

    return tell


@pytest.fixture
async def todo(hass, tell):
    """Calls an action on Ana's list."""
    await tell(ana=[TABLETS, CALL])
    (entity_id,) = hass.states.async_entity_ids("todo")

    async def todo(action, user=None, **data):
        context, answers = Context(user_id=user and user.id), action == "get_items"
        answer = await hass.services.async_call(
            "todo", action, {"entity_id": entity_id, **data}, blocking=True, context=context, return_response=answers
        )
        return answer[entity_id]["items"] if answers else None

    return todo


async def test_an_entity_must_be_readable_by_whoever_names_it(hass, engine, entry, command, restrict):
    hass.states.async_set("lock.front", "locked", {"friendly_name": "Front door"})
    hass.states.async_set("lock.safe", "locked")
    restrict("lock.front")

    for entity_id in ("lock.safe", "lock.none"):
        proof = {"entity_id": entity_id, "state": "locked"}
        assert await command("user", "reminders/add", text="x", when=EIGHT, done_when=proof) == "entity_not_readable"
        assert await command("user", "reminders/update", reminder_id="r1", done_when=proof) == "entity_not_readable"
        assert await command("user", "reminders/sources", doors=[entity_id]) == "entity_not_readable"
    assert engine.requests == []

    proof = {"entity_id": "lock.front", "state": "locked"}
    await command("user", "reminders/add", text="x", when=EIGHT, done_when=proof | {"name": "The doctor"})
    assert engine.asked("POST residents/me/reminders")[0]["done_when"] == proof | {"name": "Front door"}


async def test_words_stay_out_of_the_log(engine, entry, command, caplog):
    caplog.set_level(logging.DEBUG)
    await command("user", "reminders/add", text=WORDS, when=EIGHT)
    await command("user", "reminders/update", reminder_id="r1", text=WORDS)
    assert [each.values["text"] for each in engine.requests] == [WORDS] * 2
    assert "elephant" not in caplog.text


async def test_only_what_the_engine_asks_for_is_watched(hass, engine, tell, put):
    put("binary_sensor.door", "Kitchen", "off")
    assert await tell(["binary_sensor.door", "lock.front"]) == {"states": {"binary_sensor.door": "off"}}
    for entity_id, state in (("lock.other", "locked"), ("binary_sensor.door", "on"), ("lock.front", "locked")):
        hass.states.async_set(entity_id, state)
        hass.states.async_set(entity_id, state, {"battery": 50})
    await until(lambda: len(engine.asked("POST reminders/sensed")) == 2)
    assert engine.asked("POST reminders/sensed") == [
        {"entity_id": "binary_sensor.door", "state": "on", "changed": True, "room": "kitchen"},
        {"entity_id": "lock.front", "state": "locked", "changed": False, "room": None},
    ]

    await tell(["lock.front"])
    hass.states.async_set("binary_sensor.door", "off")
    hass.states.async_set("lock.front", "unlocked")
    await until(lambda: len(engine.asked("POST reminders/sensed")) > 2)
    assert [each["state"] for each in engine.asked("POST reminders/sensed")[2:]] == ["unlocked"]


async def test_the_list_is_there_only_while_it_is_chosen(hass, entity_registry, tell, todo):
    (state,) = hass.states.async_all("todo")
    assert (state.state, state.name) == ("1", "Ana Reminders")
    assert [(each["summary"], each["status"]) for each in await todo("get_items")] == [
        (WORDS, "completed"),
        ("call Ben", "needs_action"),
    ]
    assert not async_should_expose(hass, "conversation", state.entity_id)

    changes = async_capture_events(hass, "state_changed")
    await tell(ana=[TABLETS | {"done": False}, CALL])
    assert hass.states.get(state.entity_id).state == "2"
    assert "elephant" not in str(changes)

    await tell()
    assert (hass.states.async_all("todo"), entity_registry.async_get(state.entity_id)) == ([], None)
    await tell(ana=[])
    assert hass.states.get(state.entity_id).state == "0"


async def test_a_list_turned_off_while_home_assistant_was_down_goes(hass, engine, entry, entity_registry, todo):
    (entity_id,), old = hass.states.async_entity_ids("todo"), engine.lines["link"]
    await hass.config_entries.async_reload(entry.entry_id)
    await until(lambda: engine.lines["link"] is not old)
    assert entity_registry.async_get(entity_id)
    assert await engine.lines["link"].request("reminders", watch=[], lists={})
    assert entity_registry.async_get(entity_id) is None


async def test_a_change_is_made_as_whoever_asks(engine, users, sign, todo):
    ana = users["admin"]
    engine.requests.clear()
    await todo("update_item", ana, item="r2", status="completed", rename="ring Ben", due_datetime=CALL["due"])
    await todo("add_item", ana, item="eat", due_datetime="2026-03-02 19:00")
    await todo("remove_completed_items", ana)
    await todo("remove_item", ana, item="r2")
    assert [(each.route, each.values) for each in engine.requests] == [
        (f"PATCH {THEIRS}/r2", {"text": "ring Ben"}),
        (f"POST {THEIRS}/r2/tick", {"done": True, "how": "todo"}),
        (f"POST {THEIRS}", {"text": "eat", "when": {"kind": "once", "at": "2026-03-02T19:00:00-08:00"}, "how": "todo"}),
        (f"DELETE {THEIRS}/r2", {}),
    ]
    assert {each.caller["X-HomeSense-Login"] for each in engine.requests} == {sign(ana.id)}

    engine.refuse(f"POST {THEIRS}/r2/tick", "not_allowed", 403)
    with pytest.raises(ServiceValidationError):
        await todo("update_item", item="r2", status="completed")
    assert engine.requests[-1].caller == {}


async def test_a_reminder_with_no_time_can_be_saved_as_home_assistants_editor_sends_it(engine, users, tell, todo):
    await tell(ana=[CALL | {"due": None}])
    await todo("update_item", users["admin"], item="r2", rename="ring Ben", status="needs_action", due_date=None)
    assert engine.asked(f"PATCH {THEIRS}/r2") == [{"text": "ring Ben"}]


@pytest.mark.parametrize(
    ("action", "data", "key"),
    [
        ("add_item", {"item": "eat"}, "reminder_needs_time"),
        ("add_item", {"item": "eat", "due_date": "2026-03-02"}, "reminder_needs_time"),
        ("update_item", {"item": "r1", "due_datetime": "2026-03-02 19:00"}, "reminder_repeats"),
    ],
)
async def test_what_a_to_do_list_cannot_say_is_refused(users, todo, action, data, key):
    with pytest.raises(ServiceValidationError) as refused:
        await todo(action, users["admin"], **data)
    assert refused.value.translation_key == key


class Calendar(CalendarEntity):
    event = None

    def __init__(self, name, *events):
        self._attr_name, self._events = name, events

    async def async_get_events(self, hass, start_date, end_date):
        if self.name == "Hung":
            await asyncio.Event().wait()
        return [each for each in self._events if each.start_datetime_local < end_date]


@pytest.fixture
async def calendars(hass, engine, monkeypatch):
    noon = dt_util.now().replace(hour=12, minute=0, second=0, microsecond=0)
    monkeypatch.setattr("custom_components.homesense.care.agenda.dt_util.now", lambda *_: noon)

    def event(summary, hours):
        return CalendarEvent(noon + timedelta(hours=hours), noon + timedelta(hours=hours + 1), summary)

    market = CalendarEvent(noon.date(), noon.date() + timedelta(days=1), "Market")
    own = [event("Breakfast", -4), event("Visit the dentist", 2), event("Eleni visits", 4), event("Ben visits", 24)]
    assert await async_setup_component(hass, "calendar", {})
    await hass.data["calendar"].async_add_entities(
        [
            Calendar("Ana", *own, market, event("Later", 40)),
            Calendar("Visits", event("Nurse", 1), own[2]),
            Calendar("Hung"),
        ]
    )
    chosen = {"resident": None, "calendars": ["calendar.ana"], "visitors": ["calendar.visits"], "reminders": None}
    engine.overrides["GET today"] = lambda: web.json_response(chosen)
    return chosen


def titles(events):
    return [each["summary"] for each in events]


async def test_today(hass, family, push, command, calendars):
    await push(voice=voice(ana="kitchen"))
    for name, state in (("Ana", "home"), ("Ben", "home"), ("Cleo", "Work"), ("Dan", "not_home")):
        hass.states.async_set(f"person.{name.lower()}", state, {"friendly_name": name, "latitude": 1.5})

    today = await command("user", "today")
    assert today["date"] == dt_util.now().date().isoformat()
    assert [(each["name"], each["where"], each["zone"], each["room"]) for each in today["family"]] == [
        ("Ana", "home", None, "Kitchen"),
        ("Ben", "home", None, None),
        ("Cleo", "zone", "Work", None),
        ("Dan", "away", None, None),
    ]
    assert titles(today["next"]) == ["Market", "Nurse", "Visit the dentist", "Eleni visits", "Ben visits"]
    assert titles(today["coming"]) == ["Nurse", "Eleni visits"]
    assert (today["next"][0]["all_day"], today["calendars"], today["unavailable"]) == (True, 2, 0)


async def test_today_has_only_what_the_caller_may_read(hass, family, command, calendars, restrict):
    hass.states.async_set("person.ana", "home")
    restrict("calendar.visits")
    today = await command("user", "today")
    assert (titles(today["next"]), today["family"]) == (["Nurse", "Eleni visits"], [])


async def test_a_calendar_that_fails_is_counted_and_not_taken_for_empty(link, calendars, monkeypatch):
    monkeypatch.setattr("custom_components.homesense.care.agenda.CALENDAR_SECONDS", 1)
    assert await link.request("agenda", calendars=["calendar.hung", "calendar.gone"], visitors=["calendar.visits"])
    agenda = link.told("result")["value"]
    assert (titles(agenda["coming"]), agenda["unavailable"]) == (["Nurse", "Eleni visits"], 2)


async def test_an_older_engine_still_gives_the_date_and_the_family(hass, engine, entry, command):
    engine.refuse("GET today", "not_found", 404)
    hass.states.async_set("person.ana", "home")
    today = await command("user", "today")
    assert (len(today["family"]), today["calendars"], today["reminders"]) == (1, 0, None)
    assert await command("user", "today", resident_id="id-gone") == "not_found"
