"""Who looks after whom. Cards name carers by their person entities, which every user can list."""

import hashlib
from typing import Final

import probatio

from homeassistant.auth.models import User
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv

from ..callers import CALLERS
from ..errors import NoLoginError
from ..part import Part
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
    return {"id": hashlib.sha256(hass.data[CALLERS].login_of_id(user_id).encode()).hexdigest(), "name": person.name}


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
    }
)
