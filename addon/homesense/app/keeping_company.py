"""The companion, joined to the engine."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from functools import partial

from homesense.api import companion as profile_routes
from homesense.api import talks as talk_routes
from homesense.api.calls import Document
from homesense.app.caring import Care
from homesense.app.feature import Feature
from homesense.app.lanes import survive
from homesense.app.tasks import Tasks
from homesense.care.companion.aloud import Aloud, Voice
from homesense.care.companion.grading import Grading
from homesense.care.companion.noting import Noting
from homesense.care.companion.phrasing import Wish, cues, request_in
from homesense.care.companion.profiles import Profiles
from homesense.care.companion.replying import SENTENCE_SECONDS, Companion
from homesense.care.companion.talks import Talk, Talks
from homesense.care.companion.typed import Typed
from homesense.care.memory.requests import Requests
from homesense.care.memory.things import Things
from homesense.care.triage import Triage
from homesense.domain.care import Level, Sign
from homesense.domain.clock import Period
from homesense.domain.commands import Address
from homesense.domain.errors import HomeSenseError, ModelError
from homesense.domain.house import Mode
from homesense.domain.people import Consent, Resident
from homesense.domain.settings import OllamaChoice
from homesense.llm import LanguageModel
from homesense.pipeline.attending import Hearer
from homesense.privacy.pause import Hold
from homesense.store import illustrations, profiles, remarks

_LOGGER = logging.getLogger(__name__)
_LOOK_SECONDS = 120


class KeepingCompany:
    """The parts of the companion, and all that ends a talk."""

    def __init__(self, care: Care) -> None:
        house, pipeline, voice, choice = care.core.house, care.core.pipeline, care.voice, care.core.config.ollama
        self._care, self._house, self._directory = care, house, voice.directory
        self._tasks, self._news, self._to_note = Tasks(), asyncio.Event(), threading.Event()
        model, quiet_model = _model(choice, patience=SENTENCE_SECONDS), _model(choice, gives_way=True)
        self.written, self.talks = Profiles(house, care.circles, model.url if model else None), Talks(house)
        grading = Grading(house, voice.directory, voice.locator, self._triage, care.signs.send)
        aid = Requests(house, care.memories, Things(house))
        companion = Companion(house, voice.directory, self.written, self.talks, aid, model)
        self.typed = Typed(companion, grading.typed)
        parts = Voice(voice.questioner, voice.mouthpiece, voice.link, pipeline.echoes)
        self._aloud = Aloud(companion, parts, grading.promptly)
        self.noting = quiet_model and Noting(house, self.written, care.memories, quiet_model, grading.grade)

        # First, or the intercom would take a goodbye for hanging up.
        pipeline.attending.hearers.insert(0, Hearer(lambda: bool(self.talks.under_way), self._take_goodbye))
        pipeline.attending.hearers.append(Hearer(lambda: bool(care.circles.cared_for()), self._take, cues))
        care.signs.connect(self._take_sign)
        house.pause.began.connect(self._paused)
        house.erasure.room_forgotten.connect(lambda room, _: self._end(lambda talk: talk.room == room))
        voice.directory.changed.connect(partial(self._end, self._is_barred))
        self.written.withdrawn.connect(lambda resident: self._end(lambda talk: talk.resident == resident))
        self.talks.ended.connect(self._to_note.set)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Talk, and afterwards take notes."""
        try:
            async with self._tasks.running(self._keep_drawing):
                # Not in the loop's pool, since stopping would wait for Ollama.
                threading.Thread(target=self._keep_noting, name="homesense-noting", daemon=True).start()
                yield
        finally:
            self.talks.end(lambda _: True)
            self._to_note.set()

    def held(self, resident: Resident) -> Document:
        """All that the companion holds about a resident."""
        notes, who = self._house.store.notes, resident.id
        with notes.held():
            kept = [remarks.of_talk(notes, who, each) for each in remarks.talks(notes, who)]
            return {
                "companion": {
                    "agreed": asdict(profiles.agreed(notes, who)),
                    "profile": profile_routes.profile_document(notes, who, own=True, carer=False),
                    "talks": [talk_routes.talk_document(each) for each in kept],
                    "illustrations": illustrations.listed(notes, who),
                }
            }

    def note(self) -> bool:
        """Look over one remark of someone who has stopped talking. False if there was none, or Ollama is busy."""
        idle = [each.id for each in self._care.circles.cared_for() if each.id not in self.talks.under_way]
        with suppress(ModelError):  # The reader's lane reports an Ollama that is down.
            return bool(self.noting and any(map(self.noting.note_one, idle)))
        return False

    def _keep_noting(self) -> None:
        while self.noting and self._tasks.open:
            self._to_note.clear()
            if survive(self.note):
                self._tasks.soon(self._news.set)
            else:
                self._tasks.soon(self.typed.tidy)
                self._to_note.wait(_LOOK_SECONDS)

    async def _keep_drawing(self) -> None:
        while self.noting:
            self._news.clear()
            for resident in self._care.circles.cared_for():
                try:
                    while await self.noting.draw_one(resident.id, self._care.voice.link):
                        pass
                except HomeSenseError as error:
                    _LOGGER.warning("A memory has no illustration: %s", error)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), _LOOK_SECONDS)

    def _triage(self) -> Triage:
        senses = self._care.core.pipeline.senses
        return senses.load_triage() if senses and senses.load_triage else Triage()

    def _in_talk(self, address: Address) -> bool:
        return any(talk.room == address.speech.room for talk in self.talks.under_way.values())

    def _take_goodbye(self, address: Address) -> bool:
        request = self._in_talk(address) and not self._care.voice.intercom.busy and request_in(address.text)
        return bool(request and request.wish is Wish.GOODBYE and self._pass_on(address))

    def _take(self, address: Address) -> bool:
        if self._in_talk(address):
            return self._pass_on(address)
        if (request := request_in(address.text)) is None or request.wish is Wish.GOODBYE:
            return False
        self._tasks.start(partial(self._aloud.carry_out, request, address))
        return True

    def _pass_on(self, address: Address) -> bool:
        """To the talk that is listening in that room."""
        return self._care.core.pipeline.attending.last_resort(address)

    def _take_sign(self, sign: Sign) -> None:
        if sign.grade.level is Level.EMERGENCY:
            self._end(lambda _: True)

    def _paused(self, hold: Hold) -> None:
        self._end(lambda _: True)
        # A command may be found late, when more has been said.
        self._tasks.start(partial(asyncio.to_thread, self.talks.forget, None, Period(hold.start, hold.start)))

    def _is_barred(self, talk: Talk) -> bool:
        directory = self._directory
        if not directory.consents(talk.resident, Consent.CARE):
            return True
        return talk.room is not None and (
            directory.mode(talk.room) in {None, Mode.OFF} or not directory.reach(talk.resident).cloud_speech
        )

    def _end(self, which: Callable[[Talk], bool]) -> None:
        self._tasks.soon(partial(self.talks.end, which))


def _model(
    choice: OllamaChoice | None, *, patience: float | None = None, gives_way: bool = False
) -> LanguageModel | None:
    try:
        return LanguageModel(choice.url, choice.model, patience=patience, gives_way=gives_way) if choice else None
    except ModelError:
        return None  # The reader's lane reports it.


def feature(care: Care) -> Feature:
    """Wire it up."""
    company = KeepingCompany(care)
    routes = [*profile_routes.routes(company.written), *talk_routes.routes(company.talks, company.typed)]
    return Feature(routes, running=company.running, held=company.held)
