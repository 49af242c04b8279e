"""`homesense report`: the weekly report of a store of the user's own files."""

import argparse
import json
import logging
import os
import sys
from dataclasses import replace
from datetime import date
from pathlib import Path

from homesense.cli.readers import add_reader, model_from
from homesense.domain.clock import day_of
from homesense.domain.errors import InputError, ModelError, StoreError
from homesense.domain.people import Resident
from homesense.llm import LanguageModel
from homesense.report.document import report_document
from homesense.report.evidence import evidence_in
from homesense.report.household import Report, report_of
from homesense.report.markdown import markdown_of
from homesense.report.own import own_part
from homesense.report.page import page_of
from homesense.report.prose import DEFAULT_PROMPT, prompt_in, reworded
from homesense.report.shelf import sunday_of
from homesense.report.words import wording_for
from homesense.store import events, facts, residents
from homesense.store.database import Database
from homesense.store.folder import Kind, OtherKindError, holds_store, open_store

_LOGGER = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add this command's options."""
    parser.add_argument("--data", type=Path, metavar="DIR", required=True, help="a store from read or analyze")
    parser.add_argument("--as", dest="name", metavar="NAME", help="add what this resident took part in")
    parser.add_argument(
        "--week",
        metavar="DATE",
        help="any day of a Monday-to-Sunday week (default: the last seven days recorded)",
    )
    parser.add_argument("--format", choices=["markdown", "html"], help="default: markdown, or html for a FILE.html")
    parser.add_argument("--json", action="store_true", help="give one JSON document instead")
    parser.add_argument("--output", type=Path, metavar="FILE", help="write to this file")
    add_reader(parser, "an Ollama model rewords the opening paragraph")
    parser.add_argument("--prompt", type=Path, metavar="FILE", default=DEFAULT_PROMPT, help="its instructions")


def run(args: argparse.Namespace) -> int:
    """Write the report."""
    model, prompt, last_day = (
        model_from(args),
        prompt_in(args.prompt),
        args.week and sunday_of(_date(args.week)),
    )
    if not holds_store(args.data):
        raise InputError(f"{args.data}: there is no store here; make one with `homesense read FILE --data DIR`")
    try:
        with open_store(args.data, Kind.FILES) as store:
            report, names = _report(store.record, args, last_day), residents.names(store.record)
    except OtherKindError as error:
        raise StoreError(f"{error}; ask the engine instead, at GET /api/report") from None
    if model:
        report = _smoother(report, model, prompt, list(names.values()))
    if args.json:
        text = json.dumps(report_document(report), ensure_ascii=False, indent=2) + "\n"
    elif args.format == "html" or (not args.format and args.output and args.output.suffix.lower() in {".html", ".htm"}):
        text = page_of(report)
    else:
        text = markdown_of(report)
    _write(text.encode(), args.output)
    return 0


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(f"--week {text}: expected a date such as 2026-03-02") from None


def _report(record: Database, args: argparse.Namespace, last_day: date | None) -> Report:
    settings = facts.settings(record)
    if last_day is None:
        if (latest := events.latest(record)) is None:
            raise InputError(f"{args.data}: the store is empty; a dialogue needs a date and two speakers to be filed")
        last_day = day_of(latest, settings.zone)
    say = wording_for(settings.languages)
    own = None if args.name is None else own_part(record, resident_named(record, args), last_day, settings.zone, say)
    return report_of(evidence_in(record, last_day, settings.zone), say, own)


def resident_named(record: Database, args: argparse.Namespace) -> Resident:
    """The resident whom --as names."""
    everyone = residents.everyone(record).values()
    found = [each for each in everyone if each.name == args.name] or [
        each for each in everyone if each.name.casefold() == args.name.strip().casefold()
    ]
    if len(found) != 1:
        raise InputError(f"{args.data}: no resident is called {args.name!r}")
    return found[0]


def _smoother(report: Report, model: LanguageModel, prompt: str, names: list[str]) -> Report:
    try:
        if summary := reworded(report, model, prompt, names):
            return replace(report, summary=summary, reworded_by=model.name)
        cause = f"no sentence from {model.name} kept to the evidence"
    except ModelError as error:
        cause = str(error)
    _LOGGER.warning("The report keeps its own words, since %s", cause)
    return report


def _write(content: bytes, path: Path | None) -> None:
    if path is None:
        sys.stdout.buffer.write(content)
        return
    try:
        # A resident's own copy is not for the machine's other users.
        with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
