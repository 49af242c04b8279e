"""How a feature joins the integration."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from homeassistant.core import HomeAssistant

from .coordinator import HomeSenseConfigEntry
from .relay import Command
from .state import Json


@dataclass(frozen=True)
class Errand:
    """Something that the engine may ask of Home Assistant over the link, and how long it waits for it."""

    seconds: float
    run: Callable[[HomeAssistant, HomeSenseConfigEntry, Json], Awaitable[bytes | bool | Json]]


@dataclass(frozen=True)
class Part:
    """What a feature adds, besides entities."""

    commands: Mapping[str, Command] = field(default_factory=dict)
    errands: Mapping[str, Errand] = field(default_factory=dict)
    register: Callable[[HomeAssistant], None] | None = None
    """Called once, whether or not there is an engine."""
    start: Callable[[HomeAssistant, HomeSenseConfigEntry], Awaitable[None]] | None = None
    """Called for the entry, before its entities are made."""
