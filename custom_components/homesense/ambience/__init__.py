"""Small changes to a room's light, sound and temperature."""

from typing import Final

import probatio

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ..coordinator import HomeSenseConfigEntry
from ..part import Errand, Part
from ..relay import ID, RESIDENT, Command
from . import choosing
from .errands import AMBIENCE, Ambience, rooms_on

ROOM: Final[VolDictType] = {probatio.Required("room_id"): ID}
SENSOR: Final = probatio.Maybe(cv.entity_id)
# Home Assistant's media picker adds `metadata`, which the engine has no use for.
SOUND: Final = probatio.Schema(
    {
        probatio.Required("media_content_id"): str,
        probatio.Required("media_content_type"): str,
        probatio.Optional("title"): str,
    },
    extra=probatio.REMOVE_EXTRA,
)
OWN: Final = "residents/{resident_id}/ambience"


@callback
def _register(hass: HomeAssistant) -> None:
    hass.data[AMBIENCE] = Ambience(hass)
    websocket_api.async_register_command(hass, choosing.room_options)
    websocket_api.async_register_command(hass, choosing.wearable_options)


async def _start(hass: HomeAssistant, entry: HomeSenseConfigEntry) -> None:
    ambience, coordinator = hass.data[AMBIENCE], entry.runtime_data
    entry.async_on_unload(coordinator.async_add_listener(lambda: ambience.allow(rooms_on(coordinator))))
    entry.async_on_unload(lambda: ambience.allow({}))
    ambience.allow(rooms_on(coordinator))


PART: Final = Part(
    commands={
        "ambience/get": Command("GET", "ambience"),
        "ambience/mode": Command("POST", "ambience/rooms/{room_id}/mode", {**ROOM, probatio.Required("mode"): str}),
        "ambience/set_up": Command(
            "POST",
            "ambience/setup",
            {
                **ROOM,
                probatio.Optional("devices"): [cv.entity_id],
                probatio.Optional("sensors"): {probatio.Optional(kind): SENSOR for kind in choosing.SENSORS},
                probatio.Optional("media"): {str: probatio.Maybe(SOUND)},
                probatio.Optional("quiet_hours"): probatio.Maybe({str: str}),
                probatio.Optional("daily_limit"): int,
                probatio.Optional("ollama"): bool,
            },
            choosing.checked_setup,
        ),
        "ambience/answer": Command(
            "POST", "ambience/nudges/{nudge_id}", {probatio.Required("nudge_id"): ID, probatio.Required("answer"): str}
        ),
        "ambience/me": Command("GET", OWN, RESIDENT),
        "ambience/reset": Command("DELETE", OWN, RESIDENT),
        "ambience/correct": Command(
            "POST",
            f"{OWN}/preferences",
            {
                **RESIDENT,
                probatio.Required("context"): str,
                probatio.Required("nudge"): str,
                probatio.Required("leaning"): probatio.Any(None, int, float),
            },
        ),
        "ambience/wearable": Command(
            "PUT",
            f"{OWN}/wearable",
            {**RESIDENT, **{probatio.Optional(vital): SENSOR for vital in choosing.VITALS}},
            choosing.claims,
        ),
    },
    errands={
        "ambience_look": Errand(10, lambda hass, entry, request: hass.data[AMBIENCE].look(entry, request)),
        "ambience_act": Errand(20, lambda hass, entry, request: hass.data[AMBIENCE].act(entry, request)),
    },
    register=_register,
    start=_start,
)
