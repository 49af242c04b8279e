"""`homesense backup`: the household's store as one file."""

import argparse
import logging
from pathlib import Path

from homesense.store.backups import back_up

_LOGGER = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add this command's options."""
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup to write")
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the engine's data folder")


def run(args: argparse.Namespace) -> int:
    """Write the backup."""
    back_up(args.data, args.file)
    _LOGGER.info("Wrote %s. It holds voiceprints, notes and the engine's keys, so keep it private.", args.file)
    return 0
