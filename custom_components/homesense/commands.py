"""The WebSocket commands that the cards use."""

from typing import Final

import probatio

from homeassistant.auth.models import User
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from .errors import PersonTakenError
from .parts import PARTS
from .relay import ID, RESIDENT, Command
from .state import Json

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
    **{name: command for part in PARTS for name, command in part.commands.items()},
}
