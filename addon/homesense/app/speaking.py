"""Announcements and the intercom, joined to the engine."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial

from homesense.api import announcing, calling
from homesense.api.calls import Stream
from homesense.api.linking import Linking
from homesense.app.feature import Core, Feature
from homesense.app.lanes import survive
from homesense.app.tasks import Tasks
from homesense.domain.audio import Clip
from homesense.domain.clock import Period
from homesense.domain.commands import Address
from homesense.domain.observation import Observation
from homesense.domain.people import Consent
from homesense.domain.reading import Dimension
from homesense.domain.voice import Farewell
from homesense.pipeline.attending import Hearer
from homesense.privacy.access import Audience
from homesense.privacy.reach import LOCATED, Directory
from homesense.sentinels.live import Colour, Lamps
from homesense.store import reach
from homesense.store.announcements import Outbox
from homesense.store.folder import PRIVATE
from homesense.voice.announcer import Announcer
from homesense.voice.call import LONGEST_SECONDS, RING_SECONDS
from homesense.voice.finder import Finder
from homesense.voice.intercom import Intercom
from homesense.voice.link import Link
from homesense.voice.locator import Locator
from homesense.voice.mouthpiece import Mouthpiece
from homesense.voice.phrasing import Request, cues
from homesense.voice.questioner import Questioner
from homesense.voice.ready import Ready
from homesense.voice.requests import Requests
from homesense.voice.switchboard import Switchboard
from homesense.voice.waiting import Queue

_LOOK_SECONDS, _IDLE_SECONDS = 0.05, 1.0
_TIDY_SECONDS = 5
_STOP_SECONDS = 1
_EDGE = timedelta(seconds=0.25)


class Speaking:
    """The parts of the voice, and the thread and tasks that keep them going."""

    def __init__(self, core: Core) -> None:
        house, pipeline, speakers = core.house, core.pipeline, core.hub.speakers
        self.directory = directory = Directory(house)
        self.locator, self.link = Locator(directory, house.clock), Link()
        self.mouthpiece = Mouthpiece(house, directory, speakers, self.link, pipeline.echoes)
        board = Switchboard(
            house, directory, self.locator, speakers, self.link, self.mouthpiece, pipeline.echoes, self._overhear
        )
        self.intercom = Intercom(board)
        self._queue = Queue(
            house, Outbox(house.store.words, house.store.key_in(core.config.data / PRIVATE / "outbox.key"))
        )
        self.announcer = Announcer(self._queue, board, self.intercom)
        self._ready = Ready(core.config.data / PRIVATE / "sentences", self.link)
        self.questioner = Questioner(board, pipeline.answering.awaiting, self._ready, pipeline.answering.under_way)
        self.linking = Linking(self.link, self.locator)
        self._requests = Requests(board, self.announcer, self.intercom, core.hub)
        self._finder = Finder(house, pipeline.recent, pipeline.echoes, pipeline.talkers, self.locator)
        self._core = core
        self._tasks = Tasks()
        self.looking = False
        """Whether there is sound whose voices have yet to be placed."""

        pipeline.echoes.note_calls(reach.close_calls(house.store.record, house.clock(), RING_SECONDS + LONGEST_SECONDS))
        pipeline.recent.wanted.append(self._locating)
        pipeline.attending.hearers.append(Hearer(self._attending, self._take, self._cues))
        pipeline.observed.connect(self._carry_questions)
        pipeline.attending.not_understood.connect(self._puzzled)
        pipeline.obeying.agreements.append(directory.agreed)
        for signal in (self.locator.changed, self.link.changed, self.intercom.ended):
            signal.connect(lambda: self._tasks.soon(self.announcer.wake.set))
        self.locator.changed.connect(core.nudge)
        house.pause.began.connect(lambda _: self._unhear())
        house.erasure.erased.connect(self._unhear)
        house.erasure.resident_left.connect(self._queue.forget)

    def state(self) -> dict[str, object]:
        """The household's choices, and the rooms of those who share theirs."""
        return {"voice": reach.document(self.directory.manners) | {"residents": self.locator.shared()}}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Locate, announce and answer."""
        finding = threading.Thread(target=self._find, name="homesense-finder", daemon=True)
        try:
            async with self._tasks.running(self.announcer.run, self._ready.run, self._tidy):
                finding.start()
                try:
                    yield
                finally:
                    await self.intercom.end(Farewell.LOST)
        finally:
            self._core.pipeline.recent.fresh.set()
            await self.linking.hang_up()
            await asyncio.to_thread(finding.join, _STOP_SECONDS)

    def _locating(self) -> bool:
        return bool(self.directory.consenting(*LOCATED))

    def _attending(self) -> bool:
        return bool(self.directory.consenting(Consent.INTERCOM))

    def _find(self) -> None:
        pipeline = self._core.pipeline
        while self._tasks.open:
            self.looking |= pipeline.recent.fresh.wait(_LOOK_SECONDS if self.looking else _IDLE_SECONDS)
            pipeline.recent.fresh.clear()
            senses = pipeline.senses
            self.looking = bool(senses and self._locating() and survive(partial(self._finder.step, senses.ears.voices)))

    async def _tidy(self) -> None:
        core = self._core
        while True:
            core.pipeline.echoes.tidy()
            core.pipeline.talkers.tidy()
            core.pipeline.recent.clips()
            self._light_lamps()
            await asyncio.sleep(_TIDY_SECONDS)

    def _light_lamps(self) -> None:
        lamps = self._core.week().lamps
        self._core.hub.speakers.lamps = Lamps(**{each.value: Colour[lamps[each].state.name] for each in Dimension})

    def _unhear(self) -> None:
        self.locator.forget_voices()
        self._queue.purge()

    def _overhear(self, clip: Clip, whole: bool) -> None:  # noqa: FBT001
        self._core.pipeline.glimpse(clip, whole=whole)
        self._core.lanes.wake()

    def _take(self, address: Address) -> bool:
        self.directory.refresh()
        if request := self._requests.understand(address):
            self._carry_out(request, address)
        return request is not None

    def _puzzled(self, address: Address) -> None:
        if self._attending():  # Or else only another feature was listening.
            self._carry_out(None, address)

    def _cues(self, language: str) -> list[str]:
        return cues(language, [each.name for each in self.directory.consenting(Consent.INTERCOM)])

    def _carry_questions(self, observation: Observation) -> None:
        """These come from the transcript of full rooms, since the watch's small model cannot spell a name."""
        pipeline = self._core.pipeline
        for said in observation.utterances:
            request = self._requests.question_in(said.text)
            speech = request and pipeline.recent.heard_by(said.source, Period(said.start - _EDGE, said.end + _EDGE))
            if request and speech and pipeline.senses:
                talker = pipeline.talkers.name(speech, pipeline.senses.ears.voices)
                address = Address(said.text, said.language, talker.sure, speech, talker.likely)
                self._tasks.start(partial(self._requests.carry, request, address))

    def _carry_out(self, request: Request | None, address: Address) -> None:
        self._tasks.start(partial(self._requests.carry_out, request, address))


def feature(speaking: Speaking) -> Feature:
    """Wire it up."""
    dial = partial(calling.serve, speaking.directory, speaking.intercom)
    routes = [
        *announcing.routes(speaking.directory, speaking.announcer),
        Stream("GET", "/api/voice/link", Audience.HOUSEHOLD, speaking.linking.serve),
        Stream("GET", "/api/residents/{resident}/call", Audience.USERS, dial),
    ]
    return Feature(routes, speaking.state, running=speaking.running)
