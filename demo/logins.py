"""Home Assistant's REST and WebSocket APIs, as one of its users."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import aiohttp

from demo.waiting import DemoError, expect, until

Json = dict[str, Any]


class RefusedError(DemoError):
    """Home Assistant answered a command with an error."""

    def __init__(self, command: str, error: Json) -> None:
        super().__init__(f"{command}: {error['message']} ({error['code']})")
        self.code: str = error["code"]


@dataclass
class Login:
    """A user of a running Home Assistant."""

    session: aiohttp.ClientSession = field(repr=False)
    url: str
    username: str
    password: str = field(repr=False)
    token: str = field(default="", repr=False)

    async def sign_in(self) -> None:
        """Trade the password for a token that outlasts any run."""
        client = {"client_id": f"{self.url}/"}
        start = client | {"handler": ["homeassistant", None], "redirect_uri": f"{self.url}/"}
        flow = await self.request("POST", "/auth/login_flow", start)
        answer = client | {"username": self.username, "password": self.password}
        code = (await self.request("POST", f"/auth/login_flow/{flow['flow_id']}", answer))["result"]
        grant = client | {"grant_type": "authorization_code", "code": code}
        async with self.session.post(f"{self.url}/auth/token", data=grant, raise_for_status=True) as response:
            self.token = (await response.json())["access_token"]
        self.token = await self.command("auth/long_lived_access_token", client_name="Demo", lifespan=365)

    async def request(self, method: str, path: str, body: Json | None = None) -> Any:  # noqa: ANN401 - JSON
        """The answer to a REST call."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        async with self.session.request(method, self.url + path, json=body, headers=headers) as response:
            expect(response.ok, f"{method} {path}: {response.status} {await response.text()}")
            return await response.json()

    async def command(self, kind: str, /, **fields: object) -> Any:  # noqa: ANN401 - JSON
        """The result of a WebSocket command."""
        async with self._sent(kind, fields) as (result, _):
            return result

    @asynccontextmanager
    async def subscription(self, kind: str, /, **fields: object) -> AsyncIterator[AsyncIterator[Json]]:
        """The events that follow a WebSocket command."""
        async with self._sent(kind, fields) as (_, socket):
            yield (message.json()["event"] async for message in socket)

    async def household(self) -> Json | None:
        """The engine's state as the cards get it, or None while the engine cannot be reached."""
        async with self.subscription("homesense/subscribe") as events:
            state: Json | None = (await anext(events))["state"]
            return state

    async def states(self) -> dict[str, Json]:
        """Every entity's state, by its id."""
        return {state["entity_id"]: state for state in await self.request("GET", "/api/states")}

    async def see(self, wanted: Mapping[str, str]) -> None:
        """Wait until some entities all have these states."""

        async def all_there() -> bool:
            states = await self.states()
            return all(states.get(entity, {}).get("state") == state for entity, state in wanted.items())

        await until(", ".join(f"{entity} to be {state}" for entity, state in wanted.items()), all_there)

    async def act(self, action: str, **data: object) -> None:
        """Run an action such as "switch.turn_on"."""
        domain, service = action.split(".")
        await self.command("call_service", domain=domain, service=service, service_data=data)

    async def flow(self, handler: str, *answers: Json, options: bool = False) -> Json:
        """Where a config flow, or an entry's options flow, stands after one answer for each step."""
        path = "/api/config/config_entries/options/flow" if options else "/api/config/config_entries/flow"
        step: Json = await self.request("POST", path, {"handler": handler})
        for answer in answers:
            expect(step["type"] in {"form", "menu"}, f"A flow of {handler} ended early: {step}")
            step = await self.request("POST", f"{path}/{step['flow_id']}", answer)
            expect(not step.get("errors"), f"A flow of {handler} failed: {step.get('errors')}")
        return step

    @asynccontextmanager
    async def _sent(self, kind: str, fields: Json) -> AsyncIterator[tuple[Any, aiohttp.ClientWebSocketResponse]]:
        # On loopback a connection for each command costs little, and needs no bookkeeping.
        async with self.session.ws_connect(f"{self.url}/api/websocket", max_msg_size=0) as socket:
            await socket.receive_json()
            await socket.send_json({"type": "auth", "access_token": self.token})
            expect((await socket.receive_json())["type"] == "auth_ok", f"{self.username} is not signed in")
            await socket.send_json({"id": 1, "type": kind, **fields})
            answer = await socket.receive_json()
            if not answer["success"]:
                raise RefusedError(kind, answer["error"])
            yield answer["result"], socket
