"""Routes about who looks after whom."""

from dataclasses import asdict
from functools import partial

import voluptuous as vol

from homesense.api.announcing import PERSON
from homesense.api.calls import Call, Document, Route
from homesense.domain.care import Carer, Role
from homesense.domain.errors import NotFoundError
from homesense.domain.people import Consent, Resident
from homesense.domain.settings import label
from homesense.privacy.access import Audience, is_guardian, may
from homesense.privacy.circles import Circles
from homesense.store import residents

_HASH = vol.All(str, vol.Match(r"[0-9a-f]{64}\Z", msg="expected the SHA-256 of a login"))
_CARER = {
    vol.Required("id"): _HASH,
    vol.Required("name"): label,
    vol.Required("person"): PERSON,
    vol.Required("role"): vol.Coerce(Role),
}
_CHOICES = {"carers": [_CARER], "chosen": vol.Maybe(_HASH), "share_words": bool}


def circle_document(resident: Resident) -> dict[str, object]:
    """A resident's circle."""
    circle = resident.circle
    return {
        "carers": [asdict(each) for each in circle.carers],
        "chosen": circle.confidant and circle.confidant.id,
        "share_words": circle.share_words,
    }


def _document(circles: Circles, call: Call, resident: Resident) -> Document:
    own = may(call.caller, Audience.SUBJECT, resident)
    return {
        "id": resident.id,
        "name": resident.name,
        "agreed": Consent.CARE in resident.consents,
        "role": "self" if own else resident.circle.role(call.caller.login),
        "guardian": is_guardian(call.caller.resident, resident),
        "awaiting_agreement": circles.waiting(resident.id),
        **circle_document(resident),
    }


def _mine(circles: Circles, call: Call) -> Document:
    return {
        "residents": [
            _document(circles, call, each)
            for each in residents.everyone(call.house.store.record).values()
            if may(call.caller, Audience.CIRCLE, each) or may(call.caller, Audience.SUBJECT_AND_GUARDIAN, each)
        ]
    }


def _choose(circles: Circles, call: Call) -> Document:
    given = call.given(_CHOICES)
    carers = [Carer(**each) for each in given["carers"]] if "carers" in given else call.subject.circle.carers
    if given.keys() & {"carers", "chosen"}:
        circles.check(call.subject, carers, given.get("chosen"))
    if "carers" in given:
        circles.choose_carers(call.subject, carers)
    if "share_words" in given:
        circles.share_words(call.subject, allowed=given["share_words"])
    if "chosen" in given:
        circles.choose_confidant(call.subject.id, given["chosen"])
    if (resident := residents.everyone(call.house.store.record).get(call.subject.id)) is None:
        raise NotFoundError("There is no such resident")
    return _document(circles, call, resident)


def routes(circles: Circles) -> list[Route]:
    """The routes."""
    return [
        Route("GET", "/api/care", Audience.USERS, partial(_mine, circles)),
        Route("PATCH", "/api/residents/{resident}/care", Audience.SUBJECT_AND_GUARDIAN, partial(_choose, circles)),
    ]
