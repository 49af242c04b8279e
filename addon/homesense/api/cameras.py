"""Routes about the memory aid's cameras, and what they saw."""

from dataclasses import asdict
from functools import partial

import voluptuous as vol

from homesense.api.calls import ID, Call, Document, Route
from homesense.care.memory.cameras import Cameras
from homesense.care.memory.phrasebook import phrasebook
from homesense.care.memory.telling import description
from homesense.domain.clock import NEVER, Period, from_epoch
from homesense.domain.errors import InputError
from homesense.domain.settings import label
from homesense.domain.talk import stamp
from homesense.privacy.access import Audience, may
from homesense.privacy.house import House
from homesense.store import residents, traces

EVER = Period(from_epoch(0), NEVER)
_MOST_LISTED = 200
_ENTITY = vol.All(str, vol.Match(r"camera\.\w{1,248}\Z", msg="expected a camera"))
_CAMERA = {vol.Required("entity_id"): _ENTITY, vol.Required("name"): label, vol.Required("room"): ID}


def sighting_documents(house: House, resident: str, most: int = -1) -> list[Document]:
    """What cameras saw for a resident, the latest first."""
    say = phrasebook(house.settings.languages[0]).say
    return [
        {
            "room": each.room,
            "at": stamp(each.at, house.settings.zone),
            "activity": each.activity,
            "things": [{"thing": thing, "place": place} for thing, place in each.things.items()],
            "text": description(each, say),
        }
        for each in traces.sightings(house.store.words, resident, EVER, most)
    ]


def _cameras(cameras: Cameras, call: Call) -> Document:
    everyone = residents.everyone(call.house.store.record).values()
    own = [each.id for each in everyone if may(call.caller, Audience.SUBJECT_AND_GUARDIAN, each)]
    url = cameras.ollama.url if cameras.ollama else ""
    return {
        "ollama": cameras.ollama and asdict(cameras.ollama),
        "cameras": [
            {
                "id": camera.id,
                "entity_id": camera.entity,
                "name": camera.name,
                "room": camera.room,
                "resident": camera.resident,
                "status": status,
                "agreed": {each: camera.agreements.get(each) == url for each in own},
            }
            for camera, status in cameras.statuses()
        ],
    }


def _choose(cameras: Cameras, call: Call) -> Document:
    given = call.given(_CAMERA)
    cameras.choose(call.subject.id, given["entity_id"], given["name"], given["room"])
    return _cameras(cameras, call)


def _agree(cameras: Cameras, call: Call) -> Document:
    given = call.given({vol.Required("agreed"): bool, "url": str})
    if not given["agreed"]:
        cameras.withdraw(call.subject.id, call.path["camera"])
    elif "url" in given:
        cameras.agree(call.subject, call.path["camera"], given["url"])
    else:
        raise InputError("url: expected the address that is agreed to")
    return _cameras(cameras, call)


def _remove(cameras: Cameras, call: Call) -> Document:
    cameras.remove(call.path["camera"])
    return {}


def _sightings(call: Call) -> Document:
    return {"sightings": sighting_documents(call.house, call.subject.id, _MOST_LISTED)}


def _delete_sightings(call: Call) -> Document:
    with call.house.erasure.of_words() as words:
        traces.delete_sightings(words, call.subject.id)
    return {}


def routes(cameras: Cameras) -> list[Route]:
    """The routes."""
    theirs = "/api/residents/{resident}"
    return [
        Route("GET", "/api/cameras", Audience.RESIDENTS, partial(_cameras, cameras)),
        Route("DELETE", "/api/cameras/{camera}", Audience.USERS, partial(_remove, cameras)),
        Route("POST", f"{theirs}/cameras", Audience.SUBJECT_AND_GUARDIAN, partial(_choose, cameras)),
        Route("PATCH", f"{theirs}/cameras/{{camera}}", Audience.SUBJECT_AND_GUARDIAN, partial(_agree, cameras)),
        Route("GET", f"{theirs}/sightings", Audience.SUBJECT, _sightings),
        Route("DELETE", f"{theirs}/sightings", Audience.SUBJECT, _delete_sightings),
    ]
