"""What the parts of the reminders work with."""

from collections.abc import Callable
from dataclasses import dataclass, field

from homesense.care.reminders.ledger import Ledger
from homesense.care.reminders.lists import Lists
from homesense.domain.people import Consent
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.voice.link import Link
from homesense.voice.locator import Locator
from homesense.voice.mouthpiece import Mouthpiece
from homesense.voice.questioner import Questioner

ALOUD = (Consent.CARE, Consent.INTERCOM)
"""The consents under which someone may be spoken to."""
ANSWER_SECONDS = 10  # Older people take longer to answer than a voice assistant usually waits.


@dataclass(frozen=True)
class Surroundings:
    """The lists, and the house's ways of finding and speaking."""

    house: House
    lists: Lists
    ledger: Ledger
    directory: Directory
    locator: Locator
    link: Link
    mouthpiece: Mouthpiece
    questioner: Questioner
    in_call: Callable[[], bool]
    in_emergency: Callable[[], bool]
    talking: set[str] = field(default_factory=set)
    """The residents who are asking something, whom no reminder interrupts."""

    @property
    def rooms(self) -> dict[str, str]:
        """The rooms' names, by id."""
        return {key: each.name for key, each in self.directory.rooms.items()}

    def aloud(self, resident: str | None) -> bool:
        """Whether a resident has agreed to be spoken to."""
        return any(self.directory.consents(resident, each) for each in ALOUD)

    def only_one_home(self, resident: str) -> bool:
        """Whether every other resident is known to be out."""
        others = [each for each in self.directory.residents if each != resident]
        return not self.is_out(resident) and all(map(self.is_out, others))

    def is_out(self, resident: str) -> bool:
        """Whether a resident is known to be out."""
        return self.at_home(resident) is False

    def at_home(self, resident: str) -> bool | None:
        """What a resident's person entity says, if it says anything."""
        presence, _ = self.locator.signs("")
        found = self.directory.residents.get(resident)
        return presence.home.get(found.person or "") if found else None

    def carer(self, resident: str | None) -> str | None:
        """The name of the carer whom a resident would turn to."""
        found = self.directory.residents.get(resident or "")
        carer = found.circle.confidant if found and Consent.CARE in found.consents else None
        return carer.name if carer else None
