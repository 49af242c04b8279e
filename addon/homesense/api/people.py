"""Routes about one resident."""

from datetime import UTC, datetime

import voluptuous as vol

from homesense.api.calls import Call, Document, Route
from homesense.domain.clock import NEVER
from homesense.domain.errors import NotFoundError
from homesense.domain.people import Consent
from homesense.domain.settings import label, validated, whole_number
from homesense.domain.talk import stamp
from homesense.privacy import held
from homesense.privacy.access import Audience
from homesense.privacy.consent import Choices
from homesense.store import residents

_PERSON = vol.Maybe(vol.All(str, vol.Match(r"person\.\w{1,248}\Z", msg="expected a person entity")))
_LOGINS = vol.All([vol.All(str, vol.Match(r"[0-9a-f]{64}\Z", msg="expected a SHA-256"))], vol.Length(min=1, max=500))
_CHOICES = {"name": label, "consents": {vol.Coerce(Consent): bool}, "keep_words_days": whole_number(0, 3650)}


def _instant(text: str) -> datetime:
    try:
        if (instant := datetime.fromisoformat(text)).tzinfo:
            return instant.astimezone(UTC)
    except (ValueError, OverflowError):
        pass
    raise vol.Invalid("expected an ISO 8601 time with an offset")


_PAGE = vol.Schema(
    {
        vol.Optional("before", default=NEVER.isoformat()): _instant,
        vol.Optional("limit", default=50): vol.All(vol.Coerce(int), whole_number(1, 500)),
    }
)


def _everyone(call: Call) -> Document:
    return {
        "residents": [
            {"id": each.id, "name": each.name, "person": each.person, "has_login": each.login is not None}
            for each in residents.everyone(call.house.store.record).values()
        ]
    }


def _profile(call: Call, resident_id: str | None = None) -> Document:
    resident = residents.everyone(call.house.store.record).get(resident_id or call.subject.id)
    if resident is None:
        raise NotFoundError("There is no such resident")
    own = resident.login is not None and resident.login == call.caller.login
    return held.profile(call.house.store, resident, call.house.consents.waiting(resident.id), own=own)


def _join(call: Call) -> Document:
    given = call.given({vol.Required("name"): label, "person": _PERSON, vol.Optional("ward", default=False): bool})
    resident = call.house.consents.join(call.caller, given["name"], given.get("person"), ward=given["ward"])
    return _profile(call, resident.id)


def _choose(call: Call) -> Document:
    call.house.consents.choose(call.subject.id, Choices(**call.given(_CHOICES)))
    call.house.erasure.sweep()
    return _profile(call)


def _forget(call: Call) -> Document:
    call.house.erasure.forget_resident(call.subject.id)
    return {}


def _departure(call: Call) -> Document:
    call.house.erasure.forget_departed(call.subject, **call.given({vol.Required("logins"): _LOGINS}))
    return {}


def _claim(call: Call) -> Document:
    call.house.modes.claim(call.subject, call.path["room"], **call.given({vol.Required("mine"): bool}))
    return _profile(call)


def _exchanges(call: Call) -> Document:
    return {"exchanges": held.own_exchanges(call.house.store, call.subject, **validated(_PAGE, dict(call.query)))}


def _export(call: Call) -> Document:
    return {**held.export(call.house.store, call.subject), **call.parts.held(call.subject)}


def _start_enrolment(call: Call) -> Document:
    call.parts.enrolments.start(call.subject.id)
    return _enrolment(call)


def _enrolment(call: Call) -> Document:
    return call.parts.enrolments.document(call.subject.id)


def _stop_enrolment(call: Call) -> Document:
    call.parts.enrolments.stop(call.subject.id)
    return {}


def _offer_login(call: Call) -> Document:
    request = call.house.consents.offer_login(
        call.caller, call.subject.id, call.given({"person": _PERSON}).get("person")
    )
    return {"until": stamp(request.until, UTC)}


_ONE = "/api/residents/{resident}"
ROUTES = (
    Route("GET", "/api/residents", Audience.USERS, _everyone),
    Route("POST", "/api/residents", Audience.USERS, _join),
    Route("POST", "/api/rooms/{room}/claim", Audience.RESIDENTS, _claim),
    Route("GET", _ONE, Audience.SUBJECT_AND_GUARDIAN, _profile),
    Route("PATCH", _ONE, Audience.SUBJECT_AND_GUARDIAN, _choose),
    Route("DELETE", _ONE, Audience.SUBJECT_AND_GUARDIAN, _forget),
    Route("GET", f"{_ONE}/exchanges", Audience.SUBJECT, _exchanges),
    Route("GET", f"{_ONE}/export", Audience.SUBJECT, _export),
    Route("POST", f"{_ONE}/enrolment", Audience.SUBJECT_AND_GUARDIAN, _start_enrolment),
    Route("GET", f"{_ONE}/enrolment", Audience.SUBJECT_AND_GUARDIAN, _enrolment),
    Route("DELETE", f"{_ONE}/enrolment", Audience.SUBJECT_AND_GUARDIAN, _stop_enrolment),
    Route("POST", f"{_ONE}/login", Audience.USERS, _offer_login),
    Route("POST", f"{_ONE}/departure", Audience.ADMINS, _departure),
)
