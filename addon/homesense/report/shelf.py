"""The reports that a running engine gives out: whole calendar weeks, and only once they are published."""

import threading
from collections.abc import Callable
from dataclasses import replace
from datetime import date, tzinfo

from homesense.domain.errors import NotFoundError
from homesense.domain.people import Resident
from homesense.dynamics.days import DAY
from homesense.dynamics.lamps import WEEK
from homesense.privacy.house import House
from homesense.report.evidence import Evidence, evidence_in, last_sunday
from homesense.report.household import Report, report_of
from homesense.report.own import own_part
from homesense.report.prose import facts_of
from homesense.report.words import wording_for

_EARLIEST, _LATEST = date(1971, 1, 1), date(8999, 1, 1)


def sunday_of(day: date) -> date:
    """The end of the calendar week that holds a day."""
    if not _EARLIEST <= day <= _LATEST:
        raise NotFoundError(f"There is no report for {day}")
    return last_sunday(day + WEEK - DAY)


class Shelf:
    """Weeks that overlapped could be subtracted from each other to date a moment, so there are none."""

    def __init__(self, house: House, published: Callable[[], tuple[date, tzinfo]], edition: Callable[[], int]) -> None:
        """`published` gives the last day that the household may see, and the zone in which it was cut.

        `edition` changes whenever the record of those days has.
        """
        self._house = house
        self.published = published
        self._edition = edition
        self._working = threading.Lock()
        self._kept: tuple[tuple[int, date, tzinfo], Evidence] | None = None
        self._reworded: tuple[str, str, str] | None = None

    def report(self, day: date | None = None, resident: Resident | None = None) -> Report:
        """The report of the week that holds a day, or the latest. With a resident, it is their own copy."""
        (until, zone), record = self.published(), self._house.store.record
        last_day = sunday_of(day) if day else last_sunday(until)
        if last_day > until:
            raise NotFoundError("That week's report is ready on the Monday after it")
        say = wording_for(self._house.settings.languages)
        own = own_part(record, resident, last_day, zone, say) if resident else None
        report = report_of(self._evidence(last_day, zone), say, own)
        match self._reworded:
            case (facts, summary, model) if facts == facts_of(report):
                return replace(report, summary=summary, reworded_by=model)
        return report

    def keep_rewording(self, report: Report, summary: str, model: str) -> None:
        """Open a report with a model's paragraph, for as long as its facts stay the same."""
        self._reworded = (facts_of(report), summary, model)

    def _evidence(self, last_day: date, zone: tzinfo) -> Evidence:
        """A busy week takes a second to gather, and a card asks for it twice at once."""
        with self._working:
            wanted = self._edition(), last_day, zone
            if self._kept is None or self._kept[0] != wanted:
                self._kept = wanted, evidence_in(self._house.store.record, last_day, zone)
            return self._kept[1]
