"""Each room's mode. Anyone may lower one; raising it needs the agreement of those whose room it is."""

import re
import unicodedata
from dataclasses import replace

from homesense.domain.clock import Clock
from homesense.domain.errors import ConflictError, NotAllowedError, NotFoundError
from homesense.domain.house import Mode, Room, Sentinel
from homesense.domain.people import Caller, Resident
from homesense.domain.signal import Signal
from homesense.store import rooms
from homesense.store.database import Database

MOST_ROOMS = 200  # A room stays when its sentinel moves on, so twice as many as there may be of those.
# Bedrooms and bathrooms in English, Greek, German, French, Spanish and Italian, lower case and without accents.
# "Ana's room" is a bedroom too.
_PRIVATE_ROOM = re.compile(
    r"bed|bath|shower|toilet|\bwc\b|\bloo\b|en.?suite|lavatory|restroom|washroom|nursery|dressing|powder|"
    r"(['\u2019]s?|\b(guest|kids?|child|children|baby|master|spare|boys?|girls?)) ?room|"
    r"υπνοδωματ|κρεβατοκαμαρ|μπανιο|τουαλετ|λουτρ|παιδικο|ξενωνα|δωματιο τ|"
    r"schlaf|\bbad|\w+bad\b|dusch|\bklo\b|kinderzimmer|gastezimmer|"
    r"chambre|salle d.{1,2}(bain|eau)|douche|"
    r"dormitorio|habitacion|recamara|alcoba|\bbano|\baseo|cuarto de(?! estar)|"
    r"\bcamer(a|etta)\b|bagno|doccia"
)


def default_mode(name: str) -> Mode:
    """The mode that a new room starts in."""
    plain = "".join(each for each in unicodedata.normalize("NFD", name.lower()) if not unicodedata.combining(each))
    return Mode.SAFETY_ONLY if _PRIVATE_ROOM.search(plain.replace("_", " ")) else Mode.FULL


class Modes:
    """The rules for changing rooms. Sentinels announce a raise themselves, before they act on it."""

    def __init__(self, record: Database, clock: Clock) -> None:
        self.changed: Signal[[]] = Signal()
        self._record = record
        self._clock = clock

    def room(self, room_id: str) -> Room:
        """The room with an id."""
        if room := rooms.every_room(self._record).get(room_id):
            return room
        raise NotFoundError("There is no such room")

    def room_named(self, name: str, room_id: str | None = None) -> Room:
        """The room with this id or name, made if need be. An existing room keeps its mode."""
        room_id = room_id or "_".join(re.findall(r"\w+", name.lower())) or "room"
        with self._record.transaction():
            known = rooms.every_room(self._record)
            same_name = (each for each in known.values() if each.name.casefold() == name.casefold())
            room = known.get(room_id) or next(same_name, Room(room_id, name, default_mode(name), default_mode(name)))
            if room.id not in known and len(known) >= MOST_ROOMS:
                raise ConflictError(f"A house has at most {MOST_ROOMS} rooms; remove some first")
            rooms.put(self._record, room)
        return room

    def rename(self, room_id: str, name: str) -> None:
        """Rename a room. One that has just become a bedroom or a bathroom drops to safety only."""
        with self._record.transaction():
            room = self.room(room_id)
            renamed = replace(room, name=name)
            if default_mode(room.name).exceeds(default_mode(name)):
                self._cap(renamed, default_mode(name))
            else:
                rooms.put(self._record, renamed)
        self.changed.send()

    def remove(self, room_id: str) -> None:
        """Remove a room that nothing listens in, and that is nobody's."""
        with self._record.transaction():
            room = self.room(room_id)
            if any(each.room == room.id for each in rooms.sentinels(self._record)):
                raise ConflictError("The room still has a sentinel")
            if rooms.claims(self._record, room.id):
                raise ConflictError("A resident has marked the room as theirs")
            rooms.delete(self._record, room.id)
        self.changed.send()

    def move(self, sentinel: Sentinel, room_id: str) -> None:
        """Put a sentinel in another room, which takes on whatever held it back in the old one.

        Nothing shows that it was really carried there. So it hears more only by an ordinary raise, to which those
        whose room it stood in must agree.
        """
        with self._record.transaction():
            origin, destination = self.room(sentinel.room), self.room(room_id)
            if origin.id != destination.id and origin.mode is not Mode.FULL:
                for resident in rooms.claims(self._record, origin.id):
                    rooms.put_claim(self._record, destination.id, resident, mine=True)
                self._cap(destination, origin.mode)
            rooms.put_sentinel(self._record, replace(sentinel, room=destination.id))
        self.changed.send()

    def choose(self, caller: Caller, room_id: str, mode: Mode) -> None:
        """Lower a mode at once, or ask for a raise."""
        with self._record.transaction():
            room = self.room(room_id)
            if mode.exceeds(room.mode):
                self._ask_to_raise(caller, room, mode)
            else:
                self._lower(caller, room, mode)
        self.changed.send()

    def answer(self, resident: Resident, room_id: str, *, agree: bool) -> None:
        """Agree to the raise that is waiting, or turn it down."""
        with self._record.transaction():
            room = self.room(room_id)
            if resident.id not in rooms.claims(self._record, room_id):
                raise NotAllowedError("Only those whose room it is can answer")
            if room.raise_to is None:
                raise ConflictError("Nobody has asked to raise this room's mode")
            if agree:
                rooms.put_agreement(self._record, room_id, resident.id)
                self._raise_if_agreed(room)
            else:
                rooms.put(self._record, replace(room, raise_to=None))
        self.changed.send()

    def claim(self, resident: Resident, room_id: str, *, mine: bool) -> None:
        """Mark a room as a resident's, or no longer."""
        rooms.put_claim(self._record, self.room(room_id).id, resident.id, mine=mine)
        self.drop_unanswerable()

    def drop_unanswerable(self) -> None:
        """Drop each raise that waits for someone whose room it no longer is. Leaving is not agreeing."""
        with self._record.transaction():
            for room in rooms.every_room(self._record).values():
                if room.raise_to and all(rooms.claims(self._record, room.id).values()):
                    rooms.put(self._record, replace(room, raise_to=None))

    def _cap(self, room: Room, most: Mode) -> None:
        self._lower(Caller(), room, most if room.mode.exceeds(most) else room.mode)

    def _lower(self, caller: Caller, room: Room, mode: Mode) -> None:
        room = replace(room, raise_to=None)
        if caller.automation is None or (mode == room.mode and room.lowered_by != caller.automation):
            # Someone else wants it this low too, so no automation may put it back.
            room = replace(room, lowered_by=None, lowered_from=None)
        elif room.lowered_by != caller.automation:
            room = replace(room, lowered_by=caller.automation, lowered_from=room.mode)
        if mode is Mode.OFF and room.mode is not Mode.OFF:
            room = replace(room, before_off=room.mode)
        rooms.put(self._record, replace(room, mode=mode))

    def _ask_to_raise(self, caller: Caller, room: Room, mode: Mode) -> None:
        undoing = room.lowered_by == caller.automation and room.lowered_from and not mode.exceeds(room.lowered_from)
        if caller.login is None and not undoing:
            raise NotAllowedError("Only a logged-in user, or the automation that lowered it, can raise a room's mode")
        if room.raise_to != mode:
            rooms.clear_agreements(self._record, room.id)
        if caller.resident:
            rooms.put_agreement(self._record, room.id, caller.resident.id)
        self._raise_if_agreed(replace(room, raise_to=mode))

    def _raise_if_agreed(self, room: Room) -> None:
        if room.raise_to and all(rooms.claims(self._record, room.id).values()):
            room = Room(room.id, room.name, room.raise_to, room.before_off, raised_at=self._clock())
        rooms.put(self._record, room)
