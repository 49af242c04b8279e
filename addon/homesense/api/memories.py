"""Routes about a resident's memories, things and day."""

from collections.abc import Callable
from datetime import date, timedelta, tzinfo
from functools import partial

import voluptuous as vol

from homesense.api.calls import Call, Document, Route
from homesense.care.memory.day import outline
from homesense.care.memory.memories import Memories
from homesense.care.memory.requests import ASKED_TO_KEEP
from homesense.care.memory.things import Things
from homesense.domain.clock import Period, Timed, day_of, start_of
from homesense.domain.errors import InputError
from homesense.domain.memory import Memory, Placing
from homesense.domain.settings import validated
from homesense.domain.talk import stamp
from homesense.privacy.access import Audience
from homesense.privacy.circles import Circles

_USUAL_PAGE, _LARGEST_PAGE = 100, 500
_PAGE = vol.Schema(
    {
        vol.Optional("limit", default=_USUAL_PAGE): vol.All(vol.Coerce(int), vol.Range(1, _LARGEST_PAGE)),
        vol.Optional("offset", default=0): vol.All(vol.Coerce(int), vol.Range(min=0)),
    }
)
_DAY = vol.Schema({"date": vol.Date()})
_YEARS = range(2000, 3000)


def memory_document(memory: Memory, zone: tzinfo) -> Document:
    """A memory."""
    return {"id": memory.id, "text": memory.text, "at": stamp(memory.at, zone), "importance": memory.importance}


def thing_document(placing: Placing, zone: tzinfo) -> Document:
    """A thing and its place."""
    return {"id": placing.id, "thing": placing.thing, "place": placing.place, "at": stamp(placing.at, zone)}


def span_document(span: Timed, zone: tzinfo) -> dict[str, object]:
    """A start and an end."""
    return {"start": stamp(span.start, zone), "end": stamp(span.end, zone)}


def _memories(memories: Memories, call: Call) -> Document:
    given, kept = validated(_PAGE, dict(call.query)), memories.of(call.subject.id)
    page = kept[given["offset"] :][: given["limit"]]
    return {"memories": [memory_document(each, call.house.settings.zone) for each in page], "total": len(kept)}


def _add_memory(memories: Memories, circles: Circles, call: Call) -> Document:
    text = call.given({vol.Required("text"): str})["text"]
    memory = memories.add(circles.in_care(call.subject.id).id, text, importance=ASKED_TO_KEEP, room=None)
    return memory_document(memory, call.house.settings.zone)


def _things(things: Things, call: Call) -> Document:
    return {"things": [thing_document(each, call.house.settings.zone) for each in things.of(call.subject.id)]}


def _add_thing(things: Things, circles: Circles, call: Call) -> Document:
    given = call.given({vol.Required("thing"): str, vol.Required("place"): str})
    return thing_document(things.add(circles.in_care(call.subject.id).id, **given), call.house.settings.zone)


def _delete(delete: Callable[[str, str], None], what: str, call: Call) -> Document:
    delete(call.subject.id, call.path[what])
    return {}


def _day(circles: Circles, call: Call) -> Document:
    house, zone = call.house, call.house.settings.zone
    given = validated(_DAY, dict(call.query))
    day = date(*map(int, given["date"].split("-"))) if given else day_of(house.clock(), zone)
    if day.year not in _YEARS:
        raise InputError("date: expected a date of this millennium")
    period = Period(start_of(day, zone), start_of(day + timedelta(days=1), zone))
    found = outline(house, circles.in_care(call.subject.id), period)
    return {
        "date": day.isoformat(),
        "entries": [{"kind": each.kind, "room": each.room} | span_document(each, zone) for each in found.entries],
        "unheard": [span_document(each, zone) for each in found.unheard],
    }


def routes(memories: Memories, things: Things, circles: Circles) -> list[Route]:
    """The routes."""
    theirs, own = "/api/residents/{resident}", Audience.SUBJECT
    return [
        Route("GET", f"{theirs}/memories", own, partial(_memories, memories)),
        Route("POST", f"{theirs}/memories", own, partial(_add_memory, memories, circles)),
        Route("DELETE", f"{theirs}/memories/{{memory}}", own, partial(_delete, memories.delete, "memory")),
        Route("GET", f"{theirs}/things", own, partial(_things, things)),
        Route("POST", f"{theirs}/things", own, partial(_add_thing, things, circles)),
        Route("DELETE", f"{theirs}/things/{{thing}}", own, partial(_delete, things.delete, "thing")),
        Route("GET", f"{theirs}/day", Audience.CIRCLE, partial(_day, circles)),
    ]
