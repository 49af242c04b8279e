"""Notices a long gap in listening, in the whole house or in one room."""

from collections import deque
from collections.abc import Callable
from datetime import timedelta

from homesense.care.alerts.book import Book, within
from homesense.care.alerts.concerns import raise_for
from homesense.domain.alerts import Kind
from homesense.domain.clock import from_epoch
from homesense.domain.house import Mode
from homesense.domain.people import Consent
from homesense.privacy.house import House
from homesense.privacy.reach import Directory
from homesense.store import facts, rooms
from homesense.voice.locator import Locator

LONG_GAP = timedelta(hours=2)  # Twice the usual pause, so that an ordinary one troubles nobody.
_LONGEST_STEP = timedelta(minutes=1)  # Anything more between two glances is a clock that jumped.
_NOTE_EVERY = timedelta(minutes=5)  # Each note is a write to what may be an SD card.
_FACT, _HOUSE = "care_gaps", ""


class Gaps:
    """Use it on one thread at a time. `hearing` says whether a sentinel is online, listening and not deaf."""

    def __init__(
        self, house: House, directory: Directory, locator: Locator, book: Book, hearing: Callable[[str], bool]
    ) -> None:
        self._house, self._directory, self._locator, self._book = house, directory, locator, book
        self._hearing = hearing
        self._glanced = self._noted = now = house.clock()
        kept = facts.get(house.store.record, _FACT) or {"at": now.timestamp(), "unheard": {}, "told": []}
        self._unheard: dict[str, float] = kept["unheard"]
        """For how many seconds each room, and the whole house, has not been heard."""
        self._told: set[str] = set(kept["told"])
        self._outages = deque([house.clock.age(from_epoch(kept["at"]))])
        """For how long the engine was away. What a reboot's clock claims comes only once that is believed."""
        house.clock.caught_up.connect(self._outages.append)
        self._new = True

    def glance(self) -> None:
        """Call it every few seconds."""
        record, now = self._house.store.record, self._house.clock()
        step, self._glanced = min(max(now - self._glanced, timedelta()), _LONGEST_STEP).total_seconds(), now
        while self._outages:
            self._unheard[_HOUSE] = self._unheard.get(_HOUSE, 0) + max(0, self._outages.popleft().total_seconds())
        cared_for, told = self._directory.consenting(Consent.CARE), self._told
        if not cared_for:
            self._unheard, self._told = {}, set()
            facts.put(record, _FACT, None)
            return
        at_home = [each.id for each in cared_for if self._locator.trail(each.id).home is not False]
        for room, seconds in self._unheard.items():
            if at_home and room not in told and seconds >= LONG_GAP.total_seconds():
                self._told = self._told | {room}
                for resident in at_home:
                    raise_for(self._book, resident, Kind.GAP, now - timedelta(seconds=seconds), room or None)
        sentinels = rooms.sentinels(record)
        heard = {each.room for each in sentinels if self._hearing(each.id)}
        if heard:
            silent = {each.room for each in sentinels if self._directory.mode(each.room) is not Mode.OFF} - heard
            self._unheard = {room: self._unheard.get(room, 0) + step for room in silent}
        else:
            self._unheard[_HOUSE] = self._unheard.get(_HOUSE, 0) + step
        self._told = self._told & self._unheard.keys()
        if self._new or self._told != told or not within(_NOTE_EVERY, self._noted, now):
            self._new, self._noted = False, now
            facts.put(record, _FACT, {"at": now.timestamp(), "unheard": self._unheard, "told": sorted(self._told)})
