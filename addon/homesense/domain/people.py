"""The people who live here, and whoever is asking for something."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from homesense.domain.care import Circle

KEEP_WORDS_DAYS = 30


class Consent(StrEnum):
    """What a resident agrees to, each on its own."""

    REFLECTION = "reflection"
    SHARE_ROOM = "share_room"
    INTERCOM = "intercom"
    CARE = "care"
    AMBIENCE = "ambience"


@dataclass(frozen=True)
class Resident:
    """Someone who lives here. `login` is a hash; without one, `guardian` is the resident who acts for them."""

    id: str
    name: str
    person: str | None = None
    login: str | None = field(default=None, repr=False)
    guardian: str | None = None
    keep_words_days: int = KEEP_WORDS_DAYS
    consents: dict[Consent, datetime] = field(default_factory=dict)
    """When each consent that stands was given."""
    circle: Circle = field(default_factory=Circle)

    def consented(self, consent: Consent, at: datetime) -> bool:
        """Whether a consent stands now and already stood at `at`."""
        return consent in self.consents and self.consents[consent] <= at


@dataclass(frozen=True, eq=False)
class Voiceprint:
    """A resident's voice as one model hears it: a unit vector for each stretch of speech, and its length."""

    resident: str
    model: str
    vectors: NDArray[np.float32] = field(repr=False)
    seconds: NDArray[np.float32] = field(repr=False)


@dataclass(frozen=True)
class Caller:
    """On whose behalf a request is made. With nothing set, it is Assist, MQTT or a script."""

    login: str | None = field(default=None, repr=False)
    admin: bool = False
    automation: str | None = None
    resident: Resident | None = None
