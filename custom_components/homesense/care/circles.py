"""Who looks after whom. Cards name carers by their person entities, which every user can list."""

import hashlib
from typing import Final

import probatio

from homeassistant.auth.models import User
from homeassistant.const import STATE_ON, STATE_PLAYING, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er

from ..areas import as_label, room_id_of
from ..callers import CALLERS
from ..coordinator import HomeSenseConfigEntry
from ..errors import NoLoginError
from ..part import Errand, Part
from ..relay import RESIDENT, Command
from ..state import Json

CARER: Final = {probatio.Required("person"): cv.entity_domain("person"), probatio.Required("role"): str}


def _with_logins(hass: HomeAssistant, user: User, values: Json) -> Json:
    if "carers" not in values:
        return values
    return {**values, "carers": [each | _identity(hass, each["person"]) for each in values["carers"]]}


def _identity(hass: HomeAssistant, entity_id: str) -> Json:
    person = hass.states.get(entity_id)
    if person is None or not (user_id := person.attributes.get("user_id")):
        raise NoLoginError
    return {
        "id": hashlib.sha256(hass.data[CALLERS].login_of_id(user_id).encode()).hexdigest(),
        "name": as_label(person.name),
    }


async def _playing(hass: HomeAssistant, entry: HomeSenseConfigEntry, request: Json) -> bool:
    """Whether a call for help in a room may have come out of a player. Many televisions only ever say "on"."""
    registry = er.async_get(hass)
    return any(
        (player.state == STATE_PLAYING or (player.state == STATE_ON and player.attributes.get("device_class") == "tv"))
        and (source := registry.async_get(player.entity_id)) is not None
        and room_id_of(hass, entry.runtime_data.data, source) == request["room"]
        for player in hass.states.async_all(Platform.MEDIA_PLAYER)
    )


PART: Final = Part(
    commands={
        "care/circles": Command("GET", "care"),
        "care/update": Command(
            "PATCH",
            "residents/{resident_id}/care",
            {
                **RESIDENT,
                probatio.Optional("carers"): [CARER],
                probatio.Optional("chosen"): probatio.Maybe(str),
                probatio.Optional("share_words"): bool,
            },
            _with_logins,
        ),
        "care/safety_pause": Command("GET", "residents/{resident_id}/safety-pause", RESIDENT),
        "care/safety_pause/choose": Command(
            "POST", "residents/{resident_id}/safety-pause", {**RESIDENT, probatio.Required("agree"): bool}
        ),
    },
    errands={"playing": Errand(1, _playing)},
)
