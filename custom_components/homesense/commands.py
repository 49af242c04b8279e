"""The WebSocket commands that the cards use.

Each is one of the engine's routes, called as the connection's own user. The engine decides who may do what.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Final

import probatio

from homeassistant.auth.models import User
from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from .const import DOMAIN
from .coordinator import running_coordinator
from .errors import EngineError, PersonTakenError
from .log_guard import guard_log, marked_private
from .state import Json

# Ids go into a path, where a dot or a slash could lead to another route.
ID: Final = probatio.All(str, probatio.Match(r"[\w-]{1,128}\Z"))
RESIDENT: Final[VolDictType] = {probatio.Optional("resident_id", default="me"): ID}
ROOM: Final[VolDictType] = {probatio.Required("room_id"): ID}
NAME: Final[VolDictType] = {probatio.Required("name"): str}
WEEK: Final[VolDictType] = {probatio.Optional("week"): str}
WEEKS: Final[VolDictType] = {probatio.Optional("weeks"): cv.positive_int}
HOURS: Final[VolDictType] = {probatio.Optional("quiet_hours"): probatio.Maybe({str: str})}
LANGUAGE: Final[VolDictType] = {probatio.Optional("language"): str}
# Only the types of words are checked here, since Home Assistant logs a value that fails its schema.
QUESTION: Final[VolDictType] = {
    **LANGUAGE,
    probatio.Required("question"): str,
    probatio.Optional("locale"): str,
    probatio.Optional("context"): probatio.Maybe(str),
}
ANNOUNCEMENT: Final[VolDictType] = {
    **LANGUAGE,
    probatio.Required("text"): str,
    probatio.Optional("residents"): [str],
    probatio.Optional("rooms"): [str],
    probatio.Optional("priority"): str,
    probatio.Optional("if_unknown"): str,
    probatio.Optional("expires_minutes"): int,
    probatio.Optional("only_when_alone"): bool,
    probatio.Optional("when_next_heard"): bool,
}


def _as_given(hass: HomeAssistant, user: User, values: Json) -> Json:
    return values


def _without_nulls(hass: HomeAssistant, user: User, values: Json) -> Json:
    return {name: value for name, value in values.items() if value is not None}


def _with_own_person(hass: HomeAssistant, user: User, values: Json) -> Json:
    for person in hass.states.async_all("person"):
        if person.attributes.get("user_id") == user.id:
            return {**values, "person": person.entity_id}
    return values


def _as_ward(hass: HomeAssistant, user: User, values: Json) -> Json:
    if "person" in values:
        person = hass.states.get(values["person"])
        # Someone with a login speaks for themselves.
        if person is None or person.attributes.get("user_id"):
            raise PersonTakenError
    return {**values, "ward": True}


@dataclass(frozen=True)
class Command:
    """A route. Fields named in the path go there; the rest become the query or body, through `complete`."""

    method: str
    path: str
    fields: VolDictType = field(default_factory=dict)
    complete: Callable[[HomeAssistant, User, Json], Json] = _as_given

    @property
    def changes_residents(self) -> bool:
        """Whether someone may have joined, left or been renamed by it."""
        return self.method != "GET" and self.path in ("residents", "residents/{resident_id}")


COMMANDS: Final = {
    "residents/list": Command("GET", "residents"),
    "residents/join": Command("POST", "residents", NAME, _with_own_person),
    "residents/add_ward": Command(
        "POST", "residents", {**NAME, probatio.Optional("person"): cv.entity_domain("person")}, _as_ward
    ),
    "residents/get": Command("GET", "residents/{resident_id}", RESIDENT),
    "residents/update": Command(
        "PATCH",
        "residents/{resident_id}",
        {
            **RESIDENT,
            probatio.Optional("name"): str,
            probatio.Optional("consents"): {str: bool},
            probatio.Optional("keep_words_days"): int,
        },
    ),
    "residents/forget": Command("DELETE", "residents/{resident_id}", RESIDENT),
    "residents/exchanges": Command(
        "GET",
        "residents/{resident_id}/exchanges",
        {**RESIDENT, probatio.Optional("before"): str, probatio.Optional("limit"): cv.positive_int},
    ),
    "residents/export": Command("GET", "residents/{resident_id}/export", RESIDENT),
    "residents/link_login": Command(
        "POST", "residents/{resident_id}/login", {probatio.Required("resident_id"): ID}, _with_own_person
    ),
    "enrolment/start": Command("POST", "residents/{resident_id}/enrolment", RESIDENT),
    "enrolment/get": Command("GET", "residents/{resident_id}/enrolment", RESIDENT),
    "enrolment/stop": Command("DELETE", "residents/{resident_id}/enrolment", RESIDENT),
    "rooms/claim": Command("POST", "rooms/{room_id}/claim", {**ROOM, probatio.Required("mine"): bool}),
    "rooms/agree": Command("POST", "rooms/{room_id}/agreement", {**ROOM, probatio.Required("agree"): bool}),
    "name_trial/start": Command("POST", "name-trial", {probatio.Optional("name"): str}),
    "name_trial/get": Command("GET", "name-trial"),
    "report/household": Command("GET", "report", WEEK),
    "report/own": Command("GET", "residents/me/report", WEEK),
    "incidents/list": Command("GET", "residents/me/incidents", WEEK),
    "incidents/answer": Command(
        "POST",
        "residents/me/incidents/{incident_id}",
        {
            probatio.Required("incident_id"): ID,
            probatio.Required("verdict"): str,
            probatio.Optional("kind"): str,
        },
    ),
    "ollama/get": Command("GET", "residents/me/ollama"),
    "ollama/agree": Command(
        "POST", "residents/me/ollama", {probatio.Required("agree"): bool, probatio.Optional("url"): str}
    ),
    "trends/household": Command("GET", "trends", WEEKS),
    "trends/own": Command("GET", "residents/me/trends", WEEKS),
    "house/day": Command("GET", "house", {probatio.Optional("day"): str}),
    "progress": Command("GET", "progress"),
    "sentinels/list": Command("GET", "sentinels"),
    "ignored/list": Command("GET", "ignored-voices"),
    "ignored/learn": Command("POST", "ignored-voices", {**NAME, probatio.Required("room"): ID}),
    "ignored/remove": Command("DELETE", "ignored-voices/{voice_id}", {probatio.Required("voice_id"): ID}),
    "ask": Command("POST", "ask", QUESTION, _without_nulls),
    "ask/suggestions": Command("GET", "ask/suggestions", LANGUAGE),
    "announce": Command("POST", "announce", ANNOUNCEMENT),
    "voice/get": Command("GET", "residents/{resident_id}/voice", RESIDENT),
    "voice/update": Command(
        "PATCH",
        "residents/{resident_id}/voice",
        {
            **RESIDENT,
            **HOURS,
            probatio.Optional("drop_in"): [ID],
            probatio.Optional("safety_rooms"): bool,
            probatio.Optional("cloud_speech"): bool,
            probatio.Optional("cloud_phone"): bool,
        },
    ),
    "voice/calls": Command("GET", "residents/{resident_id}/calls", RESIDENT),
    "voice/settings": Command("PATCH", "voice/settings", {**HOURS, probatio.Optional("carry_questions"): bool}),
}


@callback
def send_failure(connection: websocket_api.ActiveConnection, message_id: int, error: EngineError) -> None:
    """Send an error rather than raise it, as Home Assistant logs a raised error with the user's name."""
    connection.send_error(
        message_id,
        error.code,
        str(error),
        translation_domain=DOMAIN,
        translation_key=error.code,
        translation_placeholders=error.translation_placeholders,
    )


async def _relay(
    command: Command, hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json
) -> None:
    path = command.path.format_map(message).split("/")
    values = {
        name: value
        for name, value in message.items()
        if name not in ("id", "type") and f"{{{name}}}" not in command.path
    }
    try:
        coordinator = running_coordinator(hass)
        values = command.complete(hass, connection.user, values)
        answer = await coordinator.client.request(
            coordinator.callers.for_user(connection.user),
            command.method,
            *path,
            body=values if command.method in ("POST", "PATCH") else None,
            query=values if command.method == "GET" else None,
        )
    except EngineError as error:
        send_failure(connection, message["id"], error)
    else:
        connection.send_result(message["id"], marked_private(answer))
        if command.changes_residents:
            await coordinator.refresh_residents()


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    """Register every command."""
    guard_log()
    for name, command in COMMANDS.items():
        kind = f"{DOMAIN}/{name}"
        relay = partial(_relay, command)
        relay.__name__ = kind  # type: ignore[attr-defined]  # Home Assistant names the task after it.
        schema = websocket_api.BASE_COMMAND_MESSAGE_SCHEMA.extend({"type": kind, **command.fields})
        websocket_api.async_register_command(hass, kind, websocket_api.async_response(relay), schema)
