"""The engine's side of docs/api.md, on a loopback port. It records requests and enforces only the token."""

import asyncio
from dataclasses import dataclass

from aiohttp import web
from aiohttp.test_utils import TestServer

TOKEN = "the-token"
KEY = "the-sentinels-key"
WORDS = "μωβ ελέφαντας purple elephant"
UNTIL = "2026-03-08T19:30:00+00:00"


def room(name, mode="full", before_off="full", raise_to=None):
    return {"id": name.lower(), "name": name, "mode": mode, "before_off": before_off, "raise_to": raise_to}


def lamp(state, value=None, reason=None):
    return {"state": state, "value": value, "reason": reason, "exchanges": 8, "days": 3}


def resident(name, *, has_login=True):
    return {"id": f"id-{name.lower()}", "name": name, "person": f"person.{name.lower()}", "has_login": has_login}


def voice(**rooms):
    """The state's `voice`, with the rooms of those who share theirs."""
    places = [{"id": f"id-{name}", "room": at, "confidence": 0.9, "age_minutes": 2} for name, at in rooms.items()]
    return {"quiet_hours": None, "carry_questions": False, "residents": places}


async def until(condition):
    """Wait for something that crosses a real socket, which `async_block_till_done` cannot see."""
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


@dataclass
class Request:
    route: str
    caller: dict
    values: dict


class Line:
    """The engine's end of the voice link, or of a call."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []

    def told(self, kind):
        found = [each for each in self.heard if isinstance(each, dict) and each["type"] == kind]
        return {name: value for name, value in found[-1].items() if name != "type"} if found else None

    async def request(self, kind, **values):
        """The sound that comes back, or whether it was done."""
        self.heard.clear()
        await self.socket.send_json({"type": kind, "id": 7, "text": None, "media": None, "language": None, **values})
        await until(lambda: self.told("result") or any(isinstance(each, bytes) for each in self.heard))
        if result := self.told("result"):
            assert result["id"] == 7
            return result["ok"]
        sound = next(each for each in self.heard if isinstance(each, bytes))
        assert sound[:4] == b"\7\0\0\0"
        return sound[4:]


class FakeEngine:
    def __init__(self):
        self.token = TOKEN
        self.info = {"engine_id": "e1", "version": "0.1.0", "schema": 1, "min_schema": 1}
        self.state = {
            "ready": True,
            "broker": True,
            "backlog": 0,
            "pause": {"paused": False, "until": None},
            "settings": {
                "name": "Kokora",
                "languages": ["en"],
                "pause_minutes": 60,
                "time_zone": "US/Pacific",
            },
            "rooms": [room("Kitchen"), room("Bedroom", "off", "safety_only")],
            "week": {
                "first_day": "2026-03-02",
                "last_day": "2026-03-08",
                "needs": {"exchanges": 8, "days": 3},
                "connection": 6.5,
                "coverage": 0.7,
                "report_until": "2026-03-08",
                "lamps": {
                    "warmth": lamp("green", 0.6),
                    "joy": lamp("amber", 0.0),
                    "withdrawal": lamp("grey", reason="none_heard_yet"),
                    "tension": lamp("green", 0.1),
                },
            },
            "models": {"words": "/home/ana/models/small", "sounds": None},
            "problems": [],
        }
        self.sentinels = []
        self.residents = []
        self.choices = {
            "models": {"profile": "auto", "words": "base", "voices": None, "sounds": None, "turns": None},
            "ollama": None,
            "profiles": ["auto", "small-box", "lean", "standard", "gpu"],
        }
        self.report = {
            "first_day": "2026-03-09",
            "last_day": "2026-03-15",
            "summary": "A warm week.",
            "questions": [{"question": "What shall we do again?", "because": "Joy"}],
            "own": None,
            "html": "<html>",
        }
        self.tls = None
        self.trial = {"name": "Kokora", "running": True, "until": UNTIL, "caught": 0, "rooms": []}
        self.requests = []
        self.overrides = {}
        self.sockets = set()
        self.port = None
        self.lines = {}
        self.outcome = {"outcome": "played", "reason": None, "phone": False}

    @property
    def url(self):
        return f"{'https' if self.tls else 'http'}://127.0.0.1:{self.port}"

    async def start(self):
        app = web.Application()
        app.router.add_route("*", "/api/{path:.*}", self._serve)
        self._server = TestServer(app, host="127.0.0.1", port=self.port)
        await self._server.start_server(ssl=self.tls)
        self.port = self._server.port

    async def stop(self):
        await self.hang_up()
        await self._server.close()

    async def hang_up(self):
        for socket in [*self.sockets, *(line.socket for line in self.lines.values())]:
            await socket.close()

    async def push(self, **changes):
        self.state |= changes
        for socket in self.sockets:
            await socket.send_json({"type": "state", "state": self.state})

    def refuse(self, route, code, status):
        error = {"error": {"code": code, "message": "the engine's reason"}}
        self.overrides[route] = lambda: web.json_response(error, status=status)

    def asked(self, route):
        return [request.values for request in self.requests if request.route == route]

    async def _serve(self, request):
        if request.headers.get("Authorization") != f"Bearer {self.token}":
            return web.json_response({"error": {"code": "unauthorized", "message": "no"}}, status=401)
        route = f"{request.method} {request.match_info['path']}"
        values = await request.json() if request.can_read_body else dict(request.query)
        caller = {name: value for name, value in request.headers.items() if name.lower().startswith("x-")}
        self.requests.append(Request(route, caller, values))
        if route in self.overrides:
            return self.overrides[route]()
        if route == "GET events":
            return await self._stream(request)
        if route.endswith(("voice/link", "/call")):
            return await self._line(request, route)
        if self._change(route, values):
            await self.push()
            return web.json_response(self.state)
        return web.json_response(self._answer(route, values))

    async def _stream(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "from_a_newer_engine"})
        await socket.send_bytes(b"so is this")
        await socket.send_json({"type": "state", "state": self.state})
        self.sockets.add(socket)
        try:
            await socket.receive()
        finally:
            self.sockets.discard(socket)
        return socket

    async def _line(self, request, route):
        socket = web.WebSocketResponse(max_msg_size=0)
        await socket.prepare(request)
        line = self.lines[route.rpartition("/")[2]] = Line(socket)
        async for message in socket:
            line.heard.append(message.data if isinstance(message.data, bytes) else message.json())
        return socket

    def _announce(self, values):
        names = [(kind, name) for kind in ("resident", "room") for name in values.get(f"{kind}s", ())]
        return {"results": [{kind: name, **self.outcome} for kind, name in names]}

    def _reply(self, values):
        context = f"after {values['question']}"
        return {"verdict": "answered", "answer": WORDS, "language": "en", "context": context, "suggestions": []}

    def _change(self, route, values):
        match route.split("/"):
            case ["POST pause"]:
                self.state["pause"] = {"paused": True, "until": UNTIL}
            case ["POST resume"]:
                self.state["pause"] = {"paused": False, "until": None}
            case ["PATCH settings"]:
                self.state["settings"] |= values
            case ["POST rooms", room_id, "mode"]:
                next(one for one in self.state["rooms"] if one["id"] == room_id).update(values)
            case ["PATCH rooms", room_id]:
                next(one for one in self.state["rooms"] if one["id"] == room_id).update(values)
            case ["DELETE rooms", room_id]:
                self.state["rooms"] = [one for one in self.state["rooms"] if one["id"] != room_id]
            case ["PATCH sentinels", sentinel_id]:
                sentinel = next(one for one in self.sentinels if one["id"] == sentinel_id)
                sentinel.update(name=values.get("name", sentinel["name"]), room=values.get("room_id", sentinel["room"]))
            case ["DELETE sentinels", sentinel_id]:
                self.sentinels = [one for one in self.sentinels if one["id"] != sentinel_id]
            case _:
                return False
        return True

    def _answer(self, route, values):
        if route in ("POST announce", "POST ask"):
            return self._announce(values) if route == "POST announce" else self._reply(values)
        if route.endswith(("/exchanges", "/export")):
            return {"exchanges": [{"turns": [{"speaker": "Ana", "text": WORDS}]}]}
        return {
            "GET info": self.info,
            "GET state": self.state,
            "GET sentinels": {"sentinels": self.sentinels},
            "GET residents": {"residents": self.residents},
            "GET engine": self.choices,
            "GET report": self.report,
            "POST sentinels": {"id": "s2", "key": KEY},
            "GET name-trial": self.trial,
            "POST name-trial": self.trial,
        }.get(route, {})
