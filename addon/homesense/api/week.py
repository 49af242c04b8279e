"""Routes about the week: reports, incidents, Home Assistant's events, and agreeing to Ollama."""

from datetime import date, timedelta

import voluptuous as vol

from homesense.api.calls import ID, Call, Document, Route
from homesense.domain.activity import Event, EventKind
from homesense.domain.clock import NEVER, from_epoch
from homesense.domain.errors import ConflictError, InputError
from homesense.domain.people import Resident
from homesense.domain.reading import IncidentKind
from homesense.domain.settings import ollama_url, validated
from homesense.dynamics.days import DAY, span_of
from homesense.dynamics.lamps import WEEK
from homesense.privacy import incidents, ollama
from homesense.privacy.access import Audience
from homesense.report.document import report_document
from homesense.report.markdown import markdown_of
from homesense.report.page import page_of
from homesense.report.shelf import sunday_of
from homesense.store import events, residents

_RECENT = timedelta(days=30)
# Events are kept to the second, so a chattering sensor adds one row a second at most.
_SECOND = timedelta(seconds=1)
_WHICH_WEEK = vol.Schema({"week": vol.Coerce(date.fromisoformat, msg="expected a date such as 2026-03-02")})
_EVENT = {
    vol.Required("kind"): vol.In([EventKind.DOOR.value, EventKind.MOTION.value, EventKind.MEDIA.value]),
    vol.Required("room"): ID,
}
_VERDICT = {
    vol.Required("verdict"): vol.In(["confirm", "reject", "relabel"]),
    "kind": vol.Coerce(IncidentKind),
}


def _week_asked(call: Call) -> date | None:
    return validated(_WHICH_WEEK, dict(call.query)).get("week")


def _report(call: Call, resident: Resident | None = None) -> Document:
    report = call.parts.shelf.report(_week_asked(call), resident)
    return report_document(report) | {"markdown": markdown_of(report), "html": page_of(report)}


def _incidents(call: Call) -> Document:
    record, zone = call.house.store.record, call.house.settings.zone
    start, end = call.house.clock() - _RECENT, NEVER
    if day := _week_asked(call):
        span = span_of(sunday_of(day) + DAY - WEEK, sunday_of(day), zone)
        start, end = span.start, span.end
    with record.held():
        found, names = incidents.own_moments(record, call.subject, start, end), residents.names(record)
    return {"incidents": [incidents.moment_document(each, call.subject, names, zone) for each in reversed(found)]}


def _verdict(call: Call) -> Document:
    given, record, resident = call.given(_VERDICT), call.house.store.record, call.subject
    if (given["verdict"] == "relabel") != ("kind" in given):
        raise InputError("kind: needed to relabel, and only then")
    with record.transaction():
        moment = incidents.own_moment(record, resident, call.path["incident"])
        kind = moment.case.incident.kind if given["verdict"] == "confirm" else given.get("kind")
        incidents.answer(record, resident, moment, kind)
        moment, names = incidents.own_moment(record, resident, moment.id), residents.names(record)
    call.house.verdict_given.send()
    return incidents.moment_document(moment, resident, names, call.house.settings.zone)


def _house_event(call: Call) -> Document:
    given, house = call.given(_EVENT), call.house
    # The engine's own clock is the one that pauses and erasures go by.
    start = from_epoch(int(house.clock().timestamp()))
    event = Event(start, start + _SECOND, given["room"], EventKind(given["kind"]))
    with house.store.record.transaction():
        if not house.gate.shut and house.gate.keeps(event.room, event):
            events.add(house.store.record, event)
    # Saying whether it was kept would show that someone had just asked to be forgotten there.
    return {}


def _ollama(call: Call) -> Document:
    choice, agreed = call.parts.ollama, ollama.agreed_url(call.house.store.record, call.subject.id)
    return {
        "url": choice and choice.url,
        "model": choice and choice.model,
        "agreed": choice is not None and agreed == choice.url,
    }


def _agree_to_ollama(call: Call) -> Document:
    given, choice = call.given({vol.Required("agree"): bool, "url": ollama_url}), call.parts.ollama
    if not given["agree"]:
        ollama.withdraw(call.house.store.record, call.subject.id)
    elif choice and given.get("url") == choice.url:
        ollama.agree(call.house.store.record, call.subject.id, choice.url, call.house.clock())
    else:
        raise ConflictError("Agreement must name the address of the Ollama that is set up now")
    return _ollama(call)


_ONE = "/api/residents/{resident}"
ROUTES = (
    Route("GET", "/api/report", Audience.HOUSEHOLD, _report),
    Route("POST", "/api/house-events", Audience.HOUSEHOLD, _house_event),
    Route("GET", f"{_ONE}/report", Audience.SUBJECT, lambda call: _report(call, call.subject)),
    Route("GET", f"{_ONE}/incidents", Audience.SUBJECT, _incidents),
    Route("POST", f"{_ONE}/incidents/{{incident}}", Audience.SUBJECT, _verdict),
    Route("GET", f"{_ONE}/ollama", Audience.SUBJECT, _ollama),
    Route("POST", f"{_ONE}/ollama", Audience.SUBJECT, _agree_to_ollama),
)
