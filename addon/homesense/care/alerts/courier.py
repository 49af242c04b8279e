"""Takes each alert's news to Home Assistant, again and again until it has been taken."""

import asyncio
from dataclasses import replace
from datetime import UTC

from homesense.care.alerts.book import Book
from homesense.care.alerts.rights import carers_of
from homesense.domain.alerts import Alert, Kind, Notice, State
from homesense.domain.people import Consent
from homesense.domain.status import Problem
from homesense.domain.talk import stamp
from homesense.privacy.reach import Directory
from homesense.voice.link import Link

# How long an answer is waited for, and how long it is until the next try. A phone's push service may take 10 s.
EMERGENCY_SECONDS, RETRY_SECONDS = 5, 0.25
NOTICE_SECONDS, NOTICE_RETRY_SECONDS = 60, 30
_CHECK_SECONDS, _UNANSWERED_CHECKS = 10, 2
_NEEDS = {"care_no_automation": "automation", "care_no_phone": "phones"}


class Courier:
    """Use it on the event loop, but for `problems`."""

    def __init__(self, book: Book, directory: Directory, link: Link) -> None:
        self._book, self._directory, self._link = book, directory, link
        self._lacking: list[str] = []
        self._unanswered = 0

    async def deliver(self, name: str) -> None:
        """Return once an alert's latest news has been taken."""
        while (alert := self._book.get(name)) and (notice := alert.notice) and not notice.taken:
            emergency = alert.kind is Kind.EMERGENCY
            if await (self._call(alert, notice) if emergency else self._mention(alert, notice)):
                self._note_taken(name, notice)
            else:
                await asyncio.sleep(NOTICE_RETRY_SECONDS if self._link.connected and not emergency else RETRY_SECONDS)

    async def check(self) -> None:
        """Ask Home Assistant whether it could deliver an alert."""
        cared_for = self._directory.consenting(Consent.CARE)
        if not cared_for or not self._link.connected:
            return
        people = sorted({carer.person for each in cared_for for carer in each.circle.alerted})
        answer = await self._link.ask(_CHECK_SECONDS, type="care_check", people=people)
        self._unanswered = self._unanswered + 1 if answer is False and self._link.connected else 0
        if isinstance(answer, dict):
            self._lacking = [kind for kind, key in _NEEDS.items() if answer.get(key) is False]

    def problems(self) -> list[Problem]:
        """Why care cannot work. None of it names anyone, since every login sees it."""
        if not (cared_for := self._directory.consenting(Consent.CARE)):
            return []
        found = [Problem(kind) for kind in self._lacking]
        if not all(each.circle.alerted for each in cared_for):
            found.append(Problem("care_no_carer"))
        if self._unanswered >= _UNANSWERED_CHECKS:
            found.append(Problem("care_undelivered", detail="Alerts cannot be delivered: update the integration"))
        return found

    async def _call(self, alert: Alert, notice: Notice) -> bool:
        # After an outage, an earlier one's end would read as the end of the one that is open.
        if alert.ended and any(each.kind is Kind.EMERGENCY and each.state is State.OPEN for each in self._book):
            return False
        what = {"event": notice.news, "room": alert.room, "time": stamp(alert.at, UTC)}
        which = {"alert": alert.id, "number": notice.number, "person": notice.carer and notice.carer.person}
        return await self._link.ask(EMERGENCY_SECONDS, type="emergency", **which, **what) is True

    async def _mention(self, alert: Alert, notice: Notice) -> bool:
        if not (people := [each.person for each in carers_of(alert, self._directory.residents)]):
            return False
        # A phone's push service is someone else's computer.
        allowed = all(self._directory.reach(each).cloud_phone for each in alert.residents)
        what = {"room": alert.room if allowed else None, "time": stamp(alert.at, UTC) if allowed else None}
        which = {"alert": alert.id, "number": notice.number, "people": people}
        return await self._link.ask(NOTICE_SECONDS, type="care_notice", **which, **what) is True

    def _note_taken(self, name: str, notice: Notice) -> None:
        with self._book.held() as now:
            if alert := self._book.get(name):
                latest = replace(notice, taken=now) if alert.notice == notice else alert.notice
                self._book.put(replace(alert, delivered=True, notice=latest))
