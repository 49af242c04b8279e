"""`homesense serve`: the engine."""

import argparse
import asyncio
import logging
import os
import signal

from homesense.app.engine import running_engine
from homesense.cli.options import add_config, config_from
from homesense.domain.settings import Config

_LOGGER = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add this command's options."""
    add_config(parser)
    parser.add_argument("--verbose", action="store_true", help="log more; words are never logged")


def run(args: argparse.Namespace) -> int:
    """Serve until interrupted."""
    config = config_from(args)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", force=True)
    logging.getLogger("homesense").setLevel(logging.DEBUG if args.verbose else logging.INFO)
    os.umask(0o077)
    if not asyncio.run(_serve(config)):
        # A model is in the middle of a window, and Python would wait for it. The store is closed.
        logging.shutdown()
        os._exit(0)
    return 0


async def _serve(config: Config) -> bool:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with running_engine(config) as engine:
        _LOGGER.info("Serving on http://%s:%d; the token is in %s", config.host, config.port, config.data / "token")
        await stopping.wait()
    return engine.lanes.stop(0)
