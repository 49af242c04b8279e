"""The memory aid: its cards' commands, and a camera's picture for the engine."""

from typing import Final

import probatio

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.importlib import async_import_module

from ..areas import as_label, room_id_of
from ..coordinator import HomeSenseConfigEntry, running_coordinator
from ..errors import RefusedError
from ..part import Errand, Part
from ..relay import ID, RESIDENT, Command
from ..state import Household, Json

LARGEST_PICTURE: Final = 8 * 2**20
# A hint, which spares the link a full-size frame.
WIDTH, HEIGHT = 1280, 720
THEIRS: Final = "residents/{resident_id}"


class CameraError(RefusedError):
    """The camera does not exist, is not the user's to see, or is in no room with a sentinel."""

    code = "camera_without_room"


def _room_of(hass: HomeAssistant, household: Household, entity_id: str) -> str | None:
    entity = er.async_get(hass).async_get(entity_id)
    room = entity and room_id_of(hass, household, entity)
    return room if room in household.rooms else None


def _with_room(hass: HomeAssistant, user: User, values: Json) -> Json:
    entity_id = values["entity_id"]
    state, room = hass.states.get(entity_id), _room_of(hass, running_coordinator(hass).data, entity_id)
    if state is None or room is None or not user.permissions.check_entity(entity_id, POLICY_READ):
        raise CameraError
    return {"entity_id": entity_id, "name": as_label(state.name), "room": room}


async def _picture(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> bytes | bool:
    household, entity_id = entry.runtime_data.data, request["entity_id"]
    # It was agreed to in one room, and everyone is shown that room. A camera that was moved is not looked through.
    if (
        request["room"] not in household.raw.get("cameras", ())
        or _room_of(hass, household, entity_id) != request["room"]
    ):
        return False
    # Most homes never need it, and it loads numpy.
    camera = await async_import_module(hass, "homeassistant.components.camera")
    content: bytes = (await camera.async_get_image(hass, entity_id, width=WIDTH, height=HEIGHT)).content
    return content if len(content) <= LARGEST_PICTURE else False


PART: Final = Part(
    commands={
        "care/memories": Command(
            "GET", f"{THEIRS}/memories", {**RESIDENT, probatio.Optional("limit"): int, probatio.Optional("offset"): int}
        ),
        "care/add_memory": Command("POST", f"{THEIRS}/memories", {**RESIDENT, probatio.Required("text"): str}),
        "care/delete_memory": Command(
            "DELETE", f"{THEIRS}/memories/{{memory_id}}", {**RESIDENT, probatio.Required("memory_id"): ID}
        ),
        "care/things": Command("GET", f"{THEIRS}/things", RESIDENT),
        "care/add_thing": Command(
            "POST", f"{THEIRS}/things", {**RESIDENT, probatio.Required("thing"): str, probatio.Required("place"): str}
        ),
        "care/delete_thing": Command(
            "DELETE", f"{THEIRS}/things/{{thing_id}}", {**RESIDENT, probatio.Required("thing_id"): ID}
        ),
        "care/day": Command("GET", f"{THEIRS}/day", {**RESIDENT, probatio.Optional("date"): str}),
        "care/cameras": Command("GET", "cameras"),
        "care/add_camera": Command(
            "POST",
            f"{THEIRS}/cameras",
            {**RESIDENT, probatio.Required("entity_id"): cv.entity_domain("camera")},
            _with_room,
        ),
        "care/agree_to_camera": Command(
            "PATCH",
            f"{THEIRS}/cameras/{{camera_id}}",
            {
                **RESIDENT,
                probatio.Required("camera_id"): ID,
                probatio.Required("agreed"): bool,
                probatio.Optional("url"): str,
            },
        ),
        "care/delete_camera": Command("DELETE", "cameras/{camera_id}", {probatio.Required("camera_id"): ID}),
        "care/sightings": Command("GET", f"{THEIRS}/sightings", RESIDENT),
        "care/delete_sightings": Command("DELETE", f"{THEIRS}/sightings", RESIDENT),
    },
    errands={"picture": Errand(15, _picture)},
)
