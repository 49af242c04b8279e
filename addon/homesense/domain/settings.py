"""The household's settings, and the engine's configuration."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import voluptuous as vol

from homesense.domain.errors import InputError
from homesense.domain.house import Broker
from homesense.domain.profiles import PROFILES

LONGEST_PAUSE_MINUTES = 7 * 24 * 60
LOCAL_OLLAMA = "http://127.0.0.1:11434"
_LONGEST_NAME = 60
_MOST_LANGUAGES = 6
_LONGEST_ADDRESS = 2000
_LONGEST_KEY_SHOWN = 60


@dataclass(frozen=True)
class Settings:
    """What the household chooses, through Home Assistant."""

    name: str = "Kokora"
    languages: tuple[str, ...] = ("en",)
    pause_minutes: int = 60
    time_zone: str = "UTC"

    @property
    def zone(self) -> ZoneInfo:
        """The zone in which days are cut."""
        return ZoneInfo(self.time_zone)


@dataclass(frozen=True)
class ModelChoice:
    """A size, hub name or folder for each job. None leaves it to the profile."""

    words: str | None = None
    voices: str | None = None
    sounds: str | None = None
    turns: str | None = None
    """A pyannote pipeline for who spoke when."""
    profile: str = "auto"


@dataclass(frozen=True)
class OllamaChoice:
    """A model that an Ollama serves."""

    model: str
    url: str = LOCAL_OLLAMA


@dataclass(frozen=True)
class Config:
    """What `homesense serve` is started with."""

    data: Path
    host: str = "127.0.0.1"
    port: int = 8737
    broker: Broker = field(default_factory=Broker)
    models: ModelChoice = field(default_factory=ModelChoice)
    ollama: OllamaChoice | None = None
    tls: bool = False
    no_broker: str = ""
    """What to do about there being no broker yet. While it says something, `broker` is not tried."""


def whole_number(least: int, most: int) -> Callable[[object], int]:
    """A validator for an integer in a range. Unlike `int` alone, it refuses true and false."""

    def check(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise vol.Invalid(f"expected a whole number from {least} to {most}")
        return value

    return check


def label(value: object) -> str:
    """Validate the name of a person, a room or a sentinel."""
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not 0 < len(text) <= _LONGEST_NAME or not text.isprintable():
        raise vol.Invalid(f"expected 1 to {_LONGEST_NAME} printable characters")
    return text


def ollama_url(value: object) -> str:
    """Validate an Ollama's address, and spell it in one way, since residents agree to one exact address."""
    text = value if isinstance(value, str) else ""
    try:
        parts = urlsplit(text if "://" in text else f"http://{text}")
        port = parts.port or ({"http": 80, "https": 443}[parts.scheme] if "://" in text else 11_434)
    except (ValueError, KeyError):
        raise vol.Invalid(f"expected an address such as {LOCAL_OLLAMA}") from None
    host = (parts.hostname or "").rstrip(".")
    plain = len(text) <= _LONGEST_ADDRESS and text.isprintable() and " " not in text and "@" not in parts.netloc
    if parts.scheme not in {"http", "https"} or not host or not plain or parts.query or parts.fragment:
        raise vol.Invalid(f"expected an address such as {LOCAL_OLLAMA}, with no login in it")
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}:{port}{parts.path.rstrip('/')}"


def _time_zone(value: object) -> str:
    try:
        return ZoneInfo(str(value)).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise vol.Invalid("expected a time zone such as Europe/Athens") from None


def _path(value: object) -> Path:
    if not isinstance(value, str | Path) or not str(value) or "\0" in str(value):
        raise vol.Invalid("expected a path")
    try:
        return Path(value).expanduser()
    except RuntimeError:
        raise vol.Invalid("expected a path, but what follows its ~ is no user") from None


def _host(value: object) -> str:
    with suppress(UnicodeError):  # It is how a name is spelt to be looked up.
        if isinstance(value, str) and value.isprintable() and value.encode("idna"):
            return value
    raise vol.Invalid("expected a host's name or address")


def _broker(values: dict[str, Any]) -> Broker:
    broker = Broker(**values)
    if not broker.tls and (broker.ca or broker.certificate):
        raise vol.Invalid("certificates need tls = true")
    if bool(broker.certificate) != bool(broker.private_key):
        raise vol.Invalid("certificate and private_key go together")
    return broker


_TEXT = vol.All(str, vol.Length(min=1))
_LANGUAGE = vol.All(str, vol.Match(r"[\w-]{1,35}\Z", msg="expected a code such as en"))
_PORT = whole_number(1, 65_535)

SETTINGS = vol.Schema(
    {
        "name": label,
        "languages": vol.All(
            [_LANGUAGE], vol.Length(min=1, max=_MOST_LANGUAGES), lambda codes: tuple(dict.fromkeys(codes))
        ),
        "pause_minutes": whole_number(5, 24 * 60),
        "time_zone": _time_zone,
    }
)

BROKER = vol.All(
    {
        "host": _host,
        "port": _PORT,
        "username": str,
        "password": str,
        "tls": bool,
        "ca": _path,
        "certificate": _path,
        "private_key": _path,
    },
    _broker,
)

CONFIG = vol.Schema(
    {
        vol.Required("data"): _path,
        "host": _host,
        "port": _PORT,
        "tls": bool,
        "broker": BROKER,
        "ollama": vol.All({vol.Required("model"): _TEXT, "url": ollama_url}, lambda values: OllamaChoice(**values)),
        "models": vol.All(
            dict.fromkeys(("words", "voices", "sounds", "turns"), _TEXT) | {"profile": vol.In(["auto", *PROFILES])},
            lambda values: ModelChoice(**values),
        ),
    }
)


def validated(schema: vol.Schema, values: object, where: str = "") -> dict[str, Any]:
    """The values as the schema takes them, or an InputError that names the key but not its value."""
    try:
        return dict(schema(values))
    except vol.Invalid as error:
        cause = error.msg.replace("extra keys not allowed", "not a known key")
        parts = (where, ".".join(map(_shown, error.path)), cause)
        raise InputError(": ".join(part for part in parts if part)) from None


def _shown(key: object) -> str:
    """A key that is not known may be anything, and a message is one short line."""
    text = "".join(each if each.isprintable() else "?" for each in str(key)[: _LONGEST_KEY_SHOWN + 1])
    return text if len(text) <= _LONGEST_KEY_SHOWN else f"{text[:-1]}…"
