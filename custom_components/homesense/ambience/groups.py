"""What else a call to one entity reaches. A group gives each member the same value, and switches on any that is off."""

from typing import Final

from homeassistant.core import HomeAssistant, State

from . import dials

# Where members are listed: by a helper or Hue (as a set), and by ZHA or MQTT.
MEMBERS: Final = ("entity_id", "group_entities")
# Speakers that play together, each at its own volume.
JOINED: Final = "group_members"


def reached_through(hass: HomeAssistant, entity_id: str, lists: tuple[str, ...] = (*MEMBERS, JOINED)) -> set[str]:
    """An entity, its members, and theirs."""
    found, waiting = set[str](), [entity_id]
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            for members in map(state.attributes.get, lists) if (state := hass.states.get(each)) else ():
                waiting += map(str, members) if isinstance(members, list | tuple | set) else ()
    return found


def partly_off(hass: HomeAssistant, state: State) -> bool:
    """Whether turning it would switch on a member."""
    return dials.in_use(state) and not all(map(dials.in_use, _members(hass, state)))


def as_one(hass: HomeAssistant, state: State, dial: str, value: float) -> bool:
    """Whether every member stands at the group's value. Otherwise a small step is a leap, and cannot be put back."""
    settings = (dials.read(hass, each).get(dial) for each in _members(hass, state))
    return all(each and abs(each.value - value) <= dials.DIALS[dial].slack for each in settings)


def _members(hass: HomeAssistant, state: State) -> list[State]:
    found = map(hass.states.get, reached_through(hass, state.entity_id, MEMBERS))
    return [each for each in found if each and each.domain == state.domain and dials.available(each)]
