"""What the engine says about the household, as typed values."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from typing import Any, Self

from .const import DIMENSIONS

type Json = dict[str, Any]


class Mode(StrEnum):
    """How much counts in a room, from least to most."""

    OFF = "off"
    SAFETY_ONLY = "safety_only"
    FULL = "full"

    def exceeds(self, other: Mode) -> bool:
        """Whether more counts in this mode than in the other."""
        order = list(Mode)
        return order.index(self) > order.index(other)


class Colour(StrEnum):
    """What a lamp shows."""

    GREEN = "green"
    AMBER = "amber"
    GREY = "grey"


@dataclass(frozen=True)
class Lamp:
    """One dimension's week. A grey lamp has a reason and no value."""

    colour: Colour
    value: float | None
    reason: str | None
    exchanges: int
    days: int

    @classmethod
    def parse(cls, lamp: Json) -> Self:
        """Read a lamp from the engine's JSON."""
        value = None if lamp["value"] is None else float(lamp["value"])
        return cls(Colour(lamp["state"]), value, lamp["reason"], lamp["exchanges"], lamp["days"])


@dataclass(frozen=True)
class Room:
    """A room. `raise_to` is a higher mode that its residents have yet to agree to."""

    id: str
    name: str
    mode: Mode
    before_off: Mode
    raise_to: Mode | None

    @classmethod
    def parse(cls, room: Json) -> Self:
        """Read a room from the engine's JSON."""
        raise_to = Mode(room["raise_to"]) if room["raise_to"] else None
        return cls(room["id"], room["name"], Mode(room["mode"]), Mode(room["before_off"]), raise_to)


@dataclass(frozen=True)
class Problem:
    """Something that a person should put right."""

    kind: str
    subject: str
    detail: str


@dataclass(frozen=True)
class Place:
    """Where someone who shares their room is. All three are None when that is unknown."""

    room: str | None
    confidence: float | None
    age_minutes: int | None

    @classmethod
    def parse_all(cls, voice: Json) -> dict[str, Self]:
        """Read the places, by resident, from the engine's JSON."""
        return {each["id"]: cls(each["room"], each["confidence"], each["age_minutes"]) for each in voice["residents"]}


@dataclass(frozen=True, kw_only=True)
class Household:
    """The engine's whole state. Cards get `raw`, so a key that a newer engine adds still reaches them."""

    ready: bool
    broker: bool
    backlog: int
    paused: bool
    paused_until: datetime | None
    name: str
    languages: tuple[str, ...]
    pause_minutes: int
    time_zone: str
    rooms: dict[str, Room]
    lamps: dict[str, Lamp]
    connection: float | None
    coverage: float | None
    report_until: date
    models: dict[str, str | None]
    problems: tuple[Problem, ...]
    places: dict[str, Place] | None = field(repr=False)
    """None from an engine that is too old to announce."""
    raw: Json = field(repr=False)

    @classmethod
    def parse(cls, state: Json) -> Self:
        """Read the state from the engine's JSON."""
        pause, settings, week = state["pause"], state["settings"], state["week"]
        return cls(
            ready=state["ready"],
            broker=state["broker"],
            backlog=state["backlog"],
            paused=pause["paused"],
            paused_until=datetime.fromisoformat(pause["until"]) if pause["until"] else None,
            name=settings["name"],
            languages=tuple(settings["languages"]),
            pause_minutes=settings["pause_minutes"],
            time_zone=settings["time_zone"],
            rooms={room["id"]: Room.parse(room) for room in state["rooms"]},
            lamps={name: Lamp.parse(week["lamps"][name]) for name in DIMENSIONS},
            connection=week["connection"],
            coverage=week["coverage"],
            report_until=date.fromisoformat(week["report_until"]),
            models=dict(state["models"]),
            problems=tuple(
                Problem(problem["kind"], problem["subject"] or "", problem["detail"] or "")
                for problem in state["problems"]
            ),
            places=Place.parse_all(state["voice"]) if "voice" in state else None,
            raw=state,
        )

    def model(self, job: str) -> str | None:
        """A model's name. It may be given as a folder, whose path can hold a user's name."""
        model = self.models.get(job)
        return model and model.rstrip("/").rpartition("/")[2]


@dataclass(frozen=True)
class Sentinel:
    """A room's microphone."""

    id: str
    name: str
    room: str

    @classmethod
    def parse_all(cls, listing: Json) -> dict[str, Self]:
        """Read the sentinels from the engine's JSON."""
        return {each["id"]: cls(each["id"], each["name"], each["room"]) for each in listing["sentinels"]}


@dataclass(frozen=True)
class Resident:
    """As much of a resident as every login may know."""

    id: str
    name: str
    person: str | None
    has_login: bool

    @classmethod
    def parse_all(cls, listing: Json) -> dict[str, Self]:
        """Read the residents from the engine's JSON."""
        return {
            each["id"]: cls(each["id"], each["name"], each["person"], each["has_login"])
            for each in listing["residents"]
        }


@dataclass(frozen=True)
class Choices:
    """The models and the Ollama that the engine is set to use, and the profiles that it knows."""

    models: Json
    ollama: Json | None
    profiles: list[str]

    @classmethod
    def parse(cls, engine: Json) -> Self:
        """Read the choices from the engine's JSON."""
        return cls(dict(engine["models"]), engine["ollama"], list(engine["profiles"]))


@dataclass(frozen=True)
class Engine:
    """Which engine answers, and the range of API schemas that it speaks."""

    id: str
    version: str
    schemas: range

    @classmethod
    def parse(cls, info: Json) -> Self:
        """Read the handshake from the engine's JSON."""
        return cls(info["engine_id"], info["version"], range(info["min_schema"], info["schema"] + 1))


@dataclass(frozen=True)
class Trial:
    """A try-out of a wake name."""

    running: bool
    caught: int

    @classmethod
    def parse(cls, trial: Json) -> Self:
        """Read a trial from the engine's JSON."""
        return cls(trial["running"], trial["caught"])
