"""Ask Ollama for the first pass. Whatever goes wrong, the round goes on without it."""

import asyncio
import logging
import threading
from concurrent.futures import Future

from homesense.ambience.deciding import ollama
from homesense.ambience.journal import Journal
from homesense.domain.ambience import Scene
from homesense.domain.decisions import Proposal
from homesense.domain.settings import OllamaChoice
from homesense.llm import LanguageModel
from homesense.privacy.house import House
from homesense.privacy.ollama import agreements

_LOGGER = logging.getLogger(__name__)


class Adviser:
    """Use it on the event loop."""

    def __init__(self, house: House, journal: Journal, choice: OllamaChoice | None) -> None:
        self._house, self._journal, self._choice = house, journal, choice
        self._one_at_a_time = threading.Lock()

    async def propose(self, scene: Scene) -> Proposal | None:
        """A proposal, if everyone there has agreed to the address and it answers in time."""
        if self._choice is None:
            return None
        answer: Future[Proposal | None] = Future()
        answer.set_running_or_notify_cancel()
        # Not the loop's own threads, for which stopping the engine would wait.
        threading.Thread(target=self._ask, args=(scene, answer), name="homesense-adviser", daemon=True).start()
        try:
            return await asyncio.wait_for(asyncio.wrap_future(answer), ollama.PATIENCE_SECONDS)
        except TimeoutError:
            return None

    def _ask(self, scene: Scene, answer: Future[Proposal | None]) -> None:
        proposal = None
        if self._one_at_a_time.acquire(timeout=ollama.PATIENCE_SECONDS / 2):
            try:
                proposal = self._proposal(scene)
            except Exception as error:  # noqa: BLE001 - the built-in first pass stands in
                _LOGGER.warning("Ollama proposed nothing: %s", type(error).__name__)
            finally:
                self._one_at_a_time.release()
        answer.set_result(proposal)

    def _proposal(self, scene: Scene) -> Proposal | None:
        assert self._choice
        agreed = agreements(self._house.store.record, self._choice.url)
        if self._house.gate.shut or any(each.id not in agreed for each in scene.people):
            return None
        case = self._journal.consider(scene)
        model = LanguageModel(self._choice.url, self._choice.model, patience=ollama.PATIENCE_SECONDS)
        return ollama.propose(model, case) if case else None
