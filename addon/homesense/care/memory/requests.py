"""What a resident says to the memory aid, and what it answers."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from homesense.care.memory.day import outline, private_entries
from homesense.care.memory.day_parts import period_in
from homesense.care.memory.memories import Memories
from homesense.care.memory.mentions import Thing, thing_in
from homesense.care.memory.phrasebook import LANGUAGES, Text, phrasebook, text_of
from homesense.care.memory.placing import Put
from homesense.care.memory.seeking import QUESTION_MARKS, sought_in
from homesense.care.memory.stays import KEPT
from homesense.care.memory.telling import Teller
from homesense.care.memory.things import Things
from homesense.domain.clock import Period
from homesense.domain.errors import ConflictError, InputError, NotFoundError, StoreError
from homesense.domain.people import Resident
from homesense.privacy.house import House
from homesense.store import residents, rooms, traces

LONGEST_SENTENCE = 400  # Twenty seconds of quick speech.
ASKED_TO_KEEP = 0.7
"""The importance of a memory that someone took the trouble to tell."""
_STILL_MEANT = timedelta(minutes=2)


@dataclass(frozen=True)
class Answer:
    """What to say back. `plainly` is the same without anything personal, where that is still an answer."""

    text: str = field(repr=False)
    plainly: str | None = None


@dataclass(frozen=True)
class Said:
    """Something that a resident said to Kokora."""

    resident: Resident
    text: str = field(repr=False)
    language: str
    room: str | None


class Requests:
    """Thread-safe."""

    def __init__(self, house: House, memories: Memories, things: Things) -> None:
        self._house, self.memories, self._things = house, memories, things
        self._read_back: dict[str, tuple[str, datetime]] = {}

    def understand(self, said: Said) -> Callable[[], Answer] | None:
        """Quickly, and with no effect, what would carry a request out. That blocks."""
        if said.language not in LANGUAGES or len(said.text) > LONGEST_SENTENCE:
            return None
        house, book, text = self._house, phrasebook(said.language), text_of(said.text)
        if period := period_in(text, book, house.clock(), house.settings.zone):
            return partial(self._tell_day, said, period)
        if asked := book["recall"].fullmatch(text.plain):
            about = text.part(asked.start("text"))
            thing = thing_in(about, book)
            if thing and self._things.known(said.resident.id, thing.name).found:
                return partial(self._find, said, thing)
            return partial(self._recall, said, about)
        if book["delete"].fullmatch(text.plain.rstrip(".!")) and said.resident.id in self._read_back:
            return partial(self._delete, said)
        return self._keeping(said, text) or self._seeking(said, text)

    def whereabouts(self, said: Said) -> str | None:
        """Where a thing is, if that is plainly what is asked in the middle of a talk. It blocks."""
        book, text = phrasebook(said.language), text_of(said.text[:LONGEST_SENTENCE])
        sought = sought_in(text, book) if book["plainly_where"].search(text.plain) else None
        if sought and (sought.thing.name.familiar or self._things.known(said.resident.id, sought.thing.name).found):
            return self._find(said, sought.thing).text
        return None

    def _keeping(self, said: Said, text: Text) -> Callable[[], Answer] | None:
        book = phrasebook(said.language)
        if text.plain.endswith(QUESTION_MARKS) and not book["politely"].search(text.plain):
            return None
        told = book["remember"].fullmatch(text.plain)
        puts = self._things.understood(said.resident.id, said.text, said.language)
        # "Remember that the spare room is on the left" may be more than a place.
        only_places = puts and all(each.thing.name.familiar for each in puts)
        memory = text.part(told.start("text")).written if told and not only_places else None
        return partial(self._keep, said, puts, memory) if puts or memory else None

    def _seeking(self, said: Said, text: Text) -> Callable[[], Answer] | None:
        sought = sought_in(text, phrasebook(said.language))
        if sought and (sought.plain or self._things.known(said.resident.id, sought.thing.name).found):
            return partial(self._find, said, sought.thing)
        return None

    def _keep(self, said: Said, puts: list[Put], memory: str | None) -> Answer:
        teller, resident = self._teller(said), said.resident.id
        try:
            if memory:
                self.memories.add(resident, memory.rstrip("?"), importance=ASKED_TO_KEEP, room=said.room)
            kept = self._things.keep(resident, puts, said.language, said.room) if puts else []
        except (ConflictError, InputError, StoreError):
            return _plain(teller.say("not_kept"))
        return Answer(teller.placed(kept), teller.say("noted")) if kept else _plain(teller.say("remembered"))

    def _find(self, said: Said, thing: Thing) -> Answer:
        now, kind = self._house.clock(), thing.name.kind
        # A camera cannot tell car keys from house keys.
        sightings = (
            []
            if thing.name.marks
            else traces.sightings(self._house.store.words, said.resident.id, Period(now - KEPT, now))
        )
        seen = next(((kind, each) for each in sightings if kind in each.things), None)
        known = self._things.known(said.resident.id, thing.name)
        return Answer(self._teller(said).whereabouts(thing.called.written, known, seen))

    def _recall(self, said: Said, about: Text) -> Answer:
        teller, found = self._teller(said), self.memories.relevant(said.resident.id, about.written, 1)
        self._read_back.pop(said.resident.id, None)
        if not found:
            return _plain(teller.say("no_memory"))
        self._read_back[said.resident.id] = found[0].id, teller.now
        return Answer(teller.recalled(found[0]))

    def _delete(self, said: Said) -> Answer:
        teller = self._teller(said)
        memory, at = self._read_back.pop(said.resident.id, ("", teller.now))
        with suppress(NotFoundError):
            if timedelta() <= teller.now - at < _STILL_MEANT:
                self.memories.delete(said.resident.id, memory)
                return _plain(teller.say("deleted"))
        return _plain(teller.say("no_memory"))

    def _tell_day(self, said: Said, period: Period) -> Answer:
        found = outline(self._house, said.resident, period)
        return Answer(self._teller(said).day(found, private_entries(self._house, said.resident, found.period)))

    def _teller(self, said: Said) -> Teller:
        house, record = self._house, self._house.store.record
        names = {each.id: each.name for each in rooms.every_room(record).values()} | residents.names(record)
        return Teller(phrasebook(said.language).say, house.clock(), house.settings.zone, names)


def _plain(text: str) -> Answer:
    return Answer(text, text)
