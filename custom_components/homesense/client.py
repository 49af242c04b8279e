"""A client for the engine's HTTP API and event stream."""

from collections.abc import AsyncGenerator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Final
from urllib.parse import quote

import aiohttp
from yarl import URL

from .errors import (
    CertificateError,
    ConflictError,
    EngineError,
    EngineTooNewError,
    EngineTooOldError,
    GarbledError,
    InvalidError,
    NotAllowedError,
    NotFoundError,
    TokenError,
    UnreachableError,
    UntrustedError,
)
from .state import Choices, Engine, Household, Json, Mode, Resident, Sentinel, Trial

SCHEMA: Final = 1

# Loading a model can hold up a TLS handshake.
TIMEOUT: Final = aiohttp.ClientTimeout(total=60, connect=20)
# An announcement is answered only when it has been played.
ANNOUNCE_TIMEOUT: Final = aiohttp.ClientTimeout(total=240, connect=20)
# Forgetting a voice rewrites the whole record, which after years takes minutes on a small machine.
FORGETTING_TIMEOUT: Final = aiohttp.ClientTimeout(total=1800, connect=20)
# An engine whose host lost power closes nothing; only a missed pong shows that it is gone.
HEARTBEAT_SECONDS: Final = 20

ERRORS: Final[dict[str, type[EngineError]]] = {
    error.code: error for error in (InvalidError, NotAllowedError, NotFoundError, ConflictError)
}
# A refused WebSocket handshake shows its status, but not its body.
HANDSHAKE_ERRORS: Final[dict[int, type[EngineError]]] = {
    HTTPStatus.BAD_REQUEST: InvalidError,
    HTTPStatus.UNAUTHORIZED: TokenError,
    HTTPStatus.FORBIDDEN: NotAllowedError,
    HTTPStatus.NOT_FOUND: NotFoundError,
}


@dataclass(frozen=True, kw_only=True)
class Caller:
    """On whose behalf a request is made."""

    login: str | None = field(default=None, repr=False)
    admin: bool = False
    automation: str | None = None

    @property
    def headers(self) -> dict[str, str]:
        """The headers that tell the engine so."""
        headers = {
            "X-HomeSense-Login": self.login,
            "X-HomeSense-Admin": "1" if self.admin else None,
            "X-HomeSense-Automation": self.automation,
        }
        return {name: value for name, value in headers.items() if value}


NOBODY: Final = Caller()


def _parsed[T](parse: Callable[[Json], T], answer: Json) -> T:
    try:
        return parse(answer)
    except (KeyError, TypeError, ValueError) as error:
        raise GarbledError from error


def _error(answer: Json) -> EngineError:
    return ERRORS.get(answer["error"]["code"], EngineError)(answer["error"]["message"])


def _timeout(method: str, path: tuple[str, ...]) -> aiohttp.ClientTimeout:
    match method, path:
        case "POST", ("announce",):
            return ANNOUNCE_TIMEOUT
        case ("DELETE", ("residents" | "ignored-voices", _)) | ("POST", ("residents", _, "departure")):
            return FORGETTING_TIMEOUT
    return TIMEOUT


def _failure(error: Exception) -> EngineError:
    if isinstance(error, aiohttp.ServerFingerprintMismatch):
        return CertificateError()
    return UntrustedError() if isinstance(error, aiohttp.ClientConnectorCertificateError) else UnreachableError()


class Client:
    """One engine, reached with its token. With a `fingerprint`, only the certificate with that SHA-256 will do."""

    def __init__(
        self, session: aiohttp.ClientSession, url: str, token: str | None, fingerprint: bytes | None = None
    ) -> None:
        self._session = session
        self._api = URL(url) / "api"
        self._authorization = {"Authorization": f"Bearer {token}"} if token else {}
        self._ssl = aiohttp.Fingerprint(fingerprint) if fingerprint else True

    async def request(
        self,
        caller: Caller,
        method: str,
        *path: str,
        body: Json | None = None,
        query: Json | None = None,
    ) -> Json:
        """Call the route at `/api/` + `path`, and return its answer."""
        try:
            # A redirect would carry the caller's login to another address.
            async with self._session.request(
                method,
                self._url(path),
                json=body,
                params=query,
                headers=self._authorization | caller.headers,
                timeout=_timeout(method, path),
                allow_redirects=False,
                ssl=self._ssl,
            ) as response:
                if response.status == HTTPStatus.UNAUTHORIZED:
                    raise TokenError
                answer = await response.json(content_type=None)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise _failure(error) from error
        except ValueError:
            # The parser's error holds the body, which may hold words.
            raise GarbledError from None
        if not isinstance(answer, dict):
            raise GarbledError
        if response.status >= HTTPStatus.MULTIPLE_CHOICES:
            raise _parsed(_error, answer)
        return answer

    @asynccontextmanager
    async def socket(
        self, caller: Caller, *path: str, query: Json | None = None
    ) -> AsyncGenerator[aiohttp.ClientWebSocketResponse]:
        """Open the WebSocket at `/api/` + `path`. A message that cannot be read ends it with a `GarbledError`."""
        try:
            async with self._session.ws_connect(
                self._url(path),
                params=query,
                headers=self._authorization | caller.headers,
                heartbeat=HEARTBEAT_SECONDS,
                ssl=self._ssl,
            ) as socket:
                yield socket
        except aiohttp.WSServerHandshakeError as error:
            raise HANDSHAKE_ERRORS.get(error.status, UnreachableError)(error.message) from None
        except (aiohttp.ClientError, ConnectionError, TimeoutError) as error:
            raise _failure(error) from error
        except KeyError, TypeError, ValueError:
            # The parser's error holds the message, which may hold words.
            raise GarbledError from None

    async def handshake(self) -> Engine:
        """Find out which engine this is, and that we understand each other."""
        engine = _parsed(Engine.parse, await self.request(NOBODY, "GET", "info"))
        if engine.schemas.start > SCHEMA:
            raise EngineTooNewError(engine.version)
        if SCHEMA not in engine.schemas:
            raise EngineTooOldError(engine.version)
        return engine

    async def states(self) -> AsyncGenerator[Household]:
        """Yield the state now and at each change, until the engine hangs up."""
        async with self.socket(NOBODY, "events") as socket:
            async for message in socket:
                if message.type is aiohttp.WSMsgType.TEXT and (event := message.json())["type"] == "state":
                    yield Household.parse(event["state"])

    async def state(self) -> Household:
        """The state now."""
        return await self._household(NOBODY, "GET", "state")

    async def pause(self, caller: Caller, minutes: int | None = None) -> Household:
        """Pause the whole house, by default for the household's usual time."""
        body = {} if minutes is None else {"minutes": minutes}
        return await self._household(caller, "POST", "pause", body=body)

    async def resume(self, caller: Caller) -> Household:
        """End the pause."""
        return await self._household(caller, "POST", "resume", body={})

    async def change_settings(self, caller: Caller, settings: Json) -> Household:
        """Change the given settings and leave the rest."""
        return await self._household(caller, "PATCH", "settings", body=settings)

    async def set_mode(self, caller: Caller, room_id: str, mode: Mode) -> Household:
        """Lower a room's mode, or ask to raise it."""
        return await self._household(caller, "POST", "rooms", room_id, "mode", body={"mode": mode})

    async def rename_room(self, caller: Caller, room_id: str, name: str) -> Household:
        """Rename a room."""
        return await self._household(caller, "PATCH", "rooms", room_id, body={"name": name})

    async def remove_room(self, caller: Caller, room_id: str) -> Household:
        """Remove a room that has no sentinel and is nobody's."""
        return await self._household(caller, "DELETE", "rooms", room_id)

    async def choices(self, caller: Caller) -> Choices:
        """The models and the Ollama that are chosen."""
        return _parsed(Choices.parse, await self.request(caller, "GET", "engine"))

    async def residents(self, caller: Caller) -> dict[str, Resident]:
        """The residents, by id."""
        return _parsed(Resident.parse_all, await self.request(caller, "GET", "residents"))

    async def sentinels(self) -> dict[str, Sentinel]:
        """The sentinels, by id."""
        return _parsed(Sentinel.parse_all, await self.request(NOBODY, "GET", "sentinels"))

    async def add_sentinel(self, caller: Caller, name: str, room: str, room_id: str) -> tuple[str, str]:
        """Add a sentinel. Returns its id and its key, which the engine tells only once."""
        body = {"name": name, "room": room, "room_id": room_id}
        answer = await self.request(caller, "POST", "sentinels", body=body)
        return _parsed(lambda sentinel: (str(sentinel["id"]), str(sentinel["key"])), answer)

    async def change_sentinel(self, caller: Caller, sentinel_id: str, changes: Json) -> Household:
        """Rename or move a sentinel."""
        return await self._household(caller, "PATCH", "sentinels", sentinel_id, body=changes)

    async def remove_sentinel(self, caller: Caller, sentinel_id: str) -> None:
        """Remove a sentinel, whose key then stops working."""
        await self.request(caller, "DELETE", "sentinels", sentinel_id)

    async def start_trial(self, caller: Caller, name: str) -> Trial:
        """Have the house listen for a name, without saving it."""
        return _parsed(Trial.parse, await self.request(caller, "POST", "name-trial", body={"name": name}))

    async def trial(self, caller: Caller) -> Trial:
        """How the name's trial is going."""
        return _parsed(Trial.parse, await self.request(caller, "GET", "name-trial"))

    async def _household(self, caller: Caller, method: str, *path: str, body: Json | None = None) -> Household:
        return _parsed(Household.parse, await self.request(caller, method, *path, body=body))

    def _url(self, path: tuple[str, ...]) -> URL:
        return self._api.joinpath(*(quote(part, safe="") for part in path), encoded=True)
