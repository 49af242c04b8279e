"""The memory aid, joined to the engine."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from homesense.api import cameras, memories
from homesense.api.calls import Document
from homesense.app.caring import Care
from homesense.app.feature import Feature
from homesense.app.lanes import survive
from homesense.app.senses import step_back
from homesense.app.tasks import Tasks
from homesense.app.watching import Watching
from homesense.care.memory.cameras import Cameras
from homesense.care.memory.looking import Looking
from homesense.care.memory.phrasebook import LANGUAGES, phrasebook
from homesense.care.memory.requests import Answer, Requests, Said
from homesense.care.memory.stays import NOTE_EVERY, Stays
from homesense.care.memory.things import Things
from homesense.domain.commands import Address
from homesense.domain.people import Consent, Resident
from homesense.domain.status import Problem
from homesense.pipeline.attending import Hearer
from homesense.store import traces

_INDEX_SECONDS, _BREATH_SECONDS = 60, 0.2
_NOTES_BETWEEN_SWEEPS = 120  # Hourly, since each sweep that finds anything rewrites the words.
_STOP_SECONDS = 1


class MemoryAid:
    """The parts of the memory aid, and the thread and tasks that keep them going."""

    def __init__(self, care: Care) -> None:
        house, voice = care.core.house, care.voice
        self.things, self.stays = Things(house), Stays(house, voice.directory, voice.locator)
        self.cameras = Cameras(house, care.circles, care.core.config.ollama)
        self.looking = Looking(house, self.cameras, self.stays, voice.locator)
        self.watching = Watching(care, self.cameras, self.looking)
        self.requests = Requests(house, care.memories, self.things)
        self._care, self._tasks = care, Tasks()
        self._in_turn = asyncio.Lock()
        self.cameras.changed.connect(care.core.nudge)
        care.core.pipeline.attending.hearers.append(Hearer(lambda: bool(care.circles.cared_for()), self.take, _cues))

    def take(self, address: Address) -> bool:
        """Whether something said to Kokora is for the memory aid."""
        directory, speaker = self._care.voice.directory, address.speaker or address.likely
        if not directory.consents(speaker, Consent.CARE):
            return False
        said = Said(directory.residents[speaker or ""], address.text, address.language, address.speech.room)
        if (request := self.requests.understand(said)) is None:
            return False
        self._tasks.start(partial(self._answer, address, request))
        return True

    def state(self) -> Document:
        """Everyone may know where a camera is in use."""
        return {"cameras": sorted({each.room for each in self.cameras.on()})}

    def problems(self) -> list[Problem]:
        """What stands in the way of memories and cameras."""
        failures = self.looking.failures
        return [
            *(Problem("model_fallback", "memories", each) for each in self._care.memories.search.failures[:1]),
            *(
                Problem("camera_unusable", each.name, why)
                for each in self.cameras.on()
                if (why := failures.get(each.id))
            ),
        ]

    def held(self, resident: Resident) -> Document:
        """All that is kept for a resident."""
        house, own = self._care.core.house, resident.id
        zone, stays = house.settings.zone, traces.stays(house.store.words, own, cameras.EVER)
        return {
            "memory_aid": {
                "memories": [memories.memory_document(each, zone) for each in self._care.memories.of(own)],
                "things": [memories.thing_document(each, zone) for each in self.things.of(own)],
                "stays": [
                    {"kind": each.trace, "room": each.room} | memories.span_document(each, zone) for each in stays
                ],
                "sightings": cameras.sighting_documents(house, own),
                "cameras": [
                    {"entity_id": each.entity, "chosen": each.resident == own, "agreed_url": each.agreements.get(own)}
                    for each, _ in self.cameras.statuses()
                    if own in {each.resident, *each.agreements}
                ],
            }
        }

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Answer, index, note and look."""
        stopping = threading.Event()
        thread = threading.Thread(target=self._index, args=[stopping], name="homesense-memories", daemon=True)
        thread.start()
        try:
            async with self._tasks.running(self._note, self.watching.run):
                yield
        finally:
            stopping.set()
            await asyncio.to_thread(thread.join, _STOP_SECONDS)

    async def _answer(self, address: Address, request: Callable[[], Answer]) -> None:
        core, voice, speech = self._care.core, self._care.voice, address.speech
        say = phrasebook(address.language).say
        if core.pipeline.echoes.in_call(speech):
            return
        if address.speaker is None:
            await voice.mouthpiece.reply(address, say("unsure"), personal=False)
            return
        async with self._in_turn:  # Or a thing's places might be kept out of order.
            barred = await asyncio.to_thread(core.house.gate.barred, speech.room, speech)
            if barred or core.house.gate.shut:
                return
            answer = await asyncio.to_thread(request)
        if core.house.gate.shut:
            return
        if voice.directory.reach(address.speaker).cloud_speech:
            await voice.mouthpiece.reply(address, answer.text, personal=answer.text != answer.plainly)
        else:
            await voice.mouthpiece.reply(address, answer.plainly or say("not_aloud"), personal=False)
            if answer.text != answer.plainly:
                voice.mouthpiece.show(speech.room, answer.text, None)

    async def _note(self) -> None:
        while True:
            for sweep in (self.stays.sweep, self.cameras.sweep):
                await asyncio.to_thread(survive, sweep)
            for _ in range(_NOTES_BETWEEN_SWEEPS):
                await asyncio.to_thread(survive, self.stays.note)
                await asyncio.sleep(NOTE_EVERY.total_seconds())

    def _index(self, stopping: threading.Event) -> None:
        step_back()
        search = self._care.memories.search
        # The first wait leaves the start to the models that hear.
        while not stopping.wait(_INDEX_SECONDS):
            search.rest()
            while survive(search.index) and not stopping.wait(_BREATH_SECONDS):
                pass


def _cues(language: str) -> list[str]:
    return list(phrasebook(language).say.get("cues")) if language in LANGUAGES else []


def feature(care: Care) -> Feature:
    """Wire it up."""
    aid = MemoryAid(care)
    routes = [*memories.routes(care.memories, aid.things, care.circles), *cameras.routes(aid.cameras)]
    return Feature(routes, aid.state, aid.problems, aid.running, aid.held)
