"""Routes about the voices that are to be ignored."""

import voluptuous as vol

from homesense.api.calls import ID, Call, Document, Route
from homesense.domain.errors import ConflictError
from homesense.domain.house import Mode
from homesense.domain.settings import label
from homesense.privacy.access import Audience


def _ignored(call: Call) -> Document:
    return call.parts.ignoring.document()


def _learn(call: Call) -> Document:
    given = call.given({vol.Required("name"): label, vol.Required("room"): ID})
    if call.house.modes.room(given["room"]).mode is not Mode.FULL:
        raise ConflictError("A voice can be learned only in a room whose mode is full")
    call.parts.ignoring.start(**given)
    call.parts.roster.announce()
    return _ignored(call)


def _remove(call: Call) -> Document:
    call.parts.ignoring.remove(call.path["voice"])
    return _ignored(call)


ROUTES = (
    Route("GET", "/api/ignored-voices", Audience.RESIDENTS, _ignored),
    Route("POST", "/api/ignored-voices", Audience.RESIDENTS, _learn),
    Route("DELETE", "/api/ignored-voices/{voice}", Audience.RESIDENTS, _remove),
)
