"""`homesense restore`: a data folder from a backup."""

import argparse
import logging
from pathlib import Path

from homesense.domain.clock import utc_now
from homesense.privacy.house import open_house
from homesense.store import residents
from homesense.store.backups import restore
from homesense.store.folder import Kind

_LOGGER = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add this command's options."""
    parser.add_argument("file", type=Path, metavar="FILE", help="what `homesense backup` wrote")
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the engine's data folder")
    parser.add_argument("--replace", action="store_true", help="set aside a store that is there already")


def run(args: argparse.Namespace) -> int:
    """Unpack the backup, and open it once, which upgrades it and erases whoever has been forgotten since."""
    restore(args.file, args.data, replace=args.replace)
    with open_house(args.data, Kind.HOUSEHOLD, utc_now) as house:
        count = len(residents.everyone(house.store.record))
    _LOGGER.info("Restored to %s. Residents: %d, with their choices as they were at the backup.", args.data, count)
    return 0
