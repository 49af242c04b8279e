"""`homesense triage`: the care level of each sentence in a file."""

import argparse
import logging
from pathlib import Path

from rich.text import Text

from homesense.care.triage import Triage, load_triage
from homesense.cli.showing import console, print_json
from homesense.domain.errors import InputError, ModelError
from homesense.reading.text_files import text_of

_LOGGER = logging.getLogger(__name__)
_LEVELS = (("ordinary", "dim"), ("low mood", "cyan"), ("health concern", "yellow"), ("emergency", "bold red"))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add this command's options."""
    parser.add_argument("file", type=Path, metavar="FILE", help="text, with one sentence a line")
    parser.add_argument("--json", action="store_true", help="print one JSON grade a line")


def run(args: argparse.Namespace) -> int:
    """Grade every line that is not blank."""
    sentences = [line.strip() for line in text_of(args.file).split("\n") if line.strip()]
    if not sentences:
        raise InputError(f"{args.file}: the file is empty")
    try:
        triage, grader = load_triage(), "classifier"
    except ModelError as error:
        _LOGGER.warning("Grading by rules alone, which miss much: %s", error)
        triage, grader = Triage(), "rules"
    out = console()
    for sentence in sentences:
        grade = triage.grade(sentence)
        if args.json:
            more = {"plain": grade.plain, "symptom": grade.symptom, "grader": grader}
            print_json({"text": sentence, "level": int(grade.level), **more})
        else:
            name, style = _LEVELS[grade.level]
            out.print(Text(f"{grade.level:d} {name:<15}", style=style) + Text(sentence))
    return 0
