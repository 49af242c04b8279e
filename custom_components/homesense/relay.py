"""Relay the WebSocket commands that the cards use.

Each is one of the engine's routes, called as the connection's own user. The engine decides who may do what.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Final

import probatio

from homeassistant.auth.models import User
from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.typing import VolDictType

from .const import DOMAIN
from .coordinator import running_coordinator
from .errors import EngineError
from .log_guard import guard_log, marked_private
from .state import Json

# Ids go into a path, where a dot or a slash could lead to another route.
ID: Final = probatio.All(str, probatio.Match(r"[\w-]{1,128}\Z"))
RESIDENT: Final[VolDictType] = {probatio.Optional("resident_id", default="me"): ID}


def _as_given(hass: HomeAssistant, user: User, values: Json) -> Json:
    return values


@dataclass(frozen=True)
class Command:
    """A route. Fields named in the path go there; the rest become the query or body, through `complete`."""

    method: str
    path: str
    fields: VolDictType = field(default_factory=dict)
    complete: Callable[[HomeAssistant, User, Json], Json] = _as_given

    @property
    def changes_residents(self) -> bool:
        """Whether someone may have joined, left or been renamed by it."""
        return self.method != "GET" and self.path in ("residents", "residents/{resident_id}")


@callback
def send_failure(connection: websocket_api.ActiveConnection, message_id: int, error: EngineError) -> None:
    """Send an error rather than raise it, as Home Assistant logs a raised error with the user's name."""
    connection.send_error(
        message_id,
        error.code,
        str(error),
        translation_domain=DOMAIN,
        translation_key=error.code,
        translation_placeholders=error.translation_placeholders,
    )


async def _relay(
    command: Command, hass: HomeAssistant, connection: websocket_api.ActiveConnection, message: Json
) -> None:
    path = command.path.format_map(message).split("/")
    values = {
        name: value
        for name, value in message.items()
        if name not in ("id", "type") and f"{{{name}}}" not in command.path
    }
    try:
        coordinator = running_coordinator(hass)
        values = command.complete(hass, connection.user, values)
        answer = await coordinator.client.request(
            coordinator.callers.for_user(connection.user),
            command.method,
            *path,
            body=values if command.method in ("POST", "PATCH", "PUT") else None,
            query=values if command.method == "GET" else None,
        )
    except EngineError as error:
        send_failure(connection, message["id"], error)
    else:
        connection.send_result(message["id"], marked_private(answer))
        if command.changes_residents:
            await coordinator.refresh_residents()


@callback
def async_register_commands(hass: HomeAssistant, commands: Mapping[str, Command]) -> None:
    """Register some commands, each under its name."""
    guard_log()
    for name, command in commands.items():
        kind = f"{DOMAIN}/{name}"
        relay = partial(_relay, command)
        relay.__name__ = kind  # type: ignore[attr-defined]  # Home Assistant names the task after it.
        schema = websocket_api.BASE_COMMAND_MESSAGE_SCHEMA.extend({"type": kind, **command.fields})
        websocket_api.async_register_command(hass, kind, websocket_api.async_response(relay), schema)
