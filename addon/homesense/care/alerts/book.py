"""The alerts. They live in memory, so that none waits for a disk, and the record follows as soon as it can."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime, timedelta

from homesense.domain.alerts import Alert, Kind
from homesense.domain.house_clock import HouseClock
from homesense.domain.signal import Signal
from homesense.store import alerts, residents
from homesense.store.database import Database
from homesense.store.reserve import Reserve

KEPT = timedelta(days=90)
MOST_ALERTS = 1000


def new_id() -> str:
    """An id that says nothing of its alert."""
    return secrets.token_hex(8)


def within(span: timedelta, since: datetime, now: datetime) -> bool:
    """Whether a span is still running. A clock that has gone back ends it, so that nothing waits for ever."""
    return timedelta() <= now - since < span


class Book:
    """Thread-safe. Only `save` touches the disk."""

    def __init__(self, record: Database, clock: HouseClock, reserve: Reserve | None = None) -> None:
        """The `reserve` holds what the record cannot take."""
        self.changed: Signal[[]] = Signal()
        self._record, self._clock, self._reserve = record, clock, reserve
        self._lock = threading.RLock()
        self._alerts = {each.id: each for each in alerts.every_alert(record)}
        self._saved = self._alerts
        for line in reversed(reserve.lines() if reserve else ()):
            with suppress(LookupError, TypeError, ValueError):  # A power cut left parts of two.
                self.put(alerts.from_text(line))
        # A crash may have cut an erasure short.
        named = {name for each in self._alerts.values() for name in (*each.residents, *each.speakers)}
        for resident in named - residents.everyone(record).keys():
            self.forget(resident)

    def __iter__(self) -> Iterator[Alert]:
        return iter(self._alerts.values())

    def get(self, alert: str) -> Alert | None:
        """An alert as it is now."""
        return self._alerts.get(alert)

    @property
    def unsaved(self) -> bool:
        """Whether the record is behind."""
        return self._saved is not self._alerts

    @contextmanager
    def held(self) -> Iterator[datetime]:
        """Keep other threads out, and give the time. Nothing inside may wait."""
        with self._lock:
            yield self._clock()

    def put(self, alert: Alert) -> Alert:
        """Add an alert, or a change to one."""
        with self._lock:
            if self._alerts.get(alert.id) != alert:
                self._alerts = self._alerts | {alert.id: alert}  # A new one, so that reading needs no lock.
                self.changed.send()
        return alert

    def drop(self, alert: str) -> None:
        """Remove an alert."""
        with self._lock:
            self._alerts = {name: each for name, each in self._alerts.items() if name != alert}
            self.changed.send()

    def forget(self, resident: str) -> None:
        """Erase a resident's alerts. An emergency that is not over goes on without them."""
        with self._lock:
            for alert in self:
                others = tuple(each for each in alert.residents if each != resident)
                if alert.residents and not others and (alert.over or alert.kind is not Kind.EMERGENCY):
                    self.drop(alert.id)
                    continue
                speakers = tuple(each for each in alert.speakers if each != resident)
                self.put(replace(alert, residents=others, speakers=speakers))

    def tidy(self) -> None:
        """Remove old alerts, and finished ones that are nobody's."""
        with self.held():
            idle = [each for each in self if each.over or each.kind is not Kind.EMERGENCY]
            for place, alert in enumerate(reversed(idle)):
                old = self._clock.age(alert.latest) > KEPT and (alert.over or alert.delivered)
                if old or place >= MOST_ALERTS or not alert.residents:
                    self.drop(alert.id)

    def save(self) -> None:
        """Bring the record up to date. If that fails, nothing is lost, and it can be tried again."""
        with self._record.held():
            current, saved = self._alerts, self._saved
            changed = [each for each in current.values() if saved.get(each.id) is not each]
            try:
                # A stand-in for the record would take them, and keep nothing.
                if current is not saved and (self._record.path or not self._reserve):
                    with self._record.transaction():
                        for name in saved.keys() - current.keys():
                            alerts.delete(self._record, name)
                        for alert in changed:
                            alerts.put(self._record, alert)
                    self._saved, changed = current, []
            finally:
                if self._reserve:
                    self._reserve.keep(map(alerts.as_text, reversed(changed)))
