"""From what was heard and what Home Assistant says, to a scene."""

from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from homesense.ambience.bounds import HANDS_OFF, Situation, available
from homesense.ambience.looking import Look
from homesense.ambience.wearables import worn
from homesense.domain.activity import Event, EventKind
from homesense.domain.ambience import ROUND, Doing, HandChange, Measure, Occupant, Scene, Talk
from homesense.domain.clock import Period
from homesense.domain.house import Mode
from homesense.domain.observation import Observation
from homesense.domain.people import Consent
from homesense.domain.reading import Dimension
from homesense.dynamics.events import events_from
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.store import exchanges, rooms

# Talk at about 60 dB SPL reaches a sentinel at about -30 dBFS. Its gain is not known, hence the quality.
_FULL_SCALE_DB, _UNCALIBRATED, _LEVEL_AGE_SECONDS = 90, 0.6, 60
_TALK_COUNTS = 3 * ROUND
_TURNS_FOR_FULL_QUALITY = 8  # A judgement: two lines say little.
_MOST_EVENTS = 2000
_DOINGS = {
    EventKind.COOKING: Doing.COOKING,
    EventKind.WATER_USE: Doing.WATER,
    EventKind.MEDIA: Doing.MEDIA,
    EventKind.SPEAKER: Doing.TALK,
}


class Perceiving:
    """Thread-safe. What it holds of sounds is in memory only."""

    def __init__(
        self, house: House, directory: Directory, level: Callable[[str], int | None], alert: Callable[[], bool]
    ) -> None:
        """`level` is a sentinel's. `alert` says whether a sound would have been noticed by now."""
        self._house, self._directory, self._level, self._alert = house, directory, level, alert
        self._events: deque[Event] = deque(maxlen=_MOST_EVENTS)

    def note(self, observation: Observation) -> None:
        """Take what came of a clip. The record gets it only once the talk has ended."""
        self._events.extend(each for each in events_from([observation]) if each.kind in _DOINGS and not each.candidate)

    def forget(self) -> None:
        """Drop what was heard."""
        self._events.clear()

    def scene(self, room: str, situation: Situation, seen: Look, by_hand: Sequence[HandChange]) -> Scene:
        """A room in which everyone has agreed. It reads the record."""
        record, now, sensors = self._house.store.record, situation.now, seen.rooms[room].sensors
        scene = Scene(
            now,
            room,
            tuple(self._occupant(each, seen) for each in sorted(situation.people)),
            noise=sensors.get("noise"),
            lux=sensors.get("lux"),
            temperature=sensors.get("temperature"),
            available=frozenset() if situation.quiet else available(situation.devices, situation.media),
            by_hand=tuple(each for each in by_hand if abs(now - each.at) < HANDS_OFF),
            changes_left=situation.changes_left,
        )
        if self._directory.mode(room) is not Mode.FULL:
            return scene
        levels = [self._level(each.id) for each in rooms.sentinels(record) if each.room == room]
        level = max((each for each in levels if each is not None), default=None)
        noise = None if level is None else Measure(level + _FULL_SCALE_DB, _UNCALIBRATED, _LEVEL_AGE_SECONDS)
        return replace(
            scene,
            noise=scene.noise or noise,
            doing=self._doing(room, now, hearing=level is not None),
            talk=self._talk(room, situation.people, self._house.clock()),
        )

    def _occupant(self, resident: str, seen: Look) -> Occupant:
        chosen = worn(self._house.store.record, resident)
        return Occupant(resident, agreed=True, **{vital: seen.wearables.get(each) for vital, each in chosen.items()})

    def _doing(self, room: str, now: datetime, *, hearing: bool) -> Doing:
        lately = [each for each in self._events.copy() if each.room == room and abs(now - each.end) < ROUND]
        heard = {each.kind for each in lately if self._house.gate.keeps(room, each)}
        otherwise = Doing.NONE if hearing and self._alert() else Doing.UNKNOWN
        return next((doing for kind, doing in _DOINGS.items() if kind in heard), otherwise)

    def _talk(self, room: str, people: Collection[str], now: datetime) -> Talk | None:
        """Only talk among exactly those who are there, or a nudge would tell a third of it."""
        for exchange in reversed(exchanges.within(self._house.store.record, Period(now - _TALK_COUNTS, now))):
            among = [self._directory.residents.get(each) for each in exchange.participants]
            agreed = all(
                each and each.consented(consent, exchange.start)
                for each in among
                for consent in (Consent.REFLECTION, Consent.AMBIENCE)
            )
            here = exchange.turns[-1].room == room and set(exchange.participants) == set(people)
            if here and agreed and exchange.reading:
                quality = min(1.0, len(exchange.turns) / _TURNS_FOR_FULL_QUALITY)
                age = max(0.0, (now - exchange.end) / timedelta(seconds=1))
                scores = (exchange.reading.scores.get(each) for each in (Dimension.TENSION, Dimension.JOY))
                tension, joy = (None if each is None else Measure(each, quality, age) for each in scores)
                return Talk(tuple(sorted(people)), tension, joy)
        return None
