"""The Quillfeathers, who do not exist: Nora, Theo, and their daughter Pip, who is sixteen."""

from dataclasses import dataclass
from datetime import time

from homesense.simulate.scenes import ROOMS, Say, converse

KITCHEN, LIVING_ROOM, STUDY = ROOMS
SURNAME = "Quillfeather"
HOUSE_SEED = 7


@dataclass(frozen=True)
class Person:
    """A name, and the synthetic voice that speaks for it."""

    name: str
    voice: str


NORA, THEO, PIP = FAMILY = Person("Nora", "cori"), Person("Theo", "norman"), Person("Pip", "kristin")

Line = tuple[Person, str, str]
"""Who speaks, in which room, and what they say."""


@dataclass(frozen=True)
class Scene:
    """A conversation, some days ago, at a local time. The title is only for showing progress."""

    title: str
    days_ago: int
    at: time
    lines: tuple[Line, ...]


def spoken(lines: tuple[Line, ...], seed: int = 0) -> list[Say]:
    """The sounds of some lines."""
    return converse([(person.voice, room, text) for person, room, text in lines], seed)
