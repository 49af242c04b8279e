"""Routes for talking with the companion in Assist, and for what is kept of its talks."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import voluptuous as vol
from aiohttp import web

from homesense.api.bodies import json_in
from homesense.api.calls import ID, Call, Document, Route, Stream
from homesense.api.companion import BASE, picture_document, words
from homesense.care.companion.phrasing import spoken_in
from homesense.care.companion.talks import Talks
from homesense.care.companion.typed import Message, Typed
from homesense.domain.companion import LONGEST_SAID, Remark
from homesense.domain.errors import HomeSenseError, InputError, NotFoundError
from homesense.domain.settings import validated
from homesense.privacy.access import Audience
from homesense.store import illustrations, remarks

_PAGE, _LONGEST_PAGE = 20, 100
_LARGEST_MESSAGE = 64 * 1024
_MESSAGE_SECONDS = 10
_PAGING = vol.Schema({"before": ID, "limit": vol.All(vol.Coerce(int), vol.Range(1, _LONGEST_PAGE))})
_MESSAGE = vol.Schema(
    {
        vol.Required("text"): words(LONGEST_SAID, least=1),
        vol.Required("language"): vol.All(str, vol.Length(max=35)),
        "room": vol.Maybe(ID),
    }
)


def talk_document(turns: Sequence[Remark]) -> Document:
    """One talk."""
    return {
        "id": turns[0].talk,
        "room": turns[0].room,
        "turns": [
            {
                "at": each.at.isoformat(),
                "by": "resident" if each.own else "companion",
                "text": each.text,
                "persona": each.persona,
                "intent": each.aim,
            }
            for each in turns
        ],
    }


def _talks(call: Call) -> Document:
    given, notes, resident = validated(_PAGING, dict(call.query)), call.house.store.notes, call.subject.id
    with notes.held():
        ids = remarks.talks(notes, resident)
        if "before" in given and given["before"] not in ids:
            raise NotFoundError("There is no such talk")
        page = ids[ids.index(given["before"]) + 1 if "before" in given else 0 :][: given.get("limit", _PAGE)]
        return {"talks": [talk_document(remarks.of_talk(notes, resident, each)) for each in page]}


def _delete(talks: Talks, call: Call) -> Document:
    talks.delete(call.subject.id, call.path.get("talk"))
    return {}


def _illustrations(call: Call) -> Document:
    return {"illustrations": illustrations.listed(call.house.store.notes, call.subject.id)}


def _illustration(call: Call) -> Document:
    return picture_document(illustrations.picture(call.house.store.notes, call.subject.id, call.path["memory"]))


def _delete_illustration(call: Call) -> Document:
    _illustration(call)
    with call.house.erasure.of_notes() as notes:
        illustrations.put_picture(notes, call.path["memory"], None)
    return {}


async def _message(call: Call, socket: web.WebSocketResponse) -> Message:
    try:
        async with asyncio.timeout(_MESSAGE_SECONDS):
            given = validated(_MESSAGE, json_in(await socket.receive_str()))
    except (TimeoutError, TypeError):
        raise InputError("Expected one JSON message") from None
    resident = call.caller.resident.id if call.caller.resident else None
    return Message(" ".join(given["text"].split()), spoken_in(given["language"]), resident, given.get("room"))


async def _serve(typed: Typed, call: Call, request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(timeout=2, max_msg_size=_LARGEST_MESSAGE, compress=False)
    await socket.prepare(request)

    async def send(sentence: str) -> None:
        await socket.send_json({"type": "sentence", "text": sentence})

    with suppress(ConnectionError):
        try:
            message = await _message(call, socket)
            # Reading is what answers the other end's pings while the model is slow.
            reading = asyncio.create_task(socket.receive())
            try:
                await socket.send_json({"type": "end", "goes_on": await typed.answer(message, send)})
            finally:
                reading.cancel()
                await asyncio.gather(reading, return_exceptions=True)
        except HomeSenseError as error:
            await socket.send_json({"type": "error", "code": error.code, "message": str(error)})
    await socket.close()
    return socket


def routes(talks: Talks, typed: Typed) -> list[Route | Stream]:
    """The routes."""
    return [
        Stream("GET", "/api/care/companion", Audience.HOUSEHOLD, partial(_serve, typed)),
        Route("GET", f"{BASE}/talks", Audience.SUBJECT, _talks),
        Route("DELETE", f"{BASE}/talks", Audience.SUBJECT, partial(_delete, talks)),
        Route("DELETE", f"{BASE}/talks/{{talk}}", Audience.SUBJECT, partial(_delete, talks)),
        Route("GET", f"{BASE}/illustrations", Audience.SUBJECT, _illustrations),
        Route("GET", f"{BASE}/illustrations/{{memory}}", Audience.SUBJECT, _illustration),
        Route("DELETE", f"{BASE}/illustrations/{{memory}}", Audience.SUBJECT, _delete_illustration),
    ]
