"""The week that everyone may see. It ends with yesterday and moves once a day, so its history cannot time a quarrel."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from homesense.domain.clock import day_of, start_of
from homesense.domain.talk import Exchange
from homesense.privacy.house import House
from homesense.report.evidence import week_in
from homesense.store import facts

_DAY = timedelta(days=1)
# Otherwise, moving the time zone would end the day at any hour that someone was curious about.
_SHORTEST_STEP = timedelta(hours=20)


class Publishing:
    """Holds the published week. Between days it changes only for an erasure, or for talk that arrived late."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._stale = False
        self.edition = 0
        """Goes up whenever the published days are worked out again."""
        if kept := facts.get(house.store.record, "published"):
            self._zone = ZoneInfo(kept["zone"])
            self.week = week_in(house.store.record, date.fromisoformat(kept["last_day"]), self._zone)
        else:
            self._publish()

    def redo(self) -> None:
        """Work the same days out again from the record as it now is."""
        with self._house.store.record.held():
            self._stale = False
            self.edition += 1
            self.week = week_in(self._house.store.record, self.week.last_day, self._zone)

    def note_late_talk(self) -> None:
        """The record may have gained something from the published days."""
        self._stale = True

    def note_talk(self, talk: Iterable[Exchange]) -> None:
        """Some exchanges were filed or read again. Today's wait for tomorrow."""
        end = start_of(self.week.last_day + _DAY, self._zone)
        if any(each.start < end for each in talk):
            self.note_late_talk()

    def horizon(self) -> tuple[date, tzinfo]:
        """The last day that is published, and the zone in which it was cut."""
        return self.week.last_day, self._zone

    def advance(self, earliest_unfiled: datetime) -> None:
        """Publish what is due, unless talk from before today is still on its way to the record."""
        now, zone = self._house.clock(), self._house.settings.zone
        today = day_of(now, zone)
        if not self._house.clock.sure or earliest_unfiled < start_of(today, zone):
            return
        moved = zone != self._zone
        unlit = all(lamp.value is None for lamp in self.week.lamps.values())
        step = start_of(today, zone) - start_of(self.week.last_day + _DAY, self._zone)
        # After a leap back, the week would hold today, or days that have not come.
        unlived = self.week.last_day >= day_of(now, self._zone)
        if step >= _SHORTEST_STEP or unlived or (moved and unlit):
            self._publish()
        elif self._stale:
            self.redo()

    def _publish(self) -> None:
        record = self._house.store.record
        with record.held():
            self._zone, self._stale = self._house.settings.zone, False
            self.edition += 1
            self.week = week_in(record, day_of(self._house.clock(), self._zone) - _DAY, self._zone)
            facts.put(record, "published", {"last_day": self.week.last_day.isoformat(), "zone": self._zone.key})
