"""Learns each cared-for resident's routine, a quarter of an hour at a time, and notices an unusual stillness."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from homesense.care.alerts.book import Book
from homesense.care.alerts.concerns import earlier, raise_for
from homesense.care.alerts.routine import unusual_since
from homesense.domain.activity import EventKind
from homesense.domain.alerts import Kind, Stir
from homesense.domain.clock import Period
from homesense.domain.house import Mode
from homesense.domain.observation import Outcome
from homesense.domain.people import Consent
from homesense.dynamics.events import events_from
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.store import coverage, events, observations, rooms, wellbeing
from homesense.store.wellbeing import QUARTER, period_of, quarter_of
from homesense.voice.link import Link
from homesense.voice.locator import Locator

_SLACK = timedelta(minutes=1)  # A sentinel holds its sound through a shorter outage than this.
_FILED = timedelta(minutes=2)  # Listening is noted once a minute, and a clip may still be arriving.
_STILL_THEIRS = timedelta(days=7)  # For so long after a room was lowered, someone who seems still may be in there.
_LONGEST_WAIT = 96
_NOT_A_PERSON = {EventKind.MEDIA, EventKind.DOG, EventKind.ALARM}


@dataclass
class _Glances:
    """What was seen of a resident during a quarter that has yet to be judged."""

    unknown: bool = False
    untracked: bool = False
    company: bool = False
    spoke: bool = False


class Vigil:
    """Use it on one thread at a time. `unfiled` is the start of the earliest sound that is not yet in the record."""

    def __init__(
        self,
        house: House,
        directory: Directory,
        locator: Locator,
        link: Link,
        book: Book,
        unfiled: Callable[[], datetime],
    ) -> None:
        self._house, self._directory, self._locator, self._link = house, directory, locator, link
        self._book, self._unfiled = book, unfiled
        self._glances: dict[tuple[int, str], _Glances] = {}
        self._glanced: datetime | None = None
        self._in: set[str] = set()
        """Those of whom the last sign was not a door."""

    def spoke(self, resident: str, at: datetime) -> None:
        """A resident's own voice was heard."""
        if seen := self._glances.get((quarter_of(at), resident)):
            seen.spoke = True

    def glance(self) -> None:
        """Call it every few seconds."""
        now, before = self._house.clock(), self._glanced
        self._glanced, unbroken = now, before is not None and timedelta() <= now - before <= _SLACK
        for resident in self._directory.consenting(Consent.CARE):
            trail, key = self._locator.trail(resident.id), (quarter_of(now), resident.id)
            late = now - period_of(key[0]).start > _SLACK
            seen = self._glances.setdefault(key, _Glances(unknown=late))
            seen.unknown |= not unbroken or not self._link.connected or trail.home is False
            seen.untracked |= trail.home is None
            seen.company |= self._locator.has_company(resident.id)
            if trail.heard:
                self.spoke(resident.id, trail.heard.at)
        settled, waiting = quarter_of(min(now - _FILED, self._unfiled())), sorted(self._glances)
        for quarter, name in waiting:
            if abs(quarter - quarter_of(now)) > _LONGEST_WAIT or quarter > quarter_of(now):
                del self._glances[quarter, name]
            elif quarter < settled:
                self._judge(name, quarter, self._glances.pop((quarter, name)))

    def _judge(self, resident: str, quarter: int, seen: _Glances) -> None:
        house, period = self._house, period_of(quarter)
        with house.store.record.held():
            if not self._directory.consents(resident, Consent.CARE):
                return
            stirrings = self._stirrings(period)
            if stirrings or seen.spoke or seen.unknown:
                left = seen.unknown or stirrings[-1:] == [EventKind.DOOR]
                self._in = self._in - {resident} if left else self._in | {resident}
            if seen.unknown or not self._heard_throughout(period):
                self._in.discard(resident)
                return
            if seen.spoke or stirrings:
                stir = Stir.COMPANY if seen.company and not seen.spoke else Stir.ACTIVE
            elif seen.untracked and resident not in self._in:
                return
            else:
                stir = Stir.STILL
            wellbeing.put_stir(house.store.record, resident, quarter, stir)
            routine = wellbeing.routine(house.store.record, resident) if stir is Stir.STILL else {}
        if (first := unusual_since(routine, quarter, house.settings.zone)) is not None:
            began = period_of(first).start
            if all(each.at != began for each in earlier(self._book, resident, Kind.STILLNESS)):
                raise_for(self._book, resident, Kind.STILLNESS, began)

    def _stirrings(self, period: Period) -> list[EventKind | None]:
        """The signs that someone was about, in order. None is a sound of no known kind."""
        record = self._house.store.record
        full = {each.id for each in rooms.every_room(record).values() if each.mode is Mode.FULL}
        found: list[tuple[datetime, EventKind | None]] = []
        for clip in events.observed(record, period):
            if clip.room in full and clip.outcome not in {Outcome.PAUSED, Outcome.DUPLICATE}:
                kinds = {each.kind for each in events_from([clip]) if not each.candidate}
                kinds -= _NOT_A_PERSON | ({EventKind.SPEAKER} if EventKind.MEDIA in kinds else set())
                found += [(clip.end, kind) for kind in kinds or (() if clip.sounds else [None])]
        found += [(each.end, each.kind) for each in events.reported(record, period) if each.kind not in _NOT_A_PERSON]
        # A door's own sound, or the motion beside it, may be sensed a little after the door.
        found.sort(key=lambda each: each[0] + (_SLACK if each[1] is EventKind.DOOR else timedelta()))
        return [kind for _, kind in found]

    def _heard_throughout(self, period: Period) -> bool:
        record = self._house.store.record
        placed = {each.room for each in rooms.sentinels(record)}
        lately = coverage.heard_periods(record, Period(period.start - _STILL_THEIRS, period.end))
        needed = [
            room.id
            for room in rooms.every_room(record).values()
            if room.id in lately or (room.id in placed and room.mode is Mode.FULL)
        ]
        heard = coverage.heard_periods(record, period)
        return bool(needed) and all(
            sum((each.end - each.start for each in heard.get(room, ())), timedelta()) >= QUARTER - _SLACK
            and not observations.blanks(record, room, period)
            for room in needed
        )
