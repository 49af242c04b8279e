"""What is no emergency: a health concern, a run of low remarks, and the counts behind the Care card's trends."""

from dataclasses import replace
from datetime import datetime, timedelta

from homesense.care.alerts.book import Book, new_id, within
from homesense.care.alerts.emergencies import told
from homesense.domain.alerts import Alert, Kind, News, State
from homesense.domain.care import Level, Sign
from homesense.privacy.house import House
from homesense.store import residents, wellbeing

IN_A_ROW, BETWEEN_TRENDS = 3, timedelta(hours=2)  # From the research system whose levels these are.
# These are judgements: one complaint takes several sentences, and remarks days apart are no run.
SAME_CONCERN, LONGEST_ROW = timedelta(minutes=30), timedelta(days=1)
_COPY = timedelta(seconds=10)


def level_of(sign: Sign) -> Level:
    """A sign's level. Something bodily makes low spirits a concern."""
    return Level.CONCERN if sign.grade.level is Level.LOW and sign.grade.symptom else sign.grade.level


def raise_for(book: Book, resident: str, kind: Kind, at: datetime, room: str | None = None) -> Alert:
    """Raise an alert of level 2."""
    with book.held() as now:
        alert = Alert(new_id(), kind, State.OPEN, min(at, now), now, (resident,), (room,) if room else ())
        return book.put(told(alert, News.RAISED))


def earlier(book: Book, resident: str, kind: Kind) -> list[Alert]:
    """A resident's alerts of one kind."""
    return [each for each in book if each.kind is kind and each.residents == (resident,)]


def take_concern(book: Book, resident: str, sign: Sign) -> Alert:
    """The alert that a resident's concern is part of. It never waits."""
    with book.held() as now:
        for alert in reversed(earlier(book, resident, Kind.CONCERN)):
            until = alert.at + SAME_CONCERN
            if alert.ended:
                until = min(until, alert.ended.at)
            # Something said after the clock went back is no copy of what came before.
            if alert.at - _COPY <= sign.start <= until and alert.latest <= now:
                return alert
        return book.put(replace(raise_for(book, resident, Kind.CONCERN, sign.start, sign.room), cause=sign.cause))


def count(house: House, book: Book, resident: str, sign: Sign) -> None:
    """Count one of a resident's sentences, and raise a trend if it makes one."""
    record, level = house.store.record, level_of(sign)
    with record.held():
        if resident not in residents.everyone(record) or house.gate.barred(sign.room, sign):
            return
        if level is Level.ORDINARY:
            wellbeing.break_row(record, resident, sign.start)
            return
        new = wellbeing.add_remark(record, resident, sign.room, sign, level)
        # A call for help has an alert of its own.
        if not new or level is Level.EMERGENCY:
            return
        lately = any(within(BETWEEN_TRENDS, each.latest, house.clock()) for each in earlier(book, resident, Kind.TREND))
        if not lately and wellbeing.in_a_row(record, resident, sign.start - LONGEST_ROW) >= IN_A_ROW:
            raise_for(book, resident, Kind.TREND, sign.start, sign.room)
