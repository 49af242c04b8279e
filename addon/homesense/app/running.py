"""Starting an engine's parts, and stopping them, in their order."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, suppress

from aiohttp import web

from homesense.api.pairing import Pairing
from homesense.api.server import application
from homesense.app.certificate import certificate_in
from homesense.app.engine import Engine
from homesense.app.timekeeping import real_clock
from homesense.domain.clock import Clock
from homesense.domain.errors import DamagedError, InputError
from homesense.domain.settings import Config
from homesense.privacy.house import open_house
from homesense.store.files import secret_in
from homesense.store.folder import Kind

_DATABASES = 3
# Chores and requests queue up behind a long erasure. Python gives two cores six threads, which leaves an alert none.
_WORKERS = 64
_STOP_SECONDS = 4  # Supervisor allows ten in all.


@asynccontextmanager
async def running_engine(config: Config, clock: Clock | None = None) -> AsyncIterator[Engine]:
    """Serve the API and the sentinels. The API answers at once; the models load meanwhile."""
    clock = clock or real_clock(config.data)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_WORKERS, "homesense-worker"))
    async with AsyncExitStack() as stack:
        engine = _opened(config, clock, stack)
        stack.callback(engine.house.pause.check)  # A last try at saving it, as the disk may just have mended.
        token = secret_in(config.data / "token").hex()
        app = application(engine.parts, token, engine.events, engine.routes)
        context = pairing = None
        if config.tls:
            context, fingerprint = certificate_in(config.data / "tls.pem")
            pairing = Pairing(fingerprint, token)
            app.router.add_post("/api/pair", pairing.answer)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        try:
            await web.TCPSite(runner, config.host, config.port, ssl_context=context).start()
        except OSError as error:
            raise InputError(f"cannot listen on {config.host}:{config.port}: {error.strerror}") from error
        if pairing:
            pairing.show()
        stack.push_async_callback(asyncio.to_thread, engine.stop_hearing, _STOP_SECONDS)
        if engine.ollama:
            engine.ollama.start()
            stack.callback(engine.ollama.stop)
        if not config.no_broker:
            engine.hub.start()
        stack.push_async_callback(asyncio.to_thread, engine.hub.stop)
        for feature in engine.features:
            await stack.enter_async_context(feature.running())
        engine.start_hearing()  # Last, or a stand-in might take a clip before it refuses writes.
        stack.callback(asyncio.create_task(engine.keep_house()).cancel)
        yield engine


def _opened(config: Config, clock: Clock, stack: AsyncExitStack) -> Engine:
    """Damage that shows only once the store is read has it checked whole, and set aside, at the next opening."""
    for _ in range(_DATABASES):
        with suppress(DamagedError), ExitStack() as attempt:
            engine = Engine(config, attempt.enter_context(open_house(config.data, Kind.HOUSEHOLD, clock)))
            stack.push(attempt.pop_all())
            return engine
    return Engine(config, stack.enter_context(open_house(config.data, Kind.HOUSEHOLD, clock)))
