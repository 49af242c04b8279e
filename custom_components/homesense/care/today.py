"""The Today card's one command. All but its reminders is what the caller could read in Home Assistant anyway."""

from typing import Final

import probatio

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import websocket_api
from homeassistant.const import ATTR_ENTITY_PICTURE, STATE_HOME, STATE_NOT_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util

from ..areas import area_of
from ..const import DOMAIN
from ..coordinator import HomeSenseCoordinator, running_coordinator
from ..errors import EngineError, NotFoundError
from ..log_guard import marked_private
from ..relay import ID, send_failure
from ..state import Json
from .agenda import async_agenda

WHERE: Final = {STATE_HOME: "home", STATE_NOT_HOME: "away", STATE_UNKNOWN: "unknown", STATE_UNAVAILABLE: "unknown"}
NOTHING_CHOSEN: Final[Json] = {"resident": None, "calendars": (), "visitors": (), "reminders": None}


def _room_name(coordinator: HomeSenseCoordinator, room_id: str | None) -> str | None:
    room = coordinator.data.rooms.get(room_id or "")
    area = area_of(coordinator.hass, room) if room else ar.async_get(coordinator.hass).async_get_area(room_id or "")
    return known.name if (known := area or room) else None


def _person(person: State, room: str | None) -> Json:
    where = WHERE.get(person.state, "zone")
    return {
        "person": person.entity_id,
        "name": person.name,
        "picture": person.attributes.get(ATTR_ENTITY_PICTURE),
        "where": "home" if room and where == "unknown" else where,
        "zone": person.state if where == "zone" else None,
        "room": room if where in ("home", "unknown") else None,
    }


def _family(coordinator: HomeSenseCoordinator, user: User) -> list[Json]:
    places, residents = coordinator.data.places or {}, coordinator.residents or {}
    sharing = [(residents[key], _room_name(coordinator, each.room)) for key, each in places.items() if key in residents]
    rooms = {resident.person: room for resident, room in sharing}
    family = [
        _person(each, rooms.get(each.entity_id))
        for each in coordinator.hass.states.async_all("person")
        if user.permissions.check_entity(each.entity_id, POLICY_READ)
    ]
    nobody = {"person": None, "picture": None, "zone": None}
    family += [
        nobody | {"name": resident.name, "where": "home" if room else "unknown", "room": room}
        for resident, room in sharing
        if not resident.person
    ]
    return sorted(family, key=lambda each: each["name"].casefold())


async def _chosen(coordinator: HomeSenseCoordinator, user: User, resident: str) -> Json:
    try:
        caller = coordinator.callers.for_user(user)
        return await coordinator.client.request(caller, "GET", "today", query={"resident": resident})
    except NotFoundError:
        if resident != "me":
            raise
        return NOTHING_CHOSEN  # An older engine has no such route.


@websocket_api.websocket_command(
    {probatio.Required("type"): f"{DOMAIN}/care/today", probatio.Optional("resident_id", default="me"): ID}
)
@websocket_api.async_response
async def _today(hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json) -> None:
    user = connection.user
    try:
        coordinator = running_coordinator(hass)
        chosen = await _chosen(coordinator, user, message["resident_id"])
    except EngineError as error:
        send_failure(connection, message["id"], error)
        return
    calendars, visitors = (
        [each for each in chosen[key] if user.permissions.check_entity(each, POLICY_READ)]
        for key in ("calendars", "visitors")
    )
    agenda, now = await async_agenda(hass, calendars, visitors), dt_util.now()
    today = {
        "now": now.isoformat(timespec="seconds"),
        "date": now.date().isoformat(),
        "resident": chosen["resident"],
        "family": _family(coordinator, user),
        **agenda,
        "reminders": chosen["reminders"],
    }
    connection.send_result(message["id"], marked_private(today))


@callback
def async_register_today(hass: HomeAssistant) -> None:
    """Register the command."""
    websocket_api.async_register_command(hass, _today)
