"""How far a nudge moves each kind of device. It is pure. The integration checks the same limits again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from math import isfinite

from homesense.domain.ambience import Modality, Nudge

FADE_SECONDS = 20
SOFT_VOLUME = 20.0
MODALITIES = {
    "light": Modality.LIGHT,
    "media_player": Modality.SOUND,
    "climate": Modality.TEMPERATURE,
    "fan": Modality.TEMPERATURE,
}


class Dial(StrEnum):
    """What can be turned. Colour is in kelvin and a thermostat's target in °C; the rest are percentages."""

    BRIGHTNESS = "brightness"
    COLOUR = "colour"
    VOLUME = "volume"
    TARGET = "target"
    SPEED = "speed"


@dataclass(frozen=True)
class Limits:
    """One nudge's step, how far nudges may add up from where a person left it, and the range that none leaves."""

    domain: str
    step: float
    reach: float
    lowest: float
    highest: float


# Judgements: a step is about the least that is noticed. A fan's is the first of three speeds.
LIMITS = {
    Dial.BRIGHTNESS: Limits("light", 15, 30, 10, 100),
    Dial.COLOUR: Limits("light", 400, 800, 2200, 5500),
    Dial.VOLUME: Limits("media_player", 8, 16, 5, 100),
    Dial.TARGET: Limits("climate", 1, 2, 18, 26),
    Dial.SPEED: Limits("fan", 34, 34, 0, 67),
}
TURNS = {
    Nudge.WARM: (Dial.COLOUR, -1),
    Nudge.COOL: (Dial.COLOUR, 1),
    Nudge.DIM: (Dial.BRIGHTNESS, -1),
    Nudge.BRIGHT: (Dial.BRIGHTNESS, 1),
    Nudge.QUIETER: (Dial.VOLUME, -1),
    Nudge.WARMER: (Dial.TARGET, 1),
    Nudge.COOLER: (Dial.TARGET, -1),
    Nudge.BREEZE: (Dial.SPEED, 1),
}
_LEAST_OF_A_STEP = 0.25
_ROUNDING = 0.01


@dataclass(frozen=True)
class Setting:
    """Where a dial is, and where a person left it if it has been nudged since. `notch` is the least that it moves."""

    value: float
    origin: float | None = None
    lowest: float | None = None
    highest: float | None = None
    notch: float = 0.0


@dataclass(frozen=True)
class Device:
    """A chosen entity. `on` is a light that shines, a player that is in use, a thermostat or a fan that runs."""

    entity: str
    available: bool = True
    on: bool = True
    dials: Mapping[Dial, Setting] = field(default_factory=dict)
    plays: bool = False
    """Whether it can be given media, and be stopped."""
    touched: datetime | None = None
    """When a person or another automation last set it."""

    @property
    def domain(self) -> str:
        """Its kind in Home Assistant."""
        return self.entity.partition(".")[0]

    @property
    def modality(self) -> Modality | None:
        """What it changes."""
        return MODALITIES.get(self.domain)


@dataclass(frozen=True)
class Command:
    """Turn one dial from `start` to `value`, slowly. With `media`, play that at this volume."""

    entity: str
    dial: Dial
    start: float
    value: float
    fade_seconds: int = FADE_SECONDS
    media: str | None = None


def commands_for(nudge: Nudge, devices: Sequence[Device], media: str | None = None) -> tuple[Command, ...]:
    """What a nudge comes to. No light is switched on or off, and nothing that is playing is interrupted."""
    usable = list({each.entity: each for each in devices if each.available}.values())
    if nudge in TURNS:
        return tuple(command for each in usable if (command := _turned(each, *TURNS[nudge])))
    players = [each for each in usable if each.modality is Modality.SOUND]
    if not media or any(each.on for each in players):
        return ()
    for each in players:
        # With no volume to go by, it might start at full blast.
        if each.plays and (volume := each.dials.get(Dial.VOLUME)) and volume.value > 0 and isfinite(volume.value):
            return (Command(each.entity, Dial.VOLUME, volume.value, min(volume.value, SOFT_VOLUME), media=media),)
    return ()


def _turned(device: Device, dial: Dial, way: int) -> Command | None:
    limits, setting = LIMITS[dial], device.dials.get(dial)
    if setting is None or device.domain != limits.domain or not (device.on or dial is Dial.SPEED):
        return None
    origin = setting.value if setting.origin is None else setting.origin
    ends = (limits.highest, setting.highest) if way > 0 else (limits.lowest, setting.lowest)
    stops = [setting.value + way * limits.step, origin + way * limits.reach, *(end for end in ends if end is not None)]
    # A thermostat at 12 °C was put there for a reason.
    if not all(map(isfinite, (*stops, setting.notch))) or (
        dial is Dial.TARGET and not limits.lowest <= setting.value <= limits.highest
    ):
        return None
    room = min(way * (stop - setting.value) for stop in stops)
    if setting.notch > _ROUNDING:
        room = min(room, (room + _ROUNDING) // setting.notch * setting.notch)
    if room < limits.step * _LEAST_OF_A_STEP:
        return None
    return Command(device.entity, dial, setting.value, setting.value + way * room)
