"""Read and turn a device's dials, in the engine's units: percent, kelvin and °C."""

from dataclasses import dataclass
from math import isfinite
from typing import Final

from homeassistant.components.climate import ClimateEntityFeature, HVACMode
from homeassistant.components.fan import FanEntityFeature
from homeassistant.components.light import ColorMode, LightEntityFeature
from homeassistant.components.media_player import MediaPlayerEntityFeature, MediaPlayerState
from homeassistant.const import STATE_OFF, STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN, UnitOfTemperature
from homeassistant.core import HomeAssistant, State
from homeassistant.util.unit_conversion import TemperatureConverter, TemperatureDeltaConverter

from ..state import Json

MODALITIES: Final = {"light": "light", "media_player": "sound", "climate": "temperature", "fan": "temperature"}
SOFT_VOLUME: Final = 20
LARGEST: Final = 1e8
RESTING: Final = (MediaPlayerState.IDLE, MediaPlayerState.OFF, "standby")
TEMPERING: Final = (HVACMode.HEAT, HVACMode.COOL, HVACMode.AUTO, HVACMode.HEAT_COOL)


@dataclass(frozen=True)
class Dial:
    """The engine's own limits, the error that a device's rounding brings, and the nudge that each way is."""

    step: float
    reach: float
    lowest: float
    highest: float
    slack: float
    down: str | None
    up: str | None


DIALS: Final = {
    "brightness": Dial(15, 30, 10, 100, 1.5, "dim", "bright"),
    "colour": Dial(400, 800, 2200, 5500, 60, "warm", "cool"),
    "volume": Dial(8, 16, 5, 100, 1.1, "quieter", None),
    "target": Dial(1, 2, 18, 26, 0.2, "cooler", "warmer"),
    "speed": Dial(34, 34, 0, 67, 1.5, None, "breeze"),
}


@dataclass(frozen=True)
class Setting:
    """Where a dial is, the device's own range, and the least that it moves."""

    value: float
    lowest: float | None = None
    highest: float | None = None
    notch: float = 0.0


def number(value: object) -> float | None:
    """A finite number, or None for whatever else an integration has put in a state."""
    try:
        found = float(value)  # type: ignore[arg-type]
    except TypeError, ValueError:
        return None
    return found if isfinite(found) and abs(found) < LARGEST else None


def available(state: State) -> bool:
    """Whether Home Assistant knows how an entity stands."""
    return state.state not in (STATE_UNAVAILABLE, STATE_UNKNOWN)


def in_use(state: State) -> bool:
    """Whether a light shines, a thermostat or fan runs, or someone is using a player."""
    if state.domain == "media_player":
        return available(state) and state.state not in RESTING
    return state.state in (TEMPERING if state.domain == "climate" else (STATE_ON,))


def can(state: State, feature: int) -> bool:
    """Whether an entity has a feature."""
    return bool(int(number(state.attributes.get("supported_features")) or 0) & feature)


def plays(state: State) -> bool:
    """Whether it can be given media, and be stopped."""
    ends = MediaPlayerEntityFeature.STOP | MediaPlayerEntityFeature.PAUSE
    return state.domain == "media_player" and can(state, MediaPlayerEntityFeature.PLAY_MEDIA) and can(state, ends)


def fades_itself(state: State) -> bool:
    """Whether one call will do. The rest are turned a little at a time."""
    return state.domain in ("climate", "fan") or (state.domain == "light" and can(state, LightEntityFeature.TRANSITION))


def read(hass: HomeAssistant, state: State | None) -> dict[str, Setting]:
    """The dials that can be turned just now."""
    if state is None or not available(state):
        return {}
    given = {name: number(value) for name, value in state.attributes.items() if isinstance(value, int | float)}
    if state.domain == "light":
        return _of_light(state, given)
    if state.domain == "climate":
        return _of_thermostat(state, given, hass.config.units.temperature_unit)
    if state.domain == "fan" and can(state, FanEntityFeature.SET_SPEED):
        speed = given.get("percentage") if in_use(state) else 0
        preset = in_use(state) and state.attributes.get("preset_mode")
        return {} if speed is None or preset else {"speed": Setting(speed, notch=given.get("percentage_step") or 1)}
    volume = given.get("volume_level") if can(state, MediaPlayerEntityFeature.VOLUME_SET) else None
    return {} if volume is None else {"volume": Setting(volume * 100)}


def _of_light(state: State, given: dict[str, float | None]) -> dict[str, Setting]:
    # Turning a light that is off would switch it on.
    if not in_use(state):
        return {}
    found = {}
    if brightness := given.get("brightness"):
        found["brightness"] = Setting(brightness * 100 / 255)
    if state.attributes.get("color_mode") == ColorMode.COLOR_TEMP and (kelvin := given.get("color_temp_kelvin")):
        found["colour"] = Setting(kelvin, given.get("min_color_temp_kelvin"), given.get("max_color_temp_kelvin"))
    return found


def _of_thermostat(state: State, given: dict[str, float | None], unit: str) -> dict[str, Setting]:
    target, lowest, highest = (celsius(given.get(each), unit) for each in ("temperature", "min_temp", "max_temp"))
    if target is None or not in_use(state) or not can(state, ClimateEntityFeature.TARGET_TEMPERATURE):
        return {}
    step = given.get("target_temp_step") or (0.5 if unit == UnitOfTemperature.CELSIUS else 1)
    notch = TemperatureDeltaConverter.convert(step, unit, UnitOfTemperature.CELSIUS)
    return {"target": Setting(target, lowest, highest, notch)}


def celsius(value: float | None, unit: str) -> float | None:
    """A temperature in °C."""
    return None if value is None else TemperatureConverter.convert(value, unit, UnitOfTemperature.CELSIUS)


def action_for(hass: HomeAssistant, state: State, dial: str, value: float, seconds: float) -> tuple[str, Json]:
    """The action that turns a dial, and its data."""
    if dial == "volume":
        return "volume_set", {"volume_level": round(value / 100, 3)}
    if dial == "target":
        unit = hass.config.units.temperature_unit
        target = TemperatureConverter.convert(value, UnitOfTemperature.CELSIUS, unit)
        return "set_temperature", {"temperature": round(target, 1)}
    if dial == "speed":
        # Rounding up would be the next speed.
        speed = int(value + 0.01)
        if not speed and can(state, FanEntityFeature.TURN_OFF):
            return "turn_off", {}
        starts = state.state == STATE_OFF and can(state, FanEntityFeature.TURN_ON)
        return "turn_on" if starts else "set_percentage", {"percentage": speed}
    data = {"brightness": max(1, round(value * 2.55))} if dial == "brightness" else {"color_temp_kelvin": round(value)}
    return "turn_on", data | ({"transition": round(seconds)} if fades_itself(state) else {})


def programme(state: State, media: Json) -> list[object]:
    """What a player is playing, in the terms that stay the same from one track of a list to the next."""
    single = media["media_content_type"].partition("/")[0] in ("music", "audio", "track", "url")
    names = ("app_id", "source", "media_playlist", *(("media_content_id",) if single else ()))
    return [str(state.attributes.get(name)) for name in names]
