"""The one way in for what a client sends: a body of bounded size, and JSON that is safe to keep and to show."""

import asyncio
import json
import zlib
from typing import Any

from aiohttp import web

from homesense.domain.errors import InputError

LARGEST_BODY = 64 * 1024
_BODY_SECONDS = 60
_DEEPEST = 32
_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS


async def body_of(request: web.Request) -> bytes:
    """A request's body, up to its `client_max_size`."""
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            body = await request.read()
    except TimeoutError:
        raise InputError(f"The body took more than {_BODY_SECONDS} seconds to arrive") from None
    except (web.RequestPayloadError, ConnectionError):
        raise InputError("The body is cut short") from None
    packed = request.headers.get("Content-Encoding", "").lower() in {"gzip", "deflate"}
    return _unpacked(body, request.client_max_size) if body and packed else body


def _unpacked(body: bytes, most: int) -> bytes:
    """Left to aiohttp, the rest of a refused body would be unpacked too, for ten seconds and for any caller."""
    try:
        content = zlib.decompressobj(_GZIP_OR_ZLIB).decompress(body, most + 1)
    except zlib.error:
        raise InputError("The body is not in the encoding that its headers name") from None
    if len(content) > most:
        raise web.HTTPRequestEntityTooLarge(most, len(content))
    return content


def json_in(content: bytes | str) -> Any:  # noqa: ANN401 - a schema narrows it
    """The value in a body or a message."""
    try:
        value = json.loads(content)
    except (ValueError, RecursionError):
        raise InputError("The body is not JSON") from None
    _check(value, _DEEPEST)
    return value


def _check(value: object, depth: int) -> None:
    if isinstance(value, str):
        # JSON can spell half of a surrogate pair, which neither SQLite nor Home Assistant takes.
        if not value.isascii() and value.encode(errors="ignore").decode() != value:
            raise InputError("The body holds text that is not Unicode")
    elif isinstance(value, list | dict):
        if not depth:
            raise InputError(f"The body is nested more than {_DEEPEST} deep")
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(each, depth - 1)
