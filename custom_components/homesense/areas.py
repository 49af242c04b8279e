"""Which of the engine's rooms is which of Home Assistant's areas."""

from typing import Final

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar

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
