"""`homesense read`: readings of dialogues that are given as text."""

import argparse
import logging
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from rich.text import Text

from homesense.cli.readers import add_reader, model_from, trusted_reader
from homesense.cli.showing import console, print_json, reading_lines
from homesense.domain.errors import InputError
from homesense.domain.reading import Dialogue, reading_document
from homesense.domain.settings import SETTINGS, Settings, validated
from homesense.pipeline.typed import file_dialogue
from homesense.reading.text_files import text_of
from homesense.reading.transcripts import dialogues_from
from homesense.store import facts
from homesense.store.folder import Kind, open_store

_LOGGER = logging.getLogger(__name__)
MOST_SPEAKERS = 2000  # Each becomes a resident of the store. The largest chat groups hold half as many.
MOST_HEARINGS = 50_000  # The store works out who was in earshot of each turn.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add this command's options."""
    parser.add_argument("file", type=Path, metavar="FILE", help="JSON Lines, or a typed transcript (Name: words)")
    add_reader(parser)
    parser.add_argument("--timezone", help="the zone of times without an offset (default: the store's, or UTC)")
    parser.add_argument("--data", type=Path, metavar="DIR", help="file the dated dialogues in this store")
    parser.add_argument("--json", action="store_true", help="print one JSON reading a line")


def run(args: argparse.Namespace) -> int:
    """Read every dialogue in the file."""
    model = model_from(args)
    zone = validated(SETTINGS, {"time_zone": args.timezone}) if args.timezone else {}
    # A bad file must not leave an empty store behind.
    dialogues = dialogues_from(text := text_of(args.file), args.file, Settings(**zone).zone)
    if args.data:
        _check_fits([each for each in dialogues if each.start], args.file)
    with ExitStack() as stack:
        store = stack.enter_context(open_store(args.data, Kind.FILES)) if args.data else None
        if store:
            facts.put_settings(store.record, settings := replace(facts.settings(store.record), **zone))
            dialogues = dialogues_from(text, args.file, settings.zone)
        read, out, unfiled = trusted_reader(model), console(), 0
        for dialogue in dialogues:
            reading = read(dialogue)
            unfiled += bool(store and not file_dialogue(store, dialogue, reading))
            if args.json:
                print_json(reading_document(reading, dialogue.id))
            else:
                people = ", ".join(dict.fromkeys(line.speaker for line in dialogue.lines if line.speaker))
                out.print(Text(f"Dialogue {dialogue.id}: {people}", style="cyan"))
                out.print(*(Text("  ") + line for line in reading_lines(reading, {})), sep="\n")
    if unfiled:
        _LOGGER.warning(
            "%d of %d dialogues were not filed: each needs a date and two speakers", unfiled, len(dialogues)
        )
    return 0


def _check_fits(dialogues: list[Dialogue], path: Path) -> None:
    if len({line.speaker for each in dialogues for line in each.lines}) > MOST_SPEAKERS:
        raise InputError(f"{path}: more than {MOST_SPEAKERS:,} speakers, which is too many for --data")
    for each in dialogues:
        if len(each.lines) * len({line.speaker for line in each.lines}) > MOST_HEARINGS:
            raise InputError(f"{path}: a dialogue's turns times its speakers are more than {MOST_HEARINGS:,}; split it")
