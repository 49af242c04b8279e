"""`homesense serve`: the engine."""

import argparse
import asyncio
import logging
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from homesense.app import supervisor
from homesense.app.running import running_engine
from homesense.cli.options import add_config, config_from
from homesense.domain.settings import Config
from homesense.store.files import secret_in

_LOGGER = logging.getLogger(__name__)
_LONGEST_STOP_SECONDS = 8  # Supervisor and Docker allow ten. Every step is safe to cut short.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add this command's options."""
    add_config(parser)
    parser.add_argument("--add-on", type=Path, metavar="FILE", help="run under Supervisor, with this options.json")
    parser.add_argument("--verbose", action="store_true", help="log more; words are never logged")


def run(args: argparse.Namespace) -> int:
    """Serve until interrupted."""
    config = config_from(args)
    add_on = supervisor.add_on_from(args.add_on) if args.add_on else None
    verbose = args.verbose or (add_on and add_on.verbose)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", force=True)
    logging.getLogger("homesense").setLevel(logging.DEBUG if verbose else logging.INFO)
    os.umask(0o077)
    ending = _Ending()
    idle = asyncio.run(_serve(config, add_on, ending))
    # Otherwise a model is in the middle of a window, and Python would wait for it. The store is closed.
    if ending.for_good and idle:
        return 0
    return ending.now()


class _Ending:
    """How this process ends: for good, or by starting over, which alone gives all of a model's memory back."""

    def __init__(self) -> None:
        self.asked = asyncio.Event()
        self.for_good = False
        self._deadline = threading.Timer(_LONGEST_STOP_SECONDS, self.now)
        self._deadline.daemon = True

    def stop(self) -> None:
        self.for_good = True
        self.start_over()

    def start_over(self) -> None:
        if not self.asked.is_set():
            self.asked.set()
            self._deadline.start()

    def now(self) -> NoReturn:
        _LOGGER.info("Stopped" if self.for_good else "Starting over, to take up the change")
        logging.disable()  # Or a converter's end is reported as a missing model.
        _end_converters()
        if self.for_good:
            os._exit(0)
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])  # noqa: S606 - this same command


async def _serve(config: Config, add_on: supervisor.AddOn | None, ending: _Ending) -> bool:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, ending.stop)
    if add_on:
        config = await supervisor.with_broker(config, add_on)
    async with running_engine(config) as engine, asyncio.TaskGroup() as group:
        engine.choosing.changed.connect(lambda: loop.call_soon_threadsafe(ending.start_over))
        engine.house.store.must_reopen.connect(lambda: loop.call_soon_threadsafe(ending.start_over))
        scheme, token = "https" if config.tls else "http", config.data / "token"
        _LOGGER.info("Serving on %s://%s:%d; the token is in %s", scheme, config.host, config.port, token)

        async def follow_broker() -> None:
            await supervisor.await_new_broker(config, lambda: engine.hub.connected)
            ending.start_over()

        errands = []
        if add_on:
            errands.append(group.create_task(supervisor.announce(config.port, secret_in(token).hex())))
        if add_on and not add_on.broker:
            errands.append(group.create_task(follow_broker()))
        await ending.asked.wait()
        for errand in errands:
            errand.cancel()
    return engine.stop_hearing(0)


def _end_converters() -> None:
    """A model's converter is a child of ours, which would go on with its gigabytes. Only Linux lists them."""
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            if b"\nPPid:\t%d\n" % os.getpid() in status.read_bytes():
                # Reaping it here would look like success to its own thread, which would keep half a model.
                os.kill(int(status.parent.name), signal.SIGKILL)
