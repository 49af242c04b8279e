"""`homesense ask`: a question about a store of the user's own files."""

import argparse
import logging
import os
from pathlib import Path

from homesense.ask.answers import answer_document
from homesense.ask.desk import Desk, Request
from homesense.ask.ollama import Second
from homesense.ask.plan import SOUNDS, unpacked
from homesense.cli.readers import add_reader, model_from
from homesense.cli.report import resident_named
from homesense.cli.showing import console, print_json
from homesense.domain.clock import utc_now
from homesense.domain.errors import InputError, StoreError
from homesense.privacy.house import open_house
from homesense.store import residents
from homesense.store.folder import Kind, OtherKindError, holds_store

_LOGGER = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add this command's options."""
    parser.add_argument("question", metavar="QUESTION", help='in English or Greek, such as "Did we argue on 3 March?"')
    parser.add_argument("--data", type=Path, metavar="DIR", required=True, help="a store from read or analyze")
    parser.add_argument("--as", dest="name", metavar="NAME", help="ask as this resident (default: the household)")
    parser.add_argument("--locale", help="decides a date such as 03/04 (default: this machine's, such as en_GB)")
    parser.add_argument("--context", metavar="TEXT", help="follow up the --json answer that had this context")
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    add_reader(parser, "an Ollama model plans what the built-in planner cannot, and rewords the answer")


def run(args: argparse.Namespace) -> int:
    """Answer the question. Every verdict is a success."""
    model, context = model_from(args), unpacked(args.context) if args.context else None
    locale = args.locale or next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")
    if not holds_store(args.data):
        raise InputError(f"{args.data}: there is no store here; make one with `homesense read FILE --data DIR`")
    try:
        with open_house(args.data, Kind.FILES, utc_now) as house:
            record, desk = house.store.record, Desk(house, second=Second(model) if model else None)
            asker = None if args.name is None else resident_named(record, args).id
            answer = desk.ask(Request(args.question, asker, None, locale, context, reword=bool(model)))
            names, zone = residents.names(record).values(), house.settings.zone
    except OtherKindError as error:
        raise StoreError(f"{error}; ask the engine instead, at POST /api/ask") from None
    if args.json:
        print_json(answer_document(answer, zone), indent=2)
    else:
        console().print(answer.text)
    if asker is None and names and not (answer.context and answer.context.plan.matter in SOUNDS):
        _LOGGER.info("To search someone's own conversations, add --as NAME, with one of: %s", ", ".join(names))
    if desk.meanings.failure:
        _LOGGER.warning("Subjects are found by word only, since %s", desk.meanings.failure)
    return 0
