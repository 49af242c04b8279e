"""Where one person is, from their voice and what Home Assistant knows. No I/O, no clock and no lock."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

KNOWN = 0.5
# These are judgements, not fits: there is no data on how long people stay where they last spoke.
_VOICE, _LIKELY_VOICE, _SENSOR, _SOLE_OCCUPANT = 0.95, 0.8, 0.8, 0.6
_HALF_LIFE_SECONDS = 600
_OCCUPIED_LASTS = 4
_CONTRADICTED = 0.3
_VOICE_RULES_SECONDS = 30
# A room sensor must hold still, and for longer if it only goes back to the room that it has just left.
_SETTLE_SECONDS, _RETURN_SECONDS, _JUST_LEFT_SECONDS = 10, 60, 600
# In the decibels of clarity. In tuning, a doorway gave leads of up to 6, and a talker's own room of 15 or more.
_PLAIN_LEAD = 13.0
_CHANCE_LEAD = 6.0
_ENOUGH_LEAD = 12.0
_SAME_SENTENCE_SECONDS = 1.0


@dataclass(frozen=True)
class Place:
    """A room, how sure that is from 0 to 1, and when the evidence for it was last renewed."""

    room: str
    confidence: float
    at: datetime


@dataclass(frozen=True)
class Occupancy:
    """Whether a room's sensors find anyone there, and since when they have said so."""

    occupied: bool
    since: datetime
    people: int | None = None


class Whereabouts:
    """One person's trail."""

    def __init__(self) -> None:
        self.heard: Place | None = None
        self.withheld: datetime | None = None
        """When they were last heard, if that was somewhere that they may not be placed."""
        self.home: bool | None = None
        self._away_since: datetime | None = None
        self._sensed: Place | None = None
        self._sensing: tuple[str | None, datetime] | None = None
        self._left: dict[str, datetime] = {}
        self._leads: dict[str, float] = {}

    @property
    def last_room(self) -> str | None:
        """Where there was last any sign of them."""
        signs = [each for each in (self.heard, self._sensed) if each]
        return max(signs, key=lambda each: each.at).room if signs else None

    @property
    def sensing(self) -> bool:
        """Whether Home Assistant has said anything of them."""
        return self._sensing is not None

    def choose(self, clarity: Mapping[str, float], at: datetime) -> str:
        """The room for a sentence that some rooms heard. Between two that hear alike, the one that has them holds."""
        best = max(clarity, key=lambda room: clarity[room])
        here = self.heard.room if self.heard and (at - self.heard.at).total_seconds() < _HALF_LIFE_SECONDS else best
        lead = clarity[best] - clarity[here] if here in clarity else _PLAIN_LEAD
        again = self.heard is not None and (at - self.heard.at).total_seconds() < _SAME_SENTENCE_SECONDS
        gathered = max(0.0, self._leads.get(best, 0.0) + (0 if again else lead - _CHANCE_LEAD))
        moves = here == best or lead >= _PLAIN_LEAD or gathered >= _ENOUGH_LEAD
        self._leads = {} if moves else {best: gathered}
        return best if moves else here

    def hear(self, room: str | None, at: datetime, *, sure: bool = True) -> None:
        """They spoke in a room, or somewhere that is not to be known."""
        self.heard, self.withheld = (Place(room, _VOICE if sure else _LIKELY_VOICE, at), None) if room else (None, at)

    def sense(self, room: str | None, *, home: bool | None, now: datetime) -> None:
        """Take what their own room sensor and their person entity say."""
        self._settle(now)
        if self._sensing is None and room:
            self._sensed = Place(room, _SENSOR, now)
        if self._sensing is None or self._sensing[0] != room:
            self._sensing = room, now
        self._away_since = (self._away_since or now) if home is False else None
        self.home = home

    def unsense(self) -> None:
        """Home Assistant is out of touch."""
        self._sensed = self._sensing = self.home = self._away_since = None

    def place(self, now: datetime, rooms: Mapping[str, Occupancy], *, only_one_home: bool) -> Place | None:
        """Where they are, or None if that is not known."""
        self._settle(now)
        signs = [self._by_voice(now, rooms), self._by_sensor()]
        occupied = [room for room, each in rooms.items() if each.occupied]
        if only_one_home and self.home and len(occupied) == 1 and not self.withheld:
            signs.append(Place(occupied[0], _SOLE_OCCUPANT, rooms[occupied[0]].since))
        places: dict[str, Place] = {}
        for sign in filter(None, signs):
            other = places.get(sign.room, Place(sign.room, 0.0, sign.at))
            together = 1 - (1 - sign.confidence) * (1 - other.confidence)
            places[sign.room] = Place(sign.room, together, max(sign.at, other.at))
        best = max(places.values(), key=lambda each: each.confidence, default=None)
        if self.heard and signs[0] and (now - self.heard.at).total_seconds() < _VOICE_RULES_SECONDS:
            best = places[self.heard.room] if signs[0].confidence >= KNOWN else best
        return best if best and best.confidence >= KNOWN else None

    def _by_voice(self, now: datetime, rooms: Mapping[str, Occupancy]) -> Place | None:
        heard = self.heard
        if heard is None or (self._away_since and self._away_since > heard.at):
            return None
        age, room = max(0.0, (now - heard.at).total_seconds()), rooms.get(heard.room)
        stayed = room is not None and room.occupied and room.since <= heard.at
        confidence = heard.confidence * 0.5 ** (age / _HALF_LIFE_SECONDS / (_OCCUPIED_LASTS if stayed else 1))
        emptied = room is not None and not room.occupied and room.since > heard.at
        moved = self._sensed is not None and self._sensed.room != heard.room and self._sensed.at > heard.at
        if emptied or (moved and age >= _VOICE_RULES_SECONDS):
            confidence *= _CONTRADICTED
        return Place(heard.room, confidence, heard.at)

    def _by_sensor(self) -> Place | None:
        sensed = self._sensed
        if sensed is None or self._away_since:
            return None
        # A phone that lies where its owner has since been heard not to be says nothing until it moves.
        spoke = self.withheld or (self.heard.at if self.heard and self.heard.room != sensed.room else None)
        return None if spoke and spoke > sensed.at else sensed

    def _settle(self, now: datetime) -> None:
        if self._sensing is None:
            return
        room, since = self._sensing
        if room == (self._sensed.room if self._sensed else None):
            return
        left = self._left.get(room or "")
        returning = left is not None and (since - left).total_seconds() < _JUST_LEFT_SECONDS
        if (now - since).total_seconds() >= (_RETURN_SECONDS if returning else _SETTLE_SECONDS):
            if self._sensed:
                self._left = {self._sensed.room: since}
            self._sensed = Place(room, _SENSOR, since) if room else None
