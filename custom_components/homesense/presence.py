"""What Home Assistant already knows of where people are."""

from collections.abc import Collection
import re
from typing import Final

from homeassistant.const import STATE_HOME, STATE_OFF, STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN, Platform
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er

from .areas import area_named, room_id_for, room_id_of
from .const import CONF_PRESENCE
from .coordinator import HomeSenseConfigEntry
from .state import Json

DOMAINS: Final = (Platform.BINARY_SENSOR, Platform.SENSOR)
# Not motion: a room in which someone sits still has not emptied.
OCCUPANCY: Final = ("occupancy", "presence")
# Cameras' sensors have no device class of their own. The key is the same in every language; the id is a fallback.
SEES_A_PERSON: Final = re.compile(r"(^|[._])person(_detected|_occupancy)?$")
COUNTS_PEOPLE: Final = re.compile(r"(^|[._])(person|people)_count$")
MOST_PEOPLE: Final = 1000


def senses_people(state: State, entity: er.RegistryEntry, chosen: Collection[str]) -> bool:
    """Whether a sensor says that its room is occupied, or by how many."""
    if chosen:
        return entity.id in chosen
    pattern = COUNTS_PEOPLE if state.domain == Platform.SENSOR else SEES_A_PERSON
    if any(pattern.search(name) for name in (entity.translation_key or "", state.entity_id)):
        return True
    # Frigate also has one for cats, and one for cars.
    return state.attributes.get("device_class") in OCCUPANCY and entity.platform != "frigate"


@callback
def presence(hass: HomeAssistant, entry: HomeSenseConfigEntry, room_sensors: dict[str, str]) -> Json:
    """The link's `presence` message. It names nobody who is not a resident."""
    household, registry = entry.runtime_data.data, er.async_get(hass)
    home: dict[str, bool] = {}
    room: dict[str, str] = {}
    for resident in (entry.runtime_data.residents or {}).values():
        if (person := hass.states.get(resident.person or "")) is None:
            continue
        if person.state not in (STATE_UNKNOWN, STATE_UNAVAILABLE):
            home[person.entity_id] = person.state == STATE_HOME
        if (sensor := hass.states.get(room_sensors.get(resident.id, ""))) and (area := area_named(hass, sensor)):
            room[person.entity_id] = room_id_for(household, area)

    occupied: dict[str, bool] = {}
    people: dict[str, int] = {}
    chosen = entry.options.get(CONF_PRESENCE, ())
    for state in hass.states.async_all(DOMAINS):
        entity = registry.async_get(state.entity_id)
        if not entity or not senses_people(state, entity, chosen) or not (where := room_id_of(hass, household, entity)):
            continue
        if counted := re.fullmatch(r"([0-9]+)(\.0+)?", state.state):
            people[where] = min(max(people.get(where, 0), int(counted[1])), MOST_PEOPLE)
        if counted or state.state in (STATE_ON, STATE_OFF):
            occupied[where] = occupied.get(where, False) or state.state == STATE_ON or bool(people.get(where))
    return {"home": home, "room": room, "occupied": occupied, "people": people}
