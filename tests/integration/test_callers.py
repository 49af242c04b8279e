"""Each kind of caller against each action and command: exactly what reaches the engine."""

import re
from pathlib import Path

import pytest
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component

from custom_components.homesense.parts import PARTS
from fake_engine import UNTIL, Request, room, until

HOUSE = {"entity_id": "switch.homesense_privacy"}
KITCHEN = {"entity_id": "switch.homesense_kitchen_privacy"}
BEDROOM = {"entity_id": "switch.homesense_bedroom_privacy"}
KITCHEN_MODE = {"entity_id": "select.homesense_kitchen_mode"}
BEDROOM_MODE = {"entity_id": "select.homesense_bedroom_mode"}
DURATION = {"entity_id": "number.homesense_pause_duration"}
PAUSED = {"paused": True, "until": UNTIL}

# Action, its data, the route and values that it sends, and whether it makes the house hear more.
ACTIONS = [
    ("homesense.pause", {}, "POST pause", {}, False),
    ("homesense.resume", {}, "POST resume", {}, True),
    ("switch.turn_on", HOUSE, "POST pause", {}, False),
    ("switch.turn_off", HOUSE, "POST resume", {}, True),
    ("switch.toggle", HOUSE, "POST resume", {}, True),
    ("switch.turn_on", KITCHEN, "POST rooms/kitchen/mode", {"mode": "off"}, False),
    ("switch.turn_off", BEDROOM, "POST rooms/bedroom/mode", {"mode": "safety_only"}, True),
    (
        "select.select_option",
        KITCHEN_MODE | {"option": "off"},
        "POST rooms/kitchen/mode",
        {"mode": "off"},
        False,
    ),
    (
        "select.select_option",
        BEDROOM_MODE | {"option": "full"},
        "POST rooms/bedroom/mode",
        {"mode": "full"},
        True,
    ),
    ("number.set_value", DURATION | {"value": 90}, "PATCH settings", {"pause_minutes": 90}, False),
]

# Caller, and who the engine is told that it is.
CALLERS = {
    "admin": "admin",
    "user": "user",
    "user through a script": "user",
    "automation": "automation",
    "automation through a script": "automation",
    "automation through a script left running": "automation",
    "system": None,
    "deleted user": None,
    "no one": None,
    "no one through a script": None,
    "Assist through a sentence trigger": None,
    "Assist through an exposed script": None,
    "Assist through a helper that triggers an automation": None,
    "an intent over HTTP": None,
}

# Command, its fields, and the route and values that it sends. PERSON stands for the caller's own.
PERSON = object()
COMMANDS = {
    "residents/list": ({}, "GET residents", {}),
    "residents/join": ({"name": "Me"}, "POST residents", {"name": "Me", "person": PERSON}),
    "residents/add_ward": (
        {"name": "Cy", "person": "person.cy"},
        "POST residents",
        {"name": "Cy", "person": "person.cy", "ward": True},
    ),
    "report/household": ({"week": "2026-03-02"}, "GET report", {"week": "2026-03-02"}),
    "ask": ({"question": "How was last week?"}, "POST ask", {"question": "How was last week?"}),
    "ask/suggestions": ({"language": "el"}, "GET ask/suggestions", {"language": "el"}),
    "announce": ({"rooms": ["kitchen"], "text": "Tea"}, "POST announce", {"rooms": ["kitchen"], "text": "Tea"}),
    "voice/get": ({}, "GET residents/me/voice", {}),
    "voice/update": ({"drop_in": ["r1"]}, "PATCH residents/me/voice", {"drop_in": ["r1"]}),
    "voice/calls": ({}, "GET residents/me/calls", {}),
    "voice/settings": ({"carry_questions": True}, "PATCH voice/settings", {"carry_questions": True}),
    "report/own": ({}, "GET residents/me/report", {}),
    "incidents/list": ({}, "GET residents/me/incidents", {}),
    "incidents/answer": (
        {"incident_id": "i-1", "verdict": "relabel", "kind": "worry"},
        "POST residents/me/incidents/i-1",
        {"verdict": "relabel", "kind": "worry"},
    ),
    "ollama/get": ({}, "GET residents/me/ollama", {}),
    "ollama/agree": (
        {"agree": True, "url": "http://127.0.0.1:11434"},
        "POST residents/me/ollama",
        {"agree": True, "url": "http://127.0.0.1:11434"},
    ),
    "residents/get": ({}, "GET residents/me", {}),
    "residents/update": (
        {"resident_id": "r2", "consents": {"care": False}, "keep_words_days": 0},
        "PATCH residents/r2",
        {"consents": {"care": False}, "keep_words_days": 0},
    ),
    "residents/forget": ({}, "DELETE residents/me", {}),
    "residents/exchanges": (
        {"before": UNTIL, "limit": 5},
        "GET residents/me/exchanges",
        {"before": UNTIL, "limit": "5"},
    ),
    "residents/export": ({}, "GET residents/me/export", {}),
    "residents/link_login": ({"resident_id": "r2"}, "POST residents/r2/login", {"person": PERSON}),
    "enrolment/start": ({}, "POST residents/me/enrolment", {}),
    "enrolment/get": ({}, "GET residents/me/enrolment", {}),
    "enrolment/stop": ({}, "DELETE residents/me/enrolment", {}),
    "rooms/claim": ({"room_id": "κουζίνα", "mine": True}, "POST rooms/κουζίνα/claim", {"mine": True}),
    "rooms/agree": ({"room_id": "kitchen", "agree": False}, "POST rooms/kitchen/agreement", {"agree": False}),
    "name_trial/start": ({"name": "Tamino"}, "POST name-trial", {"name": "Tamino"}),
    "name_trial/get": ({}, "GET name-trial", {}),
    "trends/household": ({"weeks": 52}, "GET trends", {"weeks": "52"}),
    "trends/own": ({}, "GET residents/me/trends", {}),
    "house/day": ({"day": "2026-03-02"}, "GET house", {"day": "2026-03-02"}),
    "progress": ({}, "GET progress", {}),
    "sentinels/list": ({}, "GET sentinels", {}),
    "ignored/list": ({}, "GET ignored-voices", {}),
    "ignored/learn": ({"name": "Radio", "room": "hall"}, "POST ignored-voices", {"name": "Radio", "room": "hall"}),
    "ignored/remove": ({"voice_id": "v1"}, "DELETE ignored-voices/v1", {}),
    "care/memories": ({"limit": 5}, "GET residents/me/memories", {"limit": "5"}),
    "care/acknowledge": ({"alert_id": "a1"}, "POST care/alerts/a1/acknowledge", {}),
    "ambience/reset": ({"resident_id": "r2"}, "DELETE residents/r2/ambience", {}),
    "subscribe": ({}, None, None),
}
# One function relays all of these, and three rows above stand for them.
RELAYED = {name: command for part in PARTS for name, command in part.commands.items()}


@pytest.fixture
def headers(sign, users):
    return {
        "admin": {"X-HomeSense-Login": sign(users["admin"].id), "X-HomeSense-Admin": "1"},
        "user": {"X-HomeSense-Login": sign(users["user"].id)},
        "integration": {"X-HomeSense-Login": sign("flow:admin"), "X-HomeSense-Admin": "1"},
        "automation": {"X-HomeSense-Automation": sign("automation:επισκέπτες")},
    }


@pytest.fixture
async def assist(hass, users):
    """Speaks to the real conversation agent, as a logged-in admin."""
    assert await async_setup_component(hass, "homeassistant", {})
    assert await async_setup_component(hass, "conversation", {})

    async def say(text):
        context = Context(user_id=users["admin"].id)
        await hass.services.async_call("conversation", "process", {"text": text}, True, context)
        await hass.async_block_till_done()

    return say


@pytest.fixture
async def act(hass, entry, users, assist, hass_client, token_of):
    """Has a kind of caller run the step that it is given."""
    finished = []
    hass.bus.async_listen("attempted", finished.append)
    steps = [
        {"event": "attempted"},
        # A delay moves the rest into a later turn of the loop, where only what was inherited is left.
        {"delay": {"milliseconds": 1}},
        {
            "action": "{{ state_attr('test.step', 'action') }}",
            "data": "{{ state_attr('test.step', 'data') }}",
            "continue_on_error": True,
        },
    ]
    triggers = [
        {"trigger": "event", "event_type": "go"},
        {"trigger": "conversation", "command": "do the deed"},
        {"trigger": "state", "entity_id": "input_boolean.guests"},
    ]
    relay = {"action": "{{ trigger.event.data.via }}", "data": "{{ trigger.event.data.data }}"}
    branch = {
        "if": "{{ trigger.platform == 'event' and 'via' in trigger.event.data }}",
        "then": relay,
        "else": steps,
    }
    config = {
        "input_boolean": {"guests": {"name": "Guests"}},
        "script": {"deed": {"alias": "Deed", "sequence": steps}},
        "automation": {"id": "επισκέπτες", "triggers": triggers, "actions": branch},
    }
    for domain in config:
        assert await async_setup_component(hass, domain, config)
    for entity_id in ("script.deed", "input_boolean.guests"):
        async_expose_entity(hass, "conversation", entity_id, should_expose=True)
    http = await hass_client(await token_of("admin"))
    user_ids = {kind: user.id for kind, user in users.items()} | {"deleted user": "gone", "no one": None}

    async def call(kind, action, data):
        try:
            await hass.services.async_call(*action.split("."), data, True, Context(user_id=user_ids[kind]))
        except ServiceValidationError as error:
            return error.translation_key

    async def fire(**data):
        # An automation that a user sets off still acts as itself.
        hass.bus.async_fire("go", data, context=Context(user_id=users["admin"].id))

    indirect = {
        "user through a script": lambda: call("user", "script.deed", {}),
        "no one through a script": lambda: call("no one", "script.deed", {}),
        "automation": fire,
        "automation through a script": lambda: fire(via="script.deed", data={}),
        "automation through a script left running": lambda: fire(
            via="script.turn_on", data={"entity_id": "script.deed"}
        ),
        "Assist through a sentence trigger": lambda: assist("do the deed"),
        "Assist through an exposed script": lambda: assist("run deed"),
        "Assist through a helper that triggers an automation": lambda: assist(
            "turn off guests" if hass.states.is_state("input_boolean.guests", "on") else "turn on guests"
        ),
        "an intent over HTTP": lambda: http.post(
            "/api/intent/handle", json={"name": "HassTurnOn", "data": {"name": "Deed"}}
        ),
    }

    async def act(caller, action, data):
        if caller not in indirect:
            await call(caller, action, data)
            return
        hass.states.async_set("test.step", "set", {"action": action, "data": data})
        finished.clear()
        await indirect[caller]()
        # Otherwise a sentence that was not understood would pass for a refusal.
        await until(lambda: finished)
        await hass.async_block_till_done()

    return act


@pytest.mark.parametrize(("caller", "known_as"), CALLERS.items())
async def test_what_each_callers_actions_send(engine, push, act, headers, caller, known_as):
    for action, data, route, values, hears_more in ACTIONS:
        if caller == "deleted user" and "entity_id" in data:
            continue  # Home Assistant itself turns these away.
        await push(pause=PAUSED, rooms=[room("Kitchen"), room("Bedroom", "off", "safety_only")])
        engine.requests.clear()
        await act(caller, action, data)
        expected = [] if hears_more and not known_as else [Request(route, headers.get(known_as, {}), values)]
        assert engine.requests == expected, (action, data)


@pytest.mark.parametrize("caller", ["admin", "user", "system"])
async def test_what_each_callers_commands_send(hass, engine, entry, connect, users, headers, caller):
    hass.states.async_set("person.cy", "home")
    for kind in ("admin", "user"):
        hass.states.async_set(f"person.{kind}", "home", {"user_id": users[kind].id})
    socket = await connect(caller)
    for command, (fields, route, values) in COMMANDS.items():
        engine.requests.clear()
        await socket.send_json_auto_id({"type": f"homesense/{command}", **fields})
        assert (await socket.receive_json())["success"], command
        if route is None:
            assert engine.requests == []
            continue
        sent = {name: value for name, value in values.items() if value is not PERSON}
        if sent != values and caller != "system":
            sent["person"] = f"person.{caller}"
        expected = [Request(route, headers.get(caller, {}), sent)]
        if command in ("residents/join", "residents/add_ward", "residents/update", "residents/forget"):
            expected.append(Request("POST store/forgotten", {}, {"receipts": []}))
            expected.append(Request("GET residents", headers["integration"], {}))
        await until(lambda expected=expected: len(engine.requests) >= len(expected))
        assert engine.requests == expected


async def test_every_command_action_and_control_has_a_row(hass, entry):
    commands = {name for name in hass.data["websocket_api"] if name.startswith("homesense/")}
    # Whom the others act as is tested beside what they do.
    others = ("call", "voice/callers", "care/drop_in", "care/today", "ambience/options", "ambience/wearable_options")
    assert commands == {f"homesense/{name}" for name in (*COMMANDS, *RELAYED, *others)}
    actions = {f"homesense.{name}" for name in hass.services.async_services_for_domain("homesense")}
    assert actions - {f"homesense.{name}" for name in ("get_report", "announce", "ask", "acknowledge")} == {
        row[0] for row in ACTIONS if row[0].startswith("homesense.")
    }
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    controls = {
        entity.entity_id
        for entity in entities
        if entity.domain not in ("sensor", "binary_sensor", "event", "conversation")
    }
    # Who may set these is tested in test_ambience_choices.
    ambience = {f"select.homesense_{name}_ambience" for name in ("kitchen", "bedroom")}
    assert controls - ambience == {row[1]["entity_id"] for row in ACTIONS if row[1]}


def test_each_relayed_command_is_a_route_of_the_engine():
    def shape(route):
        return re.sub(r"\{\w+\}", "{}", route)

    routes = (Path(__file__).parents[1] / "surface" / "routes.txt").read_text().splitlines()
    assert {shape(f"{each.method} /api/{each.path}") for each in RELAYED.values()} <= set(map(shape, routes))


async def test_assist_can_turn_an_exposed_privacy_switch_on_but_not_off(hass, engine, entry, assist):
    async_expose_entity(hass, "conversation", HOUSE["entity_id"], should_expose=True)
    await assist("turn on HomeSense Privacy")
    await until(lambda: hass.states.is_state(HOUSE["entity_id"], "on"))
    await assist("turn off HomeSense Privacy")
    assert engine.requests == [Request("POST pause", {}, {})]


async def test_a_user_can_resume_after_speaking_to_assist(engine, entry, assist, connect, headers):
    socket = await connect("user")
    await socket.send_json_auto_id({"type": "conversation/process", "text": "what time is it"})
    await socket.receive_json()
    await socket.send_json_auto_id({"type": "call_service", "domain": "homesense", "service": "resume"})
    await socket.receive_json()
    assert engine.requests == [Request("POST resume", headers["user"], {})]


async def test_an_automation_cannot_pose_as_another(hass, engine, entry, sign):
    pose = {"event": "automation_triggered", "event_data": {"entity_id": "automation.first"}}
    config = [
        {"id": name, "alias": name, "triggers": {"trigger": "event", "event_type": name}, "actions": actions}
        for name, actions in [
            ("first", [{"action": "homesense.pause"}]),
            ("second", [pose, {"action": "homesense.resume"}]),
        ]
    ]
    assert await async_setup_component(hass, "automation", {"automation": config})
    for name in ("first", "second"):
        hass.bus.async_fire(name)
        await hass.async_block_till_done()
    assert [request.caller for request in engine.requests] == [
        {"X-HomeSense-Automation": sign(f"automation:{name}")} for name in ("first", "second")
    ]


async def test_the_secret_is_made_once_and_outlives_the_entry(hass, hass_storage, new_entry):
    await hass.config_entries.async_setup(new_entry.entry_id)
    secret = hass_storage["homesense.secret"]["data"]["secret"]
    await hass.config_entries.async_remove(new_entry.entry_id)
    assert hass_storage["homesense.secret"]["data"]["secret"] == secret
    assert len(bytes.fromhex(secret)) == 32
