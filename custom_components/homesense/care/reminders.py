"""Reminders and the day ahead."""

from typing import Final

import probatio

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ..areas import as_label
from ..coordinator import HomeSenseConfigEntry
from ..errors import RefusedError
from ..part import Errand, Part
from ..relay import ID, RESIDENT, Command
from ..state import Json
from .agenda import async_agenda
from .reminder_news import NEWS, ReminderNews
from .today import async_register_today

LIST: Final = "residents/{resident_id}/reminders"
ONE: Final = LIST + "/{reminder_id}"
REMINDER: Final[VolDictType] = {**RESIDENT, probatio.Required("reminder_id"): ID}
SOURCES: Final = ("calendars", "visitors", "doors")
# Only the types of words are checked here, since Home Assistant logs a value that fails its schema.
FIELDS: Final[VolDictType] = {
    probatio.Optional("text"): str,
    probatio.Optional("when"): dict,
    probatio.Optional("language"): str,
    probatio.Optional("done_when"): probatio.Maybe(
        {probatio.Required("entity_id"): cv.entity_id, probatio.Required("state"): str, probatio.Optional("name"): str}
    ),
    probatio.Optional("medicine"): bool,
    probatio.Optional("private"): bool,
}


class UnreadableError(RefusedError):
    """An entity does not exist, or the user may not read it. They are not told which."""

    code = "entity_not_readable"


def _readable(hass: HomeAssistant, user: User, entity_id: str) -> State:
    """Otherwise a reminder would show its maker the history of something that is closed to them."""
    if not user.permissions.check_entity(entity_id, POLICY_READ) or (state := hass.states.get(entity_id)) is None:
        raise UnreadableError(entity_id)
    return state


def _with_proof(hass: HomeAssistant, user: User, values: Json) -> Json:
    if not (proof := values.get("done_when")):
        return values
    state = _readable(hass, user, proof["entity_id"])
    return {**values, "done_when": proof | {"name": as_label(state.name) or as_label(state.entity_id)}}


def _with_sources(hass: HomeAssistant, user: User, values: Json) -> Json:
    for entity_id in (each for key in SOURCES for each in values.get(key, ())):
        _readable(hass, user, entity_id)
    return values


async def _start(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    hass.data[NEWS] = ReminderNews(hass, entry)


async def _take_news(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> Json:
    return hass.data[NEWS].take(request)


async def _agenda(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> Json:
    return await async_agenda(hass, request["calendars"], request["visitors"])


PART: Final = Part(
    commands={
        "care/reminders/list": Command("GET", LIST, RESIDENT),
        "care/reminders/add": Command("POST", LIST, {**RESIDENT, **FIELDS}, _with_proof),
        "care/reminders/update": Command("PATCH", ONE, {**REMINDER, **FIELDS}, _with_proof),
        "care/reminders/remove": Command("DELETE", ONE, REMINDER),
        "care/reminders/tick": Command("POST", f"{ONE}/tick", {**REMINDER, probatio.Required("done"): bool}),
        "care/reminders/sources": Command(
            "PATCH",
            "residents/{resident_id}/reminder-sources",
            {**RESIDENT, **{probatio.Optional(key): [cv.entity_id] for key in SOURCES}},
            _with_sources,
        ),
        "care/reminders/sharing": Command(
            "PATCH",
            "residents/{resident_id}/reminder-sharing",
            {**RESIDENT, **{probatio.Optional(key): bool for key in ("share", "todo", "everyone_can_read")}},
        ),
    },
    errands={"reminders": Errand(15, _take_news), "agenda": Errand(15, _agenda)},
    register=async_register_today,
    start=_start,
)
