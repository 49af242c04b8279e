"""What Home Assistant says of the chosen devices and sensors, and how it is asked to act."""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import Any

import voluptuous as vol

from homesense.ambience.devices import Command, Device, Dial, Setting
from homesense.domain.ambience import HandChange, Measure, Modality, Nudge
from homesense.domain.clock import Clock
from homesense.domain.nudging import SENSORS, Setup
from homesense.voice.link import Link

_LOGGER = logging.getLogger(__name__)
_LOOK_SECONDS, _ACT_SECONDS = 10, 20
_NUMBER = vol.All(vol.Any(int, float), vol.Range(-1e9, 1e9))
_SECONDS = vol.All(_NUMBER, vol.Range(min=0))
_MEASURE = {"value": _NUMBER, "age": _SECONDS}
_MAYBE = vol.Maybe(_NUMBER)
_SETTING = {"value": _NUMBER, "origin": _MAYBE, "lowest": _MAYBE, "highest": _MAYBE, "notch": _NUMBER}
_DEVICE = {
    "entity": str,
    "available": bool,
    "on": bool,
    "plays": bool,
    "touched": vol.Maybe(_SECONDS),
    "dials": {vol.Optional(dial.value): _SETTING for dial in Dial},
}
_BY_HAND = {"age": _SECONDS, "modality": vol.Coerce(Modality), "nudge": vol.Maybe(vol.Coerce(Nudge))}
_ROOM = {"devices": [_DEVICE], "sensors": {vol.Optional(each): _MEASURE for each in SENSORS}, "by_hand": [_BY_HAND]}
_LOOK = vol.Schema(
    {
        "rooms": {vol.Optional(str): _ROOM},
        "wearables": {vol.Optional(str): _MEASURE},
        "standing": [str],
        "undone": [str],
    },
    required=True,
    extra=vol.REMOVE_EXTRA,
)


@dataclass(frozen=True)
class Sight:
    """One room. `by_hand` is since the last look."""

    devices: tuple[Device, ...]
    sensors: Mapping[str, Measure]
    by_hand: tuple[HandChange, ...]


@dataclass(frozen=True)
class Look:
    """The rooms and wearables that were asked about, the nudges that still stand, and those just undone by hand."""

    rooms: Mapping[str, Sight]
    wearables: Mapping[str, Measure]
    standing: Collection[str]
    undone: Collection[str]


async def look(
    link: Link, clock: Clock, setups: Mapping[str, Setup], keep: Collection[str], wearables: Collection[str]
) -> Look | None:
    """Look, and have every nudge put back but those to `keep`. None if Home Assistant does not say."""
    asked = {room: {"sensors": setup.sensors} for room, setup in setups.items()}
    answer = await link.ask(_LOOK_SECONDS, type="ambience_look", rooms=asked, keep=[*keep], wearables=[*wearables])
    if not isinstance(answer, dict):
        return None
    try:
        seen = _LOOK(answer)
    except vol.Invalid:
        _LOGGER.warning("What Home Assistant said of the rooms' devices could not be read")
        return None
    return Look(
        {room: _sight(each, setups[room], clock()) for room, each in seen["rooms"].items() if room in setups},
        {entity: Measure(**each) for entity, each in seen["wearables"].items()},
        seen["standing"],
        seen["undone"],
    )


async def act(link: Link, room: str, nudge: str, commands: Sequence[Command]) -> bool:
    """Whether Home Assistant carried out any of some commands."""
    orders = [asdict(each) for each in commands]
    return await link.ask(_ACT_SECONDS, type="ambience_act", room=room, nudge_id=nudge, commands=orders) is True


def _sight(seen: dict[str, Any], setup: Setup, now: datetime) -> Sight:
    devices = tuple(
        Device(
            each["entity"],
            each["available"],
            each["on"],
            {Dial(dial): Setting(**setting) for dial, setting in each["dials"].items()},
            each["plays"],
            None if each["touched"] is None else now - timedelta(seconds=each["touched"]),
        )
        for each in seen["devices"]
        if each["entity"] in setup.devices
    )
    return Sight(
        devices,
        {name: Measure(**each) for name, each in seen["sensors"].items()},
        tuple(
            HandChange(now - timedelta(seconds=one["age"]), one["modality"], one["nudge"]) for one in seen["by_hand"]
        ),
    )
