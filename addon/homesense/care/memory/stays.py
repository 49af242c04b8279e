"""Note what it takes to tell a resident their own day: where they were heard, and whether anyone else was about."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from homesense.domain.clock import Period
from homesense.domain.house import Mode
from homesense.domain.memory import Stay, Trace
from homesense.domain.people import Consent, Resident
from homesense.privacy.house import House
from homesense.privacy.pause import Hold
from homesense.privacy.reach import Directory
from homesense.store import ignored, residents, traces
from homesense.voice.locator import Locator

KEPT = timedelta(days=7)
NOTE_EVERY = timedelta(seconds=30)
COMPANY_LINGERS = timedelta(minutes=20)
"""A judgement: a visitor may keep quiet for a good while."""
# A longer gap between two notes is a restart or a jump of the clock, of which nothing is known.
_BRIDGE = 3 * NOTE_EVERY
_SAME_STAY = timedelta(minutes=10)  # A voice's half-life in the locator.
_A_MOMENT = timedelta(seconds=1)
_SURE = 0.9  # The locator gives a sure voice more than this, and a likely one less.


class Stays:
    """Thread-safe and blocking. It also erases the sightings, which go whenever stays do."""

    def __init__(self, house: House, directory: Directory, locator: Locator) -> None:
        self._house, self._directory, self._locator = house, directory, locator
        house.erasure.room_forgotten.connect(self._forget)
        house.pause.began.connect(self._paused)
        directory.changed.connect(self.sweep)

    def note(self) -> None:
        """Call it every `NOTE_EVERY`."""
        house, now = self._house, self._house.clock()
        with house.store.record.held():  # So that no erasure comes in between.
            for resident in self._directory.consenting(Consent.CARE):
                for stay in () if house.pause.until else self._stays(resident, now):
                    bridge = _SAME_STAY if stay.trace is Trace.HEARD else _BRIDGE
                    traces.add_stay(house.store.words, resident.id, stay, bridge)

    def sole(self, resident: str) -> bool:
        """Whether no housemate is at home. Nothing says when someone is who has asked to be ignored."""
        home = self._locator.signs("")[0].home
        others = (each for each in residents.everyone(self._house.store.record).values() if each.id != resident)
        away = all(home.get(each.person or "") is False for each in others)
        return away and not ignored.names(self._house.store.record)

    def visited(self, resident: str) -> bool:
        """Whether another voice has been heard lately, while no housemate was at home."""
        now = self._house.clock()
        lately = traces.stays(self._house.store.words, resident, Period(now - COMPANY_LINGERS, now))
        return any(each.trace is Trace.COMPANY for each in lately)

    def sweep(self) -> None:
        """Erase what is too old, and all about anyone who no longer agrees to care."""
        store, before = self._house.store, self._house.clock.ago(KEPT)
        with store.record.held():
            cared_for = [each.id for each in residents.everyone(store.record).values() if Consent.CARE in each.consents]
            if traces.any_stale(store.words, cared_for, before):
                with self._house.erasure.of_words() as words:
                    traces.keep_only(words, cared_for, before)

    def _stays(self, resident: Resident, now: datetime) -> Iterator[Stay]:
        trail = self._locator.trail(resident.id)
        heard = trail.heard
        if heard and heard.confidence > _SURE and resident.consented(Consent.CARE, heard.at):
            stay = Stay(heard.at, heard.at, Trace.HEARD, heard.room)
            if now - heard.at < _BRIDGE and self._house.gate.keeps(heard.room, stay):
                yield stay
        if trail.home is False:
            yield Stay(now, now, Trace.OUT)
        elif self.sole(resident.id):
            yield Stay(now, now, Trace.SOLE)
            for room in self._directory.rooms.values():
                if not self._locator.alone(resident.id, room.id):
                    yield Stay(now, now, Trace.COMPANY, room.id if room.mode is Mode.FULL else None)

    def _paused(self, hold: Hold) -> None:
        """A spoken pause is found a while after it began. Any other must not wait for a disk."""
        if (now := self._house.clock()) > hold.start + _A_MOMENT:
            self._forget(None, Period(hold.start, min(hold.end, now)))

    def _forget(self, room: str | None, period: Period) -> None:
        if traces.any_within(self._house.store.words, period):
            with self._house.erasure.of_words() as words:
                traces.cut(words, room, period)
