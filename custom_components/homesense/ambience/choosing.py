"""Which entities may be chosen for a room, and which for a resident's wearable."""

from collections.abc import Callable
import re
from typing import Final

import probatio

from homeassistant.auth.models import User
from homeassistant.components import websocket_api
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er

from ..areas import room_id_of
from ..const import DOMAIN
from ..coordinator import running_coordinator
from ..errors import EngineError, RefusedError
from ..relay import ID, send_failure
from ..state import Household, Json
from .dials import MODALITIES
from .groups import reached_through

MOST_OFFERED: Final = 200
SENSORS: Final = {"lux": "illuminance", "temperature": "temperature", "noise": "sound_pressure"}
# These have no device class. Names and units decide what is offered, but other such sensors can be chosen.
VITALS: Final = {
    "heart_rate": re.compile(r"\bbpm\b|heart.?rate(?!.?var)|pulse\b"),
    "variability": re.compile(r"hrv|heart.?rate.?var"),
    "stress": re.compile(r"stress"),
}


class ElsewhereError(RefusedError):
    """An entity is of the wrong kind, or in another room."""

    code = "not_for_this_room"


class NotYourWearableError(RefusedError):
    """A sensor is known to be another person's, or is no wearable's."""

    code = "not_your_wearable"


def _room_of(hass: HomeAssistant, household: Household, entity_id: str) -> str | None:
    entity = er.async_get(hass).async_get(entity_id)
    return room_id_of(hass, household, entity) if entity else None


def suits(hass: HomeAssistant, household: Household, room: str, kind: str, state: State) -> bool:
    """Whether an entity may be one of a room's `devices` or sensors. Those in another room have not been asked."""
    if kind in SENSORS:
        fits = state.domain == Platform.SENSOR and state.attributes.get("device_class") == SENSORS[kind]
    else:
        fits = state.domain in MODALITIES
    # A group may hold a housemate's lamp, and a speaker may be joined to theirs.
    entities = {state.entity_id} if kind in SENSORS else reached_through(hass, state.entity_id)
    return fits and all(_room_of(hass, household, each) in (room, None) for each in entities)


def checked_setup(hass: HomeAssistant, user: User, values: Json) -> Json:
    """Refuse what does not suit the room. What was chosen before may have gone missing, and can stay."""
    household, room = running_coordinator(hass).data, values["room_id"]
    before = household.raw.get("ambience", {}).get("rooms", {}).get(room, {}).get("devices", ())
    chosen = [("devices", each) for each in values.get("devices", ()) if each not in before]
    for kind, entity_id in [*chosen, *values.get("sensors", {}).items()]:
        if entity_id and not ((state := hass.states.get(entity_id)) and suits(hass, household, room, kind, state)):
            raise ElsewhereError(entity_id)
    return values


def _may_wear(hass: HomeAssistant, user: User, state: State) -> bool:
    if state.domain != Platform.SENSOR or state.attributes.get("device_class") not in (None, "duration", "frequency"):
        return False
    registry = er.async_get(hass)
    if (entity := registry.async_get(state.entity_id)) is None:
        return True
    entry = hass.config_entries.async_get_entry(entity.config_entry_id or "")
    if entry and entry.domain == "mobile_app":
        return entry.data.get("user_id") == user.id
    trackers = [
        registry.async_get(tracker)
        for person in hass.states.async_all("person")
        if person.attributes.get("user_id") not in (user.id, None)
        for tracker in person.attributes.get("device_trackers", ())
    ]
    return not entity.device_id or all(each.device_id != entity.device_id for each in trackers if each)


def claims(hass: HomeAssistant, user: User, values: Json) -> Json:
    """Each sensor with its device, by which the engine notices that two residents claim one watch."""
    found: Json = {}
    for vital, entity_id in values.items():
        if entity_id:
            if (state := hass.states.get(entity_id)) is None or not _may_wear(hass, user, state):
                raise NotYourWearableError(entity_id)
            entity = er.async_get(hass).async_get(entity_id)
            found[vital] = {"entity_id": entity_id, "device": (entity and entity.device_id) or entity_id}
    return found


def _offered(hass: HomeAssistant, user: User, wanted: Callable[[State], bool]) -> list[Json]:
    states = hass.states.async_all((*MODALITIES, Platform.SENSOR))
    readable = [each for each in states if wanted(each) and user.permissions.check_entity(each.entity_id, "read")]
    return [{"entity_id": each.entity_id, "name": each.name} for each in sorted(readable, key=lambda each: each.name)]


@websocket_api.websocket_command({"type": f"{DOMAIN}/ambience/options", probatio.Required("room_id"): ID})
@callback
def room_options(hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json) -> None:
    """What can be chosen for a room, its own area's first."""
    try:
        household, room = running_coordinator(hass).data, message["room_id"]
    except EngineError as error:
        send_failure(connection, message["id"], error)
        return

    def offered(kind: str) -> list[Json]:
        found = _offered(hass, connection.user, lambda state: suits(hass, household, room, kind, state))
        placed = [each | {"in_area": _room_of(hass, household, each["entity_id"]) == room} for each in found]
        return sorted(placed, key=lambda each: not each["in_area"])[:MOST_OFFERED]

    connection.send_result(message["id"], {kind: offered(kind) for kind in ("devices", *SENSORS)})


@websocket_api.websocket_command({"type": f"{DOMAIN}/ambience/wearable_options"})
@callback
def wearable_options(hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json) -> None:
    """The sensors that look like a wearable's, and are not known to be someone else's."""

    def offered(pattern: re.Pattern[str]) -> list[Json]:
        def wanted(state: State) -> bool:
            said = f"{state.entity_id} {state.name} {state.attributes.get('unit_of_measurement')}".lower()
            return bool(pattern.search(said)) and _may_wear(hass, connection.user, state)

        return _offered(hass, connection.user, wanted)[:MOST_OFFERED]

    connection.send_result(message["id"], {vital: offered(pattern) for vital, pattern in VITALS.items()})
