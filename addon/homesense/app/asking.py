"""Questions over the record, joined to the engine. `api` may not import `ask`, so the routes are here."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from itertools import count

import voluptuous as vol

from homesense.api.calls import Call, Document, Route
from homesense.app.asking_aloud import Aloud
from homesense.app.feature import Core, Feature
from homesense.app.lanes import survive
from homesense.app.senses import step_back
from homesense.ask import days
from homesense.ask.answers import answer_document
from homesense.ask.desk import Desk, Request
from homesense.ask.ollama import PATIENCE_SECONDS, Second
from homesense.ask.plan import LONGEST_CONTEXT, unpacked
from homesense.domain.clock import day_of
from homesense.domain.errors import ModelError
from homesense.domain.settings import validated
from homesense.domain.status import Problem
from homesense.llm import LanguageModel
from homesense.privacy.access import Audience
from homesense.voice.mouthpiece import Mouthpiece

_TICK_SECONDS, _BREATH_SECONDS = 300, 0.2
_TICKS_BETWEEN = 12  # Hourly, so that the encoder is seldom in memory.
_STOP_SECONDS = 1
_TAG = vol.Maybe(vol.All(str, vol.Match(r"[\w.@-]{0,35}\Z", msg="expected a tag such as en-GB")))
_LEVEL = vol.In(["caller", "household"])
_QUESTION = {
    vol.Required("question"): str,
    "level": _LEVEL,
    "language": _TAG,
    "locale": _TAG,
    "context": vol.Maybe(vol.All(str, vol.Length(max=LONGEST_CONTEXT))),
    "reword": bool,
}
_SUGGESTIONS = vol.Schema({"level": _LEVEL, "language": _TAG})


def feature(core: Core, mouthpiece: Mouthpiece) -> Feature:
    """Wire it up."""
    desk = Desk(core.house, second=_second(core), unfiled=core.pipeline.earliest_unfiled)
    return Feature(
        routes=(
            Route("POST", "/api/ask", Audience.HOUSEHOLD, partial(_ask, desk)),
            Route("GET", "/api/ask/suggestions", Audience.HOUSEHOLD, partial(_suggestions, desk)),
        ),
        problems=lambda: [Problem("model_fallback", "subjects", each) for each in [desk.meanings.failure] if each],
        running=partial(_tending, desk, Aloud(core, desk, mouthpiece)),
    )


def _second(core: Core) -> Second | None:
    choice = core.config.ollama
    try:
        return Second(LanguageModel(choice.url, choice.model, patience=PATIENCE_SECONDS)) if choice else None
    except ModelError:
        return None  # The reader's lane reports it.


def _asker(call: Call, level: str | None) -> str | None:
    return call.caller.resident.id if call.caller.resident and level != "household" else None


def _ask(desk: Desk, call: Call) -> Document:
    given = call.given(_QUESTION)
    asker, language = _asker(call, given.get("level")), given.get("language")
    context = unpacked(given["context"]) if given.get("context") else None
    locale = given.get("locale") or language or ""
    answer = desk.ask(Request(given["question"], asker, language, locale, context, given.get("reword", False)))
    return answer_document(answer, call.house.settings.zone) | {"level": "resident" if asker else "household"}


def _suggestions(desk: Desk, call: Call) -> Document:
    given = validated(_SUGGESTIONS, dict(call.query))
    asker, language = _asker(call, given.get("level")), desk.language(given.get("language"))
    questions = list(desk.suggestions(asker, language))
    return {"questions": questions, "language": language, "level": "resident" if asker else "household"}


def tend(desk: Desk) -> bool:
    """Add one closed day to the graph, or else embed one exchange. False if there was nothing to do."""
    house = desk.house
    zone, store = house.settings.zone, house.store
    closed_before = day_of(min(house.clock(), desk.unfiled()), zone)
    if house.clock.sure and days.add_next(store.record, zone, closed_before):
        return True
    return desk.meanings.index_next(store.words)


@asynccontextmanager
async def _tending(desk: Desk, aloud: Aloud) -> AsyncIterator[None]:
    stopping = threading.Event()

    def run() -> None:
        step_back()
        # The first wait leaves the start to the models that hear, and each breath lets others at the record.
        for tick in count():
            if stopping.wait(_TICK_SECONDS):
                return
            desk.meanings.rest()
            while not tick % _TICKS_BETWEEN and survive(partial(tend, desk)) and not stopping.wait(_BREATH_SECONDS):
                pass

    thread = threading.Thread(target=run, name="homesense-graph", daemon=True)
    thread.start()
    try:
        async with aloud.running():
            yield
    finally:
        stopping.set()
        await asyncio.to_thread(thread.join, _STOP_SECONDS)
