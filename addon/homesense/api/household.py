"""Routes about the house as a whole."""

from dataclasses import replace

import voluptuous as vol

from homesense import __version__
from homesense.api.calls import ID, Call, Document, Route
from homesense.domain.errors import NotAllowedError
from homesense.domain.house import Mode
from homesense.domain.settings import LONGEST_PAUSE_MINUTES, SETTINGS, label, whole_number
from homesense.hearing.kokora import check_name
from homesense.hearing.words import check_languages
from homesense.privacy.access import Audience, may

SCHEMA, MIN_SCHEMA = 1, 1
_WHO_SETS = {
    "name": Audience.ADMINS,
    "languages": Audience.ADMINS,
    "pause_minutes": Audience.USERS,
    "time_zone": Audience.HOUSEHOLD,
}


def _info(call: Call) -> Document:
    return {
        "engine_id": call.parts.engine_id,
        "version": __version__,
        "schema": SCHEMA,
        "min_schema": MIN_SCHEMA,
    }


def _state(call: Call) -> Document:
    return call.parts.state()


def _pause(call: Call) -> Document:
    minutes = call.given({"minutes": vol.Maybe(whole_number(1, LONGEST_PAUSE_MINUTES))}).get("minutes")
    call.house.pause.begin(minutes or call.house.settings.pause_minutes, automation=call.caller.automation)
    return _state(call)


def _resume(call: Call) -> Document:
    call.house.pause.resume(call.caller)
    return _state(call)


def _settings(call: Call) -> Document:
    changes = call.given(SETTINGS)
    for key in changes:
        if not may(call.caller, _WHO_SETS[key]):
            raise NotAllowedError(f"You may not change {key}")
    if "name" in changes:
        check_name(changes["name"])
    if "languages" in changes:
        check_languages(changes["languages"])
    with call.house.store.record.held():
        call.house.choose_settings(replace(call.house.settings, **changes))
    return _state(call)


def _mode(call: Call) -> Document:
    mode = call.given({vol.Required("mode"): vol.Coerce(Mode)})["mode"]
    call.house.modes.choose(call.caller, call.path["room"], mode)
    return _state(call)


def _agreement(call: Call) -> Document:
    call.house.modes.answer(call.subject, call.path["room"], **call.given({vol.Required("agree"): bool}))
    return _state(call)


def _add_sentinel(call: Call) -> Document:
    given = call.given({vol.Required("name"): label, vol.Required("room"): label, "room_id": vol.Maybe(ID)})
    room = call.house.modes.room_named(given["room"], given.get("room_id"))
    sentinel, key = call.parts.roster.add(given["name"], room)
    return {"id": sentinel.id, "name": sentinel.name, "room": room.id, "key": key}


def _remove_sentinel(call: Call) -> Document:
    call.parts.roster.remove(call.path["sentinel"])
    return {}


def _start_trial(call: Call) -> Document:
    name = call.given({"name": vol.Maybe(label)}).get("name") or call.house.settings.name
    check_name(name)
    # Trying "Ben" would tell whenever someone says "Ben, stop", so no trial is secret.
    call.parts.roster.announce()
    call.parts.trial.start(name)
    return _trial(call)


def _trial(call: Call) -> Document:
    return call.parts.trial.document()


ROUTES = (
    Route("GET", "/health", Audience.PUBLIC, lambda _: {"ok": True}),
    Route("GET", "/api/info", Audience.HOUSEHOLD, _info),
    Route("GET", "/api/state", Audience.HOUSEHOLD, _state),
    Route("POST", "/api/pause", Audience.HOUSEHOLD, _pause),
    Route("POST", "/api/resume", Audience.USERS_AND_AUTOMATIONS, _resume),
    Route("PATCH", "/api/settings", Audience.HOUSEHOLD, _settings),
    Route("POST", "/api/rooms/{room}/mode", Audience.HOUSEHOLD, _mode),
    Route("POST", "/api/rooms/{room}/agreement", Audience.RESIDENTS, _agreement),
    Route("GET", "/api/sentinels", Audience.HOUSEHOLD, lambda call: {"sentinels": call.parts.roster.documents()}),
    Route("POST", "/api/sentinels", Audience.ADMINS, _add_sentinel),
    Route("DELETE", "/api/sentinels/{sentinel}", Audience.ADMINS, _remove_sentinel),
    Route("POST", "/api/name-trial", Audience.USERS, _start_trial),
    Route("GET", "/api/name-trial", Audience.USERS, _trial),
)
