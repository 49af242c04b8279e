"""Who is in a room. Any doubt counts as someone who has not agreed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

from homesense.domain.ambience import ROUND
from homesense.domain.people import Consent
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.store import rooms
from homesense.voice.locator import Locator


@dataclass(frozen=True)
class Company:
    """The residents who are known to be there, whether each has agreed, and whether there may be `others`."""

    people: Mapping[str, bool]
    others: bool

    @property
    def agreed(self) -> bool:
        """Whether ambience may perceive and act."""
        return bool(self.people) and all(self.people.values()) and not self.others


class Door:
    """Counts people in and out. The locator soon forgets a voice, so `notice` is called between rounds too."""

    def __init__(self, house: House, directory: Directory, locator: Locator) -> None:
        self._house, self._directory, self._locator = house, directory, locator
        self._unnamed: dict[str, datetime] = {}

    def notice(self, room: str) -> None:
        """Remember when a room last heard a voice that is not named."""
        if ends := [said.end for who, said in self._locator.signs(room)[1] if who is None]:
            self._unnamed[room] = max(ends)

    def left(self, room: str, people: Collection[str]) -> bool:
        """Whether some people are all known to have gone. Falling silent is not leaving."""
        presence = self._locator.signs(room)[0]

        def gone(resident: str) -> bool:
            if place := self._locator.place(resident):
                return place.room != room
            return presence.occupied.get(room) is False or self._locator.trail(resident).home is False

        return all(map(gone, people))

    def company(self, room: str) -> Company:
        """Who is there now. It reads the record."""
        self.notice(room)
        directory, now = self._directory, self._house.clock()
        presence, voices = self._locator.signs(room)
        spoke = {who for who, said in voices if abs(now - said.end) < ROUND}
        owners = rooms.claims(self._house.store.record, room)
        people: dict[str, bool] = {}
        others = room in self._unnamed and abs(now - self._unnamed[room]) < ROUND
        for each in directory.residents.values():
            place, agreed = self._locator.place(each.id), Consent.AMBIENCE in each.consents
            home = presence.home.get(each.person or "") is not False
            sensed = home and presence.room.get(each.person or "") == room
            # A faint sign is enough to hold back, but not to act.
            if (place and place.room == room) or (not agreed and (sensed or each.id in spoke)):
                people[each.id] = agreed
            others |= not agreed and home and each.id in owners
        return Company(people, others or presence.people.get(room, 0) > len(people))
