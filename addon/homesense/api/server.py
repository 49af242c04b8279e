"""Turn the routes into an aiohttp application: the token, the caller, each route's rule, and errors."""

import asyncio
import hmac
import logging
import re
import traceback
from collections import Counter
from collections.abc import Sequence
from functools import partial
from http import HTTPStatus

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from homesense.api import history, household, people, placing, voices, week
from homesense.api.bodies import LARGEST_BODY, body_of, json_in
from homesense.api.calls import Call, Parts, Route, Stream
from homesense.api.events import Events
from homesense.domain.errors import ConflictError, HomeSenseError, InputError, NotAllowedError, NotFoundError
from homesense.privacy.access import Audience, caller_from, may
from homesense.store import residents

_LOGGER = logging.getLogger(__name__)
# aiohttp answers malformed HTTP by itself. It would also log it, for any caller, with a traceback and a quotation.
_HTTP_LOGGER = _LOGGER.getChild("http")
_HTTP_LOGGER.addFilter(
    lambda record: (
        not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | web.RequestPayloadError))
    )
)
ROUTES = (*history.ROUTES, *household.ROUTES, *people.ROUTES, *placing.ROUTES, *voices.ROUTES, *week.ROUTES)
MOST_STREAMS = 100  # Of each route, so that too many of one kind cannot keep out a carer's call.
_LOGIN = re.compile(r"[0-9a-fA-F]{32,128}")
_AUTOMATION = re.compile(r"[\w.-]{1,255}", re.ASCII)
_STATUSES = {"invalid": 400, "unauthorized": 401, "not_allowed": 403, "not_found": 404, "conflict": 409}
_REASONS: dict[int, str] = {
    HTTPStatus.BAD_REQUEST: "Expected a WebSocket",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: f"The body is larger than {LARGEST_BODY // 1024} KiB",
}


class _UnauthorizedError(HomeSenseError):
    code = "unauthorized"


def application(parts: Parts, token: str, events: Events, more: Sequence[Route | Stream] = ()) -> web.Application:
    """The API, ready to be served, with `more` routes from the engine's features."""
    streaming: Counter[Stream] = Counter()

    async def admit(route: Route | Stream, request: web.Request) -> Call:
        offered = request.headers.get("Authorization", "").encode(errors="replace")
        if not hmac.compare_digest(offered, f"Bearer {token}".encode()):
            raise _UnauthorizedError("The token is missing or wrong")
        upload = isinstance(route, Stream) and route.method == "PUT"  # It reads its own body, to its own limit.
        body = b"" if upload else await body_of(request)
        return await asyncio.to_thread(_admitted, parts, route, request, body)

    async def serve(route: Stream, request: web.Request) -> web.StreamResponse:
        call = await admit(route, request)
        if streaming[route] >= MOST_STREAMS:
            raise ConflictError(f"At most {MOST_STREAMS} of these may be open at once")
        streaming[route] += 1
        try:
            return await route.serve(call, request)
        finally:
            streaming[route] -= 1

    async def respond(route: Route | Stream, request: web.Request) -> web.StreamResponse:
        if isinstance(route, Stream):
            return await serve(route, request)
        if route.audience is Audience.PUBLIC:
            return web.json_response(
                route.answer(Call(parts, caller_from(None, None, {}, admin=False), {}, {}, {}, None))
            )
        call = await admit(route, request)
        document = await asyncio.to_thread(route.answer, call)
        if route.method != "GET":
            events.nudge()
        return web.json_response(document, headers={"Cache-Control": "no-store"})

    http = {"logger": _HTTP_LOGGER, "auto_decompress": False}
    app = web.Application(client_max_size=LARGEST_BODY, middlewares=[_errors], handler_args=http)
    stream = Stream("GET", "/api/events", Audience.HOUSEHOLD, lambda _, request: events.stream(request))
    routes: list[Route | Stream] = [*ROUTES, stream, *more]
    for route in routes:
        app.router.add_route(route.method, route.path, partial(respond, route))
    app.cleanup_ctx.append(events.running)
    app.on_shutdown.append(events.hang_up)
    return app


def _admitted(parts: Parts, route: Route | Stream, request: web.Request, body: bytes) -> Call:
    everyone = residents.everyone(parts.house.store.record)
    caller = caller_from(
        _header(request, "X-HomeSense-Login", _LOGIN),
        _header(request, "X-HomeSense-Automation", _AUTOMATION),
        everyone,
        admin=request.headers.get("X-HomeSense-Admin") == "1",
    )
    named = request.match_info.get("resident")
    subject = caller.resident if named == "me" else everyone.get(named or "")
    if named and subject is None and caller.login:
        raise NotFoundError("You are not a resident yet" if named == "me" else "There is no such resident")
    if not may(caller, route.audience, subject):
        raise NotAllowedError("That is not yours to see or do")
    return Call(parts, caller, request.match_info, request.query, json_in(body) if body else {}, subject)


def _header(request: web.Request, name: str, form: re.Pattern[str]) -> str | None:
    value = request.headers.get(name)
    if value is not None and not form.fullmatch(value):
        raise InputError(f"{name} is malformed")
    return value


@web.middleware
async def _errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except HomeSenseError as error:
        code, message, status = error.code, str(error), _STATUSES.get(error.code, 500)
    except web.HTTPClientError as error:
        code, message, status = (
            "not_found" if error.status == HTTPStatus.NOT_FOUND else "invalid",
            _REASONS.get(error.status, error.reason),
            error.status,
        )
    except Exception as error:  # noqa: BLE001 - its message might quote words, so only its kind and place are logged
        place = "".join(traceback.format_tb(error.__traceback__))
        _LOGGER.error("A request failed with %s at\n%s", type(error).__name__, place)  # noqa: TRY400
        code, message, status = "failed", "The engine failed; its log says why", 500
    return web.json_response({"error": {"code": code, "message": message}}, status=status)
