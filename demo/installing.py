"""What a homeowner clicks through, done over the same APIs."""

import re
import secrets
from contextlib import suppress

import aiohttp

from demo.family import SURNAME, Person
from demo.logins import Login
from demo.programs import LOOPBACK, Program
from demo.servers import token_of
from demo.waiting import DemoError, expect, until


async def onboard(session: aiohttp.ClientSession, home_assistant: Program, owner: Person) -> Login:
    """Make the first user, who is the administrator, and wait for Home Assistant to finish starting."""
    admin = _new_login(session, home_assistant.url, owner)

    async def welcoming() -> bool:
        home_assistant.check()
        with suppress(DemoError):  # The port opens before the routes are there.
            return bool(await admin.request("GET", "/api/onboarding"))
        return False

    await until("Home Assistant's welcome", welcoming)
    user = {"name": f"{owner.name} {SURNAME}", "username": admin.username, "password": admin.password}
    await admin.request("POST", "/api/onboarding/users", user | {"client_id": f"{admin.url}/", "language": "en"})
    await admin.sign_in()
    await until_running(admin)
    # Unless it is confirmed, the loopback address is given up for every interface after five minutes.
    await admin.command("http/config/promote")
    # That address came from YAML, of which Home Assistant would complain to whoever tries the demo.
    await admin.command("repairs/ignore_issue", domain="http", issue_id="deprecated_yaml", ignore=True)
    return admin


async def until_running(admin: Login) -> None:
    """Wait for Home Assistant to finish starting."""

    async def running() -> bool:
        with suppress(DemoError, aiohttp.ClientError):  # The port opens before the routes are there.
            return bool((await admin.request("GET", "/api/config"))["state"] == "RUNNING")
        return False

    await until("Home Assistant to finish starting", running)


async def add_user(admin: Login, person: Person) -> Login:
    """Make a person with a login, who is no administrator."""
    login, name = _new_login(admin.session, admin.url, person), f"{person.name} {SURNAME}"
    user = (await admin.command("config/auth/create", name=name, group_ids=["system-users"]))["user"]["id"]
    await admin.command(
        "config/auth_provider/homeassistant/create",
        user_id=user,
        username=login.username,
        password=login.password,
    )
    await admin.command("person/create", name=name, user_id=user)
    await login.sign_in()
    return login


async def add_mqtt(admin: Login, broker: Program) -> None:
    """Add the MQTT integration."""
    other = {"set_client_cert": False, "set_ca_cert": "off", "transport": "tcp"}
    step = await admin.flow("mqtt", {"broker": LOOPBACK, "port": broker.port, "other_settings": other})
    expect(step["type"] == "create_entry", f"MQTT was not added: {step}")


async def add_homesense(admin: Login, engine: Program) -> str:
    """Add the integration, and give its entry's id."""
    step = await admin.flow("homesense", {"url": engine.url, "token": token_of(engine)})
    expect(step["type"] == "create_entry", f"HomeSense was not added: {step}")
    return str(step["result"]["entry_id"])


async def pair_homesense(admin: Login, engine: Program) -> str:
    """Add the integration for an engine that serves TLS, with the code in its log, and give its entry's id."""

    async def codes() -> list[str]:
        return re.findall(r"enter this code: (\S+)", engine.log.read_text())

    code = (await until("a pairing code", codes))[-1]
    step = await admin.flow("homesense", {"url": f"{LOOPBACK}:{engine.port}", "code": code})
    expect(step["type"] == "create_entry", f"HomeSense was not paired: {step}")
    return str(step["result"]["entry_id"])


async def invite(admin: Login, entry: str, person: Person) -> None:
    """Invite someone to become a resident."""
    path = "/api/config/config_entries/subentries/flow"
    flow = (await admin.request("POST", path, {"handler": [entry, "resident"]}))["flow_id"]
    step = await admin.request("POST", f"{path}/{flow}", {"person": f"person.{person.name}_{SURNAME}".lower()})
    expect(step["type"] == "create_entry", f"{person.name} was not invited: {step}")


async def add_sentinel(admin: Login, entry: str, room: str) -> str:
    """Add a sentinel in a room's area, and give its key."""
    areas = await admin.command("config/area_registry/list")
    area = next((each for each in areas if each["name"].lower() == room.lower()), None)
    area = area or await admin.command("config/area_registry/create", name=room)
    answers = {"next_step_id": "add_sentinel"}, {"name": sentinel_in(room), "area": area["area_id"]}
    return str((await admin.flow(entry, *answers, options=True))["description_placeholders"]["key"])


async def remove_sentinel(admin: Login, entry: str, room: str) -> None:
    """Remove a room's sentinel."""
    menu = {"next_step_id": "remove_sentinel"}
    choices = (await admin.flow(entry, menu, options=True))["data_schema"][0]["selector"]["select"]["options"]
    sentinel = next(each["value"] for each in choices if each["label"] == sentinel_in(room))
    await admin.flow(entry, menu, {"sentinel": sentinel}, options=True)


def sentinel_in(room: str) -> str:
    """The name of a room's sentinel."""
    return f"{room} sentinel"


def _new_login(session: aiohttp.ClientSession, url: str, person: Person) -> Login:
    return Login(session, url, person.name.lower(), secrets.token_hex(4))
