"""Plays each announcement once, where its recipients are.

The house plays one at a time. So two never talk over each other through a door, and a room that is slow to answer
does not give away who is in it.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from homesense.domain.audio import Samples
from homesense.domain.people import Consent
from homesense.domain.signal import Signal
from homesense.domain.voice import Announcement, Fallback, Farewell, Priority, Reason, Recipient, RefusedError, Result
from homesense.voice.intercom import Intercom
from homesense.voice.phrasing import wording
from homesense.voice.routing import PHONE, Outlet, Scene, is_discreet, refusal, route
from homesense.voice.switchboard import Switchboard
from homesense.voice.waiting import Queue, Waiting

_LOGGER = logging.getLogger(__name__)
_TURN_SECONDS = 20
_GLANCE_SECONDS = 1
_RETRY_SECONDS = 5
_MOST_FAILURES = 5
_PRIVATE = Result("waiting", Reason.PRIVATE)


class Announcer:
    """Use it on the event loop. `wake` says that something may have changed."""

    def __init__(self, queue: Queue, board: Switchboard, intercom: Intercom) -> None:
        self.delivered: Signal[[Announcement, Recipient]] = Signal()
        self.wake = asyncio.Event()
        self._queue, self._directory, self._locator, self._link = queue, board.directory, board.locator, board.link
        self._mouthpiece, self._intercom, self._clock = board.mouthpiece, intercom, board.house.clock
        self._directory.changed.connect(self._drop_withdrawn)
        self._sounding: set[asyncio.Task[bool]] = set()
        """What sentinels are playing, if something urgent may cut it short."""

    def refusal(self, announcement: Announcement, recipient: Recipient) -> Reason | None:
        """Why an announcement would not be taken at all."""
        return refusal(announcement, recipient, self._scene())

    async def announce(
        self, announcement: Announcement, recipients: Sequence[Recipient], sound: Samples | None = None
    ) -> dict[Recipient, Result]:
        """What becomes of an announcement. Nothing here, nor how long it takes, depends on an unshared room."""
        results = {each: Result("failed", why) for each in recipients if (why := self.refusal(announcement, each))}
        if not (taken := [each for each in recipients if each not in results]):
            return results
        if sound is None:
            # Asked for now, since asking when it plays would show when someone walks into a room with a speaker.
            sound = await self._link.audio(announcement.text, announcement.media, announcement.language)
        try:
            if sound is None:
                raise RefusedError(Reason.NO_AUDIO)  # noqa: TRY301 - one way to fail
            entry = await asyncio.to_thread(self._queue.add, announcement, taken, sound)
        except RefusedError as error:
            return results | {each: await self._instead(announcement, each, error.reason) for each in taken}
        for task in self._sounding if announcement.priority is Priority.URGENT else ():
            task.cancel()
        self.wake.set()
        discreet = [each for each in taken if is_discreet(announcement, each, self._directory)]
        for each in discreet:
            pushed = announcement.if_unknown is Fallback.PHONE and await self._push(announcement, each)
            results[each] = PHONE if pushed else _PRIVATE
            entry.pushed |= {each} if pushed else set()
        if len(discreet) < len(taken):
            with suppress(TimeoutError):
                await asyncio.wait_for(entry.begun.wait(), _TURN_SECONDS)
                await entry.tried.wait()
        return {each: entry.results.get(each, Result("waiting", Reason.BUSY)) for each in taken} | results

    async def run(self) -> None:
        """Play what can be played, until cancelled."""
        while True:
            self.wake.clear()
            try:
                if await self._step():
                    continue
            except Exception as error:  # noqa: BLE001 - its message might quote words, and others still wait
                _LOGGER.error("An announcement failed with %s", type(error).__name__)  # noqa: TRY400
            with suppress(TimeoutError):
                await asyncio.wait_for(self.wake.wait(), _GLANCE_SECONDS if self._queue.entries else None)

    async def _step(self) -> bool:
        if any(each.announcement.expires <= self._clock() for each in self._queue.entries):
            await asyncio.to_thread(self._queue.expire, self._clock())
        scene, now = self._scene(), asyncio.get_running_loop().time()
        for entry in [each for each in self._queue.entries if each.not_before <= now]:
            routes = {each: route(entry.announcement, each, scene) for each in entry.recipients}
            unseen = {each for each in routes if is_discreet(entry.announcement, each, self._directory)}
            routes |= {each: _PRIVATE for each in unseen - entry.pushed if routes[each] is PHONE}
            entry.results |= {each: way for each, way in routes.items() if isinstance(way, Result)}
            due = {each: way for each, way in routes.items() if not isinstance(way, Result) or way.outcome != "waiting"}
            entry.begun.set()
            if due:
                await self._deliver(entry, due, unseen)
                return True
            entry.tried.set()
        return False

    async def _deliver(
        self, entry: Waiting, routes: dict[Recipient, list[Outlet] | Result], unseen: set[Recipient]
    ) -> None:
        announcement = entry.announcement
        try:
            for each in [each for each, way in routes.items() if way is PHONE and each not in unseen]:
                entry.results[each] = await self._instead(announcement, each, Reason.NO_PHONE)
            if not any(isinstance(way, list) for each, way in routes.items() if each not in unseen):
                entry.tried.set()
            sound = await asyncio.to_thread(self._queue.sound, entry)
            outlets = {outlet for way in routes.values() if isinstance(way, list) for outlet in way}
            if outlets and announcement.priority is Priority.URGENT:
                await self._intercom.end(Farewell.INTERRUPTED)
            plays = {outlet: asyncio.create_task(self._play(announcement, outlet, sound)) for outlet in outlets}
            if announcement.priority is not Priority.URGENT:
                self._sounding = {task for outlet, task in plays.items() if outlet.sentinel}
            played = dict(zip(plays, await asyncio.gather(*plays.values(), return_exceptions=True), strict=True))
            for each, way in routes.items():
                if isinstance(way, list):
                    reached = any(played[outlet] is True for outlet in way)
                    entry.results[each] = Result("played") if reached else Result("waiting", Reason.BUSY)
            await self._settle(entry, list(routes))
        finally:
            self._sounding = set()
            entry.tried.set()

    async def _settle(self, entry: Waiting, tried: list[Recipient]) -> None:
        done = [each for each in tried if entry.results[each].outcome != "waiting"]
        if len(done) < len(tried):
            entry.failures += 1
            entry.not_before = asyncio.get_running_loop().time() + _RETRY_SECONDS * entry.failures
        for each in done:
            if entry.results[each] == Result("played"):
                self.delivered.send(entry.announcement, each)
        await asyncio.to_thread(self._queue.remove, entry, tried if entry.failures >= _MOST_FAILURES else done)

    async def _play(self, announcement: Announcement, outlet: Outlet, sound: Samples | None) -> bool:
        text = self._text(announcement)
        if text:
            self._mouthpiece.show(outlet.room, text, sound, lingers=not announcement.only_when_alone)
        if not outlet.sentinel:
            own = None if announcement.spoken_in else sound
            return await self._mouthpiece.play_on(outlet.id, own, text, announcement.media, announcement.language)
        # A resident's own voice may hold more than was written down, the name for one.
        known = None if announcement.spoken_in else announcement.text
        return sound is not None and await self._mouthpiece.play(outlet.id, sound, known)

    async def _instead(self, announcement: Announcement, recipient: Recipient, reason: Reason) -> Result:
        pushed = announcement.if_unknown is Fallback.PHONE and await self._push(announcement, recipient)
        return PHONE if pushed else Result("failed", reason)

    async def _push(self, announcement: Announcement, recipient: Recipient) -> bool:
        resident = self._directory.residents.get(recipient.id) if recipient.kind == "resident" else None
        text = self._text(announcement)
        allowed = announcement.spoken_in is None or self._directory.reach(announcement.sender).cloud_phone
        if not (resident and resident.person and text and allowed):
            return False
        return await self._link.push(resident.person, text, announcement.priority)

    def _text(self, announcement: Announcement) -> str | None:
        sender = self._directory.residents.get(announcement.sender or "")
        if announcement.spoken_in and sender:
            return wording("says", announcement.language, name=sender.name, message=announcement.text or "")
        return announcement.text

    def _drop_withdrawn(self) -> None:
        self._queue.keep_voices_of(partial(self._directory.consents, consent=Consent.INTERCOM))

    def _scene(self) -> Scene:
        sentinels = self._mouthpiece.sentinels()
        return Scene(self._directory, self._locator, sentinels, self._link.outputs, self._intercom.busy)
