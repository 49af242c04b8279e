"""What the engine says to Supervisor, and hears from it, as a Home Assistant add-on."""

import asyncio
import json
import logging
import os
import socket
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import aiohttp
import voluptuous as vol

from homesense.domain.errors import InputError
from homesense.domain.house import Broker
from homesense.domain.settings import BROKER, Config, validated
from homesense.store.given import content_of

_LOGGER = logging.getLogger(__name__)
_ANSWER_SECONDS = 5
_AGAIN_SECONDS = 5
_TLS_PORT = 8883
_NO_BROKER = "Install and start the Mosquitto broker app. HomeSense then finds it by itself."
_OPTIONS = vol.Schema({"verbose": bool}, extra=vol.ALLOW_EXTRA)
_SERVICE_KEYS = {"host": "host", "port": "port", "username": "username", "password": "password", "ssl": "tls"}


@dataclass(frozen=True)
class AddOn:
    """The add-on's options. With no `broker` of the user's own, Supervisor is asked for one."""

    verbose: bool
    broker: Broker | None


def add_on_from(path: Path) -> AddOn:
    """The options in Supervisor's options.json."""
    if not os.environ.get("SUPERVISOR_TOKEN"):
        raise InputError("--add-on: SUPERVISOR_TOKEN is not set, so this is not running under Supervisor")
    try:
        options = validated(_OPTIONS, json.loads(content_of(path)), str(path))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not JSON") from error
    own = {
        key.removeprefix("broker_"): value
        for key, value in options.items()
        if key.startswith("broker_") and value not in ("", None)
    }
    usual = {"port": _TLS_PORT} if own.get("tls") else {}
    return AddOn(options.get("verbose", False), _broker(usual | own, str(path)) if "host" in own else None)


async def with_broker(config: Config, add_on: AddOn) -> Config:
    """The configuration with the add-on's broker, or with the advice to install one."""
    if broker := add_on.broker or await _offered_broker():
        return replace(config, broker=broker)
    _LOGGER.warning("There is no MQTT broker yet. %s", _NO_BROKER)
    return replace(config, no_broker=_NO_BROKER)


async def announce(port: int, token: str) -> None:
    """Have the integration appear as discovered, trying until Supervisor takes it."""
    message = {"service": "homesense", "config": {"host": socket.gethostname(), "port": port, "token": token}}
    warned = False
    while await _ask("POST", "/discovery", message) is None:
        if not warned:
            _LOGGER.warning("Supervisor has not taken the announcement to Home Assistant; it is being tried again")
            warned = True
        await asyncio.sleep(_AGAIN_SECONDS)
    _LOGGER.info("Announced to Home Assistant; look under Settings > Devices & services")


async def await_new_broker(config: Config, connected: Callable[[], bool]) -> None:
    """Return once Supervisor offers another broker or login: Mosquitto was installed, or installed afresh."""
    current = None if config.no_broker else config.broker
    while True:
        await asyncio.sleep(_AGAIN_SECONDS)
        if not connected() and await _offered_broker() not in {None, current}:
            _LOGGER.info("Supervisor offers a new MQTT broker")
            return


async def _offered_broker() -> Broker | None:
    service = await _ask("GET", "/services/mqtt") or {}
    values = {ours: service[theirs] for theirs, ours in _SERVICE_KEYS.items() if service.get(theirs) is not None}
    try:
        return _broker(values, "Supervisor") if "host" in values else None
    except InputError as error:
        _LOGGER.debug("%s", error)
        return None


def _broker(values: dict[str, Any], where: str) -> Broker:
    broker: Broker = validated(vol.Schema({"broker": BROKER}), {"broker": values}, where)["broker"]
    return broker


async def _ask(method: str, path: str, body: object = None) -> dict[str, Any] | None:
    """The answer's data, or None. A service that nothing provides is a 400."""
    url = os.environ.get("SUPERVISOR_API", "http://supervisor") + path
    headers = {"Authorization": f"Bearer {os.environ['SUPERVISOR_TOKEN']}"}
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_ANSWER_SECONDS), raise_for_status=True) as session,
            session.request(method, url, json=body, headers=headers, allow_redirects=False) as response,
        ):
            return dict((await response.json())["data"])
    except (aiohttp.ClientError, TimeoutError, ValueError, LookupError, TypeError) as error:
        _LOGGER.debug("Supervisor gave nothing for %s: %s", path, getattr(error, "status", type(error).__name__))
        return None
