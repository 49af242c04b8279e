"""The engine's API, called as the integration calls it."""

import hashlib
import http.client
import json
from contextlib import closing
from pathlib import Path
from typing import Any

Headers = dict[str, str]


def login(name: str, *, admin: bool = False) -> Headers:
    headers = {"X-HomeSense-Login": hashlib.sha256(name.encode()).hexdigest()}
    return headers | ({"X-HomeSense-Admin": "1"} if admin else {})


def automation(name: str) -> Headers:
    return {"X-HomeSense-Automation": f"automation.{name}"}


ANA, BEN, ADMIN = login("Ana"), login("Ben"), login("Admin", admin=True)
NOBODY: Headers = {}


class Api:
    port: int
    folder: Path

    def call(self, caller: Headers, method: str, path: str, body: object = None) -> tuple[int, Any]:
        """The status and the answer. A path with no leading slash is under /api/."""
        token = (self.folder / "token").read_text().strip()
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            path = path if path.startswith("/") else f"/api/{path}"
            connection.request(method, path, content, {"Authorization": f"Bearer {token}"} | caller)
            response = connection.getresponse()
            return response.status, None if response.status == 101 else json.load(response)

    def ask(self, caller: Headers, method: str, path: str, body: object = None) -> Any:
        status, answer = self.call(caller, method, path, body)
        assert status == 200, answer
        return answer

    def status(self, caller: Headers, method: str, path: str, body: object = None) -> int:
        return self.call(caller, method, path, body)[0]

    @property
    def state(self) -> Any:
        return self.ask(NOBODY, "GET", "state")

    @property
    def paused(self) -> Any:
        return self.state["pause"]["paused"]

    def room(self, room_id: str) -> Any:
        return next(each for each in self.state["rooms"] if each["id"] == room_id)

    def add_sentinel(self, room: str) -> Any:
        return self.ask(ADMIN, "POST", "sentinels", {"name": f"{room} sentinel", "room": room})

    def consent(self, caller: Headers, given: bool, subject: str = "me") -> Any:
        return self.ask(caller, "PATCH", f"residents/{subject}", {"consents": {"reflection": given}})

    def exchanges(self, caller: Headers = ANA) -> Any:
        return self.ask(caller, "GET", "residents/me/exchanges?limit=500")["exchanges"]

    def words(self, caller: Headers = ANA) -> list[str | None]:
        """What a resident can read, oldest first."""
        return [turn["text"] for each in reversed(self.exchanges(caller)) for turn in each["turns"]]

    def holding(self, needle: str | bytes) -> set[str]:
        """The files in the data folder whose bytes hold some words or bytes."""
        return holding(self.folder, needle)


def holding(folder: Path, needle: str | bytes) -> set[str]:
    needle = needle.encode() if isinstance(needle, str) else needle
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {str(path.relative_to(folder)) for path in files if needle in _content(path)}


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:  # The spool is at work.
        return b""
