"""Read the chosen sensors. One that has no number is left out, so that it is missing and not zero."""

from collections.abc import Iterable

from homeassistant.const import UnitOfTemperature
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..state import Household, Json
from . import dials
from .choosing import suits


def of_room(
    hass: HomeAssistant, household: Household, room: str, chosen: dict[str, str], devices: Iterable[State]
) -> Json:
    """Each kind of sensor's value and age. With no thermometer chosen, a thermostat's will do."""
    sensors = {
        kind: measure(state, _last_heard_from(hass, state))
        for kind, entity in chosen.items()
        if (state := hass.states.get(entity)) and suits(hass, household, room, kind, state)
    }
    if "temperature" not in chosen:
        felt = (_felt(hass, each) for each in devices if each.domain == "climate")
        sensors["temperature"] = next(filter(None, felt), None)
    return {kind: each for kind, each in sensors.items() if each}


def _last_heard_from(hass: HomeAssistant, state: State) -> float:
    """Many sensors report only a change, so a value is as fresh as the last word from its device."""
    registry = er.async_get(hass)
    entity = registry.async_get(state.entity_id)
    siblings = er.async_entries_for_device(registry, entity.device_id) if entity and entity.device_id else []
    states = [state, *filter(None, (hass.states.get(each.entity_id) for each in siblings))]
    return max(each.last_reported_timestamp for each in states if each is state or dials.available(each))


def measure(state: State | None, at: float | None = None) -> Json | None:
    """A sensor's value, and the seconds since it was reported."""
    if state is None or (value := dials.number(state.state)) is None:
        return None
    if (unit := state.attributes.get("unit_of_measurement")) in tuple(UnitOfTemperature):
        value = dials.celsius(value, unit)
    return {"value": value, "age": max(0.0, dt_util.utcnow().timestamp() - (at or state.last_reported_timestamp))}


def _felt(hass: HomeAssistant, thermostat: State) -> Json | None:
    felt = dials.celsius(
        dials.number(thermostat.attributes.get("current_temperature")), hass.config.units.temperature_unit
    )
    age = max(0.0, dt_util.utcnow().timestamp() - _last_heard_from(hass, thermostat))
    return None if felt is None else {"value": felt, "age": age}
