"""Routes that keep rooms and sentinels in step with Home Assistant's areas and devices."""

from dataclasses import replace

import voluptuous as vol

from homesense.api.calls import ID, Call, Document, Route
from homesense.domain.errors import InputError, NotFoundError
from homesense.domain.settings import label
from homesense.privacy.access import Audience
from homesense.store import rooms


def _change_sentinel(call: Call) -> Document:
    given = call.given({"name": label, "room": label, "room_id": vol.Maybe(ID)})
    if given.get("room_id") and "room" not in given:
        raise InputError("room: needed with room_id")
    record, modes = call.house.store.record, call.house.modes
    with record.held():
        sentinel = next((each for each in rooms.sentinels(record) if each.id == call.path["sentinel"]), None)
        if sentinel is None:
            raise NotFoundError("There is no such sentinel")
        room_id = modes.room_named(given["room"], given.get("room_id")).id if "room" in given else sentinel.room
        modes.move(replace(sentinel, name=given.get("name", sentinel.name)), room_id)
    if room_id != sentinel.room:
        call.parts.roster.announce()
    return call.parts.state()


def _rename_room(call: Call) -> Document:
    call.house.modes.rename(call.path["room"], **call.given({vol.Required("name"): label}))
    return call.parts.state()


def _remove_room(call: Call) -> Document:
    call.house.modes.remove(call.path["room"])
    return call.parts.state()


ROUTES = (
    Route("PATCH", "/api/sentinels/{sentinel}", Audience.ADMINS, _change_sentinel),
    Route("PATCH", "/api/rooms/{room}", Audience.ADMINS, _rename_room),
    Route("DELETE", "/api/rooms/{room}", Audience.ADMINS, _remove_room),
)
