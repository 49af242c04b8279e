"""What the companion knows of a resident, and what the two have said."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

LONGEST_SAID = 1000
LONGEST_BIOGRAPHY, LONGEST_NOTES, LONGEST_MANNER, LONGEST_ITEM = 6000, 2000, 300, 80
MOST_ITEMS, MOST_PERSONAS, MOST_DRAFTS = 30, 8, 20
MOST_TURNS = 200_000  # A hundred a day for five years.
MOST_ILLUSTRATIONS, ILLUSTRATIONS_A_DAY = 500, 3


class Aim(StrEnum):
    """The intent of a reply."""

    CLARIFY = "clarify"
    ENCOURAGE = "encourage"
    SLOW_DOWN = "slow_down"
    REASSURE = "reassure"
    CELEBRATE = "celebrate"


@dataclass(frozen=True)
class Agreed:
    """What a resident has agreed to. An agreement names the one address or entity that it is for."""

    ollama: str | None = None
    illustrator: str | None = None
    assist: bool = False
    share_drafts: bool = False


@dataclass(frozen=True, repr=False)
class Profile:
    """What carers have written about a resident."""

    revision: int = 0
    biography: str = ""
    family_notes: str = ""
    interests: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()


@dataclass(frozen=True, repr=False)
class Persona:
    """A name and a manner that the companion can take on. `voice` is one of text-to-speech's."""

    id: str
    name: str
    manner: str = ""
    voice: str | None = None
    revision: int = 0
    has_photo: bool = False


@dataclass(frozen=True)
class Draft:
    """A sentence for the biography, waiting for approval. It is `shared` if carers may read it."""

    id: str
    text: str = field(repr=False)
    at: datetime
    shared: bool


@dataclass(frozen=True)
class Remark:
    """One turn of a talk. `room` is None in Assist. Only the companion's have an `aim`."""

    id: str
    talk: str
    at: datetime
    room: str | None
    text: str = field(repr=False)
    aim: Aim | None = None
    persona: str | None = field(default=None, repr=False)

    @property
    def own(self) -> bool:
        """Whether the resident said it."""
        return self.aim is None
