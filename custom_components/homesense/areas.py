"""Which of the engine's rooms is which of Home Assistant's areas."""

from typing import Final

from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from .state import Household, Room

LONGEST_NAME: Final = 60


def as_label(name: str) -> str:
    """A name as the engine will keep it."""
    printable = "".join(filter(str.isprintable, " ".join(name.split())))
    return " ".join(printable[:LONGEST_NAME].split())


def room_in(household: Household, area: ar.AreaEntry) -> Room | None:
    """An area's room. The engine reuses a room that had the area's name before the area existed."""
    name = as_label(area.name).casefold()
    namesakes = (room for room in household.rooms.values() if room.name.casefold() == name)
    return household.rooms.get(area.id) or next(namesakes, None)


@callback
def area_of(hass: HomeAssistant, room: Room) -> ar.AreaEntry | None:
    """A room's area."""
    areas = ar.async_get(hass)
    return areas.async_get_area(room.id) or areas.async_get_area_by_name(room.name)


@callback
def area_around(hass: HomeAssistant, entity: er.RegistryEntry) -> ar.AreaEntry | None:
    """The area that an entity, or else its device, or else that device's parent, is in."""
    return ar.async_get(hass).async_get_area(er.async_get_effective_area_id(hass, entity) or "")


def room_id_for(household: Household, area: ar.AreaEntry) -> str:
    """What the engine calls an area, which need have no sentinel."""
    return (room_in(household, area) or area).id


@callback
def room_id_of(hass: HomeAssistant, household: Household, entity: er.RegistryEntry) -> str | None:
    """What the engine calls the area that an entity is in."""
    area = area_around(hass, entity)
    return room_id_for(household, area) if area else None


@callback
def area_named(hass: HomeAssistant, sensor: State) -> ar.AreaEntry | None:
    """The area whose id, name or alias is a sensor's state."""
    areas, name = ar.async_get(hass), sensor.state
    found = areas.async_get_area(name) or areas.async_get_area_by_name(name)
    return found or next(iter(areas.async_get_areas_by_alias(name)), None)
