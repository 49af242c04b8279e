"""Where the residents are. It is kept in memory only, and only for those whose consent needs it."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta

from homesense.domain.clock import Clock, Period, Timed, gap
from homesense.domain.people import Consent
from homesense.domain.signal import Signal
from homesense.privacy.reach import LOCATED, Directory
from homesense.voice.whereabouts import Occupancy, Place, Whereabouts

_COMPANY_LASTS = timedelta(minutes=3)


@dataclass(frozen=True)
class Presence:
    """What Home Assistant knows. People go by their person entities, and whatever is missing is not known."""

    home: Mapping[str, bool] = field(default_factory=dict)
    room: Mapping[str, str] = field(default_factory=dict)
    occupied: Mapping[str, bool] = field(default_factory=dict)
    people: Mapping[str, int] = field(default_factory=dict)


class Locator:
    """Thread-safe."""

    def __init__(self, directory: Directory, clock: Clock) -> None:
        self.changed: Signal[[]] = Signal()
        self._directory, self._clock = directory, clock
        self._lock = threading.RLock()
        self._trails: dict[str, Whereabouts] = {}
        self._presence = Presence()
        self._rooms: dict[str, Occupancy] = {}
        self._voices: list[tuple[str, str | None, Period]] = []
        """Where voices were lately heard, whose and when."""
        self._review()
        directory.changed.connect(self._review)

    def hear(self, resident: str, clarity: Mapping[str, float], said: Timed, *, sure: bool) -> None:
        """A resident said something, which some rooms heard that clearly."""
        room, at = max(clarity, key=lambda each: clarity[each]), said.end
        with self._lock:
            trail = self._trails.get(resident)
            if trail and not (trail.heard and at < trail.heard.at):
                room = trail.choose(clarity, at)
                trail.hear(room if self._directory.admits(resident, room) else None, at, sure=sure)
            self.notice(room, resident, said)
        self.changed.send()

    def notice(self, room: str, speaker: str | None, said: Timed) -> None:
        """Someone spoke in a room. Unless they are a resident who may be located, who it was is not kept."""
        with self._lock:
            # The start of a sentence may have been too little to name.
            earlier = [each for each in self._voices if each[0] != room or each[1] or gap(each[2], said) >= 0]
            latest = room, speaker if speaker in self._trails else None, Period(said.start, said.end)
            self._voices = [each for each in earlier if said.end - each[2].end < _COMPANY_LASTS] + [latest]

    def sense(self, presence: Presence | None) -> None:
        """Take all that Home Assistant knows, or None once it is out of touch."""
        now = self._clock()
        with self._lock:
            self._presence, before, self._rooms = presence or Presence(), self._rooms, {}
            for room in {*self._presence.occupied, *self._presence.people}:
                people = self._presence.people.get(room)
                occupied = bool(people or self._presence.occupied.get(room))
                since = before[room].since if room in before and before[room].occupied == occupied else now
                self._rooms[room] = Occupancy(occupied, since, people)
            for trail in () if presence else self._trails.values():
                trail.unsense()
        self._review()

    def forget_voices(self) -> None:
        """Drop all that came of listening."""
        with self._lock:
            self._voices = []
            for trail in self._trails.values():
                trail.heard = trail.withheld = None
        self.changed.send()

    def place(self, resident: str) -> Place | None:
        """Where a resident is, if that is known."""
        others = [each for each in self._directory.residents.values() if each.id != resident]
        with self._lock:
            alone = all(self._presence.home.get(each.person or "") is False for each in others)
            trail = self._trails.get(resident)
            return trail.place(self._clock(), self._rooms, only_one_home=alone) if trail else None

    def trail(self, resident: str) -> Whereabouts:
        """What else is known of a resident. It is for reading only."""
        return self._trails.get(resident) or Whereabouts()

    def alone(self, resident: str, room: str) -> bool:
        """Whether there is no sign of anyone else in a room."""
        now = self._clock()
        with self._lock:
            spoke = {who for where, who, said in self._voices if where == room and now - said.end < _COMPANY_LASTS}
            placed = {each for each in self._trails if (place := self.place(each)) and place.room == room}
            own = found.person if (found := self._directory.residents.get(resident)) else None
            sensed = {person for person, where in self._presence.room.items() if where == room} - {own}
            return (spoke | placed) <= {resident} and not sensed and self._presence.people.get(room, 0) <= 1

    def signs(self, room: str) -> tuple[Presence, list[tuple[str | None, Period]]]:
        """What Home Assistant knows, and whose voices a room lately heard. None is a voice that is not named."""
        with self._lock:
            return self._presence, [(who, said) for where, who, said in self._voices if where == room]

    def has_company(self, resident: str) -> bool:
        """Whether another resident is known to be home."""
        others = [each for each in self._directory.residents.values() if each.id != resident]
        return any(self._presence.home.get(each.person or "") for each in others)

    def shared(self) -> list[dict[str, object]]:
        """The rooms of those who share theirs. It is coarse, since every login can read its history."""
        now, found = self._clock(), []
        for each in self._directory.consenting(Consent.SHARE_ROOM):
            place = self.place(each.id)
            entry: dict[str, object] = {"id": each.id, "name": each.name, "person": each.person}
            entry["room"] = place and place.room
            entry["confidence"] = place and round(place.confidence - 0.005, 1)
            entry["age_minutes"] = place and max(0, (now - place.at) // timedelta(minutes=1))
            found.append(entry)
        return found

    def _review(self) -> None:
        directory, now = self._directory, self._clock()
        with self._lock:
            people = directory.consenting(*LOCATED)
            self._trails = {each.id: self._trails.get(each.id) or Whereabouts() for each in people}
            self._voices = [(room, who if who in self._trails else None, at) for room, who, at in self._voices]
            for each in people:
                trail, person = self._trails[each.id], each.person or ""
                if person in self._presence.home or person in self._presence.room or trail.sensing:
                    trail.sense(self._presence.room.get(person), home=self._presence.home.get(person), now=now)
                if trail.heard and not directory.admits(each.id, trail.heard.room):
                    trail.hear(None, trail.heard.at)
        self.changed.send()
