"""What a route is, and what it is given."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

import voluptuous as vol
from aiohttp import web

from homesense.domain.people import Caller, Resident
from homesense.domain.settings import OllamaChoice, validated
from homesense.hearing.enrolment import Enrolments
from homesense.hearing.ignoring import Ignoring
from homesense.hearing.trial import NameTrial
from homesense.privacy.access import Audience
from homesense.privacy.house import House
from homesense.report.shelf import Shelf
from homesense.sentinels.roster import Roster

Document = Mapping[str, object]
ID = vol.All(str, vol.Match(r"[\w-]{1,128}\Z", msg="expected letters, digits, _ and - only"))


@dataclass(frozen=True)
class Parts:
    """What the routes work with."""

    engine_id: str
    house: House
    roster: Roster
    enrolments: Enrolments
    ignoring: Ignoring
    trial: NameTrial
    state: Callable[[], Document]
    shelf: Shelf
    ollama: OllamaChoice | None
    held: Callable[[Resident], Document]
    """What the engine's features hold about a resident."""


@dataclass(frozen=True)
class Call:
    """A request that has passed its route's rule."""

    parts: Parts
    caller: Caller
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: object
    about: Resident | None

    @property
    def house(self) -> House:
        """The household."""
        return self.parts.house

    @property
    def subject(self) -> Resident:
        """The resident named in the path, or else the one who is calling."""
        resident = self.about or self.caller.resident
        assert resident
        return resident

    def given(self, schema: vol.Schema | dict[Any, Any]) -> dict[str, Any]:
        """The body, validated."""
        return validated(vol.Schema(schema), self.body)


@dataclass(frozen=True)
class Route:
    """There is no route without an audience. `answer` runs off the event loop."""

    method: str
    path: str
    audience: Audience
    answer: Callable[[Call], Document]


@dataclass(frozen=True)
class Stream:
    """A route that writes its own response, such as a WebSocket. `serve` runs on the event loop."""

    method: str
    path: str
    audience: Audience
    serve: Callable[[Call, web.Request], Awaitable[web.StreamResponse]]
