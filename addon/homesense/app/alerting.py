"""Alerts to carers, joined to the engine."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC
from functools import partial

from homesense.api import alerts
from homesense.api.calls import Document
from homesense.app.caring import Care
from homesense.app.feature import Feature
from homesense.app.lanes import survive
from homesense.app.tasks import Tasks
from homesense.care.alerts import concerns
from homesense.care.alerts.book import KEPT, Book
from homesense.care.alerts.checking import Checking
from homesense.care.alerts.courier import Courier
from homesense.care.alerts.dispatch import Dispatch
from homesense.care.alerts.emergencies import Emergencies
from homesense.care.alerts.gaps import Gaps
from homesense.care.alerts.quotes import Quotes
from homesense.care.alerts.telling import Telling
from homesense.care.alerts.vigil import Vigil
from homesense.care.alerts.wording import FIXED, speaks, wording
from homesense.domain.alerts import State
from homesense.domain.care import Level, Sign
from homesense.domain.clock import Timed
from homesense.domain.errors import StoreError
from homesense.domain.people import Caller, Consent, Resident
from homesense.domain.talk import stamp
from homesense.store import wellbeing
from homesense.store.folder import PRIVATE
from homesense.store.reserve import Reserve

_LOGGER = logging.getLogger(__name__)
GLANCE_SECONDS, CHECK_SECONDS, _SWEEP_SECONDS = 5.0, 60.0, 600.0
_MOST_UNCOUNTED = 1000
_READY_LANGUAGES = 3


class Alerting:
    """The parts of alerting. What is urgent stays in memory and on the loop; all that needs a disk has a thread."""

    def __init__(self, care: Care) -> None:
        core, voice = care.core, care.voice
        house, directory, link = core.house, voice.directory, voice.link
        self._house, self._directory, self._questioner = house, directory, voice.questioner
        self.book = book = Book(house.store.record, house.clock, Reserve(core.config.data / PRIVATE / "alerts"))
        self.emergencies, self.quotes = Emergencies(book, directory), Quotes(house, directory, book)
        self.courier = Courier(book, directory, link)
        self.desk = alerts.Desk(book, self.emergencies, self.quotes, directory, voice.intercom)
        self.vigil = Vigil(house, directory, voice.locator, link, book, core.pipeline.earliest_unfiled)
        self.gaps = Gaps(house, directory, voice.locator, book, core.hub.hearing)
        checking = Checking(house, directory, voice.locator, voice.questioner, book)
        telling = Telling(house, directory, voice.mouthpiece, voice.questioner, link, list(book))
        self._dispatch = Dispatch(book, self.emergencies, checking, self.courier, telling)
        self._tasks, self._unsaved, self._recheck = Tasks(), asyncio.Event(), asyncio.Event()
        self._uncounted: deque[tuple[str, Sign]] = deque(maxlen=_MOST_UNCOUNTED)
        self._failing = False

        care.signs.connect(self.take)
        care.emergencies.append(self.emergencies.is_fresh)
        for event in (self._dispatch.wake, self._unsaved):
            book.changed.connect(partial(self._tasks.soon, event.set))
        book.changed.connect(core.nudge)
        for signal in (directory.changed, link.changed, house.settings_changed):
            signal.connect(partial(self._tasks.soon, self._recheck.set))
        directory.changed.connect(lambda: survive(self.quotes.purge))
        house.erasure.resident_left.connect(self._forget_resident)
        house.erasure.room_forgotten.connect(self._forget)
        house.pause.began.connect(partial(self._forget, None))

    def take(self, sign: Sign) -> None:
        """Take a sign, on any thread. While the engine runs, it never waits."""
        level, alert = concerns.level_of(sign), None
        resident = sign.speaker if self._directory.consents(sign.speaker, Consent.CARE) else None
        if level is Level.EMERGENCY:
            alert = self.emergencies.take(sign)
        elif level is Level.CONCERN and resident:
            alert = concerns.take_concern(self.book, resident, sign)
        if alert:
            self.quotes.note(alert, sign)
        if resident:
            self._uncounted.append((resident, sign))
        self._tasks.soon(self._unsaved.set)
        if alert and not self._tasks.open:  # The sentinels and the watch stop later, and nothing else would save it.
            survive(self.book.save)

    def state(self) -> Document:
        """An emergency is the whole household's business. Nothing less is."""
        alert = self.emergencies.current
        return {
            "care": {
                "emergency": alert
                and {
                    "id": alert.id,
                    "room": alert.room,
                    "time": stamp(alert.at, UTC),
                    "acknowledged": alert.state is State.ACKNOWLEDGED,
                }
            }
        }

    def held(self, resident: Resident) -> Document:
        """A resident's alerts, remarks and routine."""
        record = self._house.store.record
        seen = alerts.alerts_document(self.desk, Caller(resident.login, resident=resident))
        theirs = {each.id for each in self.book if resident.id in each.residents}
        return {
            "alerts": [each for each in seen if each["id"] in theirs],
            "remarks": [
                {"time": stamp(at, UTC), "room": room, "level": level}
                for at, room, level in wellbeing.remarks(record, resident.id)
            ],
            "routine": [
                {"time": stamp(wellbeing.period_of(quarter).start, UTC), "stir": stir}
                for quarter, stir in wellbeing.routine(record, resident.id).items()
            ],
        }

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Ask, alert and keep watch."""
        chores = ((self.glance, GLANCE_SECONDS), (self.sweep, _SWEEP_SECONDS))
        lasting = (partial(_every, *each) for each in chores)
        try:
            async with self._tasks.running(self._dispatch.run, self._keep_saved, self._keep_checked, *lasting):
                yield
        finally:
            await asyncio.to_thread(survive, self.save)

    def save(self) -> None:
        """Write what waits. On a disk that fails it goes on waiting, and that is logged once."""
        try:
            self.book.save()
            self.quotes.save()
            with self._house.store.record.held():
                while self._uncounted:
                    resident, sign = self._uncounted[0]
                    self.vigil.spoke(resident, sign.start)
                    concerns.count(self._house, self.book, resident, sign)
                    self._uncounted.popleft()
            self._failing = False
        except StoreError as error:
            if not self._failing:
                _LOGGER.error("Alerts go out, but cannot be saved: %s", error)  # noqa: TRY400 - the cause says it all
            self._failing = True

    def glance(self) -> None:
        """Look for a gap in listening, and for stillness."""
        self._directory.refresh()  # A new room sends no signal, and an emergency must not wait to read it.
        for each in (self.gaps, self.vigil):
            with suppress(StoreError):  # The engine's own Repair says so.
                each.glance()

    def sweep(self) -> None:
        """Remove what is past its time."""
        self.book.tidy()
        self.quotes.purge()
        wellbeing.expire(self._house.store.record, self._directory.residents, self._house.clock.ago(KEPT))

    async def _keep_saved(self) -> None:
        while True:
            self._unsaved.clear()
            if self.book.unsaved or self.quotes.unsaved or self._uncounted:
                await asyncio.to_thread(survive, self.save)
            await _until_set(self._unsaved, GLANCE_SECONDS)

    async def _keep_checked(self) -> None:
        while True:
            self._recheck.clear()
            if self._directory.consenting(Consent.CARE):
                for language in filter(speaks, self._house.settings.languages[:_READY_LANGUAGES]):
                    for key in FIXED:
                        self._questioner.keep_ready(wording(key, language), language)
            await self.courier.check()
            await _until_set(self._recheck, CHECK_SECONDS)

    def _forget(self, room: str | None, period: Timed) -> None:
        self.quotes.forget(period)
        wellbeing.forget(self._house.store.record, room, period)

    def _forget_resident(self, resident: str) -> None:
        self.book.forget(resident)
        self.book.save()
        self.quotes.purge()


async def _every(chore: Callable[[], None], seconds: float) -> None:
    while True:
        await asyncio.to_thread(survive, chore)
        await asyncio.sleep(seconds)


async def _until_set(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


def feature(care: Care) -> Feature:
    """Wire it up."""
    parts = Alerting(care)
    return Feature(alerts.routes(parts.desk), parts.state, parts.courier.problems, parts.running, parts.held)
