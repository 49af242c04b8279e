"""Bad requests to every route in the engine's own table, from callers who are let in."""

import asyncio
import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import quote, urlencode

import aiohttp
from yarl import URL

from benchmarks.bad_inputs import spoiling
from benchmarks.bad_inputs.household import ANA, DORA, Household
from benchmarks.bad_inputs.judging import is_clear

Route = tuple[str, str]
_PATIENCE_SECONDS = 30
_PART = re.compile(r"\{(\w+)\}")
_ONE = "/api/residents/{resident}"
_TAKE_RIGHTS = {_ONE, f"{_ONE}/care", f"{_ONE}/departure"}
_HEADERS = ("X-HomeSense-Login", "X-HomeSense-Automation", "X-HomeSense-Admin", "Content-Type", "Content-Encoding")
_MOST_IDS = 8
_LONGEST_PART = 1200  # So that the address as a whole gets past the HTTP parser.


@dataclass(frozen=True)
class Request:
    """For a WebSocket, `body` is a message."""

    route: Route
    target: str
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


def _samples() -> dict[Route, list[Any]]:
    found = defaultdict(list)
    for line in Path(__file__).with_name("samples.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            method, path, sample = line.split(" ", 2)
            found[method, path.replace("~", _ONE)].append(json.loads(sample))
    return dict(found)


SAMPLES = _samples()
_ANY = [sample for samples in SAMPLES.values() for sample in samples]


class Caller:
    """Learns ids from the answers, so that later requests name things that are there."""

    def __init__(self, home: Household) -> None:
        self.routes: list[Route] = [
            (each.method, each.resource.canonical) for each in home.app.router.routes() if each.resource
        ]
        self.accepted: set[Route] = set()
        """The routes that have done what a request asked."""
        self._home = home
        self._ids: dict[str, list[str]] = defaultdict(list)
        self._sockets: set[Route] = set()
        self._token = {"Authorization": f"Bearer {(home.folder / 'token').read_text().strip()}"}
        self._session: aiohttp.ClientSession = home.run(_session())

    def close(self) -> None:
        """Hang up."""
        self._home.run(self._session.close())

    def valid(self, methods: str) -> Iterator[Request]:
        """A request that should work for each route with one of some methods."""
        for route in (each for each in self.routes if each[0] in methods):
            for sample in SAMPLES.get(route, [{}]):
                path = _PART.sub(lambda part: self._known(part[1])[-1], route[1])
                if route[0] == "GET":
                    yield Request(route, f"{path}?{urlencode(sample)}")
                else:
                    yield Request(route, path, json.dumps(sample).encode())

    def spoiled(self, random: Random, route: Route) -> Request:
        """A request with a bad path, header, query, body or message."""
        way, query, body, headers = random.randrange(12), "", b"", {}
        sample = random.choice(SAMPLES.get(route) or SAMPLES.get(("WS", route[1])) or _ANY)
        takes = route in SAMPLES or route in self._sockets
        names = {name: random.choice(self._known(name)) for name in _PART.findall(route[1])}
        if names and way < (1 if takes else 6):
            name = random.choice(list(names))
            names[name] = _quoted(spoiling.text(random, [names[name]], 500)) or "%20"
        elif way == 1:
            spoiled = spoiling.text(random, ["gzip", "application/json; charset=utf-8", "a" * 64], 500)
            headers = {random.choice(_HEADERS): random.choice(("gzip", re.sub("[^ -~]", "", spoiled).strip()))}
        if route[0] != "GET" or (route in self._sockets and (route not in SAMPLES or way % 2)):
            body = spoiling.encoded(random, spoiling.document(random, sample))
        elif isinstance(values := spoiling.value(random, sample), dict):
            query = "&".join(f"{_quoted(key)}={_quoted(each)}" for key, each in values.items())
        if headers.get("Content-Encoding") == "gzip":
            body = spoiling.data(random, gzip.compress(body, mtime=0))
        return Request(route, f"{route[1].format_map(names)}?{query}", body, headers)

    def fault_in(self, request: Request) -> str | None:
        """What went wrong with a request, if anything."""
        try:
            fault: str | None = self._home.run(self._send(request))
        except TimeoutError:
            return "no answer"
        except (aiohttp.ClientError, ValueError) as error:
            return f"an answer that gave {type(error).__name__}"
        if request.route[0] != "GET" and request.route[1] in _TAKE_RIGHTS:
            self._home.admit()
            self._ids.pop("residents", None)
        return fault

    def _known(self, name: str) -> list[str]:
        if name == "resident":
            self._ids["residents"] = self._ids["residents"] or [self._home.ask(ANA, "GET", "residents/me")["id"]]
            return self._ids["residents"]
        found = [each for key, ids in self._ids.items() if key.startswith(name[:-1]) for each in ids]
        return [_quoted(each) for each in found] or ["0"]

    def _learn(self, key: str, answer: object) -> None:
        if isinstance(answer, dict):
            if isinstance(identity := answer.get("id"), str) and key != "residents" and identity not in self._ids[key]:
                self._ids[key] = [*self._ids[key], identity][-_MOST_IDS:]
            for inner, each in answer.items():
                self._learn(inner, each)
        for each in answer if isinstance(answer, list) else ():
            self._learn(key, each)

    async def _send(self, request: Request) -> str | None:
        url = URL(f"http://127.0.0.1:{self._home.port}{request.target}", encoded=True)
        async with asyncio.timeout(_PATIENCE_SECONDS):
            if request.route in self._sockets and not request.headers:
                return await self._talk(request, url)
            for caller in (ANA, DORA):
                headers = self._token | caller | request.headers
                async with self._session.request(request.route[0], url, data=request.body, headers=headers) as response:
                    status, content = response.status, await response.read()
                if status != 403:  # noqa: PLR2004
                    break
        answer = _strict(content)
        if status == 200:  # noqa: PLR2004
            self.accepted.add(request.route)
            self._learn(request.route[1].rpartition("/")[2], answer)
            return None
        if "WebSocket" in answer["error"]["message"]:
            self._sockets.add(request.route)
        return _refusal(answer["error"]) if 400 <= status < 500 else f"status {status}"  # noqa: PLR2004

    async def _talk(self, request: Request, url: URL) -> str | None:
        try:
            socket = await self._session.ws_connect(url, headers=self._token | ANA, autoping=False)
        except aiohttp.WSServerHandshakeError as error:
            return None if 400 <= error.status < 500 else f"status {error.status}"  # noqa: PLR2004
        self.accepted.add(request.route)
        async with socket:
            binary = len(request.body) % 8 == 0
            await socket.send_frame(request.body, aiohttp.WSMsgType.BINARY if binary else aiohttp.WSMsgType.TEXT)
            await socket.ping()  # Its answer comes once the message has been taken.
            async for message in socket:
                if message.type is not aiohttp.WSMsgType.TEXT:
                    break
                if (told := _strict(message.data))["type"] == "error":
                    return _refusal(told)
        return None


async def _session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession()


def _quoted(value: object) -> str:
    return quote(str(value)[:_LONGEST_PART].encode(errors="surrogatepass")[:_LONGEST_PART], safe="")


def _strict(content: str | bytes) -> Any:  # noqa: ANN401 - JSON
    """Home Assistant takes neither NaN nor half a surrogate pair."""
    answer = json.loads(content)
    json.dumps(answer, allow_nan=False, ensure_ascii=False).encode()
    return answer


def _refusal(error: dict[str, str]) -> str | None:
    return None if is_clear(error["message"]) else "an unclear message"
