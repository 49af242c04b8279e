"""Routes about alerts. Who may see or act on one depends on the alert, so each route asks `rights`."""

import asyncio
from dataclasses import dataclass
from datetime import UTC
from functools import partial

import voluptuous as vol
from aiohttp import web

from homesense.api import calling
from homesense.api.calls import ID, Call, Document, Route, Stream
from homesense.care.alerts import rights
from homesense.care.alerts.acknowledging import acknowledge, seen_by
from homesense.care.alerts.book import KEPT, MOST_ALERTS, Book
from homesense.care.alerts.emergencies import Emergencies
from homesense.care.alerts.quotes import Quotes
from homesense.care.alerts.trends import trends
from homesense.domain.alerts import Alert, Deed, Kind, State
from homesense.domain.errors import InputError, NotAllowedError
from homesense.domain.people import Caller
from homesense.domain.settings import validated, whole_number
from homesense.domain.talk import stamp
from homesense.privacy.access import Audience
from homesense.privacy.reach import Directory
from homesense.voice.drop_in import Visit
from homesense.voice.intercom import Intercom

_LIMIT = vol.Schema({vol.Optional("limit", default=50): vol.All(vol.Coerce(int), whole_number(1, MOST_ALERTS))})
_DAYS = vol.Schema({vol.Optional("days", default=14): vol.All(vol.Coerce(int), whole_number(1, KEPT.days))})
_ROOM = vol.Schema({"room": ID})


@dataclass(frozen=True)
class Desk:
    """What the routes work with."""

    book: Book
    emergencies: Emergencies
    quotes: Quotes
    directory: Directory
    intercom: Intercom


def alerts_document(desk: Desk, caller: Caller, limit: int | None = None) -> list[Document]:
    """The alerts that a caller may see: open ones first, then the newest."""
    found = [each for each in desk.book if rights.may_see(caller, each, desk.directory.residents)]
    found.sort(key=lambda each: (each.state is State.OPEN, each.running, each.at), reverse=True)
    return [_document(desk, caller, each) for each in found[:limit]]


def _document(desk: Desk, caller: Caller, alert: Alert) -> Document:
    residents, is_open = desk.directory.residents, alert.state is State.OPEN
    carer = alert.notice and alert.notice.carer
    acknowledged = alert.ended if alert.state is State.ACKNOWLEDGED else None
    return {
        **{key: getattr(alert, key) for key in ("id", "kind", "level", "state", "room", "rooms")},
        **{key: getattr(alert, key) for key in ("cause", "answer", "delivered")},
        "time": stamp(alert.at, UTC),
        "residents": rights.circles_of(caller, alert, residents),
        "turn": {"name": carer and carer.name} if is_open and alert.kind is Kind.EMERGENCY else None,
        "acknowledged": acknowledged and _deed(acknowledged) | {"called_off": alert.called_off},
        "drop_ins": [_deed(each) for each in alert.drop_ins],
        "words": desk.quotes.read(caller, alert),
        "may_acknowledge": is_open and rights.may_acknowledge(caller, alert, residents),
        "may_drop_in": rights.may_drop_in(caller, alert, residents),
    }


def _deed(deed: Deed) -> dict[str, object]:
    return {"name": deed.name, "time": stamp(deed.at, UTC)}


def _list(desk: Desk, call: Call) -> Document:
    return {"alerts": alerts_document(desk, call.caller, **validated(_LIMIT, dict(call.query)))}


def _acknowledge(desk: Desk, call: Call) -> Document:
    call.given({})
    return _document(
        desk, call.caller, acknowledge(call.caller, desk.book, call.path["alert"], desk.directory.residents)
    )


def _trends(desk: Desk, call: Call) -> Document:
    return trends(call.house, desk.book, call.subject.id, **validated(_DAYS, dict(call.query)))


async def _drop_in(desk: Desk, call: Call, request: web.Request) -> web.WebSocketResponse:
    directory, caller = desk.directory, call.caller
    await asyncio.to_thread(directory.refresh)
    alert = seen_by(caller, desk.book, call.path["alert"], directory.residents)

    def allowed() -> bool:
        now = desk.book.get(alert.id)
        return now is not None and rights.may_drop_in(caller, now, directory.residents)

    if not allowed() or not (carer := rights.as_carer(caller, alert, directory.residents)):
        raise NotAllowedError("Only a carer can drop in, and only during an emergency")
    room = validated(_ROOM, dict(call.query)).get("room", alert.room)
    if room not in alert.rooms:
        raise InputError("room: expected one of the rooms that heard it")
    # Any resident may be in that room, and only those in care see the alert.
    everyone = tuple(directory.residents)
    visit = Visit(room, everyone, allowed, partial(desk.emergencies.note_drop_in, alert.id, carer.name))
    return await calling.carry(lambda dialler: desk.intercom.drop_in(dialler, visit), carer.name, call, request)


def routes(desk: Desk) -> list[Route | Stream]:
    """The routes."""
    return [
        Route("GET", "/api/care/alerts", Audience.USERS, partial(_list, desk)),
        Route("POST", "/api/care/alerts/{alert}/acknowledge", Audience.USERS, partial(_acknowledge, desk)),
        Stream("GET", "/api/care/alerts/{alert}/call", Audience.USERS, partial(_drop_in, desk)),
        Route("GET", "/api/residents/{resident}/care/trends", Audience.CIRCLE, partial(_trends, desk)),
    ]
