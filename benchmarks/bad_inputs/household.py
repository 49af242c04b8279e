"""A real engine on loopback, with its features running but no broker or models, and a little on record."""

import asyncio
import hashlib
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, ExitStack, contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from unittest import mock

from aiohttp import web

from benchmarks.bad_inputs.files import READING
from homesense.api.pairing import Pairing
from homesense.api.server import application
from homesense.app.alerting import Alerting
from homesense.app.engine import Engine
from homesense.domain.care import Cause, Grade, Level, Sign
from homesense.domain.reading import Dialogue, Incident, IncidentKind, Line
from homesense.domain.settings import Config
from homesense.pipeline.typed import file_dialogue
from homesense.privacy.house import open_house
from homesense.store import facts
from homesense.store.files import secret_in
from homesense.store.folder import Kind
from tests.app.callers import ADMIN, Api, login
from tests.app.looping import event_loop

ANA, DORA = login("Ana", admin=True), login("Dora")
"""Ana lives here and is in care. Dora is her carer."""
_NOW = datetime(2026, 3, 12, 18, tzinfo=UTC)
_LINES = (Line("Ana", "You forgot the boiler again."), Line("Ben", "Stop going on about it."))


@dataclass
class Household(Api):
    """The engine, and a way to call it."""

    folder: Path
    engine: Engine
    app: web.Application
    port: int
    run: Callable[[Coroutine[Any, Any, Any]], Any]

    def furnish(self) -> None:
        """Give it rooms, residents, a quarrel on each of a few days, and an emergency."""
        for room in ("Kitchen", "Study"):
            self.add_sentinel(room)
        self.admit()
        self.ask(login("Ben"), "POST", "residents", {"name": "Ben", "person": "person.ben"})
        self.consent(login("Ben"), given=True)
        self.ask(ADMIN, "PATCH", "settings", {"time_zone": "Europe/Athens"})
        reading = replace(READING, incidents=(Incident(IncidentKind.QUARREL, ("Ana", "Ben"), (0, 1)),))
        for days in (1, 9, 40):
            dialogue = Dialogue("1", _LINES, "en", _NOW - timedelta(days=days), "kitchen")
            file_dialogue(self.engine.house.store, dialogue, reading)
        owners = (getattr(each.state, "__self__", None) for each in self.engine.features)
        cry = Sign(Cause.WORDS, Grade(Level.EMERGENCY, plain=True), "kitchen", "sentinel", _NOW, _NOW)
        next(each for each in owners if isinstance(each, Alerting)).take(cry)

    def admit(self) -> None:
        """Give Ana and Dora their rights, which a request may have taken away."""
        hashed = hashlib.sha256(DORA["X-HomeSense-Login"].encode()).hexdigest()
        consents = dict.fromkeys(("reflection", "share_room", "intercom", "care", "ambience"), True)
        self.call(ANA, "POST", "residents", {"name": "Ana", "person": "person.ana"})
        self.call(ANA, "PATCH", "residents/me", {"consents": consents})
        carers = [{"id": hashed, "name": "Dora", "person": "person.dora", "role": "carer"}]
        self.call(ANA, "PATCH", "residents/me/care", {"carers": carers})


@contextmanager
def household(folder: Path) -> Iterator[Household]:
    """The household in a data folder, furnished if that is new."""
    new = not folder.exists()
    with ExitStack() as stack:
        # Choosing another model would otherwise clear a note in this machine's own folder of models.
        stack.enter_context(mock.patch("homesense.app.choosing.forget_refusals"))
        house = stack.enter_context(open_house(folder, Kind.HOUSEHOLD, lambda: _NOW))
        # An earlier request may have left any address there, and nothing is to be sent to it.
        facts.put(house.store.record, "engine", (facts.get(house.store.record, "engine") or {}) | {"ollama": None})
        engine = Engine(Config(folder), house)
        app = application(engine.parts, token := secret_in(folder / "token").hex(), engine.events, engine.routes)
        app.router.add_post("/api/pair", Pairing(bytes(32), token).answer)
        run, running = stack.enter_context(event_loop()), AsyncExitStack()
        stack.callback(lambda: run(running.aclose()))
        home = Household(folder, engine, app, run(_serve(engine, app, running)), run)
        if new:
            home.furnish()
        yield home


async def _serve(engine: Engine, app: web.Application, running: AsyncExitStack) -> int:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    running.push_async_callback(runner.cleanup)
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    for feature in engine.features:
        await running.enter_async_context(feature.running())
    running.callback(asyncio.create_task(engine.keep_house()).cancel)
    return int(runner.addresses[0][1])
