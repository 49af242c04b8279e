"""What an asker may search. It is settled afresh for each question, before any row is fetched."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from homesense.domain.house import Mode
from homesense.domain.people import Consent, Resident
from homesense.privacy.modes import default_mode
from homesense.store import graph, residents, rooms
from homesense.store.database import Database
from homesense.store.graph import Search

_SECONDS_A_DAY = 86_400


@dataclass(frozen=True)
class Sight:
    """With no `asker` it is the household's, which reaches no exchange at all."""

    asker: str | None
    people: Mapping[str, Resident]
    rooms: Mapping[str, str]
    """Each room's name by id."""
    open_rooms: frozenset[str]
    """Those whose sounds may be asked about. The day of a bedroom, or of someone's own room, is one person's day."""
    imported: bool

    @property
    def barred(self) -> list[str]:
        """Those who do not consent now. What was kept of their talk is in no answer."""
        return [each.id for each in self.people.values() if Consent.REFLECTION not in each.consents]

    def talks(self, people: Iterable[str] = (), room: str | None = None) -> Search:
        """The asker's own exchanges, with all of some people."""
        assert self.asker
        return graph.talks(self.asker).among(people, self.barred, room)

    def incidents(self, kinds: Sequence[str], people: Iterable[str] = (), room: str | None = None) -> Search:
        """The asker's own incidents, with all of some people."""
        assert self.asker
        return graph.incidents(self.asker, kinds).among(people, self.barred, room)

    def sounds(self, kind: str, room: str | None = None) -> Search:
        """A sound's episodes in the open rooms, or in one of them."""
        return graph.episodes(kind, self.open_rooms & {room} if room else self.open_rooms)

    def heard_since(self, people: Iterable[str]) -> datetime | None:
        """Since when the asker and some others have all been listened to, if they are now."""
        given = [
            self.people[each].consents.get(Consent.REFLECTION) if each in self.people else None
            for each in (self.asker or "", *people)
        ]
        return max(filter(None, given)) if all(given) else None

    def words_kept_since(self, people: Iterable[str], now: datetime) -> float:
        """The Unix time before which some people's words have expired, even if they are not swept away yet."""
        days = min((self.people[each].keep_words_days if each in self.people else 0 for each in people), default=0)
        return 0 if self.imported else now.timestamp() - days * _SECONDS_A_DAY


def sight_of(record: Database, asker: str | None, *, imported: bool) -> Sight:
    """What a resident, or the household, may search now. Every room of `imported` files is open."""
    people = residents.everyone(record)
    asker = asker if asker in people else None
    if imported:
        names = {each: each for each in graph.rooms_heard(record)}
        return Sight(asker, people, names, frozenset(names), imported)
    every = rooms.every_room(record).values()
    shared = frozenset(
        room.id
        for room in every
        if room.mode is default_mode(room.name) is Mode.FULL and set(rooms.claims(record, room.id)) <= {asker}
    )
    return Sight(asker, people, {room.id: room.name for room in every}, shared, imported)
