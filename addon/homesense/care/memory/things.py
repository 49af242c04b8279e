"""Where each resident said that their things are. It never gives a place for a thing that they did not place."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from homesense.ask.spelling import stems_in
from homesense.care.memory.mentions import Thing
from homesense.care.memory.names import Name, name_in
from homesense.care.memory.phrasebook import language_of, phrasebook, text_of
from homesense.care.memory.placing import Put, puts_in
from homesense.domain.clock import Period
from homesense.domain.errors import ConflictError, InputError, NotFoundError
from homesense.domain.memory import Placing
from homesense.privacy.house import House
from homesense.store import placings, residents

MOST_THINGS = 1000
LONGEST_THING, LONGEST_PLACE = 80, 200
_MOST_TOLD = 3
_STILL_MEANT = timedelta(minutes=2)  # For how long "it" is the thing that was last placed.


@dataclass(frozen=True)
class Known:
    """What is known of a thing, the best first. If nothing is, `alike` are things that it might be taken for."""

    found: Sequence[Placing] = ()
    alike: Sequence[Placing] = ()


class Things:
    """Thread-safe and blocking."""

    def __init__(self, house: House) -> None:
        self._house, self._notes = house, house.store.notes
        house.erasure.room_forgotten.connect(self._forget)

    def understood(self, resident: str, text: str, language: str) -> list[Put]:
        """What a resident's sentence says of where things are. Nothing is kept."""
        now, last = self._house.clock(), placings.of(self._notes, resident, _MOST_TOLD)
        lately = [_thing(each) for each in last if timedelta() <= now - each.at < _STILL_MEANT]
        puts = puts_in(text_of(text), phrasebook(language), lately)
        return [each for each in puts if _fits(each) and (not each.gone or self._left(resident, each))]

    def keep(self, resident: str, puts: Sequence[Put], language: str, room: str | None) -> list[Placing]:
        """Keep where things are, in place of where they were. `room` is where it was said, if it was."""
        kept = []
        with self._house.erasure.of_notes() as notes:
            if resident not in residents.everyone(self._house.store.record):
                raise NotFoundError("There is no such resident")
            for put in puts:
                place = put.place.written if put.place and not put.gone else None
                placing = Placing(secrets.token_hex(8), put.thing.called.written, place, language, self._house.clock())
                before = [each for each in self.of(resident) if _thing(each).name.same_as(put.thing.name)]
                if put.gone and (before := self._left(resident, put)):
                    placing = replace(placing, thing=before[0].thing, language=before[0].language)
                for each in before:
                    placings.delete(notes, each.id)
                placings.add(notes, resident, placing, room)
                kept.append(placing)
            if len(self.of(resident)) > MOST_THINGS:
                raise ConflictError(f"A resident has at most {MOST_THINGS} things; delete some first")
        return kept

    def add(self, resident: str, thing: str, place: str) -> Placing:
        """Keep what a resident typed."""
        called, language = text_of(thing), language_of(thing)
        put = Put(Thing(called, _name(thing, language)), text_of(place))
        if not _fits(put):
            raise InputError(
                f"A thing is 1 to {LONGEST_THING} printable characters, and its place 1 to {LONGEST_PLACE}"
            )
        return self.keep(resident, [put], language, None)[0]

    def of(self, resident: str) -> list[Placing]:
        """All of a resident's things, the latest first."""
        return placings.of(self._notes, resident)

    def delete(self, resident: str, placing: str) -> None:
        """Erase one of a resident's things."""
        if all(each.id != placing for each in self.of(resident)):
            raise NotFoundError("There is no such thing")
        with self._house.erasure.of_notes() as notes:
            placings.delete(notes, placing)

    def known(self, resident: str, asked: Name) -> Known:
        """What a resident has said of a thing."""
        named = [(each, _thing(each).name) for each in self.of(resident)]
        exact = next((at for at, (_, name) in enumerate(named) if name.same_as(asked)), None)
        if exact is None:
            if found := [each for each, name in named if asked.covers(name)]:
                return Known(found[:_MOST_TOLD])
            # With two that it may mean, either would be a guess.
            if len(found := [each for each, name in named if asked.may_mean(name)]) == 1:
                return Known(found)
            return Known(alike=[each for each, name in named if _is_alike(name, asked)][:_MOST_TOLD])
        # It may have been moved since under a plainer or a fuller name.
        later = [(each, name) for each, name in named[:exact] if name.covers(asked) or asked.covers(name)]
        kin = [name for _, name in named if name.kind == asked.kind]
        surely = len(later) == len(kin) - 1 == 1 and asked.kind not in phrasebook("en").things["many"]
        others, own = [each for each, _ in later], [named[exact][0]]
        return Known((others + own if surely and later[0][1].covers(asked) else own + others)[:_MOST_TOLD])

    def _left(self, resident: str, put: Put) -> list[Placing]:
        """The placing that a thing's going ends. That it is not somewhere else ends none."""
        found = self.known(resident, put.thing.name).found
        if len(found) != 1 or found[0].place is None:
            return []
        same = put.place is None or _overlap(put.place.written, found[0].place)
        return list(found) if same else []

    def _forget(self, room: str, period: Period) -> None:
        if found := placings.said_in(self._notes, room, Period(period.start, max(period.end, self._house.clock()))):
            with self._house.erasure.of_notes() as notes:
                for each in found:
                    placings.delete(notes, each)


def _overlap(left: str, place: str) -> bool:
    """Whether "the drawer" may be "the hall drawer": a place's last word says what it is."""
    one, other = ([stem for stem in stems_in(each) if stem not in stems_in("μου μας")] for each in (left, place))
    return bool(one and other) and (one[-1] in other or other[-1] in one)


def _fits(put: Put) -> bool:
    texts = [(put.thing.called, LONGEST_THING), *([(put.place, LONGEST_PLACE)] if put.place else [])]
    return all(0 < len(text.written) <= longest and text.written.isprintable() for text, longest in texts)


def _name(thing: str, language: str) -> Name:
    """What is typed is taken for a name, whatever it is."""
    text = text_of(thing)
    return name_in(text, phrasebook(language)) or Name(text.plain, spelt=text.plain)


def _thing(placing: Placing) -> Thing:
    return Thing(text_of(placing.thing), _name(placing.thing, placing.language))


def _is_alike(one: Name, other: Name) -> bool:
    return one.kind.endswith(other.kind) or other.kind.endswith(one.kind)
